package eval

import (
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// StepKind says what a Step stands for.
type StepKind uint8

const (
	// CallStep is a call; its Name is the function.
	CallStep StepKind = iota
	// PlaceholderStep is a ${Name} of Fn::Sub.
	PlaceholderStep
	// ConditionStep is the use of a condition's Name.
	ConditionStep
	// SkippedStep is a branch or default that was not used. It has no Result.
	SkippedStep
)

// Step is one node of a traced evaluation.
type Step struct {
	Kind  StepKind
	Name  string
	Range source.Range
	// Written is the call, or the skipped expression.
	Written *value.Value
	// Args are a call's arguments, evaluated as far as it needed them.
	Args   []*value.Value
	Result *value.Value
	// Folded marks an Fn::Select that Count preprocessing resolves, so only what it picks is waited for.
	Folded   bool
	Children []*Step
}

// Trace evaluates an expression again, reporting nothing. The step it returns stands for the whole
// expression: its Children are the outermost calls, and its Result is as from Evaluate.
func (e *Evaluator) Trace(v *value.Value, s Scope) *Step {
	root := &Step{Written: v, Range: v.Range}
	s.trace, s.quiet, e.traced = root, true, map[*template.Declaration]bool{}
	root.Result = e.Evaluate(v, s)
	return root
}

// TraceCondition is Trace for the name in a Condition attribute. The root has one ConditionStep.
func (e *Evaluator) TraceCondition(name *value.Value, uses *Uses) *Step {
	root := &Step{Written: name, Range: name.Range}
	e.traced = map[*template.Declaration]bool{}
	root.Result = e.condition(name, Scope{Place: InCondition, Uses: uses, trace: root, quiet: true})
	return root
}

func (s Scope) begin(step Step) Scope {
	if s.trace != nil {
		child := new(step)
		s.trace.Children = append(s.trace.Children, child)
		s.trace = child
	}
	return s
}

func (s Scope) given(args []*value.Value) []*value.Value {
	if s.trace != nil {
		s.trace.Args = args
	}
	return args
}

func (s Scope) end(result *value.Value) *value.Value {
	if s.trace != nil {
		s.trace.Result = result
	}
	return result
}

// skip passes over an expression whose value is not needed.
func (e *Evaluator) skip(name string, written *value.Value, s Scope) {
	s.begin(Step{Kind: SkippedStep, Name: name, Written: written, Range: written.Range})
	s.trace, s.Uses = nil, nil
	e.check(written, s)
}

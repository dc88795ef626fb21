// Package stack evaluates a whole template into a Stack: the nodes that Count makes, which of
// them exist, and their attributes folded as far as they can be. Every error that depends on
// parameter values is found here, whichever view is then shown.
package stack

import (
	"rosplay/core/internal/bind"
	"rosplay/core/internal/count"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/params"
	"rosplay/core/internal/request"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Stack is a template with its parameters applied.
type Stack struct {
	*eval.Evaluator
	// Nodes are in declaration order, excluded ones too.
	Nodes   []*Node
	Outputs []*Output
	// Variables are the values given for Terraform variables that Parameters does not declare.
	Variables map[string]*value.Value

	nodes map[string]*Node
}

// Node is one resource after Count.
type Node struct {
	Name  string
	Stack *Stack
	Group *eval.Group
	// Index is its position in Group.Names, and Order that in Stack.Nodes.
	Index, Order int
	DependsOn    count.DependsOn
	// An excluded node has no Properties, Metadata or UpdatePolicy.
	Properties, Metadata, UpdatePolicy, DeletionPolicy Evaluated
}

// Evaluated is an attribute's value, nil if it has none, and what it read.
type Evaluated struct {
	Value *value.Value
	eval.Uses
}

// Output is an output that exists.
type Output struct {
	*template.Output
	Result    Evaluated
	Undecided bool
}

// Type is the node's resource type.
func (n *Node) Type() string { return n.Group.Resource.Type }

// Excluded reports whether its condition is false.
func (n *Node) Excluded() bool { return n.Group.Presence == eval.Excluded }

// Retained reports whether the real resource outlives its place in the stack.
func (n *Node) Retained() bool { return n.DeletionPolicy.Value.AsString() == "Retain" }

// Property returns one evaluated property, or nil.
func (n *Node) Property(name string) *value.Value { return n.Properties.Value.Get(name) }

// Node returns a node by name, or nil.
func (s *Stack) Node(name string) *Node { return s.nodes[name] }

// Context is that of the request which the stack serves.
func (s *Stack) Context() *request.Context { return s.Runtime.Context }

// HasResult is false after a syntax error or a limit.
func (s *Stack) HasResult() bool { return s.Template.Root != nil && s.Exhausted == nil }

// Evaluate makes the stack of a template. Supplied is a Map of parameter values, or nil.
func Evaluate(ctx *request.Context, b *bind.Bindings, supplied *value.Value) *Stack {
	t, list := b.Template, diag.Merge(b.Template.Diagnostics)
	if !t.Root.Is(value.Map) {
		supplied = nil
	}
	supplied, variables := takeVariables(ctx, t, supplied, list)
	e := eval.New(ctx, b, params.Assign(ctx, t, supplied, list), list)
	e.EvaluateDeclarations()
	checkRules(e)
	e = e.With(count.Apply(e))
	s := &Stack{Evaluator: e, Variables: variables, nodes: map[string]*Node{}}
	dependencies := count.NewDependencies(e)
	for _, g := range e.Groups {
		s.addNodes(g, dependencies.Of(g))
	}
	for _, output := range t.Outputs {
		s.addOutput(output)
	}
	e.CheckNames()
	if !s.HasResult() {
		s.Nodes, s.Outputs, s.nodes = nil, nil, nil
	}
	return s
}

func (s *Stack) addNodes(g *eval.Group, dependsOn []count.DependsOn) {
	r := g.Resource
	node := Node{Stack: s, Group: g, DeletionPolicy: s.deletionPolicy(g)}
	live := g.Presence != eval.Excluded && len(g.Names) > 0
	attribute := func(written *value.Value, name string, place bind.Place) (result Evaluated) {
		scope := eval.Scope{Place: place, Group: g, Index: node.Index, Uses: &result.Uses}
		if !live {
			s.Check(written, scope)
			return result
		}
		result.Value = s.Evaluate(written, scope)
		if v := result.Value; !v.IsAbsent() && v.Kind != value.Map && v.Kind != value.Unknown {
			s.Diagnostics.Errorf(diag.InvalidResource, written.Range, "%s of %s must come out as a mapping, not %s.", name, r.Name, v.Describe())
		}
		return result
	}
	node.Properties = attribute(r.Properties, "Properties", bind.InProperties)
	node.Metadata = attribute(r.Metadata, "Metadata", bind.InMetadata)
	node.UpdatePolicy = attribute(r.UpdatePolicy, "UpdatePolicy", bind.InMetadata)
	variesByIndex := node.Properties.Index
	for i, name := range g.Names {
		node.Name, node.Index, node.Order, node.DependsOn = name, i, len(s.Nodes), dependsOn[i]
		if i > 0 && variesByIndex {
			node.Properties = attribute(r.Properties, "Properties", bind.InProperties)
		}
		added := new(node)
		s.Nodes = append(s.Nodes, added)
		s.nodes[name] = added
	}
}

func (s *Stack) addOutput(declared *template.Output) {
	presence := s.Presence(declared.Condition)
	if presence == eval.Excluded {
		s.Check(declared.Expression, eval.Scope{Place: bind.InOutput})
		return
	}
	output := &Output{Output: declared, Undecided: presence == eval.Undecided}
	output.Result.Value = output.Evaluate(s.Evaluator, &output.Result.Uses)
	s.Outputs = append(s.Outputs, output)
	if !declared.Expression.Is(value.List) {
		return
	}
	for _, m := range output.Result.Resources {
		if m.Group.Expanded && m.Index == eval.Every {
			s.Diagnostics.Warnf(diag.CountedInOutputList, m.Range,
				"%s has a Count, and the service may not expand it in an output whose Value is a written-out list. Build the list with Fn::ListMerge instead.", m.Group.Resource.Name)
		}
	}
}

// Evaluate computes the output's value, which is nil only if its declaration is malformed.
func (o *Output) Evaluate(e *eval.Evaluator, uses *eval.Uses) *value.Value {
	result := e.Evaluate(o.Expression, eval.Scope{Place: bind.InOutput, Uses: uses})
	if result == nil && o.Expression != nil {
		return value.NewNull(o.Expression.Range)
	}
	return result
}

package assist

import (
	"cmp"
	"slices"
	"strings"

	"rosplay/core/internal/bind"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// causes are what an unknown value is waiting for.
type causes struct {
	// parameters could be given a value here; the rest needs a deployment.
	parameters, resources, lookUps []string
}

func (c causes) String() string {
	var clauses []string
	if n := len(c.parameters); n > 0 {
		clauses = append(clauses, enumerate(c.parameters)+either(n == 1, " has", " have")+" no value")
	}
	if n := len(c.resources); n > 0 {
		clauses = append(clauses, enumerate(c.resources)+" must be created first")
	}
	if len(c.lookUps) > 0 {
		clauses = append(clauses, "only a deployment can look up "+enumerate(c.lookUps))
	}
	return cmp.Or(strings.Join(clauses, ", and "), "only a deployment can compute it")
}

// causesOf reads what is left of an evaluation. That is more exact than what the evaluation read:
// an item that Fn::Select passed over keeps nothing unknown.
func (q *question) causesOf(unknown *value.Value) (c causes) {
	named, seen := map[string]bool{}, map[*value.Value]bool{}
	add := func(list *[]string, name string) {
		if !named[name] {
			named[name], *list = true, append(*list, name)
		}
	}
	addName := func(name string) {
		_, has := q.stack.Parameters[name]
		switch p := q.template.Parameter(name); {
		case p != nil && p.FromStore(), q.template.Local(name) != nil:
			add(&c.lookUps, name)
		case !has && (p != nil || slices.Contains(template.PseudoParameters, name)):
			add(&c.parameters, name)
		case q.stack.Find(name, nil).Group != nil:
			add(&c.resources, name)
		}
	}
	var visit func(*value.Value) bool
	visit = func(v *value.Value) bool {
		if !v.Has(value.Pending) || seen[v] {
			return false
		}
		seen[v] = true
		function, argument := v.Call()
		if v.Kind != value.Unknown {
			return true
		}
		for _, name := range namesReadBy(v) {
			addName(name)
		}
		switch function {
		case "Fn::If":
			q.operandTruth(firstOf(argument)).Walk(visit)
		case "Fn::And", "Fn::Or", "Fn::Not":
			for _, operand := range append([]*value.Value{argument}, argument.Items...) {
				q.operandTruth(operand).Walk(visit)
			}
		case "Fn::GetAZs", "Fn::GetStackOutput", "Fn::MarketplaceImage":
			add(&c.lookUps, function)
		}
		return true
	}
	unknown.Walk(visit)
	return c
}

// firstOf gives the first of a call's arguments, whether or not they are a list.
func firstOf(argument *value.Value) *value.Value { return cmp.Or(cmp.Or(argument.Items...), argument) }

// namesReadBy lists what a Ref, an Fn::GetAtt or the text of an Fn::Sub may name.
func namesReadBy(v *value.Value) (names []string) {
	switch function, argument := v.Call(); function {
	case "Ref", "Fn::GetAtt":
		return []string{firstOf(argument).AsString()}
	case "Fn::Sub":
		for _, part := range funcs.Parts(firstOf(argument).AsString()) {
			if part.IsPlaceholder && variablesOf(argument).Get(part.Name) == nil {
				resource, _, _ := funcs.SplitAttribute(part.Name)
				names = append(names, resource, part.Name)
			}
		}
	}
	return names
}

// variablesOf gives the variables in the argument of an Fn::Sub, or nil.
func variablesOf(argument *value.Value) *value.Value {
	if len(argument.Members()) != 2 {
		return nil
	}
	return argument.Items[1]
}

// operandTruth gives the value of the condition that an operand names, or nil if it names none.
func (q *question) operandTruth(operand *value.Value) *value.Value {
	if len(operand.Items) == 1 {
		operand = operand.Items[0]
	}
	if condition := q.template.Condition(cmp.Or(operand.Get("Condition"), operand).AsString()); condition != nil {
		return q.stack.Truth(condition)
	}
	return nil
}

// whyUnsettled completes a sentence about a value that is unknown or failed, inside the group g or none.
func (q *question) whyUnsettled(x *Explanation, result *value.Value, g *eval.Group) string {
	if !result.Has(value.Failed) {
		c := q.causesOf(result)
		x.need(c.parameters)
		return either(len(c.parameters) > 0, "is not known yet: ", "is not known until deployment: ") + c.String()
	}
	var unexpanded *eval.Group
	q.reaches(result, func(v *value.Value) bool {
		for _, name := range namesReadBy(v) {
			named := q.stack.Find(name, nil).Group
			if name == template.Index {
				named = g
			}
			if named != nil && named.Unexpanded() {
				unexpanded = named
			}
		}
		return unexpanded != nil
	})
	if unexpanded == nil {
		return "cannot be computed: a step below fails"
	}
	count := q.tracer.Trace(unexpanded.Resource.Count, eval.Scope{Place: bind.InCount, Group: unexpanded})
	x.need(q.causesOf(count.Result).parameters)
	return "cannot be computed until the Count of " + unexpanded.Resource.Name + " comes out"
}

// grounds names the parameter values that decide a test, such as `Env is "dev"`.
func (q *question) grounds(test *eval.Step) string {
	// A condition's steps stand under its first use only.
	traced := map[string]*eval.Step{}
	walkSteps(test, func(step *eval.Step) {
		if step.Kind == eval.ConditionStep && len(step.Children) > 0 {
			traced[step.Name] = step
		}
	})
	var clauses []string
	seen := map[*eval.Step]bool{}
	var visit func(*eval.Step)
	visit = func(step *eval.Step) {
		if step.Kind == eval.ConditionStep {
			step = cmp.Or(traced[step.Name], step)
		}
		if seen[step] {
			return
		}
		seen[step] = true
		if step.Kind == eval.CallStep && step.Name == "Ref" && len(step.Args) == 1 {
			if v := q.stack.Parameters[step.Args[0].AsString()]; v != nil {
				if clause := q.name(step.Args[0]) + " is " + q.phrase(v); !slices.Contains(clauses, clause) {
					clauses = append(clauses, clause)
				}
			}
		}
		connects := step.Kind == eval.CallStep && (step.Name == "Fn::And" || step.Name == "Fn::Or")
		for _, child := range step.Children {
			if !connects || child.Result.Is(value.String) || child.Result.Is(value.Bool) && child.Result.Truthy() == step.Result.Truthy() {
				visit(child)
			}
		}
	}
	visit(test)
	return enumerate(clauses)
}

func walkSteps(step *eval.Step, visit func(*eval.Step)) {
	visit(step)
	for _, child := range step.Children {
		walkSteps(child, visit)
	}
}

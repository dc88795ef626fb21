package assist

import (
	"fmt"
	"slices"
	"strings"

	"rosplay/core/internal/bind"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Explanation is the evaluation behind a caret.
type Explanation struct {
	// Title is such as "Job[3] › DependsOn".
	Title string `json:"title"`
	// Instances are those of a counted resource, and Instance is the one explained.
	Instances []string `json:"instances"`
	Instance  string   `json:"instance,omitempty"`
	Steps     []Step   `json:"steps"`
	// Conclusion is the upshot in a sentence, such as "Job[3] waits for Job[1]."
	Conclusion string `json:"conclusion"`
	// Missing are the parameters whose lack of a value keeps this unknown.
	Missing []string `json:"missing"`
}

// Explain shows how the value at a caret comes about, for one instance if it is in a counted
// resource. It returns nil where nothing is evaluated.
func Explain(stack *stack.Stack, caret int, instance string) *Explanation {
	return ask(stack, caret, instance, (*question).explain)
}

func (q *question) explain() *Explanation {
	x := &Explanation{Title: pathName(q.path[:min(2, len(q.path))]), Instances: []string{}, Steps: []Step{}, Missing: []string{}}
	if len(q.path) < 2 {
		return nil
	}
	switch section, name := q.path.Key(0), q.path.Key(1); {
	case section == "Parameters" && q.template.Parameter(name) != nil:
		q.explainParameter(x, q.template.Parameter(name))
	case section == "Locals" && q.template.Local(name) != nil:
		q.explainLocal(x, q.template.Local(name))
	case section == "Conditions" && q.template.Condition(name) != nil:
		x.Conclusion = "The condition " + q.addCondition(x, value.NewString(name, q.path[1].Key.Range)) + "."
	case section == "Resources" && q.stack.Group(name) != nil:
		q.explainResource(x, q.stack.Group(name))
	case section == "Rules":
		if i := slices.IndexFunc(q.template.Rules, func(r *template.Rule) bool { return r.Name == name }); i >= 0 {
			q.explainRule(x, q.template.Rules[i])
		}
	case section == "Outputs":
		if i := slices.IndexFunc(q.template.Outputs, func(o *template.Output) bool { return o.Name == name }); i >= 0 {
			q.explainOutput(x, q.template.Outputs[i])
		}
	}
	if x.Conclusion == "" {
		return nil
	}
	return x
}

func (x *Explanation) need(parameters []string) {
	for _, name := range parameters {
		if !slices.Contains(x.Missing, name) {
			x.Missing = append(x.Missing, name)
		}
	}
}

// addValue adds the steps of an expression, and says what it comes to.
func (q *question) addValue(x *Explanation, subject string, written *value.Value, s eval.Scope) string {
	root := q.tracer.Trace(written, s)
	x.Steps = append(x.Steps, q.children(root, s)...)
	switch result := root.Result; {
	case !written.Has(value.HasCall):
		return fmt.Sprintf("%s is %s, as written.", subject, q.show(result, valueWidth))
	case result.IsNoValue() && s.Place == bind.InOutput:
		return subject + " comes out as ALIYUN::NoValue, so it has no value."
	case result.IsNoValue():
		return subject + " comes out as ALIYUN::NoValue, so it is left out."
	case result.Has(value.Pending):
		return subject + " " + q.whyUnsettled(x, result, s.Group) + "."
	default:
		return fmt.Sprintf("%s is %s.", subject, q.show(result, valueWidth))
	}
}

// addCondition adds the steps of a named condition, and says as a clause how it comes out.
func (q *question) addCondition(x *Explanation, name *value.Value) string {
	root := q.tracer.TraceTest(name)
	x.Steps = append(x.Steps, q.children(root, eval.Scope{Place: bind.InCondition})...)
	return name.Str + " " + q.verdict(x, root)
}

// verdict completes a sentence about a test: "is false, because Env is "dev"".
func (q *question) verdict(x *Explanation, test *eval.Step) string {
	switch result := test.Result; {
	case result.Has(value.Failed):
		return q.whyUnsettled(x, result, nil)
	case result.Has(value.Pending):
		causes := q.causesOf(result)
		x.need(causes.parameters)
		return "is undecided: " + causes.String()
	}
	verdict := "is " + q.truth(test.Result)
	if grounds := q.grounds(test); grounds != "" {
		verdict += ", because " + grounds
	}
	return verdict
}

// truth shows a test's outcome even if a secret went into it: what it decides is in plain sight.
func (q *question) truth(v *value.Value) string {
	if v.Is(value.Bool) {
		return either(v.Truthy(), "true", "false")
	}
	return q.phrase(v)
}

func (q *question) explainParameter(x *Explanation, p *template.Parameter) {
	root := q.tracer.Trace(refTo(p.Key), eval.Scope{Place: bind.InOutput})
	x.Steps = q.children(root, eval.Scope{Place: bind.InOutput})
	switch v, has := q.stack.Parameters[p.Name]; {
	case p.FromStore():
		x.Conclusion = p.Name + " is not known until deployment."
	case !has:
		x.Conclusion = p.Name + " has no value, so whatever needs it stays unknown."
		x.need([]string{p.Name})
	case v == nil:
		x.Conclusion = p.Name + " has no usable value."
	default:
		x.Conclusion = fmt.Sprintf("%s is %s.", p.Name, q.show(v, valueWidth))
	}
}

// refTo makes the call that reads a declaration, standing where its name does.
func refTo(key *value.Value) *value.Value {
	return value.NewMap([]value.Entry{{Key: value.NewString("Ref", key.Range), Value: value.NewString(key.KeyText(), key.Range)}}, key.Range)
}

func (q *question) explainLocal(x *Explanation, local *template.Local) {
	switch {
	case local.Kind == template.Broken:
		x.Conclusion = sentences(local.Name+" cannot be computed.", q.findingIn(local.Range(), nil))
	case local.Kind == template.DataSource:
		if local.Expression != nil {
			q.addValue(x, local.Name, local.Expression, eval.Scope{Place: bind.InLocal})
		}
		x.Conclusion = local.Name + " queries the cloud, so it is not known until deployment."
	default:
		s, subject := q.scopeOfLocal(local), local.Name
		if s.Group != nil {
			subject = fmt.Sprintf("Pasted into %s, %s", s.Group.Names[s.Index], local.Name)
		}
		x.Conclusion = q.addValue(x, subject, local.Expression, s)
	}
}

// scopeOfLocal finds a place to try a local in. A Macro has none of its own: it is pasted where it is used.
func (q *question) scopeOfLocal(local *template.Local) eval.Scope {
	isTest := func(v *value.Value) bool {
		function, _ := v.Call()
		return slices.Contains([]string{"Fn::Equals", "Fn::And", "Fn::Or", "Fn::Not"}, function)
	}
	if local.Kind != template.Macro || local.NeedsData || q.reaches(local.Expression, isTest) {
		return eval.Scope{Place: bind.InLocal}
	}
	if q.reaches(local.Expression, func(v *value.Value) bool { return strings.Contains(v.AsString(), template.Index) }) {
		var users []*eval.Group
		for _, g := range q.stack.Groups {
			if g.Resource.Count != nil && len(g.Names) > 0 && q.reaches(g.Resource.Properties, func(v *value.Value) bool { return v == local.Expression }) {
				users = append(users, g)
			}
		}
		if len(users) > 0 {
			picked := slices.IndexFunc(users, func(g *eval.Group) bool { return slices.Contains(g.Names, q.instance) })
			return q.scope(users[max(0, picked)], bind.InProperties)
		}
	}
	return eval.Scope{Place: bind.InOutput}
}

// reaches searches an expression and the locals that it reads.
func (q *question) reaches(start *value.Value, wanted func(*value.Value) bool) (found bool) {
	seen := map[*template.Local]bool{}
	var visit func(*value.Value) bool
	visit = func(v *value.Value) bool {
		found = found || wanted(v)
		if function, name := v.Call(); function == "Ref" {
			if local := q.template.Local(name.AsString()); local != nil && !seen[local] {
				seen[local] = true
				local.Expression.Walk(visit)
			}
		}
		return !found
	}
	start.Walk(visit)
	return found
}

func (q *question) explainOutput(x *Explanation, output *template.Output) {
	if output.Expression == nil {
		return
	}
	var condition string
	if presence := q.stack.Presence(output.Condition); output.Condition != nil && (presence != eval.Present || q.path.Key(2) != "Value") {
		clause := q.addCondition(x, output.Condition)
		if presence == eval.Excluded {
			x.Conclusion = fmt.Sprintf("The output %s is left out: the condition %s.", output.Name, clause)
			return
		}
		condition = "Its condition " + clause + "."
	}
	subject, written := "The output "+output.Name, output.Expression
	if part := q.path.OutsideCalls(2); q.path.Key(2) == "Value" && len(part) > 3 {
		x.Title, subject, written = pathName(part), pathName(part[3:]), part.Last().Value
	}
	x.Conclusion = sentences(q.addValue(x, subject, written, eval.Scope{Place: bind.InOutput}), condition)
}

func (q *question) explainRule(x *Explanation, rule *template.Rule) {
	add := func(label string, written *value.Value) (verdict string, result *value.Value) {
		root := q.tracer.TraceTest(written)
		x.Steps = append(x.Steps, q.heading(label, root, eval.Scope{Place: bind.InRule}, ""))
		return q.verdict(x, root), root.Result
	}
	if rule.Condition != nil {
		if verdict, applies := add("RuleCondition", rule.Condition); applies.Has(value.Pending) || !applies.Truthy() {
			x.Conclusion = fmt.Sprintf("The rule %s is not checked: its RuleCondition %s.", rule.Name, verdict)
			return
		}
	}
	assertions := rule.Assertions
	subject := "The rule " + rule.Name
	if q.path.Key(2) == "Assertions" && len(q.path) > 3 && len(assertions) > 1 && q.path[3].Value.Get("Assert") != nil {
		assertions, subject = []template.Assertion{{Assert: q.path[3].Value.Get("Assert")}}, "This part of the rule "+rule.Name
	}
	var broken, open string
	for _, assertion := range assertions {
		switch verdict, result := add("Assert", assertion.Assert); {
		case result.Is(value.Bool) && !result.Truthy() && broken == "":
			broken = verdict
		case result.Has(value.Pending) && open == "":
			open = verdict
		}
	}
	switch {
	case broken != "":
		x.Conclusion = fmt.Sprintf("%s is broken: an assertion %s.", subject, broken)
	case open != "":
		x.Conclusion = fmt.Sprintf("%s cannot be checked in full. An assertion %s.", subject, open)
	default:
		x.Conclusion = subject + " holds: no assertion is false."
	}
}

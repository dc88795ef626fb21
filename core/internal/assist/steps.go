package assist

import (
	"cmp"
	"slices"
	"strconv"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/source"
	"rosplay/core/internal/value"
)

// Step is one evaluation, such as "Fn::Select" or "Ref N". Its children come before it.
type Step struct {
	Label string            `json:"label"`
	Span  source.EditorSpan `json:"span"`
	// Value is shortened, with secrets masked.
	Value string `json:"value"`
	State string `json:"state" ts:"'known' | 'unknown' | 'failed' | 'skipped'"`
	// Note says how the value follows from the children's.
	Note     string `json:"note,omitempty"`
	Children []Step `json:"children"`
}

// The states of a Step.
const (
	known   = "known"
	unknown = "unknown"
	failed  = "failed"
	skipped = "skipped"
)

// mostSteps bounds an explanation, but for the few steps that say what was left out.
const mostSteps = 500

func (q *question) plainStep(label string, at source.Range, shown, note string) Step {
	q.stepsLeft--
	return Step{Label: label, Span: q.span(at), Value: shown, State: known, Note: note, Children: []Step{}}
}

func (q *question) omitted(at source.Range, count int) Step {
	return q.plainStep("…", at, "", plural(count, "more step")+" not shown. Put the caret on a smaller part.")
}

func (q *question) valueStep(label string, step *eval.Step, note string) Step {
	shown := q.plainStep(label, step.Range, "", note)
	switch {
	case step.Result == nil:
		shown.State = skipped
	case step.Result.Has(value.Failed):
		shown.State = failed
	case step.Result.Has(value.Pending):
		if shown.State = unknown; !staysAsWritten(step) {
			shown.Value = q.show(step.Result, valueWidth)
		}
	default:
		shown.Value = q.show(step.Result, valueWidth)
	}
	return shown
}

// staysAsWritten reports whether a step's value would only repeat its label.
func staysAsWritten(step *eval.Step) bool {
	return step.Result.Is(value.Unknown) && (len(step.Children) == 0 || step.Kind == eval.ConditionStep)
}

// heading is the step for a whole attribute, above the calls in it.
func (q *question) heading(label string, root *eval.Step, s eval.Scope, note string) Step {
	shown := q.valueStep(label, root, note)
	shown.Children = q.children(root, s)
	return shown
}

func (q *question) children(parent *eval.Step, s eval.Scope) []Step {
	steps, roles := []Step{}, q.roles(parent)
	placeholders := map[string]bool{}
	for i, child := range parent.Children {
		if child.Kind == eval.PlaceholderStep {
			if placeholders[child.Name] {
				continue
			}
			placeholders[child.Name] = true
		}
		if q.stepsLeft <= 0 {
			return append(steps, q.omitted(child.Range, len(parent.Children)-i))
		}
		label := q.label(child)
		if role := roles[child.Written]; role != "" && child.Kind != eval.SkippedStep {
			label = role + ": " + label
		}
		shown := q.valueStep(label, child, q.note(child, parent, s))
		shown.Children = q.children(child, s)
		steps = append(steps, shown)
	}
	return steps
}

func (q *question) label(step *eval.Step) string {
	switch step.Kind {
	case eval.PlaceholderStep:
		return "${" + step.Name + "}"
	case eval.ConditionStep:
		return "Condition " + step.Name
	case eval.SkippedStep:
		return step.Name
	}
	switch _, argument := step.Written.Call(); {
	case step.Name == "Ref" && argument.Is(value.String):
		return "Ref " + argument.Str
	case step.Name == "Fn::GetAtt" && len(argument.Items) == 2 && !argument.Has(value.HasCall):
		return "Fn::GetAtt " + argument.Items[0].Text() + "." + argument.Items[1].Text()
	}
	return step.Name
}

// name shows a value that names something, without quotes.
func (q *question) name(v *value.Value) string {
	if v.Is(value.String) && !v.Has(value.Secret) && len(v.Str) <= valueWidth {
		return v.Str
	}
	return v.Brief(phraseWidth)
}

// roles tells what each call directly inside a step is to it: an argument, an item, a variable.
func (q *question) roles(parent *eval.Step) map[*value.Value]string {
	roles := map[*value.Value]string{}
	if len(parent.Children) == 0 || parent.Written == nil {
		return roles
	}
	var mark func(v *value.Value, role string, inner func(grammar.Step) string)
	mark = func(v *value.Value, role string, inner func(grammar.Step) string) {
		if v.IsCall() {
			roles[v] = cmp.Or(roles[v], role)
			return
		}
		for _, c := range grammar.Steps(v) {
			if c.Value.Has(value.HasCall) {
				name := inner(c)
				mark(c.Value, name, func(c grammar.Step) string { return name + separator + stepName(c) })
			}
		}
	}
	isRoot := parent.Kind == eval.CallStep && parent.Name == ""
	f, argument := funcs.Lookup(parent.Name), parent.Written
	if !isRoot {
		_, argument = argument.Call()
	}
	if f == nil || f.Shape != funcs.Tuple || !argument.Is(value.List) {
		if isRoot || f != nil && f.Shape == funcs.Single {
			mark(argument, "", stepName)
		}
		return roles
	}
	inner := stepName
	if f.Name == "Fn::Calculate" {
		inner = func(c grammar.Step) string { return "{" + strconv.Itoa(c.Position) + "}" }
	}
	for i, arg := range argument.Items {
		mark(arg, either(f.Name == "Fn::Equals", "", f.Arg(i).Name), inner)
	}
	return roles
}

// findingIn gives the first error in a range, leaving out those of inner steps that failed.
func (q *question) findingIn(at source.Range, inner []*eval.Step) string {
	return q.finding(func(d *diag.Diagnostic) bool {
		isInner := func(step *eval.Step) bool { return step.Result.Has(value.Failed) && step.Range.Covers(d.Range) }
		return d.Severity == diag.Error && !d.Range.IsZero() && at.Covers(d.Range) && !slices.ContainsFunc(inner, isInner)
	})
}

// remarkOn gives a warning or note about the step itself that has one of these codes.
func (q *question) remarkOn(step *eval.Step, codes ...diag.Code) string {
	return q.finding(func(d *diag.Diagnostic) bool {
		isInner := func(child *eval.Step) bool { return child.Range.Covers(d.Range) }
		return slices.Contains(codes, d.Code) && step.Range.Covers(d.Range) && !slices.ContainsFunc(step.Children, isInner)
	})
}

// finding gives the message of the first match. The tracer's come first: they are about the instance at hand.
func (q *question) finding(matches func(*diag.Diagnostic) bool) string {
	for _, list := range []*diag.List{q.tracer.Diagnostics, q.stack.Diagnostics} {
		if i := slices.IndexFunc(list.Items, matches); i >= 0 {
			return list.Items[i].Message.String()
		}
	}
	return ""
}

package assist

import (
	"cmp"
	"strings"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/bind"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/source"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Hover describes what is under the pointer. Its title is a signature or a name, to show as code.
type Hover struct {
	Span       source.EditorSpan  `json:"span"`
	Title      string             `json:"title"`
	Text       string             `json:"text"`
	Value      string             `json:"value,omitempty"`
	Definition *source.EditorSpan `json:"definition,omitempty"`
}

// HoverAt describes the key, function or name at a caret, or returns nil.
func HoverAt(stack *stack.Stack, caret int, instance string) *Hover {
	return ask(stack, caret, instance, func(q *question) *Hover {
		switch last := q.path.Last(); {
		case last.Key != nil && last.Key.Range.Touches(q.offset):
			return q.at(last.Key.Range, q.describeKey(last))
		case last.Value.Kind < value.List && last.Value.Range.Touches(q.offset):
			return q.describeScalar(last.Value)
		}
		return nil
	})
}

func (q *question) at(r source.Range, h *Hover) *Hover {
	if h != nil {
		h.Span = q.span(r)
	}
	return h
}

// holder is the list or mapping that the end of the path is in.
func (q *question) holder() *value.Value {
	if len(q.path) < 2 {
		return q.template.Root
	}
	return q.path[len(q.path)-2].Value
}

func describeWord(words []grammar.Word, name string) *Hover {
	if meaning := grammar.Meaning(words, name); meaning != "" {
		return &Hover{Title: name, Text: meaning}
	}
	return nil
}

func (q *question) describeKey(entry grammar.Step) *Hover {
	name, depth := entry.Key.KeyText(), len(q.path)
	slot := grammar.At(q.stack.Context(), q.path[:depth-1])
	if f := funcs.Lookup(name); f != nil && q.holder().IsCall() && slot.InExpression {
		h := &Hover{Title: f.Signature(), Text: f.Summary, Value: q.valueOf(q.holder())}
		if f.Placement == funcs.Logic || f.Placement == funcs.ValuesOnly {
			h.Text += " " + grammar.Whereabouts(f) + "."
		}
		return h
	}
	var h *Hover
	switch section := q.path.Key(0); {
	case depth == 2 && section != "Metadata":
		if h = q.describeDeclaration(section, entry.Key); h != nil {
			h.Definition = nil
		}
		return h
	case slot.HasProperties:
		h = q.describeProperty(q.path.DeclaredType(), name)
	default:
		h = describeWord(slot.Keys, name)
	}
	if h != nil && entry.Value.IsCall() {
		h.Value = q.valueOf(entry.Value)
	}
	return h
}

func (q *question) describeDeclaration(section string, key *value.Value) *Hover {
	switch section {
	case "Parameters", "Locals", "Resources":
		return q.describeName(key.KeyText())
	case "Conditions":
		return q.describeCondition(key.KeyText())
	case "Mappings":
		return q.describeMapping([]*value.Value{key})
	}
	return nil
}

func (q *question) describeScalar(v *value.Value) *Hover {
	slot, name := grammar.At(q.stack.Context(), q.path), v.AsString()
	var h *Hover
	switch slot.Role {
	case grammar.RefName:
		if h = q.describeName(name); h != nil && h.Value == "" && q.stack.Find(name, nil).Group == nil {
			h.Value = q.valueOf(q.holder())
		}
	case grammar.Owner, grammar.Dependency, grammar.ParameterName:
		h = q.describeName(name)
	case grammar.Attribute:
		h = q.describeAttribute(q.holder().Items[0].AsString(), name)
	case grammar.SubText:
		return q.describePlaceholder(v)
	case grammar.ConditionName:
		h = q.describeCondition(name)
	case grammar.MappingName, grammar.FirstKey, grammar.SecondKey:
		h = q.describeMapping(q.argumentsOf(q.path[len(q.path)-3].Value)[:q.path.Last().Position+1])
	case grammar.ResourceType:
		h = q.describeType(name)
	default:
		h = describeWord(slot.Values, name)
	}
	return q.at(v.Range, h)
}

// trace evaluates the expression that the caret is in. It gives nil where that is not evaluated.
func (q *question) trace() *eval.Step {
	name, key := q.path.Key(1), q.path.Key(2)
	part := func(depth int) *value.Value { return q.path.OutsideCalls(depth).Last().Value }
	switch section := q.path.Key(0); {
	case section == "Conditions" && q.template.Condition(name) != nil:
		return q.tracer.TraceTest(value.NewString(name, source.Range{}))
	case section == "Rules":
		return q.tracer.TraceTest(part(2))
	case section == "Outputs" && q.stack.Presence(q.path[1].Value.Get("Condition")) != eval.Excluded:
		return q.tracer.Trace(part(2), eval.Scope{Place: bind.InOutput})
	case section == "Locals" && q.template.Local(name) != nil && q.template.Local(name).Kind != template.Broken:
		return q.tracer.Trace(part(2), q.scopeOfLocal(q.template.Local(name)))
	case section == "Resources":
		if g := q.stack.Group(name); g != nil && (key == "Count" || g.Presence != eval.Excluded && len(g.Names) > 0) {
			return q.tracer.Trace(part(2), q.scope(g, grammar.Places[key]))
		}
	}
	return nil
}

// stepWhere finds a step of the expression that the caret is in, or gives nil.
func (q *question) stepWhere(matches func(*eval.Step) bool) (found *eval.Step) {
	if root := q.trace(); root != nil {
		for _, child := range root.Children {
			walkSteps(child, func(step *eval.Step) {
				if found == nil && matches(step) {
					found = step
				}
			})
		}
	}
	return found
}

func (q *question) stepOf(call *value.Value) *eval.Step {
	return q.stepWhere(func(step *eval.Step) bool { return step.Written == call && step.Kind == eval.CallStep })
}

func (q *question) valueOf(call *value.Value) string { return q.resultOf(q.stepOf(call)) }

// resultOf shows a step's value, naming the instance where it could differ for another.
func (q *question) resultOf(step *eval.Step) string {
	if step == nil || step.Result.Has(value.Failed) || staysAsWritten(step) {
		return ""
	}
	varies := false
	walkSteps(step, func(inner *eval.Step) {
		varies = varies || inner.Name == template.Index || inner.Name == "Ref" && cmp.Or(inner.Args...).AsString() == template.Index
	})
	shown := q.show(step.Result, valueWidth)
	if g := q.stack.Group(q.path.Key(1)); varies && q.path.Key(0) == "Resources" && g != nil && len(g.Names) > 0 {
		shown += " in " + q.node(g).Name
	}
	return shown
}

// argumentsOf gives the items of a call as far as they are evaluated, and else as written.
func (q *question) argumentsOf(call *value.Value) []*value.Value {
	written := q.holder().Items
	if step := q.stepOf(call); step != nil && len(step.Args) == len(written) {
		return step.Args
	}
	return written
}

// describePlaceholder reads the source around the caret, because only the source has positions.
func (q *question) describePlaceholder(text *value.Value) *Hover {
	start := int(text.Range.Start)
	for _, part := range funcs.Parts(q.template.File.Slice(text.Range)) {
		at := source.Span(start, start+len(part.Written))
		start = int(at.End)
		switch {
		case q.offset < int(at.Start) || q.offset >= int(at.End):
		case part.IsEscape:
			return q.at(at, &Hover{Title: "${!…}", Text: "An escape: Fn::Sub drops the ! and fills nothing in."})
		case part.IsPlaceholder:
			return q.at(at, q.describeFilling(part.Name, at))
		}
	}
	return nil
}

func (q *question) describeFilling(name string, at source.Range) *Hover {
	step := q.stepWhere(func(step *eval.Step) bool { return step.Kind == eval.PlaceholderStep && step.Range == at })
	if step != nil && strings.Contains(name, "${") {
		name = step.Name
	}
	resource, attribute, dotted := funcs.SplitAttribute(name)
	if variable, found := variablesOf(q.holder()).Entry(name); found && !dotted {
		return &Hover{Title: name, Text: "A variable of this Fn::Sub.", Value: q.resultOf(step), Definition: new(q.span(variable.Key.Range))}
	}
	if dotted && q.stack.Find(resource, nil).Group != nil {
		return q.describeAttribute(resource, attribute)
	}
	h := q.describeName(name)
	switch {
	case name == template.Index:
		h.Value = q.resultOf(step)
	case q.template.Local(name) != nil:
		h.Text, h.Value = "A local, which a placeholder cannot see. Pass it in through the variables of Fn::Sub.", ""
	}
	return h
}

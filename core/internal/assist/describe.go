package assist

import (
	"cmp"
	"fmt"
	"slices"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/catalog"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// describeName describes a parameter, pseudo parameter, local, resource or instance, or returns nil.
func (q *question) describeName(name string) *Hover {
	if p := q.template.Parameter(name); p != nil {
		return q.describeParameter(p)
	}
	if local := q.template.Local(name); local != nil {
		return q.describeLocal(local)
	}
	if m := q.stack.Find(name, nil); m.Group != nil {
		return q.describeResource(name, m)
	}
	h := describeWord(grammar.PseudoParameters, name)
	if v := q.stack.Parameters[name]; h != nil && v != nil {
		h.Value = q.show(v, valueWidth)
	} else if slices.Contains(template.PseudoParameters, name) {
		h.Text += " ROS supplies it at deployment."
	}
	return h
}

// prose gives a declaration's own words about itself, as a sentence of bounded length.
func prose(text *value.Value) string {
	const most = 240
	words := []rune(template.Localize(text, "en"))
	if len(words) > most {
		return string(words[:most]) + "…"
	}
	return either(len(words) == 0, "", msg.Sentence(string(words)).String())
}

func (q *question) describeParameter(p *template.Parameter) *Hover {
	h := &Hover{Title: "Parameter " + p.Name + either(p.Type == "", "", ": "+p.Type), Definition: new(q.span(p.Key.Range))}
	label, description := prose(p.Value.Get("Label")), prose(p.Value.Get("Description"))
	h.Text = sentences(label, either(description == label, "", description), q.parameterNote(p))
	if v := q.stack.Parameters[p.Name]; v != nil {
		h.Value = q.show(v, valueWidth)
	}
	return h
}

func (q *question) describeLocal(local *template.Local) *Hover {
	kind := cmp.Or(local.Value.Get("Type").AsString(), "Macro")
	h := &Hover{Title: "Local " + local.Name + ": " + kind, Definition: new(q.span(local.Key.Range))}
	if local.Kind == template.Broken {
		return h
	}
	h.Text = q.nameNote(local.Name, nil, eval.Scope{})
	// At a use, the value is that of the Ref: a Macro may come out differently at each.
	if q.path.Key(0) == "Locals" && len(q.path) == 2 && !local.NeedsData {
		h.Value = q.resultOf(q.tracer.Trace(local.Expression, q.scopeOfLocal(local)))
	}
	return h
}

func (q *question) describeResource(name string, m eval.Mention) *Hover {
	g, r := m.Group, m.Group.Resource
	var count, presence string
	switch {
	case g.Unexpanded():
		count = "Its Count has not come out."
	case g.Expanded && m.Index == eval.Every:
		count = "It has a Count, and stands for " + instances(g) + "."
	case g.Expanded:
		count = fmt.Sprintf("An instance of %s, which has %d.", r.Name, len(g.Names))
	}
	if r.Condition != nil {
		presence = fmt.Sprintf([...]string{
			eval.Present: "Created: the condition %s is true.", eval.Undecided: "The condition %s is undecided.",
			eval.Excluded: "Left out: the condition %s is false.",
		}[g.Presence], r.Condition.Str)
	}
	text := sentences(prose(r.Value.Get("Description")), grammar.TypeMeaning(r.Type), count, presence)
	return &Hover{
		Title: "Resource " + name + either(r.Type == "", "", ": "+r.Type), Definition: new(q.span(r.Key.Range)),
		Text: cmp.Or(text, "A Ref to it gives its ID, once it is created."),
	}
}

func (q *question) describeAttribute(resource, attribute string) *Hover {
	g := q.stack.Find(resource, nil).Group
	if g == nil {
		return nil
	}
	r := g.Resource
	text := cmp.Or(grammar.AttributeMeaning(r.Type, attribute), "An attribute of "+cmp.Or(r.Type, "the resource")+".")
	if t := catalog.Lookup(q.stack.Context(), r.Type); t != nil && len(t.Attributes) > 0 && !t.AnyAttribute && !slices.Contains(t.Attributes, attribute) {
		text = fmt.Sprintf("The catalog does not list it for %s, only %s.", r.Type, enumerate(t.Attributes))
	}
	return &Hover{
		Title: resource + "." + attribute, Definition: new(q.span(r.Key.Range)),
		Text: text + either(g.Presence == eval.Excluded, " It is null here, because "+r.Name+" is left out.", " It is known once "+resource+" is created."),
	}
}

func (q *question) describeCondition(name string) *Hover {
	d := q.template.Condition(name)
	if d == nil {
		return nil
	}
	test := q.tracer.TraceTest(value.NewString(name, d.Key.Range))
	h := &Hover{Title: "Condition " + name, Text: "It has an error.", Definition: new(q.span(d.Key.Range))}
	if !test.Result.Has(value.Failed) {
		h.Text = "It " + q.verdict(&Explanation{}, test) + "."
	}
	if test.Result.Is(value.Bool) {
		h.Value = q.truth(test.Result)
	}
	return h
}

// describeMapping describes the table, row or entry that the keys lead to.
func (q *question) describeMapping(keys []*value.Value) *Hover {
	found, title := value.Entry{Value: q.template.Mappings}, "Mappings"
	for _, key := range keys {
		entries := found.Value.Pairs()
		i := slices.IndexFunc(entries, func(entry value.Entry) bool { return value.Equal(entry.Key, key) })
		if i < 0 || q.secret(key) {
			return nil
		}
		found, title = entries[i], title+separator+key.KeyText()
	}
	h := &Hover{Title: title, Definition: new(q.span(found.Key.Range))}
	if len(keys) == 3 {
		h.Value = q.show(found.Value, valueWidth)
	} else if inner := found.Value.Keys(); len(inner) > 0 {
		h.Text = "Keys: " + enumerate(inner) + "."
	}
	return h
}

func (q *question) describeType(name string) *Hover {
	h, t := &Hover{Title: name, Text: grammar.TypeMeaning(name)}, catalog.Lookup(q.stack.Context(), name)
	if t == nil {
		h.Text = cmp.Or(h.Text, "The catalog does not list this type. It may be newer than the catalog.")
		return h
	}
	var required []string
	for _, p := range t.Properties {
		if p.Required {
			required = append(required, p.Name)
		}
	}
	h.Text = sentences(h.Text,
		either(len(required) > 0, "Requires "+enumerate(required)+".", "No property is required."),
		either(len(t.Attributes) > 0, "Attributes: "+enumerate(t.Attributes)+".", ""))
	return h
}

func (q *question) describeProperty(resourceType, name string) *Hover {
	p := catalog.Lookup(q.stack.Context(), resourceType).Property(name)
	if p == nil {
		return nil
	}
	change := either(p.Updatable, "A change is made in place.", "A change replaces the resource.")
	return &Hover{
		Title: name + ": " + p.Kind,
		Text:  sentences(grammar.PropertyMeaning(resourceType, name), either(p.Required, "Required.", "Optional."), either(p.UpdateUnknown, "", change)),
	}
}

package bind

import (
	"strings"

	"rosplay/core/internal/value"
)

// bindForm binds the names in what only the console reads: the form's layout and rules, and drawings.
func (b *Bindings) bindForm() {
	w := walker{Bindings: b}
	for _, p := range b.Template.Parameters {
		w.formRules(p.Value.Get("AssociationPropertyMetadata"))
	}
	metadata := b.Template.Root.Get("Metadata")
	layout := metadata.Get("ALIYUN::ROS::Interface")
	for _, group := range layout.Get("ParameterGroups").Members() {
		w.parameterList(group.Get("Parameters"), false)
	}
	w.parameterList(layout.Get("Hidden"), false)
	w.formRules(layout.Get("Definitions"))
	layout.Get("ResourcesForParameterConstraints").Walk(func(v *value.Value) bool {
		if function, name := v.Call(); function == "Ref" {
			w.formName(name, b.lookupParameter, true)
		}
		return true
	})
	for _, shape := range metadata.Get("ALIYUN::ROS::Composer").Pairs() {
		for _, name := range shape.Value.Get("Res").Members() {
			w.formName(name, b.Lookup, true)
		}
	}
}

func (b *Bindings) lookupParameter(name string) Symbol {
	if symbol := b.Lookup(name); symbol.Kind == Parameter || symbol.Kind == Pseudo {
		return symbol
	}
	return Symbol{Name: name}
}

func (w walker) formName(name *value.Value, lookup func(string) Symbol, dynamic bool) {
	if name.Is(value.String) && (!dynamic || lookup(name.Str).Key != nil) {
		w.name(name, Reference{Use: InForm, Dynamic: dynamic}, lookup)
	}
}

func (w walker) parameterList(names *value.Value, dynamic bool) {
	for _, name := range names.Members() {
		w.formName(name, w.lookupParameter, dynamic)
	}
}

func (w walker) formRules(rules *value.Value) {
	for _, entry := range rules.Pairs() {
		// A picker's filter may name a parameter without ${}, as in ZoneId: ZoneId.
		if key := entry.Key.Str; strings.HasSuffix(key, "Id") || key == "InstanceType" {
			w.formName(entry.Value, w.lookupParameter, true)
		}
	}
	w.parameterList(rules.Get("ExclusiveTo"), false)
	rules.Walk(func(v *value.Value) bool {
		w.formName(v.Get("MappingName"), w.LookupMapping, true)
		if strings.Contains(v.AsString(), "${") {
			w.formPlaceholders(v)
		}
		return true
	})
}

func (w walker) formPlaceholders(text *value.Value) {
	spelling := SpellingOf(w.Template.File, text)
	for _, part := range w.Parts(text) {
		// ${.Field} is another field of the same list item, and ${Name.Key} a part of a Json value.
		name, _, _ := strings.Cut(part.Name, ".")
		if name, _, _ = strings.Cut(name, "["); part.IsPlaceholder && name != "" {
			w.add(Reference{Name: name, Target: w.lookupParameter(name), Use: InForm, Whole: part.Range}, text, part.offset, &spelling)
		}
	}
}

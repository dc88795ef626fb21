package main

import (
	"cmp"
	"maps"
	"slices"
)

// merge takes each fact from the newest source that has it. A name that any source has is known.
func (s *sources) merge() map[string]*resourceType {
	types := maps.Clone(s.cdk)
	for _, source := range []map[string]*resourceType{s.diagrams, s.spec} {
		for name, old := range source {
			if t := types[name]; t != nil {
				t.Properties.addOlder(old.Properties, t.Source == "")
				t.addAttributes(old)
			} else if len(old.Properties) > 0 {
				old.Source = older
				types[name] = old
			}
		}
	}
	for name, facts := range s.validator {
		if types[name] == nil {
			types[name] = &resourceType{ResourceType: name, Source: nameOnly, Properties: schema{}, Attributes: schema{}}
		}
		t := types[name]
		t.Page, t.Ref = facts.Page, facts.Ref
		t.addAttributes(facts)
	}
	tidyUsual(types)
	return types
}

// addOlder adds what an older source says. If s is current, a name that it lacks is retired.
func (s schema) addOlder(older schema, current bool) {
	for name, old := range older {
		p := s[name]
		if p == nil {
			old.Required, old.Retired = false, current
			s[name] = old
			continue
		}
		if p.Type == "" || p.Type == "number" && old.Type == "integer" {
			p.Type = old.Type
		}
		// The service fills in a default before it looks for what is missing.
		p.Required = p.Required && !old.hasDefault
		p.Usual, p.WasClosed = slices.Concat(p.Usual, old.Usual), p.WasClosed || old.WasClosed
		p.UpdateAllowed = cmp.Or(p.UpdateAllowed, old.UpdateAllowed)
		if p.RelatedTo == nil {
			p.RelatedTo = old.RelatedTo
		}
		// A mapping without a schema takes any key, whatever it took once.
		if keys := p.keys(); len(keys) > 0 {
			keys.addOlder(old.keys(), current && !p.Retired)
		}
	}
}

func (t *resourceType) addAttributes(other *resourceType) {
	t.IDAttribute = cmp.Or(t.IDAttribute, other.IDAttribute)
	for name, facts := range other.Attributes {
		a := t.Attributes[name]
		if a == nil {
			a = &property{}
			t.Attributes[name] = a
		}
		if facts.Type != "" {
			a.Type, a.Schema = facts.Type, facts.Schema
		}
		if a.RelatedTo == nil {
			a.RelatedTo = facts.RelatedTo
		}
	}
}

// Package catalog knows the properties and attributes of resource types. Its data dates from 2022,
// so a name that is absent may well exist.
//
// types.jsonl is written by build/catalog, from the Apache-2.0 package @alicloud/ros-cdk-spec. It has
// one type a line, sorted by name. The first use finds the lines, and a line is parsed when its type
// is first asked for.
package catalog

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
)

// Each line is [name, {property: "Kind marks"}, [attribute]]. The marks are r for required, u for
// updatable and ? for "not known whether updatable". The attribute * stands for any name.
//
//go:embed types.jsonl
var data string

// Type is a resource type, with its properties and attributes sorted by name. It is shared: do not change it.
type Type struct {
	Name       string
	Properties []Property
	Attributes []string
	// AnyAttribute is set when every attribute name is valid, not only those listed.
	AnyAttribute bool

	propertyNames []string
}

// Property is a top-level property of a type.
type Property struct {
	Name string
	// Kind is String, Integer, Number, Boolean, List or Map.
	Kind     string
	Required bool
	// Updatable is set when a change is made in place. It says nothing if UpdateUnknown is set.
	Updatable     bool
	UpdateUnknown bool
}

type index struct {
	names []string
	types []func() *Type
}

var loadIndex = sync.OnceValue(func() (all index) {
	for line := range strings.Lines(data) {
		name, _, _ := strings.Cut(line[len(`["`):], `"`)
		all.names = append(all.names, name)
		all.types = append(all.types, sync.OnceValue(func() *Type { return parse(line) }))
	}
	return all
})

// TypeNames lists every type, sorted. The slice is shared: do not change it.
func TypeNames() []string { return slices.Clip(loadIndex().names) }

// Lookup returns a type, or nil.
func Lookup(name string) *Type {
	all := loadIndex()
	if i, found := slices.BinarySearch(all.names, name); found {
		return all.types[i]()
	}
	return nil
}

// Property returns a property, or nil. It is safe on a nil Type.
func (t *Type) Property(name string) *Property {
	if i, found := slices.BinarySearch(t.PropertyNames(), name); found {
		return &t.Properties[i]
	}
	return nil
}

// PropertyNames lists the properties, sorted. The slice is shared: do not change it. It is safe on a nil Type.
func (t *Type) PropertyNames() []string {
	if t == nil {
		return nil
	}
	return slices.Clip(t.propertyNames)
}

func parse(line string) *Type {
	var fields []gjson.Result
	for _, field := range gjson.Parse(line).ForEach {
		fields = append(fields, field)
	}
	t := &Type{Name: fields[0].Str}
	for name, facts := range fields[1].ForEach {
		kind, marks, _ := strings.Cut(facts.Str, " ")
		t.propertyNames = append(t.propertyNames, name.Str)
		t.Properties = append(t.Properties, Property{
			Name:          name.Str,
			Kind:          kind,
			Required:      strings.Contains(marks, "r"),
			Updatable:     strings.Contains(marks, "u"),
			UpdateUnknown: strings.Contains(marks, "?"),
		})
	}
	for _, attribute := range fields[2].ForEach {
		if attribute.Str == "*" {
			t.AnyAttribute = true
		} else {
			t.Attributes = append(t.Attributes, attribute.Str)
		}
	}
	return t
}

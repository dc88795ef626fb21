// Package form describes a template's parameters as the page's form needs them.
package form

import (
	"math"
	"slices"
	"strings"

	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Form is a template's parameters, laid out.
type Form struct {
	// Fields are all declared parameters, in order.
	Fields []Field `json:"fields"`
	// Groups are the template's, then one without a label for the rest. Hidden parameters are in none.
	Groups []Group  `json:"groups"`
	Pseudo []Pseudo `json:"pseudo"`
}

// Localized is text by language ("en", "zh-cn"…) in written order. Plain text has the language "default".
//
//ts:name Localized
//ts:type [language: string, text: string][]
type Localized [][2]string

// Group is a titled part of the form.
//
//ts:name FormGroup
type Group struct {
	Label      Localized `json:"label"`
	Parameters []string  `json:"parameters"`
}

// Pseudo is a pseudo parameter.
type Pseudo struct {
	Name string `json:"name"`
	Used bool   `json:"used"`
}

// Field is a declared parameter.
type Field struct {
	Name                  string            `json:"name"`
	Type                  string            `json:"type"`
	Span                  source.EditorSpan `json:"span"`
	Label                 Localized         `json:"label"`
	Description           Localized         `json:"description"`
	Placeholder           Localized         `json:"placeholder"`
	ConstraintDescription Localized         `json:"constraintDescription"`
	// Default and AllowedValues are as a user would type them. For `Default: null`, Go holds a nil *string.
	Default        any      `json:"default,omitempty" ts:"string | null"`
	AllowedValues  []string `json:"allowedValues,omitempty"`
	AllowedPattern string   `json:"allowedPattern,omitempty"`
	MinLength      *float64 `json:"minLength,omitempty"`
	MaxLength      *float64 `json:"maxLength,omitempty"`
	MinValue       *float64 `json:"minValue,omitempty"`
	MaxValue       *float64 `json:"maxValue,omitempty"`
	// Secret is set by NoEcho, or by an AssociationProperty that ends in Password.
	Secret   bool `json:"secret,omitempty"`
	Required bool `json:"required,omitempty"`
	TextArea bool `json:"textArea,omitempty"`
	Confirm  bool `json:"confirm,omitempty"`
	ReadOnly bool `json:"readOnly,omitempty"`
	Hidden   bool `json:"hidden,omitempty"`
}

// Of lays out the form by the template's ALIYUN::ROS::Interface, if it has one.
func Of(t *template.Template) Form {
	form := Form{Fields: []Field{}, Groups: []Group{}}
	layout := t.Root.Get("Metadata").Get("ALIYUN::ROS::Interface")
	placed := map[string]bool{}
	for _, name := range layout.Get("Hidden").Members() {
		placed[name.KeyText()] = true
	}
	for _, p := range t.Parameters {
		form.Fields = append(form.Fields, fieldOf(t, p, placed[p.Name]))
	}
	addGroup := func(label *value.Value, names []string) {
		names = slices.DeleteFunc(names, func(name string) bool {
			skip := placed[name] || t.Parameter(name) == nil
			placed[name] = true
			return skip
		})
		if len(names) > 0 {
			form.Groups = append(form.Groups, Group{localized(label), names})
		}
	}
	for _, group := range layout.Get("ParameterGroups").Members() {
		var names []string
		for _, name := range group.Get("Parameters").Members() {
			names = append(names, name.KeyText())
		}
		addGroup(group.Get("Label"), names)
	}
	addGroup(nil, t.Root.Get("Parameters").Keys())
	for _, name := range template.PseudoParameters {
		form.Pseudo = append(form.Pseudo, Pseudo{name, strings.Contains(t.File.Text, name)})
	}
	return form
}

func fieldOf(t *template.Template, p *template.Parameter, hidden bool) Field {
	text := func(key string) Localized { return localized(p.Value.Get(key)) }
	isSet := func(key string) bool { return template.IsTrue(p.Value.Get(key)) }
	field := Field{
		Name: p.Name, Type: p.Type, Span: t.File.EditorSpan(p.Key.Range),
		Label: text("Label"), Description: text("Description"), Placeholder: text("Placeholder"), ConstraintDescription: text("ConstraintDescription"),
		AllowedPattern: p.AllowedPattern.AsString(),
		MinLength:      bound(p.MinLength), MaxLength: bound(p.MaxLength), MinValue: bound(p.MinValue), MaxValue: bound(p.MaxValue),
		Secret: p.IsSecret(), Required: isSet("Required"), TextArea: isSet("TextArea"), Confirm: isSet("Confirm"), ReadOnly: isSet("ReadOnly"), Hidden: hidden,
	}
	if p.Default.Is(value.Null) {
		field.Default = (*string)(nil)
	} else if p.Default != nil {
		field.Default = asTyped(p, p.Default)
	}
	for _, allowed := range p.AllowedValues.Members() {
		field.AllowedValues = append(field.AllowedValues, asTyped(p, allowed))
	}
	return field
}

// asTyped writes a value as a user would enter it.
func asTyped(p *template.Parameter, v *value.Value) string {
	switch {
	case v.Kind == value.List && p.Type == "CommaDelimitedList":
		items := make([]string, len(v.Items))
		for i, item := range v.Items {
			items[i] = item.KeyText()
		}
		return strings.Join(items, ",")
	case v.Kind == value.List || v.Kind == value.Map:
		return v.Brief(math.MaxInt32)
	}
	return v.KeyText()
}

func bound(v *value.Value) *float64 {
	if v == nil || math.IsInf(v.AsFloat(), 0) || math.IsNaN(v.AsFloat()) {
		return nil
	}
	return new(v.AsFloat())
}

func localized(text *value.Value) Localized {
	texts := Localized{}
	if !text.IsAbsent() && text.Kind != value.Map {
		return append(texts, [2]string{"default", text.KeyText()})
	}
	for _, entry := range text.Pairs() {
		// A group's label is written {default: {en: …}}.
		if entry.Value.Is(value.Map) {
			texts = append(texts, localized(entry.Value)...)
		} else if !entry.Value.IsAbsent() {
			texts = append(texts, [2]string{strings.ToLower(entry.Key.KeyText()), entry.Value.KeyText()})
		}
	}
	return texts
}

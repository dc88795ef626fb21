package params

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/pattern"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// violation names the first constraint that v breaks, completing "The value of P …", or is "".
func (b *binder) violation(p *template.Parameter, v *value.Value) string {
	if p.AllowedValues != nil && !b.choicesOf(p).admit(v) {
		return "is not among the allowed values " + p.AllowedValues.Brief(160)
	}
	length, unit := len(v.Items)+len(v.Entries), "item"
	switch {
	case p.Type == "Boolean":
		return ""
	case p.Type == "Number":
		if p.MinValue != nil && v.AsFloat() < p.MinValue.AsFloat() {
			return "must be at least " + p.MinValue.Text()
		}
		if p.MaxValue != nil && v.AsFloat() > p.MaxValue.AsFloat() {
			return "must be at most " + p.MaxValue.Text()
		}
		return ""
	case v.Kind < value.List:
		length, unit = utf8.RuneCountInString(v.Text()), "character"
	}
	switch {
	case p.MinLength != nil && int64(length) < p.MinLength.Int:
		return "must have at least " + diag.Plural(int(p.MinLength.Int), unit)
	case p.MaxLength != nil && int64(length) > p.MaxLength.Int:
		return "must have at most " + diag.Plural(int(p.MaxLength.Int), unit)
	case p.Type == "String" && p.AllowedPattern != nil && !b.matches(p, v.Text()):
		return fmt.Sprintf("must match the pattern %s", p.AllowedPattern.Str)
	}
	return ""
}

// choices is AllowedValues, indexed so that two long lists do not cost their product.
type choices struct {
	texts map[string]bool
	// YAML's true and a form's "true" mean the same choice, so booleans match in any case.
	lowerTexts, booleans map[string]bool
	// scalars and containers are the choices converted to the parameter's type.
	scalars    map[value.Key]bool
	containers []*value.Value
}

func (b *binder) choicesOf(p *template.Parameter) choices {
	c := choices{texts: map[string]bool{}, lowerTexts: map[string]bool{}, booleans: map[string]bool{}, scalars: map[value.Key]bool{}}
	for _, allowed := range p.AllowedValues.Items {
		text := allowed.Text()
		c.texts[text], c.lowerTexts[strings.ToLower(text)] = true, true
		if allowed.Is(value.Bool) {
			c.booleans[strings.ToLower(text)] = true
		}
		switch converted, _ := b.convert(p, allowed); {
		case converted == nil || p.Type == "String":
		case converted.Kind < value.List:
			c.scalars[value.KeyOf(converted)] = true
		default:
			c.containers = append(c.containers, converted)
		}
	}
	return c
}

func (c choices) has(v *value.Value) bool {
	text := v.Text()
	switch lower := strings.ToLower(text); {
	case c.texts[text], c.booleans[lower], v.Is(value.Bool) && c.lowerTexts[lower]:
		return true
	case v.Kind < value.List:
		return c.scalars[value.KeyOf(v)]
	}
	return slices.ContainsFunc(c.containers, func(allowed *value.Value) bool { return value.Equal(allowed, v) })
}

// admit takes a list if each item is a choice, or the whole of it is.
func (c choices) admit(v *value.Value) bool {
	return v.Is(value.List) && !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !c.has(item) }) || c.has(v)
}

// matches gives a pattern that cannot be run the benefit of the doubt, and says so.
func (b *binder) matches(p *template.Parameter, text string) bool {
	compiled, err := p.Pattern()
	if err != nil && !errors.Is(err, pattern.ErrUnsupported) {
		b.list.Infof("malformed-pattern", p.AllowedPattern.Range, "The AllowedPattern of %s is malformed, so it was not checked: %v.", p.Name, err)
		return true
	}
	matched := false
	if err == nil {
		matched, err = compiled.Full(text, &b.patterns)
	}
	if err != nil {
		b.list.Infof("pattern-not-checked", p.AllowedPattern.Range, "The AllowedPattern of %s was not checked: %v.", p.Name, err)
		return true
	}
	return matched
}

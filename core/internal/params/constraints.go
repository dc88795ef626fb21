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
	if p.AllowedValues != nil && !isAllowed(p, v) {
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

func isAllowed(p *template.Parameter, v *value.Value) bool {
	listed := func(item *value.Value) bool {
		return slices.ContainsFunc(p.AllowedValues.Items, func(allowed *value.Value) bool {
			if converted, fault := convert(p.Type, allowed); fault == "" && p.Type != "String" && value.Equal(converted, item) {
				return true
			}
			// YAML's true and a form's "true" mean the same choice.
			eitherBoolean := allowed.Is(value.Bool) || item.Is(value.Bool)
			return allowed.Text() == item.Text() || eitherBoolean && strings.EqualFold(allowed.Text(), item.Text())
		})
	}
	if !v.Is(value.List) {
		return listed(v)
	}
	// Looking each item up by its text first keeps two long lists from costing their product.
	byText := map[string]bool{}
	for _, allowed := range p.AllowedValues.Items {
		byText[allowed.Text()] = true
	}
	for _, item := range v.Items {
		if !byText[item.Text()] && !listed(item) {
			return listed(v)
		}
		byText[item.Text()] = true
	}
	return true
}

// matches gives a pattern that cannot be run the benefit of the doubt, and says so.
func (b *binder) matches(p *template.Parameter, text string) bool {
	compiled, err := p.Pattern()
	if err != nil && !errors.Is(err, pattern.ErrUnsupported) {
		b.list.Warnf("malformed-pattern", p.AllowedPattern.Range, "The AllowedPattern of %s is malformed, so it was not checked: %v.", p.Name, err)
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

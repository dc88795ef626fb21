package params

import (
	"strings"

	"rosplay/core/internal/limits"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// mostUnpacked is lower than the limit on computed values, because each byte may become a value.
const mostUnpacked = limits.ComputedBytes / 8

// convert gives raw the parameter's type. A fault completes the sentence "The value of P …".
func (b *binder) convert(p *template.Parameter, raw *value.Value) (v *value.Value, fault string) {
	if p.Type == "CommaDelimitedList" || p.Type == "Json" {
		if b.unpacked += len(raw.Str); b.unpacked > mostUnpacked {
			return nil, "is too large"
		}
	}
	switch p.Type {
	case "Number":
		if v = raw.Numeric(); v == nil {
			return nil, "must be a number"
		}
		return v, ""
	case "Boolean":
		switch strings.ToLower(strings.TrimSpace(raw.Text())) {
		case "1", "t", "true", "on", "y", "yes":
			return value.NewBool(true, raw.Range), ""
		case "0", "f", "false", "off", "n", "no":
			return value.NewBool(false, raw.Range), ""
		}
		return nil, "must be true or false"
	case "CommaDelimitedList":
		return splitAtCommas(raw)
	case "Json":
		if raw.AsString() != "" {
			parsed, err := syntax.ParseJSON(raw.Str)
			if err != nil {
				return nil, "must be valid JSON"
			}
			return parsed.At(raw.Range), ""
		}
	}
	return raw, ""
}

func splitAtCommas(raw *value.Value) (v *value.Value, fault string) {
	switch raw.Kind {
	case value.List:
		return raw, ""
	case value.Map:
		return nil, "must be a list, or text with commas between the items"
	}
	var items []*value.Value
	if text := raw.Text(); text != "" {
		for piece := range strings.SplitSeq(text, ",") {
			items = append(items, value.NewString(piece, raw.Range))
		}
	}
	return value.NewList(items, raw.Range), ""
}

package core

import (
	"strings"

	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// maskSecrets puts asterisks in place of all that a view has from NoEcho parameters. In an evaluated view
// it also hides their Defaults, and NoEcho outputs. A view without any of these is returned as it is.
func maskSecrets(view *value.Value, t *template.Template, evaluated bool) *value.Value {
	declared := map[string]string{"Parameters": "Default", "Outputs": "Value"}
	return view.MapEntries(func(section value.Entry) *value.Value {
		return section.Value.MapEntries(func(entry value.Entry) *value.Value {
			isHidden := evaluated && template.IsTrue(entry.Value.Get("NoEcho"))
			return entry.Value.MapEntries(func(attribute value.Entry) *value.Value {
				v := attribute.Value
				isKnown := !v.IsAbsent() && !v.Has(value.Pending) && (!v.Is(value.String) || v.Str != "")
				if isHidden && isKnown && attribute.Key.Str == declared[section.Key.Str] {
					return value.NewString(value.Mask, v.Range)
				}
				if evaluated && attribute.Key.Str == "Properties" {
					v = maskChildDefaults(v)
				}
				return maskValue(v, t.File.Text)
			})
		})
	})
}

// maskChildDefaults hides the Defaults of NoEcho parameters in a TemplateBody, at any depth.
func maskChildDefaults(properties *value.Value) *value.Value {
	return mapAt(properties, "TemplateBody", func(body *value.Value) *value.Value {
		return body.MapEntries(func(section value.Entry) *value.Value {
			return section.Value.MapEntries(func(entry value.Entry) *value.Value {
				if section.Key.Str == "Resources" {
					return mapAt(entry.Value, "Properties", maskChildDefaults)
				}
				return mapAt(entry.Value, "Default", func(v *value.Value) *value.Value {
					if !template.IsTrue(entry.Value.Get("NoEcho")) || v.IsAbsent() || v.Is(value.String) && v.Str == "" {
						return v
					}
					return value.NewString(value.Mask, v.Range)
				})
			})
		})
	})
}

func mapAt(mapping *value.Value, key string, change func(*value.Value) *value.Value) *value.Value {
	return mapping.MapEntries(func(entry value.Entry) *value.Value {
		if entry.Key.Str == key {
			return change(entry.Value)
		}
		return entry.Value
	})
}

// maskValue keeps as much of the shape around a secret as the template's text shows anyway.
func maskValue(v *value.Value, text string) *value.Value {
	if !v.Has(value.Secret) {
		return v
	}
	keepsShape := v.Kind == value.List || v.Kind == value.Map || v.Kind == value.Unknown
	for _, entry := range v.Entries {
		key, at := entry.Key, entry.Key.Range
		isWritten := int(at.End) <= len(text) && strings.Contains(text[at.Start:at.End], key.KeyText())
		keepsShape = keepsShape && !key.Has(value.Secret) && (isWritten || v.Kind == value.Unknown)
	}
	if !keepsShape {
		return value.NewString(value.Mask, v.Range)
	}
	return v.MapChildren(func(child *value.Value) *value.Value { return maskValue(child, text) })
}

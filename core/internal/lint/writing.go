package lint

import (
	"slices"
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// writing looks for text that was meant as a call or a string and is read as something else.
type writing struct {
	pass     *Pass
	assigned map[string]bool
}

// check walks an expression. Substituted means that a function around v may fill in its ${…}.
func (w writing) check(v *value.Value, substituted bool) {
	pass := w.pass
	function, argument := v.Call()
	switch {
	case v == nil:
	case function == "Fn::Equals":
		checkComparison(pass, argument.Items)
		w.check(argument, substituted)
	case function == "Fn::Sub" && len(argument.Items) == 2:
		w.check(argument.Items[1], false)
	case function != "":
		w.check(argument, substituted || function == "Fn::Sub" || function == "Fn::Replace")
	case v.Kind == value.Int:
		checkBase60(pass, v)
	case v.Kind == value.String:
		checkCallAsText(pass, v)
		if !substituted {
			w.checkPlaceholders(v)
		}
	case v.Kind == value.List:
		for _, item := range v.Items {
			w.check(item, substituted)
		}
	case v.Get(template.VersionKey) == nil && v.Get("FormatVersion") == nil:
		// With either key it is another template, for ROS or OOS, which has its own rules.
		checkKeys(pass, v)
		for _, entry := range v.Entries {
			w.check(entry.Value, substituted)
		}
	}
}

func checkKeys(pass *Pass, mapping *value.Value) {
	for i, entry := range mapping.Entries {
		key := entry.Key.Str
		if funcs.Lookup(key) != nil && (key != "Ref" || isDeclared(pass, entry.Value.AsString())) {
			advice := msg.New("A call must be the only key of its mapping: check the indentation.")
			if i > 0 && mapping.Entries[i-1].Value.Is(value.Null) {
				advice = msg.New("To make it the value of %s, indent it further.", mapping.Entries[i-1].Key.KeyText())
			}
			pass.Diagnostics.Warnf(diag.NotACall, entry.Key.Range, "%s shares its mapping with other keys, so it is plain data and is not evaluated.", key).Append("%s", advice)
		} else if len(mapping.Entries) == 1 {
			if meant := meantFunction(pass, entry); meant != "" {
				pass.Diagnostics.Warnf(diag.NotACall, entry.Key.Range, "%s is not how a function is written, so this is plain data and is not evaluated.", key).
					Suggest(pass.Template.File, key, meant)
			}
		}
	}
}

// meantFunction recognises a key such as Fn:GetAtt, fn::sub, GetAtt or ref.
func meantFunction(pass *Pass, entry value.Entry) string {
	key := strings.TrimSpace(entry.Key.Str)
	switch {
	case strings.EqualFold(key, "Ref"):
		if isDeclared(pass, entry.Value.AsString()) {
			return "Ref"
		}
	case len(key) > 2 && strings.EqualFold(key[:2], "Fn"):
		return diag.ClosestWithin("Fn::"+strings.TrimLeft(key[2:], ":;： .")+" ", funcs.Names(), 2)
	case key == "GetAtt" || key == "FindInMap":
		return "Fn::" + key
	}
	return ""
}

func isDeclared(pass *Pass, name string) bool {
	t := pass.Template
	return t.Parameter(name) != nil || t.Resource(name) != nil || t.Local(name) != nil ||
		name == template.Index || name == template.NoValue || slices.Contains(template.PseudoParameters, name)
}

// checkCallAsText finds Ref:Name without its space, and a short form in quotes.
func checkCallAsText(pass *Pass, text *value.Value) {
	for _, prefix := range []string{"Ref:", "!Ref ", "!GetAtt "} {
		rest, found := strings.CutPrefix(text.Str, prefix)
		if !found {
			continue
		}
		rest = strings.TrimSpace(rest)
		if resource, _, _ := funcs.SplitAttribute(rest); isDeclared(pass, rest) || isDeclared(pass, resource) {
			call := `{"Ref": ` + value.NewString(rest, text.Range).JSONText() + "}"
			if resource, attribute, _ := funcs.SplitAttribute(rest); prefix == "!GetAtt " {
				call = `{"Fn::GetAtt": ` + value.NewList([]*value.Value{value.NewString(resource, text.Range), value.NewString(attribute, text.Range)}, text.Range).JSONText() + "}"
			}
			pass.Diagnostics.Warnf(diag.NotACall, text.Range, "This is the text %s, not a call. Write %s.", text.Brief(80), call).
				WithFix(msg.New("Make it a call"), text.Range, call)
		}
	}
}

// checkPlaceholders finds ${Name} of a declared name where nothing will fill it in.
func (w writing) checkPlaceholders(text *value.Value) {
	pass := w.pass
	if !strings.Contains(text.Str, "${") {
		return
	}
	for _, part := range funcs.Parts(text.Str) {
		name, _, _ := funcs.SplitAttribute(part.Name)
		if part.IsPlaceholder && isDeclared(pass, name) && !w.isAssigned(name) {
			pass.Diagnostics.Warnf(diag.PlaceholderOutsideSub, pass.Template.File.Find(text.Range, part.Written).Or(text.Range),
				"%s is filled in only inside Fn::Sub; here it stays as it is. Put Fn::Sub around the text.", part.Written)
			return
		}
	}
}

// isAssigned allows for a script that sets a variable with a parameter's name.
func (w writing) isAssigned(name string) bool {
	assigned, searched := w.assigned[name]
	if !searched {
		assigned = strings.Contains(w.pass.Template.File.Text, name+"=")
		w.assigned[name] = assigned
	}
	return assigned
}

// checkComparison finds an Fn::Equals that no value of its parameter can make true.
func checkComparison(pass *Pass, sides []*value.Value) {
	for i := 0; i < 2 && len(sides) == 2; i++ {
		function, name := sides[i].Call()
		p, other := pass.Template.Parameter(name.AsString()), sides[1-i]
		if function != "Ref" || p == nil || other.AsString() == "" || p.Type != "Number" && p.Type != "Boolean" {
			continue
		}
		d := pass.Diagnostics.Warnf(diag.NeverEqual, other.Range,
			"%s is a %s and this is a string, so they are never equal: Fn::Equals does not convert. Remove the quotes.", p.Name, p.Type)
		if bare := strings.ToLower(other.Str); value.IsDigits(bare) || bare == "true" || bare == "false" {
			d.WithFix(diag.ChangeTo(bare), other.Range, bare)
		}
	}
}

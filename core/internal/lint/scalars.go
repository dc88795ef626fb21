package lint

import (
	"slices"
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/resolve"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

func checkParameters(stack *resolve.Stack) {
	for _, p := range stack.Template.Parameters {
		if p.Type == "String" || p.Type == "CommaDelimitedList" {
			for _, v := range append([]*value.Value{p.Default}, p.AllowedValues.Members()...) {
				if p.NoEcho && v != nil {
					v = v.With(value.Secret)
				}
				checkMeantAsText(stack.Template.File, stack.Diagnostics, v)
			}
		}
		if p.FromStore() && p.AllowedPattern != nil {
			stack.Diagnostics.Warnf("unused-constraint", p.AllowedPattern.Range, "AllowedPattern is not available for %s. Remove it.", p.Type)
		}
	}
}

func checkLocals(stack *resolve.Stack) {
	for _, local := range stack.Template.Locals {
		if local.Kind != template.Eval {
			continue
		}
		var uses eval.Uses
		stack.Trace(local.Expression, eval.Scope{Place: eval.InLocal, Uses: &uses})
		if slices.Contains(uses.Parameters, eval.Read{Name: "ALIYUN::StackId"}) {
			stack.Diagnostics.Warnf("stack-id-in-local", local.Key.Range,
				"An Eval local is computed before the stack has an ID, so the service may refuse ALIYUN::StackId in %s. Make it a Macro.", local.Name)
		}
	}
}

// CheckData looks over a YAML file of values, any of which may be meant as text.
func CheckData(file *source.File, list *diag.List, root *value.Value) {
	root.Walk(func(v *value.Value) bool {
		checkMeantAsText(file, list, v)
		return true
	})
}

// checkMeantAsText warns when YAML's typing changes the text of a value that should be a string:
// 5.10 becomes 5.1, 017 becomes 15, and "no" becomes False.
func checkMeantAsText(file *source.File, list *diag.List, v *value.Value) {
	if !v.IsNumber() || v.Range.IsZero() {
		return
	}
	written := file.Slice(v.Range)
	if !strings.EqualFold(written, v.Text()) && !strings.ContainsAny(written, "*&! ") {
		warnOfTyping(list, v, written)
	}
}

// checkBase60 needs no hint that text is wanted: nobody writes 22:22 or 1:3 to mean a number.
func checkBase60(stack *resolve.Stack, v *value.Value) {
	if written := stack.Template.File.Slice(v.Range); strings.Contains(written, ":") && !strings.ContainsAny(written, "*&! ") {
		warnOfTyping(stack.Diagnostics, v, written)
	}
}

func warnOfTyping(list *diag.List, v *value.Value, written string) {
	shown := written
	if v.Has(value.Secret) {
		shown = "this"
	}
	list.Warnf("unquoted-text", v.Range, "Without quotes, %s is read as %s. Put it in quotes to keep it as written.", shown, v.Describe()).
		WithFix("Add quotes", v.Range, `"`+written+`"`)
}

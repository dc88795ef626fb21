package core

import (
	"rosplay/core/internal/autofix"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
)

type recognition struct {
	Likeness template.Likeness `json:"likeness"`
}

// recognize tells a template from the other YAML and JSON in a folder or a page.
func (j job) recognize(request textRequest) recognition {
	return recognition{template.Recognize(request.Text, j.template)}
}

func (j job) template(text string) *template.Template { return j.parse(Input{Template: text}).Template }

type offeredFixes struct {
	Template string       `json:"template"`
	Fixes    []offeredFix `json:"fixes"`
}

type offeredFix struct {
	Code string            `json:"code"`
	Span source.EditorSpan `json:"span"`
	Text string            `json:"text"`
}

type certainty struct {
	// Certain has an answer for each fix, or none after a failure.
	Certain []bool `json:"certain"`
}

// judgeFixes tells which fixes may be made with nobody looking.
func (j job) judgeFixes(request offeredFixes) certainty {
	t, result := j.template(request.Template), certainty{make([]bool, len(request.Fixes))}
	for i, fix := range request.Fixes {
		at := source.Span(t.File.Offset(fix.Span[0]), t.File.Offset(fix.Span[1]))
		result.Certain[i] = autofix.IsCertain(t, diag.Code(fix.Code), at, fix.Text)
	}
	return result
}

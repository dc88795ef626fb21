// Package assist answers questions about the text under a caret: Explain says why it has its value,
// and HoverAt says what it is. Both find the path from the template's root to the caret, have the one
// evaluator go over the expression there again with its trace on, and put the steps into words.
// Nothing here computes a value of its own. Package complete, which must read text that does not
// parse, works apart from this one.
//
// Every value reaches the reader through show, which masks what derives from a NoEcho parameter.
package assist

import (
	"slices"
	"strconv"
	"strings"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/bind"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/source"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// question is one caret in one evaluated template.
type question struct {
	stack    *stack.Stack
	template *template.Template
	tracer   *eval.Evaluator
	offset   int
	path     grammar.Path
	// instance is the node that the reader picked, if any.
	instance string
	// hidden masks every value: the caret is in a NoEcho output.
	hidden bool
	// stepsLeft bounds an explanation.
	stepsLeft int
}

// ask runs answer for a caret, given in UTF-16 units.
func ask[Answer any](stack *stack.Stack, caret int, instance string, answer func(*question) *Answer) *Answer {
	if !stack.HasResult() {
		return nil
	}
	t := stack.Template
	q := &question{stack: stack, template: t, tracer: stack.Tracer(&diag.List{}), offset: t.File.Offset(caret), instance: instance, stepsLeft: mostSteps}
	q.path = grammar.PathTo(t.Root, q.offset)
	if len(q.path) == 0 {
		return nil
	}
	q.hidden = q.path.Key(0) == "Outputs" && len(q.path) > 1 && template.IsTrue(q.path[1].Value.Get("NoEcho"))
	return answer(q)
}

func stepName(step grammar.Step) string {
	if step.IsItem() {
		return "item " + strconv.Itoa(step.Position)
	}
	return step.Key.KeyText()
}

func pathName(p grammar.Path) string {
	names := make([]string, len(p))
	for i, step := range p {
		names[i] = stepName(step)
	}
	return strings.Join(names, separator)
}

const separator = " › "

// How many bytes of a value are shown on its own, and inside a sentence.
const (
	valueWidth  = 160
	phraseWidth = 48
)

func (q *question) show(v *value.Value, width int) string {
	switch {
	case v.IsNoValue():
		return template.NoValue
	case q.hidden:
		return value.Mask
	}
	return v.Brief(width)
}

func (q *question) phrase(v *value.Value) string { return q.show(v, phraseWidth) }

func (q *question) phrases(values []*value.Value) string {
	texts := make([]string, len(values))
	for i, v := range values {
		texts[i] = q.phrase(v)
	}
	return enumerate(texts)
}

// secret reports whether a note may not say more of these values than show does.
func (q *question) secret(values ...*value.Value) bool {
	return q.hidden || slices.ContainsFunc(values, func(v *value.Value) bool { return v.Has(value.Secret) })
}

func (q *question) span(r source.Range) source.EditorSpan { return q.template.File.EditorSpan(r) }

// scope is that of the picked instance of a group, or of its first.
func (q *question) scope(g *eval.Group, place bind.Place) eval.Scope {
	return eval.Scope{Place: place, Group: g, Index: max(0, slices.Index(g.Names, q.instance))}
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// either picks a word.
func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

package core

import (
	"rosplay/core/internal/assist"
	"rosplay/core/internal/assist/complete"
	"rosplay/core/internal/bind"
	"rosplay/core/internal/stack"
)

// caret is a place in a template, and the instance to evaluate it for.
type caret struct {
	Input
	Offset   int      `json:"offset"`
	Now      *float64 `json:"now,omitempty"`
	Instance string   `json:"instance,omitempty"`
}

type explained struct {
	Explanation *assist.Explanation `json:"explanation,omitempty"`
}

type hovered struct {
	Hover *assist.Hover `json:"hover,omitempty"`
}

func (j job) explain(at caret) explained { return explained{ask(j, at, assist.Explain)} }

func (j job) hover(at caret) hovered { return hovered{ask(j, at, assist.HoverAt)} }

func ask[Answer any](j job, at caret, answer func(stack *stack.Stack, offset int, instance string) Answer) Answer {
	j.setClock(at.Now)
	return answer(j.evaluateParsed(j.parseRepaired(at.Input), at.Input), at.Offset, at.Instance)
}

// parseRepaired binds a template or, after a syntax error, the best guess at it.
func (j job) parseRepaired(input Input) *bind.Bindings {
	b := j.parse(input)
	if repaired := b.Template.Repaired(); repaired != b.Template {
		return bind.Bind(repaired)
	}
	return b
}

func (j job) complete(at caret) complete.Completions {
	return complete.At(j.Context, at.Template, at.Offset)
}

type added struct {
	Addition *complete.Addition `json:"addition,omitempty"`
}

func (j job) requiredProperties(at caret) added {
	return added{complete.RequiredProperties(j.Context, at.Template, at.Offset)}
}

func noCompletions([]Diagnostic) complete.Completions {
	return complete.Completions{Items: []complete.Item{}}
}

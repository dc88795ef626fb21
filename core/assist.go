package core

import (
	"rosplay/core/internal/assist"
	"rosplay/core/internal/assist/complete"
	"rosplay/core/internal/resolve"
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

func (e *Engine) explain(at caret) explained { return explained{ask(e, at, assist.Explain)} }

func (e *Engine) hover(at caret) hovered { return hovered{ask(e, at, assist.HoverAt)} }

func ask[Answer any](e *Engine, at caret, answer func(stack *resolve.Stack, offset int, instance string) Answer) Answer {
	stack := e.resolve(at.Input, at.Now)
	result := answer(stack, at.Offset, at.Instance)
	e.needsJq = e.needsJq || stack.Runtime.NeedsJq
	return result
}

func (*Engine) complete(at caret) complete.Completions { return complete.At(at.Template, at.Offset) }

func noCompletions([]Diagnostic) complete.Completions {
	return complete.Completions{Items: []complete.Item{}}
}

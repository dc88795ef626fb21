package core

import (
	"rosplay/core/internal/assist"
	"rosplay/core/internal/assist/complete"
	"rosplay/core/internal/preview"
	"rosplay/core/internal/stack"
)

// caret is a place in a template, and the instance to evaluate it for.
type caret struct {
	Input
	Offset   int      `json:"offset"`
	Now      *float64 `json:"now,omitempty"`
	Instance string   `json:"instance,omitempty"`
	// Preview asks for the values of that view.
	Preview bool `json:"preview,omitempty"`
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
	setup := stack.Setup{Project: j.parse(at.Input).Repaired()}
	if at.Preview {
		setup.Prepare = preview.New(at.Overrides).Prepare
	}
	return answer(j.evaluateWith(setup, at.Input), at.Offset, at.Instance)
}

func (j job) complete(at caret) complete.Completions {
	return complete.At(j.Context, at.Template, at.Files, at.Offset)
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

package core

import "rosplay/core/internal/assist"

// caret mirrors Caret in web/src/engine/protocol.ts.
type caret struct {
	Input
	Offset   int      `json:"offset"`
	Now      *float64 `json:"now"`
	Instance string   `json:"instance"`
}

type explained struct {
	Explanation *assist.Explanation `json:"explanation,omitempty"`
}

func (e *Engine) explain(at caret) explained {
	stack := e.resolve(at.Input, at.Now)
	explanation := assist.Explain(stack, at.Offset, at.Instance)
	e.needsJq = e.needsJq || stack.Runtime.NeedsJq
	return explained{explanation}
}

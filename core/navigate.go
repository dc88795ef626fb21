package core

import (
	"cmp"
	"slices"

	"rosplay/core/internal/bind"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/rename"
	"rosplay/core/internal/source"
)

// occurrences are the places of one declared name.
type occurrences struct {
	Name string `json:"name"`
	// Kind is given for the names that the user can supply values for.
	Kind       string            `json:"kind,omitempty" ts:"'parameter' | 'resource'"`
	Definition source.EditorSpan `json:"definition"`
	// Uses are in the order of the text.
	Uses []source.EditorSpan `json:"uses"`
	// Caution says what renaming it means for a stack that exists.
	Caution string `json:"caution,omitempty"`
}

type foundName struct {
	Occurrences *occurrences `json:"occurrences,omitempty"`
}

// findName gives the declaration and the uses of the name at the caret. It works beside a syntax error.
func (j job) findName(at caret) foundName {
	b := j.parse(Input{Template: at.Template}).Repaired()
	file := b.Template.File
	symbol, _ := b.At(file.Offset(at.Offset))
	if symbol.Key == nil {
		return foundName{j.findBlock(b.Template, file.Offset(at.Offset))}
	}
	found := &occurrences{
		Name: symbol.Name, Definition: file.EditorSpan(symbol.Key.Range), Uses: []source.EditorSpan{},
	}
	for _, use := range b.UsesOf(symbol) {
		found.Uses = append(found.Uses, file.EditorSpan(use.Range))
	}
	slices.SortFunc(found.Uses, func(a, b source.EditorSpan) int { return cmp.Compare(a[0], b[0]) })
	found.Uses = slices.Compact(found.Uses)
	switch symbol.Kind {
	case bind.Resource:
		found.Kind = "resource"
		found.Caution = j.Language.Say("ROS matches resources by name: updating a live stack would delete %s and create a new one.", symbol.Name)
	case bind.Parameter:
		found.Kind = "parameter"
		found.Caution = j.Language.Say("Whoever passes %s to this template must use the new name too.", symbol.Name)
	}
	return foundName{found}
}

type renameRequest struct {
	caret
	Name string `json:"name"`
}

type textEdit struct {
	Span source.EditorSpan `json:"span"`
	Text string            `json:"text"`
}

type renamed struct {
	// Edits are in order, and all refer to the text as it was sent.
	Edits []textEdit `json:"edits"`
	// Refusal says why there are none.
	Refusal string `json:"refusal,omitempty"`
}

// rename gives the edits that change the name at the caret everywhere.
func (j job) rename(request renameRequest) renamed {
	b, result := j.parse(Input{Template: request.Template}).Bindings, renamed{Edits: []textEdit{}}
	file := b.Template.File
	if b.Template.Root == nil {
		result.Refusal = j.Language.Say("Fix the syntax error first, so that no use of the name is missed.")
		return result
	}
	if found := j.findBlock(b.Template, file.Offset(request.Offset)); found != nil {
		result.Refusal = found.Caution
		return result
	}
	symbol, _ := b.At(file.Offset(request.Offset))
	edits, err := rename.Edits(b, symbol, request.Name)
	if err != nil {
		result.Refusal = j.Language.Text(msg.Of(err))
	}
	for _, edit := range edits {
		result.Edits = append(result.Edits, textEdit{file.EditorSpan(edit.Range), edit.Text})
	}
	return result
}

func refusedRename(reason []Diagnostic) renamed { return renamed{[]textEdit{}, reason[0].Message} }

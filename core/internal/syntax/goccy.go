package syntax

import (
	"errors"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// pageKeys is the most keys that goccy sees in one block mapping. It recurses once per key and
// copies the later ones each time, so a longer mapping goes to it as a list of short ones.
const pageKeys = 16

var tokenTypes = [...]token.Type{
	plainItem:     token.SingleQuoteType,
	textItem:      token.SingleQuoteType,
	aliasItem:     token.SingleQuoteType,
	dashItem:      token.SequenceEntryType,
	commaItem:     token.CollectEntryType,
	openListItem:  token.SequenceStartType,
	closeListItem: token.SequenceEndType,
	openMapItem:   token.MappingStartType,
	closeMapItem:  token.MappingEndType,
}

// nest has goccy's parser work out the tree. Its tokens hold no text: each carries the index of
// its item as its offset. Columns are doubled, which leaves room for a page's dash.
func nest(items []item) ast.Node {
	type placed struct {
		token    token.Token
		position token.Position
	}
	place := func(p *placed, kind token.Type, index, column int) *token.Token {
		p.position = token.Position{Line: index + 1, Column: column, Offset: index}
		p.token.Type, p.token.Position = kind, &p.position
		return &p.token
	}
	store := make([]placed, len(items))
	tokens := make(token.Tokens, 0, len(items)*7/4)
	colon := place(new(placed), token.MappingValueType, 0, 0)
	for i := range items {
		it := &items[i]
		column := 2*int(it.column) + 2
		if it.startsPage {
			tokens = append(tokens, place(new(placed), token.SequenceEntryType, i, column-1))
		}
		tokens = append(tokens, place(&store[i], tokenTypes[it.kind], i, column))
		if it.isKey {
			tokens = append(tokens, colon)
		}
	}

	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		at := items[0].at
		var located interface{ GetToken() *token.Token }
		if errors.As(err, &located) && located.GetToken() != nil {
			at = items[located.GetToken().Position.Offset].at
		}
		panic(syntaxError(at, "This does not fit the lines around it. Check its indentation and brackets."))
	}
	return file.Docs[0].Body
}

package syntax

import (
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

// joinsNext reports whether the key, dash or comma at i has a scalar after it, and then another
// like itself in the same column. Nothing can nest between the two, so a run of such entries goes
// to goccy as one. That spares it a good third of its work, which is most of the reading time.
func joinsNext(items []item, i int) bool {
	head := &items[i]
	if i+head.entrySize() >= len(items) {
		return false
	}
	body, next := &items[i+1], &items[i+head.entrySize()]
	return (head.hidden > 0 || body.kind <= aliasItem && !body.isKey) && next.column == head.column && !next.startsPage &&
		(head.isKey && next.isKey || head.leadsMember() && next.kind == head.kind)
}

// entrySize counts a key, dash or comma with the value that goccy takes for a scalar.
func (it *item) entrySize() int { return 1 + max(1, int(it.hidden)) }

// tokenSet makes one token for each type and column. Tokens need hold nothing else, because the
// builder meets the items in the order in which it walks the tree.
type tokenSet map[int64]*token.Token

func (set tokenSet) get(kind token.Type, column int) *token.Token {
	id := int64(column)<<8 | int64(kind)
	t := set[id]
	if t == nil {
		// A line to itself keeps goccy from applying rules about lines, which the pre-pass has checked.
		t = &token.Token{Type: kind, Position: &token.Position{Line: len(set) + 1, Column: column}}
		set[id] = t
	}
	return t
}

// tokensOf doubles the columns, which leaves room for a page's dash.
func tokensOf(items []item) token.Tokens {
	set := make(tokenSet, 32)
	tokens := make(token.Tokens, 0, len(items)/2)
	colon := set.get(token.MappingValueType, 0)
	for i := 0; i < len(items); i++ {
		it := &items[i]
		column := 2*int(it.column) + 2
		if it.startsPage {
			tokens = append(tokens, set.get(token.SequenceEntryType, column-1))
		}
		tokens = append(tokens, set.get(tokenTypes[it.kind], column))
		if it.isKey {
			tokens = append(tokens, colon)
		}
		for joinsNext(items, i) {
			i += items[i].entrySize()
		}
		if hidden := int(items[i].hidden); hidden > 0 {
			tokens = append(tokens, set.get(tokenTypes[plainItem], column+2))
			i += hidden
		}
	}
	return tokens
}

// goccyRefusal is a last resort: the pre-pass has words of its own for every known error.
const goccyRefusal = "The lines from here on do not fit together. Check their indentation and brackets."

// nest has goccy's parser work out the tree.
func nest(items []item) ast.Node {
	file, err := parser.Parse(tokensOf(items), 0, parser.AllowDuplicateMapKey())
	if err != nil {
		panic(syntaxError(items[0].at, goccyRefusal))
	}
	return file.Docs[0].Body
}

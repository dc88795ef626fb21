package complete

import (
	"strings"

	"rosplay/core/internal/assist/grammar"
)

// reader makes an outline of any text in one pass, and notes where the caret is in it. It refuses
// nothing: indentation gives the structure, and what makes no sense is passed over.
type reader struct {
	text   string
	isJSON bool
	caret  int
	// mending closes a bracket at the first line that is indented no deeper than the bracket's own.
	mending bool

	at, lineStart, indent int
	// open holds the block entries and items around the current line.
	open []block
	// unbalanced is set when a bracket does not close as it should.
	unbalanced bool
	spot       *spot
}

type block struct {
	column int
	isItem bool
	// node takes what is indented under the block: its entry or item, or a tag on that.
	node *node
}

// read returns the outline, and the spot of the caret, which is nil in a comment or between tokens.
func read(text string, caret int, isJSON bool) (*node, *spot) {
	for mending := false; ; mending = true {
		root := &node{}
		r := reader{text: text, isJSON: isJSON, caret: caret, mending: mending, open: []block{{column: -1, node: root}}}
		r.startLine(len(text) - len(strings.TrimPrefix(text, "\ufeff")))
		for r.line(); r.at < len(text); r.line() {
			r.startLine(r.at + 1)
		}
		if mending || !r.unbalanced {
			return root, r.spot
		}
	}
}

// byteAt gives a newline past the end, so that the last line ends like any other.
func byteAt(text string, i int) byte {
	if i < 0 || i >= len(text) || text[i] == '\r' {
		return '\n'
	}
	return text[i]
}

func (r *reader) peek(ahead int) byte { return byteAt(r.text, r.at+ahead) }

func isBlank(c byte) bool { return c == ' ' || c == '\t' }

func isSpace(c byte) bool { return isBlank(c) || c == '\n' }

func isFlowMark(c byte) bool { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}' }

func (r *reader) startLine(at int) {
	r.at, r.lineStart, r.indent = at, at, r.indentAt(at)
}

func (r *reader) indentAt(lineStart int) (n int) {
	for isBlank(byteAt(r.text, lineStart+n)) {
		n++
	}
	return n
}

func (r *reader) lineEnd(from int) int {
	if length := strings.IndexByte(r.text[from:], '\n'); length >= 0 {
		return from + length
	}
	return len(r.text)
}

// awaited reports whether the caret is here, with nothing typed yet.
func (r *reader) awaited() bool { return r.at == r.caret && r.spot == nil }

func (r *reader) skipBlanks() {
	for isBlank(r.peek(0)) && !r.awaited() {
		r.at++
	}
}

func (r *reader) atComment() bool {
	return r.peek(0) == '#' && isSpace(byteAt(r.text, r.at-1)) || r.isJSON && r.peek(0) == '/' && r.peek(1) == '/'
}

func (r *reader) atLineEnd() bool { return r.peek(0) == '\n' && !r.awaited() || r.atComment() }

func (r *reader) top() *block { return &r.open[len(r.open)-1] }

// line reads one line of block structure, with all that continues it, and stops at its newline.
func (r *reader) line() {
	defer func() { r.at = r.lineEnd(r.at) }()
	for r.skipBlanks(); !r.atLineEnd(); r.skipBlanks() {
		column, isItem := r.at-r.lineStart, r.peek(0) == '-' && isSpace(r.peek(1))
		outer := r.open
		// A list may be indented no further than its key.
		for top := r.top(); top.column > column || top.column == column && (top.isItem || !isItem); top = r.top() {
			r.open = r.open[:len(r.open)-1]
		}
		if !isItem {
			// A caret on an empty line closes no block for the lines after it.
			isEmpty := isSpace(r.peek(0)) && strings.TrimSpace(r.text[r.lineStart:r.lineEnd(r.at)]) == ""
			if r.blockValue(true); isEmpty {
				r.open = outer
			}
			return
		}
		r.open = append(r.open, block{column, true, r.top().node.add(grammar.Step{IsItem: true})})
		if r.at++; r.at == r.caret {
			r.caret = -1
		}
	}
}

func (r *reader) blockValue(mayBeKey bool) {
	for r.skipBlanks(); !r.atLineEnd(); r.skipBlanks() {
		holder, column := r.top().node, r.at-r.lineStart
		switch r.peek(0) {
		case '!', '&':
			r.top().node, mayBeKey = r.property(holder, false), false
			continue
		case '[', '{':
			r.flow(holder, 0)
			return
		case '|', '>':
			r.blockScalar(holder)
			return
		}
		entry := r.scalar(spot{holder: holder, mayBeKey: mayBeKey, mayBeValue: true})
		switch {
		case entry != nil:
			r.open, mayBeKey = append(r.open, block{column, false, entry}), false
		case r.spot == nil || r.spot.from != r.at || !isBlank(r.peek(0)):
			return
		}
	}
}

// property reads an anchor or a tag, and returns the node that takes the value after it.
func (r *reader) property(holder *node, inFlow bool) *node {
	from := r.at
	for !isSpace(r.peek(0)) && !isFlowMark(r.peek(0)) {
		r.at++
	}
	name := r.text[from+1 : r.at]
	isFunction := r.text[from] == '!' && !strings.HasPrefix(name, "!")
	if from <= r.caret && r.caret <= r.at && r.spot == nil {
		if isFunction {
			r.spot = &spot{holder: holder, isTag: true, inFlow: inFlow, token: token{from: from, to: r.at}}
		}
		r.caret = -1
	}
	if !isFunction {
		return holder
	}
	if name != "Ref" {
		name = "Fn::" + name
	}
	call := holder.add(grammar.Step{Key: name})
	call.isTag = true
	return call
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

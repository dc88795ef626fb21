package complete

import (
	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/limits"
)

// skipInFlow moves to the next token. It returns false if the brackets that opened on a line with
// this indentation must be taken as closed, and then stays on the last line that belongs to them.
func (r *reader) skipInFlow(indent int) bool {
	for r.skipBlanks(); r.atLineEnd(); r.skipBlanks() {
		end := r.lineEnd(r.at)
		if r.at = end; end == len(r.text) {
			r.unbalanced = true
			return false
		}
		next := r.indentAt(end + 1)
		first := byteAt(r.text, end+1+next)
		closes := first == ']' || first == '}'
		if r.mending && first != '\n' && (next < indent || next == indent && !closes) {
			return false
		}
		r.startLine(end + 1)
	}
	return true
}

// flow reads a list or mapping in brackets.
func (r *reader) flow(holder *node, depth int) {
	if depth > limits.Depth {
		r.at = len(r.text)
		return
	}
	isList, indent := r.peek(0) == '[', r.indent
	separated := true
	for r.at++; r.skipInFlow(indent); {
		// A member may start after a comma, or on a new line: its comma is easily added later.
		if r.awaited() && !separated && r.at > r.lineStart+r.indent {
			r.caret = -1
			continue
		}
		switch c := r.peek(0); {
		case r.awaited():
		case c == ',':
			r.at, separated = r.at+1, true
			continue
		case c == ']' || c == '}':
			if isList == (c == ']') {
				r.at++
			} else {
				r.unbalanced = true
			}
			return
		}
		start, hadSpot := r.at, r.spot != nil
		if isList {
			r.flowValue(spot{holder: holder.add(grammar.Step{IsItem: true}), mayBeKey: true, mayBeValue: true}, indent, depth)
		} else {
			r.flowValue(spot{holder: holder, mayBeKey: true}, indent, depth)
		}
		if separated = false; r.at == start && hadSpot == (r.spot != nil) {
			r.caret = either(r.at == r.caret, -1, r.caret)
			r.at = min(r.at+1, len(r.text))
		}
	}
}

func (r *reader) flowValue(s spot, indent, depth int) {
	for s.inFlow = true; r.skipInFlow(indent); s.mayBeKey, s.mayBeValue = false, true {
		switch c := r.peek(0); {
		case c == '!' || c == '&':
			s.holder = r.property(s.holder, true)
		case c == '[' || c == '{':
			r.flow(s.holder, depth+1)
			return
		default:
			start, hadSpot := r.at, r.spot != nil
			if entry := r.scalar(s); entry != nil {
				s.holder = entry
			} else if r.at > start || hadSpot || r.spot == nil || !isBlank(r.peek(0)) {
				return
			}
		}
	}
}

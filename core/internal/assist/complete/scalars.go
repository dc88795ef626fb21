package complete

import (
	"strconv"
	"strings"

	"rosplay/core/internal/assist/grammar"
)

// indentedEnd finds the end of the lines after this one that are empty or indented under the open block.
func (r *reader) indentedEnd() int {
	end := r.lineEnd(r.at)
	for end < len(r.text) {
		indent := r.indentAt(end + 1)
		isEmpty := byteAt(r.text, end+1+indent) == '\n'
		// An empty line with the caret on it is where the next key is about to be typed.
		if indent <= r.top().column && (!isEmpty || end < r.caret && r.caret <= end+1+indent) {
			break
		}
		end = r.lineEnd(end + 1)
	}
	return end
}

func (r *reader) blockScalar(holder *node) {
	from, to := r.lineEnd(r.at), r.indentedEnd()
	if from < r.caret && r.caret <= to {
		r.spot = &spot{holder: holder, mayBeValue: true, token: token{from: from, to: to, quote: '|'}}
	}
	r.at = to
}

// scalar reads a key, for which it returns the new entry, or else the holder's value.
func (r *reader) scalar(s spot) *node {
	start := r.at
	if c := r.peek(0); c == '"' || c == '\'' {
		s.token = r.quoted(c)
	} else {
		s.token = r.plain(s.mayBeKey, s.inFlow)
	}
	text := r.text[s.from:s.to]
	if s.quote != 0 {
		text = unquoted(text, s.quote)
	}
	colon := r.at + r.indentAt(r.at)
	if s.mayBeKey && byteAt(r.text, colon) == ':' && r.at > start {
		s.entry, s.mayBeValue, r.at = s.holder.add(grammar.Step{Key: text}), false, colon+1
		s.entry.bareKey = s.quote == 0
	}
	// A second line of a plain scalar is prose, and no new token.
	continues := s.entry == nil && s.holder.text != "" && s.mayBeValue
	if s.entry == nil && s.mayBeValue && !continues {
		s.holder.text, s.holder.bareText = text, s.quote == 0
	}
	if r.spot == nil && s.from <= r.caret && r.caret <= s.to {
		s.mayBeKey = s.mayBeKey && !continues
		r.spot = new(s)
	}
	// Straight after a colon, YAML needs a blank before any value.
	if s.entry != nil && r.at == r.caret && s.quote == 0 {
		r.caret = -1
	}
	return s.entry
}

func unquoted(text string, quote byte) string {
	if quote == '\'' {
		return strings.ReplaceAll(text, "''", "'")
	}
	if strings.Contains(text, `\`) {
		if decoded, err := strconv.Unquote(`"` + text + `"`); err == nil {
			return decoded
		}
	}
	return text
}

// quoted reads to the closing quote. One that is missing is taken to be at the end of the line.
func (r *reader) quoted(quote byte) token {
	from := r.at + 1
	for i, mayFold := from, !r.isJSON; i < len(r.text); i++ {
		switch c := r.text[i]; {
		case c == '\n':
			indent := r.indentAt(i + 1)
			if !mayFold || indent <= r.top().column && byteAt(r.text, i+1+indent) != '\n' {
				i = len(r.text)
			}
		case c == '\\' && quote == '"', c == '\'' && quote == '\'' && byteAt(r.text, i+1) == '\'':
			i++
		case c == quote:
			r.at = i + 1
			return token{from, i, quote, true}
		}
	}
	r.at = r.lineEnd(from)
	return token{from: from, to: r.at, quote: quote}
}

func (r *reader) plain(mayBeKey, inFlow bool) token {
	from, to := r.at, r.at
	if isBlank(r.peek(0)) {
		return token{from: from, to: to}
	}
	for c := r.peek(0); c != '\n' && !(inFlow && isFlowMark(c)) && !r.atComment(); c = r.peek(0) {
		// The "::" of a name that is being typed ends no key.
		if next := r.peek(1); c == ':' && mayBeKey && (isSpace(next) || inFlow && isFlowMark(next)) && r.peek(-1) != ':' {
			break
		}
		if r.at++; !isBlank(c) {
			to = r.at
		}
	}
	// A caret in the blanks after a value starts no other.
	if to < r.caret && r.caret <= r.at {
		r.caret = -1
	}
	return token{from: from, to: to}
}

package syntax

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"rosplay/core/internal/source"
)

// scalar reads an alias, or a quoted or plain scalar. mayBeKey says that a block key could start here.
func (s *scanner) scalar(props *properties, mayBeKey bool) item {
	start := s.pos
	it := item{props: props}
	switch c := s.peek(); c {
	case '*':
		it.kind, it.text = aliasItem, s.anchorName()
		if props != nil {
			panic(syntaxError(source.Span(start, s.pos),
				"An alias cannot take a tag or an anchor. Write the function in long form, such as Fn::Join: *%s.", it.text))
		}
	case '\'', '"':
		it.kind, it.text = textItem, s.quoted(c)
	case ',', ']', '}', '%', '@', '`':
		panic(s.reservedStart(start))
	case '-', '?', ':':
		if isBlank(s.at(start+1)) || s.inFlow && c != '-' {
			panic(s.reservedStart(start))
		}
		fallthrough
	default:
		it.text = s.plain(mayBeKey)
	}
	it.at = source.Span(start, s.pos)
	return it
}

// plain reads unquoted text, which goes on over the lines indented under its key.
func (s *scanner) plain(mayBeKey bool) string {
	start := s.pos
	s.pos = s.plainLine(start, mayBeKey)
	text := s.text[start:s.pos]
	var folded []byte
	for {
		next, line := skipSpaces(s.text, s.pos), -1
		for isBreak(s.at(next)) {
			line, _ = lineBreak(s.text, next)
			next = skipSpaces(s.text, line)
		}
		if line < 0 || !s.inFlow && next-line <= s.indent() || s.at(next) == '#' || s.isMarker(line) {
			break
		}
		end := s.plainLine(next, false)
		if end == next {
			break
		}
		if folded == nil {
			folded = append(folded, text...)
		}
		folded = append(appendFolded(folded, s.text[s.pos:next]), s.text[next:end]...)
		s.pos, s.lineStart = end, line
	}
	if folded != nil {
		return string(folded)
	}
	return text
}

// plainLine returns where the unquoted text at start ends on its line.
func (s *scanner) plainLine(start int, mayBeKey bool) int {
	text, inFlow, i := s.text, s.inFlow, start
	var seen byte
line:
	for ; i < len(text); i++ {
		c := text[i]
		seen |= c
		switch {
		case c > ':' && !inFlow:
		case c < ' ', c == '#' && text[i-1] == ' ', inFlow && isFlowIndicator(c), inFlow && c == '?':
			break line
		case c == ':':
			if next := byteAt(text, i+1); isBlank(next) || inFlow && isFlowIndicator(next) {
				break line
			}
		}
	}
	for i > start && text[i-1] == ' ' {
		i--
	}
	if seen >= utf8.RuneSelf {
		s.findLookalike(source.Span(start, i), mayBeKey)
	}
	return i
}

func isFlowIndicator(c byte) bool { return c == ',' || c == '[' || c == ']' || c == '{' || c == '}' }

// appendFolded appends what white space with line breaks in it means between two words:
// one break is a space, and of several the first is dropped.
func appendFolded(out []byte, gap string) []byte {
	before := len(out)
	end, first := lineBreak(gap, lineEnd(gap, 0))
	if first != "\n" {
		out = append(out, first...)
	}
	if out = appendBreaks(out, gap[end:]); len(out) == before {
		out = append(out, ' ')
	}
	return out
}

// appendBreaks appends the line breaks of gap.
func appendBreaks(out []byte, gap string) []byte {
	for i := lineEnd(gap, 0); i < len(gap); i = lineEnd(gap, i) {
		var meaning string
		i, meaning = lineBreak(gap, i)
		out = append(out, meaning...)
	}
	return out
}

func (s *scanner) quoted(quote byte) string {
	text, open := s.text, s.pos
	var out []byte
	copied := open + 1
	for i := copied; i < len(text); {
		switch c := text[i]; {
		case c == '\'' && quote == c && s.at(i+1) == c:
			out = append(out, text[copied:i+1]...)
			i += 2
		case c == quote:
			s.pos = i + 1
			if copied == open+1 {
				return text[copied:i]
			}
			return string(append(out, text[copied:i]...))
		case c == '\\' && quote == '"':
			out, i = s.escape(append(out, text[copied:i]...), i, open)
		case isBreak(c):
			out = append(out, strings.TrimRight(text[copied:i], " \t")...)
			end := s.skipGap(i, open)
			out, i = appendFolded(out, text[i:end]), end
		default:
			i++
			continue
		}
		copied = i
	}
	panic(s.unclosedQuote(open))
}

// skipGap returns the end of the white space at i, inside the quote that starts at open.
func (s *scanner) skipGap(i, open int) int {
	for {
		switch c := s.at(i); {
		case c == ' ' || c == '\t':
			i++
		case isBreak(c):
			i, _ = lineBreak(s.text, i)
			if s.lineStart = i; s.isMarker(i) {
				panic(s.unclosedQuote(open))
			}
		default:
			return i
		}
	}
}

// escape decodes the backslash sequence at i, and returns where it ends.
func (s *scanner) escape(out []byte, i, open int) ([]byte, int) {
	const letters = "0abt\tnvfre \"\\/N_LP"
	meanings := [len(letters)]rune{0, '\a', '\b', '\t', '\t', '\n', '\v', '\f', '\r', 0x1b, ' ', '"', '\\', '/', 0x85, 0xa0, 0x2028, 0x2029}
	c := s.at(i + 1)
	if index := strings.IndexByte(letters, c); index >= 0 {
		return utf8.AppendRune(out, meanings[index]), i + 2
	}
	if c == 0 {
		panic(s.unclosedQuote(open))
	}
	if isBreak(c) {
		next, _ := lineBreak(s.text, i+1)
		end := s.skipGap(i+1, open)
		return appendBreaks(out, s.text[next:end]), end
	}
	r, end := hexEscape(s.text, i)
	if end == i {
		panic(badEscape(s.text, i))
	}
	if low, after := hexEscape(s.text, end); utf16.DecodeRune(r, low) != utf8.RuneError {
		r, end = utf16.DecodeRune(r, low), after
	}
	return utf8.AppendRune(out, r), end
}

// hexEscape decodes \xXX, \uXXXX or \UXXXXXXXX. It ends at i if there is none.
func hexEscape(text string, i int) (r rune, end int) {
	width := strings.IndexByte("xuU", byteAt(text, i+1))
	if byteAt(text, i) != '\\' || width < 0 {
		return 0, i
	}
	if end = i + 2 + 2<<width; end > len(text) {
		return 0, i
	}
	code, err := strconv.ParseUint(text[i+2:end], 16, 32)
	if err != nil || code > utf8.MaxRune {
		return 0, i
	}
	return rune(code), end
}

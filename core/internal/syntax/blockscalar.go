package syntax

import "rosplay/core/internal/source"

// blockScalar reads a | or > scalar, and stops at the end of its last line.
func (s *scanner) blockScalar(props *properties) item {
	text, start := s.text, s.pos
	folds := s.peek() == '>'
	chomping, increment := s.blockHeader()
	end := s.pos
	if !isBlank(s.peek()) || !s.skipInLine() {
		panic(s.badBlockHeader(start, end))
	}
	indent := max(s.indent()+1, 1)
	if increment > 0 {
		indent += increment - 1
	} else {
		indent = max(indent, s.firstIndent())
	}

	out := s.buffer[:0]
	// lastBreak ended the last line of content; the empty lines after it are text[gap:line].
	lastBreak, lastFolds := "", false
	gap := s.pos
	if gap < len(text) {
		gap, _ = lineBreak(text, gap)
	}
	line := gap
	for line < len(text) {
		i := skipSpaces(text[:min(line+indent, len(text))], line)
		if isBreak(s.at(i)) {
			line, _ = lineBreak(text, i)
			continue
		}
		if i < line+indent || i == len(text) {
			break
		}
		thisFolds := folds && text[i] != ' ' && text[i] != '\t'
		if !lastFolds || !thisFolds || lastBreak != "\n" {
			out = append(out, lastBreak...)
		} else if gap == line {
			out = append(out, ' ')
		}
		end = lineEnd(text, i)
		out = append(appendBreaks(out, text[gap:line]), text[i:end]...)
		s.pos, s.lineStart = end, line
		gap, lastBreak, lastFolds = end, "", thisFolds
		if end < len(text) {
			gap, lastBreak = lineBreak(text, end)
		}
		line = gap
	}
	if chomping != '-' {
		out = append(out, lastBreak...)
	}
	if chomping == '+' {
		out = appendBreaks(out, text[gap:line])
	}
	s.buffer = out
	return item{kind: textItem, at: source.Span(start, end), text: string(out), props: props}
}

// blockHeader reads the indicator, and a sign and a digit in either order.
func (s *scanner) blockHeader() (chomping byte, increment int) {
	for s.pos++; ; s.pos++ {
		switch c := s.peek(); {
		case chomping == 0 && (c == '+' || c == '-'):
			chomping = c
		case increment == 0 && isDigit(c) && c != '0':
			increment = int(c - '0')
		default:
			return chomping, increment
		}
	}
}

// firstIndent returns the deepest indentation among the next lines, up to the first with text.
func (s *scanner) firstIndent() (indent int) {
	for i := s.pos; isBreak(s.at(i)); {
		line, _ := lineBreak(s.text, i)
		i = skipSpaces(s.text, line)
		indent = max(indent, i-line)
	}
	return indent
}

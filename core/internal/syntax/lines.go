package syntax

import (
	"iter"
	"strings"

	"rosplay/core/internal/source"
)

// line is a line of text, judged by its looks alone. That is enough to propose a repair, which the
// real reader then accepts or refuses.
type line struct {
	// start and end leave out the line break.
	start, end int
	// indent counts the spaces and tabs before text.
	indent int
	text   string
}

func lineStart(text string, i int) int {
	start := strings.LastIndexAny(text[:i], "\r\n") + 1
	if start == 0 && i >= len(byteOrderMark) && strings.HasPrefix(text, byteOrderMark) {
		return len(byteOrderMark)
	}
	return start
}

// lineAt returns the line that holds an offset.
func lineAt(text string, i int) line {
	start := lineStart(text, i)
	return newLine(text, start, lineEnd(text, start))
}

func newLine(text string, start, end int) line {
	first := skipWhile(text[:end], start, func(c byte) bool { return c == ' ' || c == '\t' })
	return line{start, end, first - start, strings.TrimRight(text[first:end], " \t")}
}

// linesFrom yields the lines that are not blank, from one that starts at start.
func linesFrom(text string, start int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for start < len(text) {
			l := newLine(text, start, lineEnd(text, start))
			if l.text != "" && !yield(l) {
				return
			}
			start = l.end + 1
		}
	}
}

func (l line) span() source.Range { return source.Span(l.start+l.indent, l.start+l.indent+len(l.text)) }

func (l line) isComment() bool { return strings.HasPrefix(l.text, "#") }

func (l line) isItem() bool { return l.text == "-" || strings.HasPrefix(l.text, "- ") }

// key returns the line's key, if it has one, with its column and what follows the colon.
func (l line) key() (name string, column int, rest string) {
	text := l.text
	for strings.HasPrefix(text, "- ") {
		text = strings.TrimLeft(text[2:], " ")
	}
	column = l.indent + len(l.text) - len(text)
	name, rest, found := strings.Cut(text, ": ")
	if !found {
		name, found = strings.CutSuffix(text, ":")
	}
	if quote := byteAt(name, 0); !found || name == "" || isOneOf(quote, "#[{") ||
		strings.Contains(name, " ") && !(isOneOf(quote, `'"`) && name[len(name)-1] == quote) {
		return "", column, ""
	}
	if rest = strings.TrimSpace(rest); strings.HasPrefix(rest, "#") {
		rest = ""
	}
	return name, column, rest
}

func (l line) isEntry() bool {
	name, _, _ := l.key()
	return name != "" || l.isItem()
}

// endOfLines returns the end of first, or of the last line in the run after it that belongs to it.
func endOfLines(text string, first line, belongs func(line) bool) int {
	end := first.end
	for l := range linesFrom(text, first.end) {
		if belongs(l) {
			end = l.end
		} else if !l.isComment() {
			break
		}
	}
	return end
}

// endOfEntry returns the end of the last line of the key or item that starts on first.
func endOfEntry(text string, first line) int {
	_, _, rest := first.key()
	takesList := !first.isItem() && (rest == "" || rest[0] == '!' && !strings.Contains(rest, " "))
	return endOfLines(text, first, func(l line) bool {
		return l.indent > first.indent || takesList && l.indent == first.indent && l.isItem()
	})
}

// rewriteLines replaces each line of text that is not blank. Text starts at the start of a line.
func rewriteLines(text string, rewrite func(line string) string) string {
	var out strings.Builder
	copied := 0
	for l := range linesFrom(text, 0) {
		out.WriteString(text[copied:l.start])
		out.WriteString(rewrite(text[l.start:l.end]))
		copied = l.end
	}
	out.WriteString(text[copied:])
	return out.String()
}

// shiftBy makes a rewrite that adds spaces to a line's indentation, or takes them away.
func shiftBy(spaces int) func(string) string {
	return func(line string) string {
		if spaces < 0 {
			return line[min(-spaces, skipSpaces(line, 0)):]
		}
		return strings.Repeat(" ", spaces) + line
	}
}

// newline is the line break that a text uses.
func newline(text string) string {
	if strings.Contains(text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

package syntax

import (
	"slices"
	"strings"

	"rosplay/core/internal/source"
)

// entryLine is a line, before the error, that starts with a key or a dash of a block.
type entryLine struct {
	start int
	// parent indexes the line that it is under, or is -1.
	parent int
}

// surroundings is what the scanner had understood when it met an error on a line.
type surroundings struct {
	text    string
	failed  line
	entries []entryLine
	// suspects are the offsets of the keys and dashes that may have moved, nearest first. An error
	// shows where a block fails to go on, so they are the first and last entry of each open block.
	suspects []int
	// columns are those of the open blocks.
	columns []int
}

func (s *scanner) surroundings(failed line) *surroundings {
	type openBlock struct {
		column, first, last, line int
		isList                    bool
	}
	around := &surroundings{text: s.file.Text, failed: failed}
	var open []openBlock
	brackets := 0
	for i := range s.items {
		it := &s.items[i]
		if int(it.at.Start) >= failed.start {
			break
		}
		if brackets += it.bracketStep(); brackets > 0 || !it.isKey && it.kind != dashItem {
			continue
		}
		at, column, isList := int(it.at.Start), int(it.column), it.kind == dashItem
		for n := len(open); n > 0 && (open[n-1].column > column || open[n-1].column == column && open[n-1].isList && !isList); n-- {
			open = open[:n-1]
		}
		if n := len(open); n == 0 || open[n-1].column < column || open[n-1].isList != isList {
			open = append(open, openBlock{column: column, first: at, isList: isList})
		}
		if start, n := lineStart(around.text, at), len(around.entries); n == 0 || around.entries[n-1].start != start {
			parent := -1
			if len(open) > 1 {
				parent = open[len(open)-2].line
			}
			around.entries = append(around.entries, entryLine{start, parent})
		}
		open[len(open)-1].last, open[len(open)-1].line = at, len(around.entries)-1
	}
	around.suspects = []int{failed.start + failed.indent}
	// The line above may be a key that has slid into a block of text.
	if above := len(strings.TrimRight(around.text[:failed.start], " \t\r\n")); above > 0 {
		if l := lineAt(around.text, above); l.isEntry() {
			around.suspects = append(around.suspects, l.start+l.indent)
		}
	}
	for _, block := range slices.Backward(open) {
		around.columns = append(around.columns, block.column)
		for _, at := range []int{block.last, block.first} {
			if !slices.Contains(around.suspects, at) {
				around.suspects = append(around.suspects, at)
			}
		}
	}
	return around
}

// sample is a small document cut from the text: the lines near the suspects, with all that they
// are under. Repairs are tried on it, so their cost does not grow with the file.
type sample []source.Range

// neighbours is how many entries are kept on each side of a suspect.
const neighbours = 3

// sample keeps so many entries after the failed line.
func (around *surroundings) sample(following int) (pieces sample) {
	kept := make([]bool, len(around.entries))
	for _, at := range around.suspects {
		after, _ := slices.BinarySearchFunc(around.entries, at+1, func(e entryLine, at int) int { return e.start - at })
		for i := max(0, after-1-neighbours); i < min(len(kept), after+neighbours); i++ {
			for j := i; j >= 0 && !kept[j]; j = around.entries[j].parent {
				kept[j] = true
			}
		}
	}
	for i, entry := range around.entries {
		end := around.failed.start
		if i+1 < len(kept) {
			end = around.entries[i+1].start
		}
		if kept[i] {
			pieces = append(pieces, source.Span(entry.start, end))
		}
	}
	return append(pieces, around.tail(following)...)
}

// tail covers the failed line and the entries that follow it. Of the rest, it keeps each key that
// returns to an outer level, since a repair must leave those levels open.
func (around *surroundings) tail(following int) sample {
	text := around.text
	pieces, level := sample{source.Span(around.failed.start, len(text))}, -1
	for l := range linesFrom(text, around.failed.end) {
		if level >= 0 && l.indent >= level || !l.isEntry() {
			continue
		}
		if following--; following >= 0 {
			continue
		}
		if level < 0 {
			pieces[0].End = int32(l.start)
		}
		if name, _, rest := l.key(); name != "" && rest == "" {
			pieces = append(pieces, source.Span(l.start, min(l.end+1, len(text))))
		}
		if level = l.indent; level == 0 {
			break
		}
	}
	return pieces
}

// with returns the sample's text after a repair.
func (pieces sample) with(text string, repair lineRepair) string {
	var out strings.Builder
	for _, piece := range pieces {
		from := min(max(repair.lines.Start, piece.Start), piece.End)
		to := min(max(repair.lines.End, from), piece.End)
		out.WriteString(text[piece.Start:from])
		out.WriteString(rewriteLines(text[from:to], repair.rewrite))
		out.WriteString(text[to:piece.End])
	}
	return out.String()
}

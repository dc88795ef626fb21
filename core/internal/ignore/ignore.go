// Package ignore applies the comments `# rosplay: ignore CODE, CODE`. One that follows other text
// covers its own line; one on a line of its own covers the next line that is no comment. Either also
// covers the whole of a string that begins on that line, since a script cannot hold a YAML comment.
package ignore

import (
	"cmp"
	"rosplay/core/internal/template"
	"slices"
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/value"
)

const mark = "rosplay:"

// Filter returns the findings that no comment ignores. Those that leave no result are always kept.
func Filter(t *template.Template, findings []*diag.Diagnostic, errorsToo bool) []*diag.Diagnostic {
	file, root := t.File, t.Root
	if len(findings) == 0 || root == nil || !strings.Contains(file.Text, mark) {
		return findings
	}
	texts := stringsIn(root)
	ignored := codesByLine(file, texts)
	var kept []*diag.Diagnostic
	for _, d := range findings {
		if d.Range.IsZero() || d.Supplied || d.Code == diag.Syntax || d.Code == diag.LimitExceeded || d.Severity == diag.Error && !errorsToo {
			kept = append(kept, d)
			continue
		}
		line, _ := file.Position(int(d.Range.Start))
		stringLine, _ := file.Position(int(texts.around(int(d.Range.Start)).Or(d.Range).Start))
		if !ignored[entry{line, d.Code}] && !ignored[entry{stringLine, d.Code}] {
			kept = append(kept, d)
		}
	}
	return kept
}

type entry struct {
	line int
	code diag.Code
}

func codesByLine(file *source.File, texts ranges) map[entry]bool {
	ignored := map[entry]bool{}
	var waiting []string
	for start, text := 0, file.Text; start < len(text); {
		length := strings.IndexAny(text[start:], "\r\n")
		if length < 0 {
			length = len(text) - start
		}
		line := text[start : start+length]
		comment := commentIn(file, line, start, texts)
		waiting = append(waiting, codesIn(comment)...)
		if len(waiting) > 0 && strings.Trim(line[:len(line)-len(comment)], " \t\ufeff") != "" {
			number, _ := file.Position(start)
			for _, code := range waiting {
				ignored[entry{number, diag.Code(code)}] = true
			}
			waiting = nil
		}
		start += length + 1
	}
	return ignored
}

// commentIn gives the comment, from its #, of the line that begins at start.
func commentIn(file *source.File, line string, start int, texts ranges) string {
	for i := range len(line) {
		if line[i] != '#' || i > 0 && line[i-1] != ' ' && line[i-1] != '\t' && line[:i] != "\ufeff" {
			continue
		}
		// The range of block text begins with its header, which may have a comment.
		text := texts.around(start + i)
		if text.IsZero() || int(text.Start) >= start && strings.ContainsAny(file.Slice(text)[:1], "|>") {
			return line[i:]
		}
	}
	return ""
}

// codesIn reads the words after "ignore". A reason may follow them, after "--".
func codesIn(comment string) []string {
	_, directive, _ := strings.Cut(comment, mark)
	directive, _, _ = strings.Cut(directive, "--")
	words := strings.FieldsFunc(directive, func(r rune) bool { return r != '-' && (r < 'a' || r > 'z') })
	if len(words) == 0 || words[0] != "ignore" {
		return nil
	}
	return words[1:]
}

// ranges are in the order of the text.
type ranges []source.Range

func stringsIn(root *value.Value) (found ranges) {
	root.Walk(func(v *value.Value) bool {
		if v.Kind == value.String && v.Range.End > v.Range.Start {
			found = append(found, v.Range)
		}
		return true
	})
	slices.SortFunc(found, func(a, b source.Range) int { return cmp.Compare(a.Start, b.Start) })
	return found
}

// around gives the range that holds an offset, or the zero Range.
func (r ranges) around(offset int) source.Range {
	next, _ := slices.BinarySearchFunc(r, offset+1, func(at source.Range, start int) int { return cmp.Compare(int(at.Start), start) })
	if next > 0 && offset < int(r[next-1].End) {
		return r[next-1]
	}
	return source.Range{}
}

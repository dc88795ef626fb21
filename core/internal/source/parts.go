package source

import (
	"maps"
	"slices"
	"sort"
	"strings"
)

// Part is a supplied file within a joined File.
type Part struct {
	Name string
	// File is the part on its own, for lines and columns.
	File  *File
	Range Range
}

// Join puts named texts after the main one, in the order of their names and each after a line break,
// so that one Range can point into any of them.
func Join(main string, files map[string]string) *File {
	joined := &File{}
	var text strings.Builder
	text.WriteString(main)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		text.WriteByte('\n')
		joined.Parts = append(joined.Parts, Part{name, NewFile(files[name]), Span(text.Len(), text.Len()+len(files[name]))})
		text.WriteString(files[name])
	}
	joined.Text = text.String()
	return joined
}

// PartAt returns the part in which a range starts. For the main text, its Name is "" and its File is f.
func (f *File) PartAt(r Range) Part {
	if i := sort.Search(len(f.Parts), func(i int) bool { return f.Parts[i].Range.Start > r.Start }); i > 0 {
		return f.Parts[i-1]
	}
	return Part{File: f}
}

// Shift moves a range, unless it points nowhere.
func (r Range) Shift(by int32) Range {
	if r.IsZero() {
		return r
	}
	return Range{r.Start + by, r.End + by}
}

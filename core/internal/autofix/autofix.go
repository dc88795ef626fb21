// Package autofix tells which fixes may be made with nobody looking: those that change only how a
// template is written, and typos that can mean only one thing.
package autofix

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
)

var (
	// notation are the codes whose fixes write what was plainly meant.
	notation = []diag.Code{diag.Syntax, diag.UnquotedText, diag.DependsOnNestedList, diag.InvalidTemplate}
	// ofValues are the codes whose fixes choose a value, which only the author can do.
	ofValues = []diag.Code{diag.InvalidParameterValue, diag.InvalidProperty, diag.InvalidCount, diag.NeverEqual}
	// ofCatalog are the codes of names that may be newer than the catalog.
	ofCatalog = []diag.Code{diag.UnknownProperty, diag.UnknownAttribute, diag.UnknownType}
)

// IsCertain judges the fix of a finding, which writes text in place of a range.
func IsCertain(t *template.Template, code diag.Code, at source.Range, text string) bool {
	old := t.File.Slice(at)
	switch {
	case commentMarks(text) < commentMarks(old), slices.Contains(ofValues, code):
		return false
	case slices.Contains(notation, code):
		return !movesLines(t.File.Text[:at.Start], old, text) && !changesProse(old, text)
	case strings.EqualFold(old, text):
		// ${HOSTNAME} in a script is more likely the shell's than a typo for HostName.
		return !strings.HasSuffix(t.File.Text[:at.Start], "${") || old != strings.ToUpper(old) && old != strings.ToLower(old)
	case slices.Contains(ofCatalog, code) && strings.TrimSuffix(old, "s") == strings.TrimSuffix(text, "s"):
		return false
	}
	return isTypoOf(old, text) && !hasRival(t, old, text)
}

// movesLines tells a change of indentation, which guesses what the lines belong to.
func movesLines(before, old, text string) bool {
	lineStart := before[strings.LastIndexAny(before, "\r\n")+1:]
	return strings.Trim(lineStart, " ") == "" && strings.ReplaceAll(old, " ", "") == strings.ReplaceAll(text, " ", "")
}

// changesProse tells a fix of many lines that reaches into Chinese or Japanese text, where a full-width space is meant.
func changesProse(old, text string) bool {
	if !strings.Contains(old, "\n") {
		return false
	}
	for line := range strings.Lines(text) {
		if utf8.RuneCountInString(line) < len(line) && !strings.Contains(old, strings.TrimLeft(line, " ")) {
			return true
		}
	}
	return false
}

func commentMarks(text string) int {
	return strings.Count(text, "#") + strings.Count(text, "//") + strings.Count(text, "/*")
}

// isTypoOf allows one wrong keystroke among the small letters. Web1 and Web2, or ZoneA and ZoneB, are different things.
func isTypoOf(old, meant string) bool {
	skeleton := func(word string) string {
		return strings.Join(strings.FieldsFunc(word, func(r rune) bool { return 'a' <= r && r <= 'z' }), "")
	}
	lastPart := old[strings.LastIndexAny(old, "_-")+1:]
	return len(lastPart) >= 3 && skeleton(old) == skeleton(meant) && diag.ClosestWithin(old, []string{meant}, 1) != ""
}

func hasRival(t *template.Template, old, meant string) bool {
	var others []string
	for _, section := range []string{"Parameters", "Mappings", "Conditions", "Locals", "Resources"} {
		others = append(others, t.Root.Get(section).Keys()...)
	}
	return diag.ClosestWithin(old, slices.DeleteFunc(others, func(name string) bool { return name == meant }), 1) != ""
}

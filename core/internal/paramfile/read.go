// Package paramfile reads and writes files of parameter values: a map, or the service's list of
// ParameterKey and ParameterValue. Such files hold passwords, so a message quotes a value only if
// a template declares that it is no secret.
package paramfile

import (
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/lint"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

const nameKey, valueKey = "ParameterKey", "ParameterValue"

// Value is one value of a file.
type Value struct {
	Name string
	// Entry is where it is written.
	value.Entry
}

type reader struct {
	file *source.File
	list *diag.List
}

// Read gives a file's values, or those under the keys of within. After an error it gives none.
func Read(file *source.File, within []string, mayShow func(name string) bool, list *diag.List) []Value {
	var found diag.List
	root, format := syntax.Read(file, &found)
	for _, d := range found.Items {
		if !syntax.IsEmptyText(d) {
			list.Add(withoutText(d))
		}
	}
	if list.HasErrors() {
		return nil
	}
	for _, key := range within {
		root = root.Get(key)
	}
	r := reader{file, list}
	values := r.values(root)
	for _, v := range values {
		if format == syntax.YAML && r.isReadAsWritten(v) {
			r.checkTyping(v, mayShow(v.Name))
		}
	}
	if list.HasErrors() {
		return nil
	}
	return values
}

// withoutText drops what a finding quotes: in text that cannot be read, any word may be a secret.
func withoutText(d *diag.Diagnostic) *diag.Diagnostic {
	if d.Fix = nil; d.Code == diag.Syntax && d.Message.QuotesText() {
		d.Message = msg.New("This cannot be read as YAML or JSON. Check the line's indentation, and put a value with punctuation in quotes.")
	}
	return d
}

func (r reader) misshapen(at source.Range, id msg.ID, args ...any) []Value {
	r.list.Errorf(diag.InvalidParametersFile, at, id, args...).
		Append(`Write a map such as {"Name": "value"}, or a list of {"ParameterKey": …, "ParameterValue": …}.`)
	return nil
}

func (r reader) values(root *value.Value) (values []Value) {
	switch {
	case root.IsAbsent():
		return r.misshapen(source.Range{}, "The file is empty.")
	case root.Is(value.List):
		return r.listed(root)
	case !root.Is(value.Map):
		return r.misshapen(source.Range{}, "The file holds a single value.")
	case root.Get(template.VersionKey) != nil:
		return r.misshapen(source.Range{}, "This is a template, not a parameters file.")
	}
	for _, item := range root.Get("Parameters").Members() {
		if item.Get(nameKey) != nil {
			return r.listed(root.Get("Parameters"))
		}
	}
	for _, entry := range root.Entries {
		values = append(values, Value{entry.Key.KeyText(), entry})
	}
	return values
}

func (r reader) listed(list *value.Value) (values []Value) {
	seen := map[string]bool{}
	for i, item := range list.Items {
		name := item.Get(nameKey)
		entry, hasValue := item.Entry(valueKey)
		switch {
		case !name.Is(value.String):
			return r.misshapen(item.Range, "Item %d of the list needs a ParameterKey, as text.", i+1)
		case !hasValue:
			r.list.Errorf(diag.InvalidParametersFile, name.Range, "Item %d of the list, %q, has no ParameterValue. Add one, or remove the item.", i+1, name.Str)
		case seen[name.Str]:
			r.list.Errorf(diag.InvalidParametersFile, name.Range, "Item %d of the list repeats %q. Remove one of the two.", i+1, name.Str)
		default:
			seen[name.Str], values = true, append(values, Value{name.Str, entry})
		}
	}
	return values
}

// isReadAsWritten reports a value that YAML takes for a tag, an anchor or a comment.
func (r reader) isReadAsWritten(v Value) bool {
	rest := strings.TrimLeft(r.file.Text[v.Key.Range.End:], " \t")
	rest = strings.TrimLeft(strings.TrimPrefix(rest, ":"), " \t")
	word := rest[:strings.IndexAny(rest[:min(len(rest), 200)]+" ", " \t\r\n,]}")]
	start := len(r.file.Text) - len(rest)
	at := source.Span(start, start+len(word))
	for _, item := range append([]*value.Value{v.Value}, v.Value.Members()...) {
		if item.IsCall() && strings.HasPrefix(r.file.Slice(item.Entries[0].Key.Range), "!") {
			at = item.Entries[0].Key.Range
			word = r.file.Slice(at)
		}
	}
	const misread = "The value of %s begins with %s, which has a meaning in YAML. Put the value in quotes."
	isTag := strings.HasPrefix(word, "!") && !strings.HasPrefix(word, "!!")
	isUnusedAnchor := strings.HasPrefix(word, "&") && !strings.Contains(rest, "*"+word[1:])
	switch {
	case isTag || isUnusedAnchor:
		r.list.Errorf(diag.UnquotedText, at, misread, v.Name, word[:1])
	case len(word) > 1 && word[0] == '#' && v.Value.IsAbsent():
		r.list.Warnf(diag.UnquotedText, at, misread, v.Name, "#")
	default:
		return true
	}
	return false
}

func (r reader) checkTyping(v Value, mayShow bool) {
	var found diag.List
	if mayShow {
		lint.CheckData(r.file, &found, v.Value)
	} else {
		lint.CheckData(r.file, &found, v.Value.Concealed())
	}
	for _, d := range found.Items {
		if !mayShow {
			d.Fix = nil
		}
		r.list.Add(d)
	}
}

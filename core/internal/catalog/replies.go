package catalog

import (
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/value"
)

// Replies has GetResourceType replies as JSON, by the name of their type.
type Replies map[string]string

// Read adds the replies in a file. After an error it adds none.
func (r Replies) Read(file *source.File, list *diag.List) {
	read := Replies{}
	for start := 0; ; {
		rest := strings.TrimLeft(file.Text[start:], "\ufeff \t\r\n")
		if start = len(file.Text) - len(rest); rest == "" && len(read) > 0 {
			maps.Copy(r, read)
			return
		}
		// Unlike Parse, ForEachLine stops at the end of the first value.
		raw := ""
		gjson.ForEachLine(rest, func(first gjson.Result) bool {
			raw = first.Raw
			return false
		})
		at := source.Span(start, min(start+1, len(file.Text)))
		parsed, err := syntax.ParseJSON(raw)
		if err != nil || !strings.HasPrefix(rest, raw) {
			list.Errorf(diag.InvalidSchema, at, "What starts here is not whole JSON. Save the reply of GetResourceType as it comes.")
			return
		}
		if !read.add(parsed) {
			list.Errorf(diag.InvalidSchema, at, "This is not a reply of GetResourceType, which has a ResourceType and its Properties.")
			return
		}
		start += len(raw)
	}
}

func (r Replies) add(v *value.Value) bool {
	if v.Is(value.List) {
		return len(v.Items) > 0 && !slices.ContainsFunc(v.Items, func(item *value.Value) bool { return !r.add(item) })
	}
	// The vendor's SDKs put the reply under body.
	if body := v.Get("body"); body != nil {
		return r.add(body)
	}
	name := v.Get("ResourceType").AsString()
	if name == "" || !v.Get("Properties").Is(value.Map) {
		return false
	}
	r[name] = withoutProse(v).JSONText()
	return true
}

// withoutProse drops each Description that is text. One that is a mapping describes a property of that name.
func withoutProse(v *value.Value) *value.Value {
	if !v.Is(value.Map) {
		return v.MapChildren(withoutProse)
	}
	var kept []value.Entry
	for _, entry := range v.Entries {
		if key := entry.Key.Str; !entry.Value.Is(value.String) || key != "Description" && key != "RequestId" {
			kept = append(kept, value.Entry{Key: entry.Key, Value: withoutProse(entry.Value)})
		}
	}
	return value.NewMap(kept, v.Range)
}

// Joined gives the types' names, and the replies as request.Context takes them.
func (r Replies) Joined() (names []string, text string) {
	names = append([]string{}, slices.Sorted(maps.Keys(r))...)
	if len(names) == 0 {
		return names, ""
	}
	replies := make([]string, len(names))
	for i, name := range names {
		replies[i] = r[name]
	}
	return names, "[" + strings.Join(replies, ",") + "]"
}

package core

import (
	"encoding/json"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/limits"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/paramfile"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

type parametersFile struct {
	Text string `json:"text"`
	// Within are the keys that lead to the values, if they are part of a larger file.
	Within []string `json:"within,omitempty"`
	// Templates are those that the values are for. Messages quote only values that these show to be no secret.
	Templates []string `json:"templates,omitempty"`
}

type readValues struct {
	// Values are none after an error.
	Values      []readValue  `json:"values"`
	Diagnostics []Diagnostic `json:"diagnostics"`
}

type readValue struct {
	Name string `json:"name"`
	// JSON is the value exactly, to be put in a request as it is.
	JSON string `json:"json"`
	// Value is the same value or, where JavaScript cannot hold that exactly, the text that a user would type.
	Value json.RawMessage `json:"value"`
}

func noValues(reason []Diagnostic) readValues { return readValues{[]readValue{}, reason} }

// readParameters reads a parameters file.
func (j job) readParameters(request parametersFile) readValues {
	declared := map[string]*template.Parameter{}
	for _, text := range request.Templates {
		for _, p := range j.parse(Input{Template: text}).Template.Parameters {
			if earlier := declared[p.Name]; earlier == nil || !earlier.IsSecret() {
				declared[p.Name] = p
			}
		}
	}
	mayShow := func(name string) bool { return declared[name] != nil && !declared[name].IsSecret() }
	file, list := source.NewFile(request.Text), &diag.List{}
	values := paramfile.Read(file, request.Within, mayShow, list)
	result, size := noValues(j.publish(file, "parameters", list.Items)), 0
	for _, v := range values {
		if size += int(v.Value.Size); size > limits.ComputedBytes/2 {
			return noValues(j.failure(diag.LimitExceeded, "parameters", msg.New("The document is too large once its aliases are expanded.")))
		}
		parameterType := ""
		if p := declared[v.Name]; p != nil {
			parameterType = p.Type
		}
		safe := paramfile.CompactJSON(paramfile.ForJavaScript(v.Value, parameterType))
		result.Values = append(result.Values, readValue{v.Name, paramfile.CompactJSON(v.Value), json.RawMessage(safe)})
	}
	return result
}

type valuesToWrite struct {
	Values json.RawMessage  `json:"values" ts:"Record<string, unknown>"`
	Format paramfile.Format `json:"format"`
}

type writtenFile struct {
	// Text is absent if the values are no mapping, or past a limit.
	Text string `json:"text,omitempty"`
}

// writeParameters writes a parameters file.
func (job) writeParameters(request valuesToWrite) writtenFile {
	if values, _ := syntax.ParseJSON(string(request.Values)); values.Is(value.Map) {
		if text, fits := paramfile.Write(values, request.Format); fits {
			return writtenFile{text}
		}
	}
	return writtenFile{}
}

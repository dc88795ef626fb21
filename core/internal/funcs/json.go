package funcs

import (
	"errors"
	"strings"

	"rosplay/core/internal/jq"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/value"
)

func (r *Runtime) parseJSON(text *value.Value) (*value.Value, error) {
	if err := r.Reserve(len(text.Str)); err != nil {
		return nil, err
	}
	parsed, err := syntax.ParseJSON(text.Str)
	if err != nil {
		return nil, faultf(text, "reads text as JSON, and %s is not valid JSON", text.Describe())
	}
	return parsed, nil
}

func isNothing(v *value.Value) bool {
	return v.Kind == value.Null || v.Kind == value.String && v.Str == ""
}

func getJSONValue(c *Call) (*value.Value, error) {
	object := c.Args[1]
	if isNothing(object) {
		return null, nil
	}
	if object.Kind == value.String {
		var err error
		if object, err = c.parseJSON(object); err != nil {
			return nil, err
		}
		if object.Kind != value.Map {
			return nil, faultf(c.Args[1], "needs JSON text that holds an object, not %s", c.Args[1].Describe())
		}
	}
	found := object.Get(c.Args[0].Str)
	if found.IsAbsent() {
		return null, nil
	}
	return c.text(found.KeyText())
}

func validateJq(c *Call) error {
	if method := c.Args[0]; method.Kind == value.String && method.Str != "First" && method.Str != "All" {
		return faultf(method, "takes First or All as its method, not %s", method.Describe())
	}
	if strings.Contains(c.Args[1].Str, "$ENV") {
		return faultf(c.Args[1], "may not read $ENV")
	}
	return nil
}

func runJq(c *Call) (*value.Value, error) {
	firstOnly, script, input := c.Args[0].Str == "First", c.Args[1], c.Args[2]
	if isNothing(input) || script.Kind == value.Null {
		return null, nil
	}
	var err error
	if input.Kind == value.String {
		input, err = c.parseJSON(input)
	} else {
		err = c.Reserve(int(input.Size))
	}
	if err != nil {
		return nil, err
	}
	outputs, err := jq.RunFor(c.Context, script.Str, input, firstOnly, &c.jqBudget)
	switch {
	case errors.Is(err, jq.ErrNotLinked), errors.Is(err, jq.ErrNeedsClock):
		return nil, nil
	case errors.Is(err, jq.ErrLimit):
		return nil, &LimitError{msg.New("Past a limit: %s.", msg.Of(err))}
	case err != nil && (script.Has(value.Secret) || c.Args[2].Has(value.Secret)):
		return nil, faultf(script, "failed on a NoEcho value")
	case err != nil:
		return nil, faultf(script, "failed: %v", err)
	}
	all := value.NewList(outputs, nowhere)
	switch err := c.Reserve(int(all.Size)); {
	case !firstOnly:
		return all, err
	case len(outputs) == 0:
		return null, err
	default:
		return outputs[0], err
	}
}

package core

import (
	"fmt"
	"strings"
	"testing"
)

func TestAssistOverTheWire(t *testing.T) {
	const text = "Parameters: {P: {Type: Number}}\nOutputs: {O: {Value: !Ref P}}"
	var e Engine
	for _, c := range []struct {
		method string
		offset int
		want   string
	}{
		{"explain", len(text) - 2, `"conclusion":"The output O is 7.","missing":[]`},
		{"explain", 0, `{}`},
		{"hover", len(text) - 2, `"value":"7","definition":[13,14]`},
		{"complete", len(text) - 2, `{"span":[58,59],"items":[{"label":"P","kind":"variable","detail":"Number parameter"}`},
		{"complete", len(text), `"items":[]`},
	} {
		request := fmt.Sprintf(`{"template": %q, "parameters": {"P": "7"}, "offset": %d}`, text, c.offset)
		if reply := e.Call(c.method, request); !strings.Contains(reply, c.want) {
			t.Errorf("%s at %d gives %s, want %s", c.method, c.offset, reply, c.want)
		}
	}
}

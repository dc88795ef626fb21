package core

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"rosplay/core/internal/diag"
)

// method is one request that the JavaScript side may make.
type method struct {
	answer func(e *Engine, request string) (any, error)
	// refuse makes the reply that carries nothing but a reason.
	refuse func(request string, reason []Diagnostic) any
}

func handle[Request, Reply any](answer func(*Engine, Request) Reply, refuse func(reason []Diagnostic) Reply) method {
	return method{
		answer: func(e *Engine, text string) (any, error) {
			var request Request
			if err := json.Unmarshal([]byte(text), &request); err != nil {
				return nil, err
			}
			return answer(e, request), nil
		},
		refuse: func(_ string, reason []Diagnostic) any { return refuse(reason) },
	}
}

var methods = map[string]method{
	"plan":     handle((*Engine).Plan, refusedPlan),
	"simulate": scenarioMethod(func(o outcome) OperationResult { return o.OperationResult }, false),
	// `simulate`, with all that the player shows.
	//ts:signature func(struct{Operations []rehearsedOperation `json:"operations"`}) struct{Operations []rehearsal `json:"operations"`}
	"rehearse":   scenarioMethod(rehearse, true),
	"readSignal": handle((*Engine).readSignal, func(d []Diagnostic) pastedSignal { return pastedSignal{Diagnostics: d} }),
	"expand":     handle((*Engine).Expand, refusedExpansion),
	"analyze":    handle((*Engine).analyze, func(d []Diagnostic) analysis { return emptyAnalysis(refusedExpansion(d)) }),
	"readData":   handle((*Engine).readData, func(d []Diagnostic) data { return data{Diagnostics: d} }),
	"explain":    handle((*Engine).explain, func([]Diagnostic) explained { return explained{} }),
	"hover":      handle((*Engine).hover, func([]Diagnostic) hovered { return hovered{} }),
	"complete":   handle((*Engine).complete, noCompletions),
}

// needsJqReply tells the host to load the Fn::Jq runner and ask again.
const needsJqReply = "needs-jq"

// Call is the door for the WebAssembly front: one JSON request in, one reply out. Its methods and
// their wire form belong to rosplay's own JavaScript and may change in any release.
func (e *Engine) Call(name, request string) (reply string) {
	if name == "refuse" {
		return refuseAfterCrash(request)
	}
	m, found := methods[name]
	if !found {
		return encode(data{Diagnostics: failure(diag.InvalidRequest, "template", "The engine has no method "+name+".")})
	}
	defer recoverAs(func(reason []Diagnostic) { reply = encode(m.refuse(request, reason)) })
	e.needsJq = false
	result, err := m.answer(e, request)
	switch {
	case err != nil:
		result = m.refuse(request, failure(diag.InvalidRequest, "template", misshapen("request", err)))
	case e.needsJq:
		return needsJqReply
	}
	return encode(result)
}

// refuseAfterCrash answers, on a fresh instance, for a request that killed the last one.
func refuseAfterCrash(text string) string {
	var crash struct{ Method, Request, Cause string }
	err := json.Unmarshal([]byte(text), &crash)
	reason := failure(diag.LimitExceeded, "template", "Past a limit: this input used up the engine's memory or stack ("+crash.Cause+"). Make it smaller.")
	if m, found := methods[crash.Method]; found && err == nil {
		return encode(m.refuse(crash.Request, reason))
	}
	return encode(data{Diagnostics: reason})
}

// encode writes a reply as one line of JSON. Output text follows as it is: escaping it would cost
// more than writing it did.
func encode(reply any) string {
	text := ""
	var spans []int
	switch r := reply.(type) {
	case ExpandResult:
		text, r.Text = r.Text, ""
		reply = r
	case analysis:
		text, r.Text = r.Text, ""
		spans, r.Spans = r.Spans, nil
		reply = r
	}
	line, err := json.Marshal(reply)
	if err != nil {
		panic(err)
	}
	if spans != nil {
		line = withSpans(line, spans)
	}
	if text == "" {
		return string(line)
	}
	return string(line) + "\n" + text
}

// withSpans adds "spans" to an encoded object. They are most of an analysis, and reflection would
// cost more than writing their digits.
func withSpans(object []byte, spans []int) []byte {
	object = append(slices.Grow(object[:len(object)-1], 7*len(spans)), `,"spans":[`...)
	for i, offset := range spans {
		if i > 0 {
			object = append(object, ',')
		}
		object = strconv.AppendInt(object, int64(offset), 10)
	}
	return append(object, "]}"...)
}

// misshapen explains JSON that does not fit its struct.
func misshapen(what string, err error) string {
	mismatch, found := errors.AsType[*json.UnmarshalTypeError](err)
	if !found {
		return fmt.Sprintf("The %s is not valid JSON: %v.", what, err)
	}
	wanted := "an object"
	switch mismatch.Type.Kind() {
	case reflect.String:
		wanted = "a string"
	case reflect.Bool:
		wanted = "true or false"
	case reflect.Slice:
		wanted = "an array"
	case reflect.Int, reflect.Float64:
		wanted = "a number"
	}
	if mismatch.Field == "" {
		return fmt.Sprintf("The %s must be %s; got %s.", what, wanted, mismatch.Value)
	}
	field := mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:]
	return fmt.Sprintf("In the %s, %q must be %s; got %s.", what, field, wanted, mismatch.Value)
}

package jq

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"rosplay/core/internal/request"
	"rosplay/core/internal/source"
	"rosplay/core/internal/value"
)

// faults are the errors that keep their identity across the two programs.
var faults = []error{ErrLimit, ErrNeedsClock}

type remoteError struct {
	message string
	kind    error
}

func (e remoteError) Error() string { return e.message }
func (e remoteError) Unwrap() error { return e.kind }

var nowhere source.Range

func pack(values ...*value.Value) string { return string(encode(nil, value.NewList(values, nowhere))) }

func number(n int) *value.Value { return value.NewInt(int64(n), nowhere) }

// runRemotely is Run by way of the program that answers with Serve. Spent is all that it keeps of a budget.
func runRemotely(ctx *request.Context, script string, input *value.Value, firstOnly bool, spent *int) ([]*value.Value, error) {
	reply, connected := ctx.Run("jq", pack(value.NewString(script, nowhere), input, value.NewBool(firstOnly, nowhere), number(*spent)))
	if !connected {
		return nil, ErrNotLinked
	}
	if reply == "" {
		return nil, fmt.Errorf("%w of memory", ErrLimit)
	}
	fields := decode(&reply).Items
	outcome, fault := fields[0], fields[1].Int
	if *spent = int(fields[2].Int); outcome.Kind == value.List {
		return outcome.Items, nil
	}
	if fault < 0 {
		return nil, errors.New(outcome.Str)
	}
	return nil, remoteError{outcome.Str, faults[fault]}
}

// encode writes a kind and a number, then any text or members. JSON would not do: it has no NaN,
// and reading it would bring gjson into the second program.
func encode(out []byte, v *value.Value) []byte {
	text, n := strings.ToValidUTF8(v.Str, "\ufffd"), v.Int+int64(len(v.Items)+len(v.Entries))
	if v.Kind == value.Float {
		n = int64(math.Float64bits(v.Float))
	}
	out = strconv.AppendInt(append(out, '0'+byte(v.Kind)), n, 10)
	out = strconv.AppendInt(append(out, ' '), int64(len(text)), 10)
	out = append(append(out, ' '), text...)
	for _, item := range v.Items {
		out = encode(out, item)
	}
	for _, entry := range v.Entries {
		out = encode(encode(out, entry.Key), entry.Value)
	}
	return out
}

// decode takes one value off the front of what encode wrote.
func decode(rest *string) *value.Value {
	kind := value.Kind((*rest)[0] - '0')
	fields := strings.SplitN((*rest)[1:], " ", 3)
	n, _ := strconv.ParseInt(fields[0], 10, 64)
	length, _ := strconv.Atoi(fields[1])
	text := fields[2][:length]
	switch *rest = fields[2][length:]; {
	case kind == value.Null:
		return value.NewNull(nowhere)
	case kind == value.Bool:
		return value.NewBool(n != 0, nowhere)
	case kind == value.Int && text != "":
		return value.NewBigInt(text, nowhere)
	case kind == value.Int:
		return value.NewInt(n, nowhere)
	case kind == value.Float:
		return value.NewFloat(math.Float64frombits(uint64(n)), nowhere)
	case kind == value.String:
		return value.NewString(text, nowhere)
	case kind == value.List:
		items := make([]*value.Value, n)
		for i := range items {
			items[i] = decode(rest)
		}
		return value.NewList(items, nowhere)
	}
	entries := make([]value.Entry, n)
	for i := range entries {
		entries[i] = value.Entry{Key: decode(rest), Value: decode(rest)}
	}
	return value.NewMap(entries, nowhere)
}

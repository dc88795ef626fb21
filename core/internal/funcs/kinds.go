package funcs

import (
	"strings"

	"rosplay/core/internal/value"
)

// Kinds is a set of value kinds.
type Kinds uint8

const (
	orNull   Kinds = 1 << value.Null
	aBoolean Kinds = 1 << value.Bool
	aFloat   Kinds = 1 << value.Float
	aString  Kinds = 1 << value.String
	aList    Kinds = 1 << value.List
	aMap     Kinds = 1 << value.Map
	// The service is written in Python, where a boolean is an integer.
	anInteger = 1<<value.Int | aBoolean
	aNumber   = anInteger | aFloat
	aScalar   = aNumber | aString | orNull
	anything  = aScalar | aList | aMap
)

func (k Kinds) admits(v *value.Value) bool { return v.Kind == value.Unknown || k&(1<<v.Kind) != 0 }

func (k Kinds) firstStray(container *value.Value) *value.Value {
	for _, item := range container.Items {
		if !k.admits(item) {
			return item
		}
	}
	for _, entry := range container.Pairs() {
		if !k.admits(entry.Value) {
			return entry.Value
		}
	}
	return nil
}

// String names the kinds for a message, such as "a string or a list". Null goes without saying.
func (k Kinds) String() string {
	var names []string
	for _, kind := range []struct {
		kinds Kinds
		name  string
	}{{aString, "a string"}, {aNumber, "a number"}, {anInteger, "an integer"}, {aBoolean, "a boolean"}, {aList, "a list"}, {aMap, "a mapping"}} {
		if k&kind.kinds == kind.kinds {
			names = append(names, kind.name)
			k &^= kind.kinds
		}
	}
	if last := len(names) - 1; last > 1 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, " or ")
}

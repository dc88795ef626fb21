//go:build !nojq

package jq

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/itchyny/gojq"
)

func TestMirrorMatchesGojq(t *testing.T) {
	codes, _ := reflect.TypeFor[gojq.Code]().FieldByName("codes")
	theirs, ours := codes.Type.Elem().Elem(), reflect.TypeFor[instruction]()
	if theirs.Size() != ours.Size() || theirs.NumField() != ours.NumField() {
		t.Fatalf("gojq's instruction has changed size")
	}
	for i := range ours.NumField() {
		if a, b := theirs.Field(i), ours.Field(i); a.Name != b.Name || a.Offset != b.Offset || a.Type.Kind() != b.Type.Kind() {
			t.Fatalf("gojq has the field %v where we have %v", a, b)
		}
	}
	for op, name := range map[opcode]string{
		opPop: "pop", opDup: "dup", opObject: "object", opJump: "jump", opIndex: "index",
		opIndexArray: "indexarray", opCall: "call", opScope: "scope", opIter: "iter", opPathEnd: "pathend",
	} {
		if got := fmt.Sprint(reflect.ValueOf(op).Convert(theirs.Field(1).Type).Interface()); got != name {
			t.Errorf("opcode %d is gojq's %s, want %s", op, got, name)
		}
	}
}

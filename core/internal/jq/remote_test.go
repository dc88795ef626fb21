//go:build !nojq

package jq

import (
	"errors"
	"fmt"
	"testing"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/value"
)

func TestRunningRemotelyChangesNothing(t *testing.T) {
	input, _ := syntax.Read(source.NewFile(`{a: [1, 4.0, .inf, null, true, 99999999999999999999, "é 1 2"], 5: {}}`), &diag.List{})
	if _, err := runRemotely(".", input, true, new(int)); err != ErrNotLinked {
		t.Fatalf("without a second program: %v", err)
	}
	unconnected := Remote
	defer func() { Remote = unconnected }()
	var served Budget
	Remote = func(request string) (string, bool) { return Serve(request, &served), true }

	var local Budget
	spent := 0
	for _, script := range []string{".", ".a[]", "empty", "error", "(", "now", "[repeat(1)]", "."} {
		want, wantErr := Run(script, input, false, &local)
		got, err := runRemotely(script, input, false, &spent)
		sameKind := errors.Is(err, ErrLimit) == errors.Is(wantErr, ErrLimit) && errors.Is(err, ErrNeedsClock) == errors.Is(wantErr, ErrNeedsClock)
		if !value.Identical(value.NewList(got, nowhere), value.NewList(want, nowhere)) || fmt.Sprint(err) != fmt.Sprint(wantErr) || !sameKind || spent != local.spent {
			t.Errorf("%s: got %v, %v; want %v, %v", script, got, err, want, wantErr)
		}
	}
}

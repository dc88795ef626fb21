//go:build !ondemand

package jq

import (
	"errors"
	"fmt"
	"testing"

	"rosplay/core/internal/assets"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/request"
	"rosplay/core/internal/source"
	"rosplay/core/internal/syntax"
	"rosplay/core/internal/value"
)

func TestRunningRemotelyChangesNothing(t *testing.T) {
	input, _ := syntax.Read(source.NewFile(`{a: [1, 4.0, .inf, null, true, 99999999999999999999, "é 1 2"], 5: {}}`), &diag.List{})
	if _, err := runRemotely(request.New(""), ".", input, true, new(int)); err != ErrNotLinked {
		t.Fatalf("without a second program: %v", err)
	}
	unconnected := assets.Host
	defer func() { assets.Host = unconnected }()
	var served Budget
	assets.Host = func(_, request string) (string, assets.State) { return Serve(request, &served), assets.Ready }

	var local Budget
	spent := 0
	for _, script := range []string{".", ".a[]", "empty", "error", "(", "now", "[repeat(1)]", "."} {
		want, wantErr := Run(script, input, false, &local)
		got, err := runRemotely(request.New(""), script, input, false, &spent)
		sameKind := errors.Is(err, ErrLimit) == errors.Is(wantErr, ErrLimit) && errors.Is(err, ErrNeedsClock) == errors.Is(wantErr, ErrNeedsClock)
		if !value.Identical(value.NewList(got, nowhere), value.NewList(want, nowhere)) || fmt.Sprint(err) != fmt.Sprint(wantErr) || !sameKind || spent != local.spent {
			t.Errorf("%s: got %v, %v; want %v, %v", script, got, err, want, wantErr)
		}
	}
}

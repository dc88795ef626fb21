//go:build nojq

package jq

import "testing"

func TestRunSaysItIsNotLinked(t *testing.T) {
	if _, err := Run(".", nil, true, &Budget{}); Linked || err != ErrNotLinked {
		t.Errorf("Linked = %v, error = %v", Linked, err)
	}
}

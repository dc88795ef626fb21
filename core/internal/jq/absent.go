//go:build nojq

package jq

import "rosplay/core/internal/value"

// Linked reports whether this build can run scripts.
const Linked = false

// Budget has nothing to count in this build.
type Budget struct{}

// Run returns ErrNotLinked.
func Run(string, *value.Value, bool, *Budget) ([]*value.Value, error) { return nil, ErrNotLinked }

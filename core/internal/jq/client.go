//go:build nojq

package jq

import "rosplay/core/internal/value"

// Budget is the work that the scripts of one request have done.
type Budget struct{ spent int }

// Run asks Remote.
func Run(script string, input *value.Value, firstOnly bool, budget *Budget) ([]*value.Value, error) {
	return runRemotely(script, input, firstOnly, &budget.spent)
}

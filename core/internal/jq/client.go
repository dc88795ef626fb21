//go:build ondemand

package jq

import (
	"rosplay/core/internal/request"
	"rosplay/core/internal/value"
)

// Budget is the work that the scripts of one request have done.
type Budget struct{ spent int }

// RunFor asks the second program.
func RunFor(ctx *request.Context, script string, input *value.Value, firstOnly bool, budget *Budget) ([]*value.Value, error) {
	return runRemotely(ctx, script, input, firstOnly, &budget.spent)
}

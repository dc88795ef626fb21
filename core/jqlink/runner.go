//go:build !nojq

package jqlink

import "rosplay/core/internal/jq"

// NewRunner returns the function that answers an engine's requests.
func NewRunner() func(request string) (reply string) {
	var budget jq.Budget
	return func(request string) string { return jq.Serve(request, &budget) }
}

//go:build !ondemand

package hostlink

import "rosplay/core/internal/jq"

// NewJq returns the function that answers an engine's requests.
func NewJq() func(request string) (reply string) {
	var budget jq.Budget
	return func(request string) string { return jq.Serve(request, &budget) }
}

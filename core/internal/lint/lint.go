// Package lint warns of templates that ROS accepts, or that only a deployment would refuse, but
// that do not do what their author meant.
package lint

import "rosplay/core/internal/graph"

// Check adds warnings to the diagnostics of the graph's stack.
func Check(g *graph.Graph) {
	checkSignals(g)
}

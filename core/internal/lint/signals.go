package lint

import "rosplay/core/internal/graph"

func checkSignals(g *graph.Graph) {
	for _, wait := range g.Wiring.Waits {
		for _, handle := range wait.Handles {
			if len(g.Wiring.Senders[handle]) == 0 {
				g.Stack.Diagnostics.Warnf("no-signal-sender", wait.Node.Group.Resource.Key.Range,
					"Nothing uses the address of %s, so %s will time out.", handle.Name, wait.Node.Name)
			}
		}
	}
}

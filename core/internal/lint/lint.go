// Package lint warns of templates that ROS accepts, or that only a deployment would refuse, but
// that do not do what their author meant. A false alarm costs more trust than a miss, so each check
// speaks only when the text gives good evidence.
package lint

import (
	"rosplay/core/internal/diag"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/stack"
)

// A Rule looks for one kind of mistake. It reads the pass, and changes nothing but its Diagnostics.
type Rule struct {
	// Static means that its findings are the same for all parameter values, so variants skip it.
	Static bool
	Run    func(*Pass)
}

// rules are run in this order. Of two findings with one code and place, the first is kept.
var rules = []Rule{
	{Static: true, Run: checkParameters},
	{Static: true, Run: checkLocals},
	{Static: true, Run: checkMisplaced},
	{Run: checkCatalog},
	{Run: checkSignals},
	{Static: true, Run: checkWriting},
}

// Pass is what a rule sees: a finished stack and its graph.
type Pass struct {
	*stack.Stack
	Graph *graph.Graph
	// Diagnostics takes the findings. Those of the earlier stages are in Graph.Diagnostics.
	Diagnostics *diag.List
}

// Check runs every rule.
func Check(g *graph.Graph) *diag.List { return run(g, func(Rule) bool { return true }) }

// CheckValues runs the rules whose findings depend on parameter values.
func CheckValues(g *graph.Graph) *diag.List { return run(g, func(r Rule) bool { return !r.Static }) }

func run(g *graph.Graph, wanted func(Rule) bool) *diag.List {
	pass := &Pass{Stack: g.Stack, Graph: g, Diagnostics: &diag.List{}}
	for _, rule := range rules {
		if pass.HasResult() && wanted(rule) {
			rule.Run(pass)
		}
	}
	return pass.Diagnostics
}

func checkWriting(pass *Pass) {
	w := writing{pass: pass, assigned: map[string]bool{}}
	for _, root := range pass.Bindings.Roots {
		w.place = root.Place
		w.check(root.Value, false)
	}
}

// Package lint warns of templates that ROS accepts, or that only a deployment would refuse, but
// that do not do what their author meant. A false alarm costs more trust than a miss, so each check
// speaks only when the text gives good evidence.
package lint

import (
	"rosplay/core/internal/graph"
	"rosplay/core/internal/resolve"
	"rosplay/core/internal/value"
)

// Check adds warnings to the diagnostics of the graph's stack.
func Check(g *graph.Graph) {
	stack := g.Stack
	checkParameters(stack)
	checkLocals(stack)
	checkCatalog(stack)
	checkSignals(g)
	w := writing{stack, map[string]bool{}}
	for _, expression := range expressions(stack) {
		w.check(expression, false)
	}
}

// expressions lists the written values in which calls are evaluated.
func expressions(stack *resolve.Stack) (all []*value.Value) {
	t := stack.Template
	for _, local := range t.Locals {
		all = append(all, local.Expression)
	}
	for _, condition := range t.Conditions {
		all = append(all, condition.Value)
	}
	for _, rule := range t.Rules {
		all = append(all, rule.Condition)
		for _, assertion := range rule.Assertions {
			all = append(all, assertion.Assert)
		}
	}
	for _, r := range t.Resources {
		all = append(all, r.Count, r.DependsOn, r.Metadata)
		if r.Properties.IsCall() {
			all = append(all, r.Properties)
			continue
		}
		for _, property := range r.Properties.Pairs() {
			if !r.HoldsTemplate(property.Key.Str) {
				all = append(all, property.Value)
			}
		}
	}
	for _, output := range t.Outputs {
		all = append(all, output.Expression)
	}
	return all
}

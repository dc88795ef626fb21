package lint

import (
	"rosplay/core/internal/bind"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/value"
)

// checkChildren adds all that is wrong inside the nested stacks, as warnings that name the stack.
// Seen holds the templates on which the static rules have run.
func checkChildren(g *graph.Graph, wanted func(Rule) bool, seen map[*bind.Bindings]bool, list *diag.List) {
	for _, node := range g.Stack.Nodes {
		child := g.Children[node]
		if child == nil || child.Stack.Parent != node {
			continue
		}
		b := child.Stack.Bindings
		found := runRules(child, func(r Rule) bool { return wanted(r) && !(r.Static && seen[b]) })
		seen[b] = true
		for _, d := range diag.Merge(child.Diagnostics, found).Items {
			// The child is made when its resource starts, and by then its parent knows what it passes.
			if d.Code == diag.MissingParameter && d.Severity == diag.Error {
				continue
			}
			// A Terraform child takes names that its Parameters do not declare.
			if d.Code == diag.UndeclaredParameter && b.Template.Transformed {
				continue
			}
			d = d.AsWarning()
			d.Message = msg.New("In the nested stack %s: %s", child.Stack.Path(), d.Message)
			if body := node.Property("TemplateBody"); body.Is(value.String) || d.Range.IsZero() {
				d.Range, d.Fix = d.Range.Or(node.Group.Resource.Key.Range), nil
			}
			list.Add(d)
		}
		checkChildren(child, wanted, seen, list)
	}
}

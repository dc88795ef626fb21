package core

import (
	"rosplay/core/internal/architecture"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/terraform"
)

// publishModule gives the graph of a Terraform module, with those of the local modules that it calls.
func publishModule(m *terraform.Module) Graph {
	published := emptyGraph()
	within := architecture.WithinModule(m)
	for i, node := range m.Graph.Nodes {
		drawn := Node{Name: node.Address, Type: node.Type(), Wave: node.Wave, Repeat: node.Repeat(), Within: within[i]}
		if node.Child != nil {
			drawn.Children = new(publishModule(node.Child))
		}
		published.Nodes = append(published.Nodes, drawn)
	}
	for _, edge := range m.Graph.Edges {
		kind := graph.Reference
		if edge.Explicit {
			kind = graph.DependsOn
		}
		published.Edges = append(published.Edges, Edge{[]string{edge.From.Address}, []string{edge.To.Address}, string(kind)})
	}
	for _, cycle := range m.Graph.Cycles {
		published.Cycles = append(published.Cycles, terraform.Addresses(cycle))
	}
	return published
}

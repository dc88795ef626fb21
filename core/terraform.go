package core

import (
	"rosplay/core/internal/graph"
	"rosplay/core/internal/source"
	"rosplay/core/internal/terraform"
)

// publishModule gives the graph of a Terraform module, with those of the local modules that it calls.
func publishModule(m *terraform.Module) Graph {
	published := emptyGraph()
	for _, node := range m.Graph.Nodes {
		drawn := Node{Name: node.Address, Type: node.Type(), Wave: node.Wave, Repeat: node.Repeat()}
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

// moduleLinks says where the nodes and edges of publishModule's graph are written.
func moduleLinks(m *terraform.Module, file *source.File) (declarations []declaration, edgeCauses [][]source.EditorSpan) {
	declarations, edgeCauses = []declaration{}, [][]source.EditorSpan{}
	for _, node := range m.Graph.Nodes {
		declarations = append(declarations, declaration{node.Address, file.EditorSpan(node.Header), file.EditorSpan(node.Range), []string{node.Address}})
	}
	for _, edge := range m.Graph.Edges {
		causes := make([]source.EditorSpan, len(edge.Causes))
		for i, at := range edge.Causes {
			causes[i] = file.EditorSpan(at)
		}
		edgeCauses = append(edgeCauses, causes)
	}
	return declarations, edgeCauses
}

package core

import (
	"rosplay/core/internal/architecture"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/terraform"
	"slices"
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

// findBlock is findName for Terraform code.
func (j job) findBlock(t *template.Template, offset int) *occurrences {
	at := terraform.Read(j.Context, t).At(offset)
	if at.Named == nil {
		return nil
	}
	found := &occurrences{
		Name: at.Named.Address, Definition: t.File.EditorSpan(at.Named.Header), Uses: []source.EditorSpan{},
		Caution: j.Language.Say("Names in Terraform code cannot be renamed here."),
	}
	for _, use := range at.Module.UsesOf(at.Named) {
		found.Uses = append(found.Uses, t.File.EditorSpan(use))
	}
	slices.SortFunc(found.Uses, func(a, b source.EditorSpan) int { return a[0] - b[0] })
	return found
}

// withBlocks puts each Terraform file's blocks after its heading.
func withBlocks(files []heading, w *terraform.Workspace, file *source.File) []heading {
	for _, m := range w.Modules {
		for _, b := range m.Blocks {
			files = append(files, heading{Name: b.Address, Span: file.EditorSpan(b.Header)})
		}
	}
	slices.SortStableFunc(files, func(a, b heading) int { return a.Span[0] - b.Span[0] })
	return files
}

package core

import (
	"rosplay/core/internal/graph"
	"rosplay/core/internal/limits"
	"rosplay/core/internal/source"
	"rosplay/core/internal/terraform"
)

// links say where the nodes and edges of a graph are written.
//
//ts:name GraphLinks
type links struct {
	// Declarations are those under Resources, or Terraform's blocks, in order.
	Declarations []declaration `json:"declarations"`
	// EdgeCauses are the DependsOn entries, calls and placeholders behind each edge of the graph.
	EdgeCauses [][]source.EditorSpan `json:"edgeCauses"`
	// ResourceLimit is how many nodes the service allows. Terraform has none.
	ResourceLimit int `json:"resourceLimit,omitempty"`
	// Opaque means that a Transform creates resources which the graph lacks.
	Opaque bool `json:"opaque,omitempty"`
	// Insides has the links of each node's children, by the node's name.
	Insides map[string]links `json:"insides,omitempty"`
}

type declaration struct {
	Name     string            `json:"name"`
	NameSpan source.EditorSpan `json:"nameSpan"`
	Span     source.EditorSpan `json:"span"`
	// Nodes are its graph nodes: itself, or its instances.
	Nodes []string `json:"nodes"`
}

func noLinks() links {
	return links{Declarations: []declaration{}, EdgeCauses: [][]source.EditorSpan{}, Insides: map[string]links{}}
}

// linksOf goes with publishGraph.
func linksOf(g *graph.Graph, file *source.File) links {
	if w := g.Stack.Workspace(); w != nil {
		return moduleLinks(w.Root, file)
	}
	l := noLinks()
	l.ResourceLimit, l.Opaque = limits.Resources, g.Stack.Template.Transformed
	for _, group := range g.Stack.Groups {
		r := group.Resource
		l.Declarations = append(l.Declarations, declaration{r.Name, file.EditorSpan(r.Key.Range), file.EditorSpan(r.Range()), group.Names})
	}
	for _, edge := range g.Edges {
		l.addCauses(edge.Causes, file)
	}
	for node, child := range g.Children {
		if child != nil && child.Stack.HasResult() {
			l.Insides[node.Name] = linksOf(child, file)
		}
	}
	return l
}

// moduleLinks goes with publishModule.
func moduleLinks(m *terraform.Module, file *source.File) links {
	l := noLinks()
	for _, node := range m.Graph.Nodes {
		l.Declarations = append(l.Declarations, declaration{node.Address, file.EditorSpan(node.Header), file.EditorSpan(node.Range), []string{node.Address}})
		if node.Child != nil {
			l.Insides[node.Address] = moduleLinks(node.Child, file)
		}
	}
	for _, edge := range m.Graph.Edges {
		l.addCauses(edge.Causes, file)
	}
	return l
}

func (l *links) addCauses(ranges []source.Range, file *source.File) {
	causes := make([]source.EditorSpan, len(ranges))
	for i, at := range ranges {
		causes[i] = file.EditorSpan(at)
	}
	l.EdgeCauses = append(l.EdgeCauses, causes)
}

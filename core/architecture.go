package core

import (
	"rosplay/core/internal/architecture"
)

// architectureRequest asks what sits in what.
type architectureRequest struct {
	Input
	Now *float64 `json:"now,omitempty"`
	// Preview asks for the resources of that view, in which a sample may decide a condition or a Count.
	Preview bool `json:"preview,omitempty"`
	// Path names the nodes to go into, from the top down.
	Path []string `json:"path,omitempty"`
}

// placed is the architecture at a path.
type placed struct {
	Path         []string                  `json:"path"`
	Architecture architecture.Architecture `json:"architecture"`
}

func (j job) architecture(request architectureRequest) architecture.Architecture {
	j.setClock(request.Now)
	if request.Preview {
		return architecture.Of(j.evaluateSampled(request.Input), request.Path...)
	}
	return architecture.Of(j.evaluate(request.Input), request.Path...)
}

func refusedArchitecture([]Diagnostic) architecture.Architecture { return architecture.Empty() }

// productsOf gives the kind of product of each type in a graph and its children.
func productsOf(g Graph) map[string]architecture.Product {
	products := map[string]architecture.Product{}
	for pending := []*Graph{&g}; len(pending) > 0; pending = pending[1:] {
		for _, node := range pending[0].Nodes {
			if products[node.Type] == "" {
				products[node.Type] = architecture.ProductOf(node.Type)
			}
			if node.Children != nil {
				pending = append(pending, node.Children)
			}
		}
	}
	return products
}

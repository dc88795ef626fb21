package core

import (
	"rosplay/core/internal/architecture"
)

// architectureRequest asks what sits in what.
type architectureRequest struct {
	Input
	Now *float64 `json:"now,omitempty"`
}

func (j job) architecture(request architectureRequest) architecture.Architecture {
	j.setClock(request.Now)
	return architecture.Of(j.evaluate(request.Input))
}

func refusedArchitecture([]Diagnostic) architecture.Architecture { return architecture.Empty() }

// productsOf gives the kind of product of each type in a graph.
func productsOf(g Graph) map[string]architecture.Product {
	products := map[string]architecture.Product{}
	for _, node := range g.Nodes {
		if products[node.Type] == "" {
			products[node.Type] = architecture.ProductOf(node.Type)
		}
	}
	return products
}

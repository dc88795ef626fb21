package complete

import (
	"slices"

	"rosplay/core/internal/assist/grammar"
)

// node is an entry, an item or a tag of the outline, with what stands in it.
type node struct {
	grammar.Step
	parent   *node
	children []*node
	// text is its value, if that is a scalar.
	text string
	// isTag marks a call in short form.
	isTag bool
	// bareKey and bareText mean written without quotes, and so perhaps no string.
	bareKey, bareText bool
}

func (n *node) add(step grammar.Step) *node {
	step.Item = len(n.children)
	child := &node{Step: step, parent: n}
	n.children = append(n.children, child)
	return child
}

// get returns the entry of a key, or nil. Like all that only reads, it is safe on nil.
func (n *node) get(key string) *node {
	if i := slices.IndexFunc(n.members(), func(child *node) bool { return !child.IsItem && child.Key == key }); i >= 0 {
		return n.children[i]
	}
	return nil
}

func (n *node) item(position int) *node {
	if position >= len(n.members()) {
		return nil
	}
	return n.children[position]
}

func (n *node) members() []*node {
	if n == nil {
		return nil
	}
	return n.children
}

// entries are the members that have a key.
func (n *node) entries() []*node {
	return slices.DeleteFunc(slices.Clone(n.members()), func(child *node) bool { return child.Key == "" || child.Key == "<<" })
}

func (n *node) scalar() string {
	if n == nil {
		return ""
	}
	return n.text
}

// lineage lists the nodes from below the root down to n.
func (n *node) lineage() []*node {
	var nodes []*node
	for ; n.parent != nil; n = n.parent {
		nodes = append(nodes, n)
	}
	slices.Reverse(nodes)
	return nodes
}

// spot is the token that the caret is in, which may be empty.
type spot struct {
	// holder is the node whose value the token is, or whose key it would be.
	holder *node
	// entry is set if the token already is a key, with its colon.
	entry *node
	// mayBeKey and mayBeValue are both set for a word on a line of its own.
	mayBeKey, mayBeValue bool
	isTag, inFlow        bool
	token
}

// token is a scalar or a tag. Its range leaves out quotes.
type token struct {
	from, to int
	// quote is ' or ", | for a block scalar, and 0 for none.
	quote  byte
	closed bool
}

package architecture

import (
	"slices"
	"strings"

	"rosplay/core/internal/eval"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/value"
)

// resource is a node that will be created.
type resource struct {
	class
	name, resourceType string
	// declaration is the same for all instances of a counted resource.
	declaration string
	node        *stack.Node
	uses        []use

	// vpc and vswitch hold it. One that spans VSwitches has only a vpc.
	vpc, vswitch *resource
	located      bool
}

// use is a reference to one resource, or to all instances of a counted one.
type use struct {
	targets []*resource
	// attribute is empty for a Ref.
	attribute string
	// inText means that it is in a script or a description, where it says nothing of structure.
	inText bool
}

var textProperties = []string{"UserData", "CommandContent", "Description", "Tags", "Parameters", "TemplateBody", "YamlContent", "Content"}

// resourcesOf is indexed by Order, and has nil for an excluded node.
func resourcesOf(s *stack.Stack) []*resource {
	all := make([]*resource, len(s.Nodes))
	classes := map[string]class{}
	for i, node := range s.Nodes {
		if node.Excluded() {
			continue
		}
		c, known := classes[node.Type()]
		if !known {
			c = classify(node.Type())
			classes[node.Type()] = c
		}
		all[i] = &resource{class: c, name: node.Name, resourceType: node.Type(), declaration: node.Group.Resource.Name, node: node}
	}
	for _, r := range all {
		if r != nil {
			r.uses = usesOf(r, s, all)
		}
	}
	return all
}

func usesOf(r *resource, s *stack.Stack, all []*resource) (uses []use) {
	type key struct {
		group     *eval.Group
		index     int
		attribute string
		inText    bool
	}
	seen := map[key]bool{}
	for _, m := range r.node.Properties.Resources {
		// An OOS execution names its machines in Parameters.
		inText := slices.Contains(textProperties, m.Property) && (m.Property != "Parameters" || r.part != Command)
		k := key{m.Group, m.Index, m.Attribute.AsString(), inText}
		if seen[k] || len(m.Group.Names) == 0 || m.Group == r.node.Group {
			continue
		}
		seen[k] = true
		first := s.Node(m.Group.Names[0]).Order
		targets := all[first : first+len(m.Group.Names)]
		if m.Index != eval.Every {
			targets = targets[m.Index : m.Index+1]
		}
		if targets[0] != nil {
			uses = append(uses, use{targets, k.attribute, inText})
		}
	}
	return uses
}

// property finds the first of some properties, whose case differs between types: VpcId, VPCId.
func (r *resource) property(names ...string) (key string, v *value.Value) {
	if r.node == nil {
		return "", nil
	}
	for _, name := range names {
		for _, entry := range r.node.Properties.Value.Pairs() {
			if strings.EqualFold(entry.Key.Str, name) && !entry.Value.IsAbsent() {
				return entry.Key.Str, entry.Value
			}
		}
	}
	return "", nil
}

// text gives a property's value if it is a known scalar and no secret.
func (r *resource) text(names ...string) string {
	_, v := r.property(names...)
	return textOf(v)
}

const longestText = 64

func textOf(v *value.Value) string {
	if v.Has(value.Secret) || !v.Is(value.String) && !v.Is(value.Int) || len(v.Str) > longestText {
		return ""
	}
	return v.Text()
}

// outsider is something that a template names but does not create: a zone, or an existing network.
type outsider struct {
	// key is the same wherever the same one is meant, and empty if there is none.
	key string
	// source is the parameter or attribute that gives it, and value what that comes to, if known.
	source, value string
}

func (r *resource) outsider(properties ...string) outsider {
	property, v := r.property(properties...)
	if v.Is(value.List) && len(v.Items) == 1 {
		v = v.Items[0]
	}
	if v.Has(value.Failed) || !v.Is(value.Unknown) && v.AsString() == "" {
		return outsider{}
	}
	o := outsider{source: sourceOf(v), value: textOf(v)}
	for _, read := range r.node.Properties.Parameters {
		if o.source == "" && read.Property == property && !strings.HasPrefix(read.Name, "ALIYUN::") {
			o.source = read.Name
		}
	}
	o.key = v.Brief(400)
	if v.Has(value.Secret) {
		o.key += o.source
	}
	return o
}

// sourceOf names a call that is left: "ZoneId", "Net.VpcId" or "Zones[1]".
func sourceOf(v *value.Value) string {
	function, argument := v.Call()
	switch items := argument.Members(); {
	case function == "Ref":
		return textOf(argument)
	case function == "Fn::GetAtt" && len(items) == 2:
		return textOf(items[0]) + "." + textOf(items[1])
	case function == "Fn::Select" && len(items) >= 2 && sourceOf(items[1]) != "" && textOf(items[0]) != "":
		return sourceOf(items[1]) + "[" + textOf(items[0]) + "]"
	}
	return ""
}

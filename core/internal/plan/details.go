package plan

import (
	"cmp"
	"slices"
	"strings"

	"rosplay/core/internal/catalog"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/sketch"
	"rosplay/core/internal/source"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// The words of a ROS change set.
const (
	never         = "Never"
	conditionally = "Conditionally"
	always        = "Always"

	static  = "Static"
	dynamic = "Dynamic"

	direct      = "DirectModification"
	byParameter = "ParameterReference"
	byResource  = "ResourceReference"
	byAttribute = "ResourceAttribute"
	automatic   = "Automatic"
	system      = "System"
)

const (
	// mostCauses keeps a property that reads 150 replaced instances to a few details.
	mostCauses  = 3
	briefLength = 120
)

type comparison struct {
	Change
	*Planner
}

func (c *comparison) compareAttributes() {
	before, after := c.Before, c.After
	if before.Type() != after.Type() {
		c.Details = []Detail{{Attribute: "Type", RequiresRecreation: always, Evaluation: static, ChangeSource: direct, Before: before.Type(), After: after.Type()}}
		return
	}
	old, written := before.Group.Resource, after.Group.Resource
	if before.Properties.Value.Is(value.Unknown) || after.Properties.Value.Is(value.Unknown) {
		c.compare(Detail{Attribute: "Properties", RequiresRecreation: conditionally}, before.Properties.Value, after.Properties, old.Properties, written.Properties)
	} else {
		for _, entry := range value.Merge(after.Properties.Value.Pairs(), before.Properties.Value.Pairs(), func(kept, _ *value.Value) *value.Value { return kept }) {
			name := entry.Key.KeyText()
			target := Detail{Attribute: "Properties", Name: name, RequiresRecreation: recreation(after, name)}
			now := stack.Evaluated{Value: after.Property(name), Uses: after.Properties.Uses}
			c.compare(target, before.Property(name), now, cmp.Or(old.Properties.Get(name), old.Properties), cmp.Or(written.Properties.Get(name), written.Properties))
		}
	}
	c.compare(Detail{Attribute: "Metadata", RequiresRecreation: never}, before.Metadata.Value, after.Metadata, old.Metadata, written.Metadata)
	c.compare(Detail{Attribute: "DeletionPolicy", RequiresRecreation: never}, policy(before).Value, policy(after), old.DeletionPolicy, written.DeletionPolicy)
}

// policy spells the default out, so that writing it down is no change.
func policy(node *stack.Node) stack.Evaluated {
	policy := node.DeletionPolicy
	if policy.Value.IsAbsent() {
		policy.Value = value.NewString("Delete", source.Range{})
	}
	return policy
}

func recreation(node *stack.Node, property string) string {
	if template.IsDataSource(node.Type()) {
		return never
	}
	known := catalog.Lookup(node.Stack.Context(), node.Type()).Property(property)
	switch {
	case known == nil || known.UpdateUnknown:
		return conditionally
	case known.Updatable:
		return never
	}
	return always
}

func same(a, b *value.Value) bool {
	return a.IsAbsent() && b.IsAbsent() || value.Equal(a, b) || value.Identical(a, b)
}

// compare adds the details of one property or attribute, given its values and how they are written.
func (c *comparison) compare(target Detail, old *value.Value, now stack.Evaluated, oldWritten, written *value.Value) {
	if !same(old, now.Value) {
		d := target
		pair := [2]*value.Value{old, now.Value}
		if _, found := c.contrasts[pair]; !found {
			c.contrasts[pair] = contrast(pair)
		}
		d.Before, d.After = c.contrasts[pair][0], c.contrasts[pair][1]
		if d.Evaluation = static; now.Value.Has(value.Pending) {
			d.Evaluation = dynamic
		}
		if d.ChangeSource = direct; value.Identical(oldWritten, written) {
			d.ChangeSource, d.CausingEntity = c.indirectCause(target.Name, now.Uses)
		}
		c.Details = append(c.Details, d)
	}
	c.spread(target, now.Value)
}

// indirectCause explains a value that changed although its own text did not.
func (c *comparison) indirectCause(property string, uses eval.Uses) (changeSource, entity string) {
	before, after := c.Before.Stack, c.After.Stack
	for _, read := range uses.Parameters {
		if (read.Property == property || read.Property == "") && !same(before.Parameters[read.Name], after.Parameters[read.Name]) {
			return byParameter, read.Name
		}
	}
	for _, m := range uses.Resources {
		old := before.Group(m.Group.Resource.Name)
		if m.Property == property && (old == nil || old.Presence == eval.Excluded || !slices.Equal(old.Names, m.Group.Names)) {
			return byResource, m.Group.Resource.Name
		}
	}
	return direct, ""
}

// read is a Ref, or with an attribute an Fn::GetAtt.
type read struct{ name, attribute string }

func (p *Planner) readsOf(v *value.Value) []read {
	reads, found := p.reads[v]
	if !found && v.Has(value.Pending) {
		seen := map[read]bool{}
		sketch.Reads(v, func(name, attribute string) {
			if r := (read{name, attribute}); !seen[r] {
				seen[r], reads = true, append(reads, r)
			}
		})
		p.reads[v] = reads
	}
	return reads
}

// spread adds a detail for each resource that v reads and whose ID or attribute may change.
func (c *comparison) spread(target Detail, v *value.Value) {
	var found []Detail
	for _, r := range c.readsOf(v) {
		d := target
		switch cause := c.modified[r.name]; {
		case c.renewed(c.After.Name, r.name):
		case cause == nil || cause.Replacement == InPlace && !cause.changesAttribute(r.attribute):
			continue
		default:
			// A changed attribute counts only as a change in place: nothing says that it really differs.
			d.hypothetical = cause.ReplacedFor() == nil && (d.RequiresRecreation == always || !cause.changesAttribute(r.attribute))
		}
		d.Evaluation, d.ChangeSource, d.CausingEntity = dynamic, byResource, r.name
		if r.attribute != "" {
			d.ChangeSource, d.CausingEntity = byAttribute, r.name+"."+r.attribute
		}
		if len(found) < mostCauses {
			found = append(found, d)
		} else if !d.hypothetical {
			found[mostCauses-1] = d
		}
	}
	c.Details = append(c.Details, found...)
}

// changesAttribute reports whether a change in place may show in one of the resource's attributes.
func (c *Change) changesAttribute(attribute string) bool {
	resourceType := c.After.Type()
	computesAttributes := resourceType == template.StackType || resourceType == template.WaitConditionType ||
		template.IsDataSource(resourceType) || template.IsCustom(resourceType) || template.IsModule(resourceType)
	return attribute != "" && slices.ContainsFunc(c.Details, func(d Detail) bool {
		return d.Attribute == "Properties" && d.ChangeSource != automatic && d.ChangeSource != system && (computesAttributes || d.Name == attribute)
	})
}

// contrast shortens two values, skipping what two long ones have in common at the start.
func contrast(pair [2]*value.Value) [2]string {
	const longest, context = 1 << 20, 20
	texts := [2][]rune{}
	for i, v := range pair {
		if v != nil {
			texts[i] = []rune(v.Brief(longest))
		}
	}
	common := 0
	for common < min(len(texts[0]), len(texts[1])) && texts[0][common] == texts[1][common] {
		common++
	}
	cut := func(text []rune) string {
		var out strings.Builder
		if common > briefLength-context {
			out.WriteString("…")
			text = text[common-context:]
		}
		if out.WriteString(string(text[:min(len(text), briefLength)])); len(text) > briefLength {
			out.WriteString("…")
		}
		return out.String()
	}
	return [2]string{cut(texts[0]), cut(texts[1])}
}

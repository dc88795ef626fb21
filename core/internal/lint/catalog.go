package lint

import (
	"slices"
	"strings"

	"rosplay/core/internal/bind"
	"rosplay/core/internal/catalog"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// The catalog is older than the service, so a name that it lacks proves nothing. Only a near miss
// of a name that it has is taken for a slip.
func nearMiss(name string, known []string) string {
	edits := 0
	if len(name) >= 12 {
		edits = 2
	} else if len(name) >= 5 {
		edits = 1
	}
	meant := diag.ClosestWithin(name, known, edits)
	// The service often adds a plural, or a numbered kin, of a name: InstanceIds, Ipv6Address.
	bare := func(s string) string {
		return strings.TrimSuffix(strings.Map(func(r rune) rune {
			if '0' <= r && r <= '9' {
				return -1
			}
			return r
		}, s), "s")
	}
	if bare(meant) == bare(name) {
		return ""
	}
	return meant
}

func checkCatalog(pass *Pass) {
	for _, g := range pass.Groups {
		r := g.Resource
		known := catalog.Lookup(pass.Context(), r.Type)
		if template.IsCustom(r.Type) {
			continue
		}
		if known == nil {
			checkTypeName(pass, r)
			continue
		}
		misspelled := checkPropertyNames(pass, r, known)
		if len(g.Names) > 0 && g.Presence != eval.Excluded && pass.Node(g.Names[0]) != nil {
			node := pass.Node(g.Names[0])
			checkRequired(pass, node, known, misspelled)
			checkListsOfInstances(pass, node, known)
		}
	}
	for _, node := range pass.Nodes {
		if node.Index == 0 {
			checkAttributes(pass, node.Properties.Resources)
			checkAttributes(pass, node.Metadata.Resources)
		}
	}
	for _, output := range pass.Outputs {
		checkAttributes(pass, output.Result.Resources)
	}
}

func checkTypeName(pass *Pass, r *template.Resource) {
	if r.Type == "" || template.IsCustom(r.Type) || template.IsModule(r.Type) {
		return
	}
	// A slip is in one part of the name; comparing the whole would take RDS for a slip of ECS.
	parts, meant := strings.Split(r.Type, "::"), diag.ClosestWithin(r.Type, catalog.TypeNames(pass.Context()), 2)
	if meantParts := strings.Split(meant, "::"); len(parts) == len(meantParts) {
		for i, part := range parts {
			if !strings.EqualFold(part, meantParts[i]) && nearMiss(part, meantParts[i:i+1]) == "" {
				return
			}
		}
	}
	if meant != "" {
		pass.Diagnostics.Warnf(diag.UnknownType, r.Value.Get("Type").Range, "%s is not a known resource type.", r.Type).Suggest(pass.Template.File, r.Type, meant)
	}
}

// checkPropertyNames returns the properties that seem to be there under a wrong name.
func checkPropertyNames(pass *Pass, r *template.Resource, known *catalog.Type) (misspelled []string) {
	if r.Properties.IsCall() {
		return nil
	}
	for _, entry := range r.Properties.Pairs() {
		name := entry.Key.KeyText()
		switch property := known.Property(name); {
		case property != nil && property.Kind == "String":
			checkMeantAsText(pass.Template.File, pass.Diagnostics, entry.Value)
		case property != nil:
		default:
			if meant := nearMiss(name, known.PropertyNames()); meant != "" && r.Properties.Get(meant) == nil {
				misspelled = append(misspelled, meant)
				pass.Diagnostics.Warnf(diag.UnknownProperty, entry.Key.Range, "%s is not a known property of %s.", name, r.Type).Suggest(pass.Template.File, name, meant)
			}
		}
	}
	return misspelled
}

func checkRequired(pass *Pass, node *stack.Node, known *catalog.Type, misspelled []string) {
	r := node.Group.Resource
	// A WaitCondition has its own check, and Properties that are malformed or misspelled have been reported.
	hasStrayKey := slices.ContainsFunc(r.Value.Keys(), func(key string) bool { return diag.Closest(key, []string{"Properties"}) != "" })
	if r.Type == template.WaitConditionType || r.Properties.IsCall() || r.Properties == nil && (hasStrayKey || !r.Value.Get("Properties").IsAbsent()) {
		return
	}
	var missing []string
	for _, property := range known.Properties {
		if property.Required && r.Properties.Get(property.Name) == nil && !slices.Contains(misspelled, property.Name) {
			missing = append(missing, property.Name)
		}
	}
	if len(missing) > 0 {
		pass.Diagnostics.Warnf(diag.MissingProperty, r.Key.Range, "%s needs %s under Properties.", r.Name, msg.And(missing))
	}
}

// checkListsOfInstances finds a counted resource where one value is wanted.
func checkListsOfInstances(pass *Pass, node *stack.Node, known *catalog.Type) {
	for _, m := range node.Properties.Resources {
		if !m.Group.Expanded || m.Index != eval.Every {
			continue
		}
		if property, v := known.Property(m.Property), node.Property(m.Property); property != nil && property.Kind == "String" && v.Is(value.List) && v.Range == m.Range {
			pass.Diagnostics.Warnf(diag.ListForOneValue, m.Range,
				"%s has a Count, so this is a list, but %s takes one value. Name an instance such as %s, or pick one with Fn::Select.",
				m.Group.Resource.Name, m.Property, bind.InstanceName(m.Group.Resource.Name, 0))
		}
	}
}

func checkAttributes(pass *Pass, mentions []eval.Mention) {
	for _, m := range mentions {
		if !m.Attribute.Is(value.String) || m.Attribute.Has(value.Secret) {
			continue
		}
		name, known := m.Attribute.Str, catalog.Lookup(pass.Context(), m.Group.Resource.Type)
		if name == "" {
			pass.Diagnostics.Warnf(diag.UnknownAttribute, m.Range, "The attribute's name is empty. Say which attribute of %s to read.", m.Group.Resource.Name)
			continue
		}
		if known == nil || known.AnyAttribute || slices.Contains(known.Attributes, name) {
			continue
		}
		if meant := nearMiss(name, known.Attributes); meant != "" {
			pass.Diagnostics.Warnf(diag.UnknownAttribute, m.Attribute.Range, "%s is not a known attribute of %s.", name, known.Name).Suggest(pass.Template.File, name, meant)
		} else if known.Name == template.WaitConditionType && name == "WarningData" {
			pass.Diagnostics.Warnf(diag.UnknownAttribute, m.Attribute.Range, "A WaitCondition has no WarningData. WARNING signals are in ErrorData.")
		}
	}
}

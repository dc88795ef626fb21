package complete

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/catalog"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/limits"
	"rosplay/core/internal/template"
)

// name is an offer that is yet to be spelled for its place.
type name struct {
	text, kind, detail string
	// bare means that it may be a number or a boolean.
	bare bool
}

func (r *request) offerValues() {
	var names []name
	for _, word := range r.slot.Values {
		names = append(names, name{word.Name, constantKind, gist(word.Meaning), true})
	}
	if r.slot.Role == grammar.Dotted {
		r.offerDotted()
	}
	for _, n := range append(names, r.namesForRole()...) {
		insert := r.asScalar(n.text, n.bare)
		// Other YAML readers take the version for a date.
		if n.text == template.Version && r.quote == 0 && !r.isJSON {
			insert = "'" + n.text + "'"
		}
		r.add(n.text, n.kind, n.detail, insert)
	}
}

func (r *request) namesForRole() (names []name) {
	argument := func(position int) string { return r.holder.parent.item(position).scalar() }
	switch mappings := r.root.get("Mappings"); r.slot.Role {
	case grammar.RefName:
		return slices.Concat(r.parameters(), r.locals(false), r.resources(false), r.pseudoParameters())
	case grammar.Owner:
		return append(r.resources(false), r.locals(true)...)
	case grammar.Attribute:
		return r.attributes(argument(0))
	case grammar.Dependency:
		listed := func(n name) bool {
			return r.holder.IsItem && slices.ContainsFunc(r.holder.parent.children, func(item *node) bool { return item != r.holder && item.text == n.text })
		}
		return slices.DeleteFunc(r.resources(false), listed)
	case grammar.ParameterName:
		return r.parameters()
	case grammar.ConditionName:
		return r.declared("Conditions", func(*node) string { return "condition" })
	case grammar.ParameterDefault:
		for _, allowed := range r.declaration.get("AllowedValues").members() {
			names = append(names, name{allowed.text, constantKind, "", allowed.bareText})
		}
	case grammar.MappingName:
		return keysOf([]*node{mappings})
	case grammar.FirstKey:
		return keysOf([]*node{mappings.get(argument(0))})
	case grammar.SecondKey:
		// The first key is usually computed, and then any row may be meant.
		table := mappings.get(argument(0))
		if row := table.get(argument(1)); row != nil {
			return keysOf([]*node{row})
		}
		return keysOf(table.members())
	case grammar.ResourceType:
		for _, resourceType := range catalog.TypeNames() {
			names = append(names, name{text: resourceType, kind: typeKind})
		}
	}
	return names
}

func keysOf(tables []*node) (names []name) {
	seen := map[string]bool{}
	for _, table := range tables {
		for _, entry := range table.entries() {
			if !seen[entry.Key] {
				seen[entry.Key], names = true, append(names, name{entry.Key, constantKind, "", entry.bareKey})
			}
		}
	}
	return names
}

// declared lists the names of a section, but for the one being declared and those with no detail.
func (r *request) declared(section string, detail func(*node) string) (names []name) {
	for _, d := range r.root.get(section).entries() {
		if text := detail(d); text != "" && d != r.declaration {
			names = append(names, name{text: d.Key, kind: variableKind, detail: text})
		}
	}
	return names
}

func (r *request) parameters() []name {
	return r.declared("Parameters", func(d *node) string { return strings.TrimSpace(d.get("Type").scalar() + " parameter") })
}

// locals lists those in sight. A data source is in sight of other locals only.
func (r *request) locals(onlyDataSources bool) []name {
	return r.declared("Locals", func(d *node) string {
		kind := d.get("Type").scalar()
		if template.IsDataSource(kind) {
			return either(r.slot.Place == eval.InLocal, kind, "")
		}
		return either(r.slot.Place.SeesLocals() && !onlyDataSources, "local", "")
	})
}

func (r *request) pseudoParameters() (names []name) {
	place := r.slot.Place
	hasIndex := r.inMacro || (place == eval.InProperties || place == eval.InDependsOn) && r.declaration.get("Count") != nil
	for _, word := range grammar.PseudoParameters {
		if (word.Name != template.Index || hasIndex) && (word.Name == template.NoValue || place != eval.InDeletionPolicy) {
			names = append(names, name{text: word.Name, kind: variableKind, detail: gist(word.Meaning)})
		}
	}
	return names
}

// resources lists those in sight. Instances stand in where a counted name is not expanded, and once
// a bracket has been typed.
func (r *request) resources(inPlaceholder bool) (names []name) {
	if !r.slot.Place.SeesResources() && !r.inMacro && r.slot.Role != grammar.Dependency {
		return nil
	}
	for _, d := range r.root.get("Resources").entries() {
		resourceType, count := cmp.Or(d.get("Type").scalar(), "resource"), d.get("Count")
		wantsInstances := count != nil && strings.HasPrefix(r.typed(), d.Key+"[")
		switch {
		case d == r.declaration && !wantsInstances:
		case count == nil:
			names = append(names, name{text: d.Key, kind: variableKind, detail: resourceType})
		case wantsInstances:
			for i := range r.guessCount(count) {
				names = append(names, name{text: eval.InstanceName(d.Key, i), kind: variableKind, detail: resourceType})
			}
		case inPlaceholder || r.slot.Place == eval.InMetadata:
			names = append(names, name{text: eval.InstanceName(d.Key, 0), kind: variableKind, detail: resourceType})
		default:
			names = append(names, name{text: d.Key, kind: variableKind, detail: resourceType + ", counted"})
		}
	}
	return names
}

// guessCount reads a Count that is written out or is a parameter's Default. Any other has at least [0].
func (r *request) guessCount(count *node) int {
	n, err := strconv.Atoi(cmp.Or(count.text, r.root.get("Parameters").get(count.get("Ref").scalar()).get("Default").scalar()))
	return either(err == nil, min(n, limits.Resources), 1)
}

// owner finds the declaration of a resource, an instance or a data source, or gives nil.
func (r *request) owner(name string) *node {
	resource, _, _ := strings.Cut(name, "[")
	return cmp.Or(r.root.get("Resources").get(name), r.root.get("Resources").get(resource), r.root.get("Locals").get(name))
}

func (r *request) attributes(owner string) (names []name) {
	d := r.owner(owner)
	resourceType := d.get("Type").scalar()
	var all []string
	if t := grammar.Type(resourceType); t != nil {
		all = slices.Clip(t.Attributes)
	}
	if resourceType == template.StackType {
		for _, output := range d.get("Properties").get("TemplateBody").get("Outputs").entries() {
			all = append(all, "Outputs."+output.Key)
		}
	}
	for _, attribute := range all {
		names = append(names, name{text: attribute, kind: attributeKind, detail: gist(grammar.AttributeMeaning(resourceType, attribute))})
	}
	return names
}

// afterDot narrows the span to the attribute of "Resource.Attribute", if the caret is in that part.
// Otherwise it narrows it to the resource, and returns "".
func (r *request) afterDot() (owner string) {
	typed := r.typed()
	for i := len(typed) - 1; i >= 0; i-- {
		if typed[i] == '.' && r.owner(typed[:i]) != nil && !strings.Contains(typed[:i], "].") {
			r.start += i + 1
			return typed[:i]
		}
	}
	if dot := strings.IndexByte(r.text[r.caret:r.end], '.'); dot >= 0 {
		r.end = r.caret + dot
	}
	return ""
}

// offerDotted completes the argument of !GetAtt. The long form takes no dotted name.
func (r *request) offerDotted() {
	if !r.holder.isTag {
		return
	}
	owner := r.afterDot()
	if owner == "" {
		for _, n := range append(r.resources(false), r.locals(true)...) {
			r.add(n.text, n.kind, n.detail, n.text)
		}
	}
	for _, n := range r.attributes(owner) {
		r.add(n.text, n.kind, n.detail, either(r.quote == 0, n.text, r.asString(n.text)))
	}
}

// offerPlaceholders completes a name after "${". It returns false if the caret is in none.
func (r *request) offerPlaceholders() bool {
	open := strings.LastIndex(r.text[r.from:r.caret], "${")
	if open < 0 {
		return false
	}
	typed := strings.TrimLeft(r.text[r.from+open+len("${"):r.caret], " ")
	if strings.ContainsAny(typed, "}! \t\n") {
		return false
	}
	r.start, r.end = r.caret-len(typed), r.caret
	// Without its brace, what follows the caret is the script's and not a part of the name.
	brace, rest := "}", r.text[r.caret:r.to]
	if length := strings.IndexAny(rest, "}${\n\"' /"); length >= 0 && strings.HasPrefix(strings.TrimLeft(rest[length:], " "), "}") {
		brace, r.end = "", r.caret+length
	}
	owner := r.afterDot()
	names := r.attributes(owner)
	if owner == "" {
		if r.holder.IsItem {
			for _, variable := range r.holder.parent.item(1).entries() {
				names = append(names, name{text: variable.Key, kind: variableKind, detail: "variable"})
			}
		}
		names = slices.Concat(names, r.parameters(), r.resources(true), r.pseudoParameters())
	}
	for _, n := range names {
		if n.text != template.NoValue {
			r.add(n.text, n.kind, n.detail, n.text+brace)
		}
	}
	return true
}

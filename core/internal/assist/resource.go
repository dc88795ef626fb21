package assist

import (
	"fmt"
	"slices"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/bind"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/stack"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// node is the picked instance of a group, or its first; nil if Count is 0.
func (q *question) node(g *eval.Group) *stack.Node {
	if len(g.Names) == 0 {
		return nil
	}
	return q.stack.Node(g.Names[q.scope(g, bind.InProperties).Index])
}

func (q *question) explainResource(x *Explanation, g *eval.Group) {
	r, node, attribute := g.Resource, q.node(g), q.path.Key(2)
	name := r.Name
	if g.Expanded && node != nil && attribute != "Count" && attribute != "Condition" {
		name, x.Instance, x.Instances = node.Name, node.Name, g.Names
	}
	x.Title = name
	_, evaluated := grammar.Places[attribute]
	if evaluated || attribute == "Condition" && r.Condition != nil {
		x.Title += separator + attribute
	}
	switch {
	case attribute == "Count":
		x.Conclusion = q.addCount(x, g)
	case attribute == "Condition" && r.Condition != nil, g.Presence == eval.Excluded:
		x.Conclusion = q.addPresence(x, g, name)
		if evaluated {
			x.Conclusion += " So its " + attribute + either(attribute == "Properties", " play", " plays") + " no part."
		}
	case node == nil:
		x.Conclusion = q.addCount(x, g)
	case attribute == "DependsOn":
		x.Conclusion = q.addDependsOn(x, node)
	case attribute == "DeletionPolicy":
		x.Conclusion = q.addDeletionPolicy(x, node)
	case evaluated:
		q.explainAttribute(x, node, grammar.Places[attribute])
	default:
		q.explainNode(x, node)
	}
}

func (q *question) explainAttribute(x *Explanation, node *stack.Node, place bind.Place) {
	part := q.path.OutsideCalls(2)
	if place == bind.InProperties && node.Group.Resource.HoldsTemplate(q.path.Key(3)) {
		x.Title += separator + "TemplateBody"
		x.Conclusion = "TemplateBody is another template. It is passed on as written, and nothing in it is evaluated here."
		return
	}
	x.Title = node.Name + separator + pathName(part[2:])
	subject := pathName(part[min(3, len(part)-1):])
	if len(part) == 3 {
		subject = "The " + subject + " mapping"
	}
	s := q.scope(node.Group, place)
	s.Uses = &eval.Uses{}
	x.Conclusion = q.addValue(x, subject, part.Last().Value, s)
	if names := namesOf(s.Uses.Resources); len(names) > 0 && q.path.Key(2) != "UpdatePolicy" {
		x.Conclusion += fmt.Sprintf(" It makes %s wait for %s.", node.Name, enumerate(names))
	}
}

// explainNode tells whether a resource exists and what it waits for.
func (q *question) explainNode(x *Explanation, node *stack.Node) {
	r := node.Group.Resource
	var presence, count, dependsOn string
	if r.Condition != nil {
		presence = q.addPresence(x, node.Group, node.Name)
	}
	if node.Group.Unexpanded() {
		count = q.addCount(x, node.Group)
	}
	if r.DependsOn != nil {
		dependsOn = q.addDependsOn(x, node)
	}
	references := slices.Concat(node.Properties.Resources, node.Metadata.Resources)
	if len(references) > 0 {
		x.Steps = append(x.Steps, q.references(node, references))
	}
	// A Count that worked is the least of the story, so it comes last.
	if node.Group.Expanded {
		q.addCount(x, node.Group)
	}
	waits := dependsOn
	switch {
	case len(references) > 0 && len(node.DependsOn.Mentions) > 0:
		waits = fmt.Sprintf("%s waits for %s through DependsOn, and for %s through references.",
			node.Name, enumerate(namesOf(node.DependsOn.Mentions)), enumerate(namesOf(references)))
	case len(namesOf(references)) > 0:
		names := namesOf(references)
		waits = fmt.Sprintf("%s waits for %s, because it refers to %s.", node.Name, enumerate(names), either(len(names) == 1, "it", "them"))
	case r.DependsOn == nil:
		waits = node.Name + " waits for nothing: it has no DependsOn and refers to no other resource."
	}
	x.Conclusion = sentences(presence, count, waits, either(r.Type == template.WaitConditionType, "Once started, it waits for signals to its handle.", ""))
}

func namesOf(mentions []eval.Mention) []string {
	var names []string
	type key struct {
		group *eval.Group
		index int
	}
	seen, listed := map[key]bool{}, map[string]bool{}
	for _, m := range mentions {
		if seen[key{m.Group, m.Index}] {
			continue
		}
		seen[key{m.Group, m.Index}] = true
		for _, name := range m.Names() {
			if !listed[name] {
				listed[name], names = true, append(names, name)
			}
		}
	}
	return names
}

func (q *question) references(node *stack.Node, mentions []eval.Mention) Step {
	all := q.plainStep("References", node.Group.Resource.Key.Range, enumerate(namesOf(mentions)),
		"A resource waits for every resource that it refers to.")
	seen := map[[3]string]bool{}
	for i, m := range mentions {
		label, read := m.Property, "the ID"
		if label == "" {
			label = either(i < len(node.Properties.Resources), "Properties", "Metadata")
		}
		if m.Attribute != nil {
			read = "the attribute " + q.name(m.Attribute)
		}
		names := enumerate(m.Names())
		if id := [3]string{label, read, names}; !seen[id] && names != "" {
			seen[id] = true
			if q.stepsLeft <= 0 {
				all.Children = append(all.Children, q.omitted(m.Range, len(mentions)-i))
				break
			}
			all.Children = append(all.Children, q.plainStep(label, m.Range, names, fmt.Sprintf("Reads %s of %s.", read, names)))
		}
	}
	return all
}

func (q *question) addPresence(x *Explanation, g *eval.Group, name string) string {
	clause := q.addCondition(x, g.Resource.Condition)
	switch g.Presence {
	case eval.Excluded:
		return fmt.Sprintf("%s is left out: the condition %s.", name, clause)
	case eval.Undecided:
		return fmt.Sprintf("%s may or may not be created, and is shown as if it were. The condition %s.", name, clause)
	}
	return fmt.Sprintf("%s is created: the condition %s.", name, clause)
}

func (q *question) addCount(x *Explanation, g *eval.Group) string {
	r, s := g.Resource, eval.Scope{Place: bind.InCount, Group: g}
	root := q.tracer.Trace(r.Count, s)
	var note, conclusion string
	switch {
	case root.Result.Has(value.Pending):
		conclusion = fmt.Sprintf("%s stays as one resource, because its Count %s.", r.Name, q.whyUnsettled(x, root.Result, nil))
	case !g.Expanded:
		note = q.findingIn(r.Count.Range, nil)
		conclusion = sentences(r.Name+" stays as one resource, because its Count cannot be applied.", either(note == "", "See Problems.", note))
	case len(g.Names) == 0:
		note, conclusion = "There are no instances.", r.Name+" has no instances, because its Count is 0."
	default:
		note = fmt.Sprintf("%s becomes %s.", r.Name, instances(g))
		conclusion = fmt.Sprintf("Count is %s, so %s", q.phrase(root.Result), note)
	}
	x.Steps = append(x.Steps, q.heading("Count", root, s, note))
	return conclusion
}

// instances names those of an expanded group in a few words.
func instances(g *eval.Group) string {
	switch n := len(g.Names); {
	case n == 0:
		return "no instances"
	case n > 2:
		return g.Names[0] + " to " + g.Names[n-1]
	}
	return enumerate(g.Names)
}

func (q *question) addDependsOn(x *Explanation, node *stack.Node) string {
	r, s := node.Group.Resource, q.scope(node.Group, bind.InDependsOn)
	if r.Count == nil && r.DependsOn.Has(value.HasCall) {
		return sentences("The DependsOn of "+r.Name+" cannot be used as it stands.", q.findingIn(r.DependsOn.Range, nil))
	}
	root := q.tracer.Trace(r.DependsOn, s)
	step := q.heading("DependsOn", root, s, q.dependsOnNote(root.Result, node.Group))
	x.Steps = append(x.Steps, step)
	waits, references := namesOf(node.DependsOn.Mentions), namesOf(slices.Concat(node.Properties.Resources, node.Metadata.Resources))
	switch {
	case root.Result.Has(value.Pending):
		return fmt.Sprintf("The DependsOn of %s %s.", node.Name, q.whyUnsettled(x, root.Result, node.Group))
	case len(waits) > 0:
		return fmt.Sprintf("%s waits for %s.", node.Name, enumerate(waits))
	case len(references) > 0:
		return fmt.Sprintf("DependsOn adds no wait to %s. Through its references it waits for %s.", node.Name, enumerate(references))
	case !root.Result.Truthy():
		return fmt.Sprintf("%s waits for nothing: its DependsOn comes out as %s.", node.Name, q.phrase(root.Result))
	}
	return sentences(node.Name+" waits for nothing.", step.Note)
}

// dependsOnNote tells what becomes of the entries that are not simply a resource's name.
func (q *question) dependsOnNote(result *value.Value, from *eval.Group) string {
	const mostRemarks = 4
	var remarks []string
	result.Walk(func(entry *value.Value) bool {
		remark := ""
		switch m := q.stack.Find(entry.AsString(), from); {
		case entry.Kind == value.List:
			return true
		case entry.Has(value.Pending):
		case entry.IsAbsent() || entry.Kind == value.String && entry.Str == "":
			remark = "An empty entry names no resource, so it is dropped."
		case entry.Kind != value.String:
			remark = fmt.Sprintf("DependsOn takes names, and %s is none.", q.phrase(entry))
		case m.Group == nil:
			remark = fmt.Sprintf("There is no resource named %s.", q.phrase(entry))
		case m.Group.Presence == eval.Excluded:
			remark = fmt.Sprintf("%s is ignored, because the condition %s leaves it out.", q.name(entry), m.Group.Resource.Condition.Str)
		case m.Group.Expanded && m.Index == eval.Every:
			remark = fmt.Sprintf("%s has a Count, so it stands for %s.", q.name(entry), instances(m.Group))
		}
		if remark != "" && len(remarks) < mostRemarks && !slices.Contains(remarks, remark) {
			remarks = append(remarks, remark)
		}
		return false
	})
	if len(remarks) == 0 && result.Truthy() && !result.Has(value.Pending) {
		return "What is named here must be created first."
	}
	return sentences(remarks...)
}

func (q *question) addDeletionPolicy(x *Explanation, node *stack.Node) string {
	written := node.Group.Resource.DeletionPolicy
	conclusion := q.addValue(x, "DeletionPolicy", written, q.scope(node.Group, bind.InDeletionPolicy))
	switch policy := node.DeletionPolicy.Value; {
	case q.findingIn(written.Range, nil) != "":
		return sentences(conclusion, q.findingIn(written.Range, nil))
	case policy.Has(value.Pending) || q.secret(policy):
		return conclusion
	case node.Retained():
		return fmt.Sprintf("%s When %s leaves the stack, the real resource keeps running.", conclusion, node.Name)
	}
	return fmt.Sprintf("%s When %s leaves the stack, the real resource is deleted.", conclusion, node.Name)
}

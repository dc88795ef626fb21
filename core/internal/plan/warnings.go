package plan

import (
	"cmp"
	"slices"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/graph"
	"rosplay/core/internal/stack"
)

// Between plans the update from one version to another, and adds its warnings, which are about the later
// one, to list. A resource whose Count did not come out is left out: nothing is known of it.
func Between(before *stack.Stack, after *graph.Graph, list *diag.List) []*Change {
	if !before.HasResult() || !after.Stack.HasResult() || before.Template.Transformed || after.Stack.Template.Transformed ||
		before.Template.Unreadable("Resources") || after.Stack.Template.Unreadable("Resources") {
		return nil
	}
	planner := New(func(_, _ string) bool { return false })
	changes := slices.DeleteFunc(planner.Compare(Existing(before), after), func(c *Change) bool {
		name := c.Node().Group.Resource.Name
		old, now := before.Group(name), after.Stack.Group(name)
		return old != nil && old.Unexpanded() || now != nil && now.Unexpanded()
	})
	WarnOfRenames(changes, after.Stack, list)
	for _, c := range changes {
		warnOfReplacement(c, list)
	}
	return changes
}

// WarnOfRenames reports the resources that are removed only because Count came or went.
func WarnOfRenames(changes []*Change, after *stack.Stack, list *diag.List) {
	for _, c := range changes {
		if c.Action != Remove {
			continue
		}
		old := c.Before.Group
		now := after.Group(old.Resource.Name)
		if now == nil || now.Expanded == old.Expanded || len(now.Names) == 0 || after.Node(now.Names[0]).Excluded() {
			continue
		}
		fate := "DELETES " + c.Before.Name + ", with its data,"
		if c.Before.Retained() {
			fate = "takes " + c.Before.Name + " out of the stack, where it can no longer be managed,"
		}
		verb, advice, at := "Removing", "set Count to 1 instead", now.Resource.Key.Range
		if count, found := now.Resource.Value.Entry("Count"); found {
			verb, advice, at = "Adding", "leave "+c.Before.Name+" as it is and declare the others separately", count.Range()
		}
		list.Warnf(diag.CountRename, at, "%s Count renames %s to %s. ROS matches resources by name, so the update %s and creates a new one. To keep it, %s.",
			verb, c.Before.Name, now.Names[0], fate, advice)
	}
}

// warnOfReplacement reports a replacement where it begins, not in each resource that it spreads to.
func warnOfReplacement(c *Change, list *diag.List) {
	i := slices.IndexFunc(c.Details, func(d Detail) bool {
		return d.RequiresRecreation == always && !d.hypothetical && d.Before+d.After != ""
	})
	if i < 0 {
		return
	}
	resource, cause := c.After.Group.Resource, cmp.Or(c.Details[i].Name, "Type")
	verdict := "so the resource must be deleted and created again. The update fails"
	if c.Replacement != Replaced {
		verdict = "so a different value at deployment means deleting the resource and creating it again. The update then fails"
	}
	entry, _ := resource.Properties.Entry(cause)
	list.Warnf(diag.NeedsReplacement, cmp.Or(entry.Key, resource.Key).Range,
		"%s of %s cannot change in place, %s unless its ReplacementOption is Enabled.", cause, resource.Name, verdict)
}

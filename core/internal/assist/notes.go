package assist

import (
	"cmp"
	"fmt"
	"slices"

	"rosplay/core/internal/bind"
	"rosplay/core/internal/diag"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// note says how a step's value follows from its children's.
func (q *question) note(step, parent *eval.Step, s eval.Scope) string {
	switch {
	case step.Kind == eval.SkippedStep:
		return either(step.Name == "default", "Not needed.", "This branch is not taken.")
	case step.Result.Has(value.Failed):
		return q.failureNote(step, s)
	case step.Kind == eval.ConditionStep:
		return q.conditionNote(step)
	case step.Kind == eval.PlaceholderStep:
		return q.placeholderNote(step, parent, s)
	}
	if remark := q.remarkOn(step, diag.NotOfAList, diag.WrappedBoolean, diag.DoubtfulArguments, diag.NotComputed); remark != "" {
		return remark
	}
	_, argument := step.Written.Call()
	switch {
	case step.Name == "Ref" && len(step.Args) == 0:
		return q.nameNote(argument.AsString(), nil, s)
	case step.Name == "Ref" || step.Name == "Fn::GetAtt" && len(step.Args) == 2:
		if name := step.Args[0]; name.Is(value.String) && !name.Has(value.Secret) {
			return q.nameNote(name.Str, cmp.Or(step.Args[1:]...), s)
		}
	case step.Name == "Fn::If" && len(step.Args) > 0:
		return q.ifNote(step)
	case step.Name == "Fn::Select" && len(step.Args) > 0:
		return q.selectNote(step, s)
	}
	if step.Result.Kind == value.Unknown {
		return either(funcs.Lookup(step.Name).Placement == funcs.Logic, "Undecided: ", "Stays as a call: ") + q.causesOf(step.Result).String() + "."
	}
	if step.Result.Kind == value.Null && !slices.ContainsFunc(step.Args, (*value.Value).Truthy) {
		return "It has nothing to work on, so it gives null."
	}
	return cmp.Or(q.functionNote(step), funcs.Lookup(step.Name).Summary)
}

func (q *question) failureNote(step *eval.Step, s eval.Scope) string {
	name := step.Name
	if function, argument := step.Written.Call(); function == "Ref" {
		name = argument.AsString()
	} else if function == "Fn::GetAtt" && len(argument.Items) > 0 {
		name = argument.Items[0].AsString()
	}
	innerFailed := slices.ContainsFunc(step.Children, func(child *eval.Step) bool { return child.Result.Has(value.Failed) })
	switch g := q.stack.Find(name, nil).Group; {
	case step.Kind == eval.ConditionStep && q.template.Condition(name) != nil && !innerFailed:
		return cmp.Or(q.findingIn(q.template.Condition(name).Range(), nil), "The condition has an error.")
	case name == template.Index && s.Group != nil && s.Group.Unexpanded():
		return "There are no instances until the Count of " + s.Group.Resource.Name + " comes out."
	case g != nil && g.Unexpanded() && s.Place.SeesResources():
		return "The Count of " + g.Resource.Name + " has not come out, so its instances are not known."
	case q.template.Parameter(name) != nil:
		return q.parameterNote(q.template.Parameter(name))
	case q.template.Local(name) != nil && q.template.Local(name).Kind == template.Broken:
		return cmp.Or(q.findingIn(q.template.Local(name).Range(), nil), "The local has an error.")
	}
	return cmp.Or(q.findingIn(step.Range, step.Children), either(innerFailed, "It needs a step below, which fails.", "It has an error; see Problems."))
}

func (q *question) conditionNote(step *eval.Step) string {
	switch d := q.template.Condition(step.Name); {
	case step.Result.Has(value.Pending):
		return "Undecided: " + q.causesOf(step.Result).String() + "."
	case len(step.Children) == 0 && d != nil && d.Value.Has(value.HasCall):
		return "Worked out above."
	}
	return ""
}

func (q *question) placeholderNote(step, sub *eval.Step, s eval.Scope) string {
	if len(sub.Args) == 2 && sub.Args[1].Get(step.Name) != nil {
		return "One of this Fn::Sub's own variables."
	}
	if resource, attribute, dotted := funcs.SplitAttribute(step.Name); dotted && q.stack.Find(resource, nil).Group != nil {
		return q.nameNote(resource, value.NewString(attribute, step.Range), s)
	}
	return q.nameNote(step.Name, nil, s)
}

// nameNote explains a Ref, or with an attribute an Fn::GetAtt.
func (q *question) nameNote(name string, attribute *value.Value, s eval.Scope) string {
	switch local, m := q.template.Local(name), q.stack.Find(name, nil); {
	case name == template.NoValue:
		return "Removes the key or item that it stands for. As an argument it counts as null."
	case name == template.Index && s.Group != nil && s.Index < len(s.Group.Names):
		return fmt.Sprintf("The number of this instance, %s.", s.Group.Names[s.Index])
	case slices.Contains(template.PseudoParameters, name) && q.stack.Parameters[name] != nil:
		return "The value that was entered. In a deployment, ROS supplies it."
	case slices.Contains(template.PseudoParameters, name):
		return "ROS supplies it at deployment. Enter a value to try one."
	case q.template.Parameter(name) != nil && attribute == nil:
		return q.parameterNote(q.template.Parameter(name))
	case local != nil && local.NeedsData:
		return "A local that needs a query of the cloud, so it is known only at deployment."
	case local != nil:
		return either(local.Kind == template.Macro, "A Macro local: its Value is pasted wherever it is used.", "An Eval local, which is computed once.")
	case m.Group != nil:
		return q.resourceNote(name, m.Group, attribute)
	}
	return ""
}

func (q *question) resourceNote(name string, g *eval.Group, attribute *value.Value) string {
	what := "ID"
	if attribute != nil {
		what = "attribute " + q.name(attribute)
	}
	switch {
	case g.Presence == eval.Excluded:
		return fmt.Sprintf("%s is left out, because the condition %s is false, so this gives null.", name, g.Resource.Condition.Str)
	case g.Expanded && name == g.Resource.Name && len(g.Names) == 0:
		return name + " has a Count of 0, so this is an empty list."
	case g.Expanded && name == g.Resource.Name:
		return fmt.Sprintf("%s has a Count, so this is a list: the %s of %s%s.", name, what, either(len(g.Names) > 1, "each of ", ""), instances(g))
	}
	return fmt.Sprintf("The %s of %s, known once it is created.", what, name)
}

func (q *question) parameterNote(p *template.Parameter) string {
	v, has := q.stack.Parameters[p.Name]
	switch {
	case p.FromStore():
		return "Read from the OOS parameter store at deployment."
	case !has:
		return "The parameter has no value: none was entered, and it has no Default."
	case v == nil:
		return q.finding(func(d *diag.Diagnostic) bool { return d.Severity == diag.Error && d.Parameter == p.Name })
	}
	note := "The value that was entered for the parameter."
	// Only a Default has a place in the text.
	if p.Default != nil && v.Range == p.Default.Range && !v.Range.IsZero() {
		note = "The parameter's Default."
	}
	switch {
	case p.NoEcho:
		note += " NoEcho hides it."
	case p.Type == "CommaDelimitedList" && v.Kind == value.List:
		note += " It is a CommaDelimitedList, so it comes as a list."
	}
	return note
}

func (q *question) ifNote(step *eval.Step) string {
	subject := "The condition"
	for _, child := range step.Children {
		if child.Kind == eval.ConditionStep && subject == "The condition" {
			subject = child.Name
		}
	}
	i := slices.IndexFunc(step.Children, func(child *eval.Step) bool { return child.Kind == eval.SkippedStep })
	if i < 0 {
		return subject + " is undecided, so both branches stay."
	}
	return subject + either(step.Children[i].Name == "ifFalse", " is true, so it takes the first branch.", " is false, so it takes the second branch.")
}

func (q *question) selectNote(step *eval.Step, s eval.Scope) string {
	key, collection := step.Args[0], step.Args[1]
	switch {
	case q.secret(key) || collection.Is(value.String) && q.secret(collection):
		return "What it picks depends on a NoEcho value."
	case step.Folded:
		return q.foldNote(step, q.stack.Group(collection.Str), s)
	case key.Kind == value.Unknown || collection.Kind == value.Unknown:
		return "Stays as a call: " + q.causesOf(step.Result).String() + "."
	}
	found, _ := funcs.Pick(&funcs.Runtime{}, key, collection)
	if found == nil {
		return q.missNote(key, collection) + either(len(step.Args) > 2, " A miss gives the default.", ` Without a default, a miss gives "".`)
	}
	position, isPosition := key.Integer()
	var note string
	switch {
	case collection.Kind != value.Map && funcs.IsSlice(key):
		note = fmt.Sprintf("The slice %s takes %s of the list.", q.phrase(key), q.size(found, "item"))
	case collection.Kind == value.Map || !isPosition:
		note = fmt.Sprintf("Takes the value at the key %s.", q.phrase(key))
	case position < 0:
		note = fmt.Sprintf("The key is %d, so it counts from the end of the list, where -1 is the last item.", position)
	default:
		note = fmt.Sprintf("The key is %d, so it takes item %[1]d of the list (counting from 0).", position)
	}
	if s.Place == bind.InProperties && len(q.causesOf(collection).resources) > len(q.causesOf(found).resources) {
		note += " The resource still waits for everything in the list. Only a key that is a Ref or Fn::FindInMap, over a counted resource, narrows the wait."
	}
	return note
}

// size counts a list's items, unless that would tell of a secret.
func (q *question) size(list *value.Value, noun string) string {
	if q.secret(list) {
		return "some " + noun + "s"
	}
	return plural(len(list.Items), noun)
}

func (q *question) missNote(key, collection *value.Value) string {
	switch n := len(collection.Items); {
	case key.Kind == value.Null:
		return "The key is null."
	case q.secret(collection):
		return fmt.Sprintf("There is nothing at %s.", q.phrase(key))
	case !collection.Truthy():
		return "There is nothing to pick from."
	case collection.Kind != value.List:
		return fmt.Sprintf("There is no key %s.", q.phrase(key))
	case n == 1:
		return fmt.Sprintf("The key is %s, but the list has only item 0.", q.phrase(key))
	default:
		return fmt.Sprintf("The key is %s, but the list has only items 0 to %d.", q.phrase(key), n-1)
	}
}

func (q *question) foldNote(step *eval.Step, g *eval.Group, s eval.Scope) string {
	key := q.phrase(step.Args[0])
	if step.Picked == nil {
		return fmt.Sprintf("The key is %s, which is past the last instance of %s, so it gives the default.", key, g.Resource.Name)
	}
	names := make([]string, len(step.Picked))
	for i, position := range step.Picked {
		names[i] = g.Names[position]
	}
	note := fmt.Sprintf("%s has a Count, and the key %s picks %s.", g.Resource.Name, key, cmp.Or(enumerate(names), "no instance"))
	if s.Place == bind.InProperties && len(names) > 0 && len(names) < len(g.Names) {
		note += " ROS does this while it applies Count, so the other instances are not waited for."
	}
	return note
}

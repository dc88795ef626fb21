package assist

import (
	"cmp"
	"fmt"
	"strings"

	"rosplay/core/internal/calc"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/value"
)

// functionNote explains a call that was computed. It gives "" where the function's summary says it all.
func (q *question) functionNote(step *eval.Step) string {
	args, result := step.Args, step.Result
	if len(args) == 0 {
		return ""
	}
	switch step.Name {
	case "Fn::Calculate":
		return q.calculateNote(args, result)
	case "Fn::Equals":
		return q.equalsNote(args[0], args[1], result)
	case "Fn::And", "Fn::Or":
		return connectiveNote(step.Name == "Fn::Or", result.Truthy())
	case "Fn::Not":
		return either(result.Truthy(), "The opposite of false.", "The opposite of true.")
	case "Fn::Min", "Fn::Max":
		if result.Kind == value.Null {
			return "A null among the numbers gives null."
		}
		return fmt.Sprintf("The %s of %s.", either(step.Name == "Fn::Min", "smallest", "largest"), q.phrases(args))
	case "Fn::Add":
		return q.addNote(args, result)
	case "Fn::Avg":
		return fmt.Sprintf("The mean of %s, rounded to %s decimal places.", q.phrase(args[1]), q.phrase(args[0]))
	case "Fn::Replace":
		return q.replaceNote(args[0], args[1])
	case "Fn::Sub":
		return either(len(step.Children) > 0, "The text with each ${…} filled in.", "The text has no placeholders to fill in.")
	case "Fn::Join":
		return fmt.Sprintf("Joins %s with %s between them.", q.size(args[1], "item"), either(args[0].Str == "" && !q.secret(args[0]), "nothing", q.phrase(args[0])))
	case "Fn::Split":
		return fmt.Sprintf("Cuts %s at each %s. Nothing is trimmed.", q.phrase(args[1]), q.phrase(args[0]))
	case "Fn::FindInMap":
		return fmt.Sprintf("The entry at Mappings › %s › %s › %s.", q.key(args[0]), q.key(args[1]), q.key(args[2]))
	case "Fn::Length":
		return "The number of " + cmp.Or(map[value.Kind]string{value.String: "characters", value.Map: "keys"}[args[0].Kind], "items") + " in " + q.phrase(args[0]) + "."
	case "Fn::Contains":
		return q.memberNote(args[1], args[0], result.Truthy())
	case "Fn::Index":
		if result.Kind == value.Null {
			return q.memberNote(args[0], args[1], false)
		}
		return fmt.Sprintf("The position of %s in the list, counting from 0.", q.phrase(args[0]))
	case "Fn::GetJsonValue":
		return fmt.Sprintf("The value at the key %s, always as text; null if there is none.", q.phrase(args[0]))
	case "Fn::ListMerge":
		return fmt.Sprintf("%s, one after the other.", plural(len(args), "list"))
	}
	return ""
}

func (q *question) key(v *value.Value) string { return either(q.hidden, value.Mask, q.name(v)) }

func (q *question) calculateNote(args []*value.Value, result *value.Value) string {
	numbers := cmp.Or(args[2:]...).Members()
	if q.secret(args...) {
		return "Arithmetic on a NoEcho value."
	}
	operands := make([]string, len(numbers))
	for i, number := range numbers {
		operands[i] = number.Text()
	}
	written := args[0].Str
	exact, filled, err := calc.Evaluate(written, operands)
	if err != nil || len(filled) > valueWidth || len(written) > valueWidth {
		return ""
	}
	note := spaced(filled) + " = " + exact.Text()
	if filled != written {
		note = spaced(written) + " becomes " + note
	}
	if !value.Equal(exact, result) {
		note += ", rounded to " + plural(int(args[1].Int), "decimal place")
	}
	switch {
	case strings.Contains(written, "//"):
		note += " (// divides and rounds down" + either(strings.ContainsAny(written, "+-") && !strings.Contains(written, "("), ", before any + or -)", ")")
	case strings.Contains(written, "/") && exact.Kind == value.Int:
		note += " (dividing two integers drops the fraction)"
	case strings.Contains(written, "%"):
		note += " (% gives the remainder)"
	}
	return note + "."
}

// spaced sets blanks around each + and - between two terms, which shows what binds tighter.
func spaced(expression string) string {
	var out strings.Builder
	afterTerm := false
	for _, c := range strings.Join(strings.Fields(expression), "") {
		if afterTerm && (c == '+' || c == '-') {
			out.WriteString(" " + string(c) + " ")
		} else {
			out.WriteRune(c)
		}
		afterTerm = strings.ContainsRune("0123456789.)}", c)
	}
	return out.String()
}

func (q *question) equalsNote(a, b, result *value.Value) string {
	switch {
	case q.secret(a, b):
		return fmt.Sprintf("Compares %s with %s.", q.phrase(a), q.phrase(b))
	case result.Truthy():
		return fmt.Sprintf("%s equals %s.", q.phrase(a), q.phrase(b))
	case looksAlike(a, b):
		return fmt.Sprintf("They look alike, but %s is not %s: Fn::Equals never converts text. Write both as the same type.", a.Describe(), b.Describe())
	}
	return fmt.Sprintf("%s differs from %s.", q.phrase(a), q.phrase(b))
}

// looksAlike reports whether two values differ only in that one is text.
func looksAlike(a, b *value.Value) bool {
	if b.Kind == value.String {
		a, b = b, a
	}
	if a.Kind != value.String || !b.IsNumber() {
		return false
	}
	number := a.Numeric()
	return strings.EqualFold(a.Str, b.Text()) || number != nil && value.Equal(number, b)
}

func connectiveNote(isOr, result bool) string {
	switch {
	case isOr && result:
		return "At least one of its conditions is true."
	case isOr:
		return "None of its conditions is true."
	case result:
		return "All of its conditions are true."
	}
	return "At least one of its conditions is false."
}

func (q *question) addNote(terms []*value.Value, result *value.Value) string {
	switch result.Kind {
	case value.Null:
		return "A null among the terms gives null."
	case value.List:
		return "The lists, one after the other."
	case value.Map:
		return "The mappings merged. A later key wins."
	}
	return "The sum of " + q.phrases(terms) + "."
}

func (q *question) replaceNote(replacements, text *value.Value) string {
	if q.secret(replacements, text) || len(replacements.Entries) == 0 {
		return ""
	}
	var changes []string
	for _, entry := range replacements.Entries {
		changes = append(changes, q.phrase(entry.Key)+" with "+q.phrase(entry.Value))
	}
	return fmt.Sprintf("In %s, replaces %s.", q.phrase(text), enumerate(changes))
}

func (q *question) memberNote(item, list *value.Value, found bool) string {
	if q.secret(item, list) {
		return ""
	}
	note := fmt.Sprintf("%s is %s %s.", q.phrase(item), either(found, "in", "not in"), q.phrase(list))
	for _, member := range list.Items {
		if !found && looksAlike(item, member) {
			return fmt.Sprintf("%s Text is never converted, so %s does not count.", note, member.Describe())
		}
	}
	return note
}

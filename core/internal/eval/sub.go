package eval

import (
	"strings"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// subPart is a piece of an Fn::Sub text and where it is written.
type subPart struct {
	funcs.Part
	at source.Range
}

// partsOf cuts a text once, however many instances use it.
func (e *Evaluator) partsOf(text *value.Value) []subPart {
	if parts, found := e.subTexts[text]; found {
		return parts
	}
	// Quoting and indentation make the source differ from the text, so each placeholder is looked
	// for after the one before. One that a line break or an escape has changed gets the whole range.
	const mostMisses = 8
	cut := funcs.Parts(text.Str)
	parts, rest, misses := make([]subPart, len(cut)), text.Range, 0
	for i, part := range cut {
		parts[i] = subPart{part, text.Range}
		if !part.IsPlaceholder && !part.IsEscape || misses == mostMisses {
			continue
		}
		if at := e.Template.File.Find(rest, part.Written); at.IsZero() {
			misses++
		} else {
			parts[i].at, rest.Start = at, at.End
		}
	}
	e.subTexts[text] = parts
	return parts
}

func (e *Evaluator) sub(c site, s Scope) *value.Value {
	args := e.evalAll(c.written, s)
	text, ok := e.subText(c, args[0], s)
	if !ok {
		return nil
	}
	args[0] = text
	if err := c.function.Check(args, false); err != nil && e.complain(c.node, err, s) {
		return nil
	}
	var variables *value.Value
	if c.listed {
		variables = args[1]
	}
	for _, entry := range variables.Pairs() {
		if entry.Key.Kind != value.String {
			e.errorf(s, diag.InvalidArguments, entry.Key.Range, "Fn::Sub takes strings as the names of its variables, not %s. Put it in quotes.", entry.Key.Describe())
			return nil
		}
	}
	switch {
	case text.Kind == value.Unknown:
		return c.remain(args)
	case variables.Is(value.Unknown):
		// Any name may turn out to be a variable, so none is wrong and none is filled in; edges still count.
		s.quiet, s.trace = true, nil
		e.fill(c, args, nil, s)
		return c.remain(args)
	}
	return e.fill(c, args, variables, s)
}

// subText holds the first argument to the forms that the service takes, and gives its text.
func (e *Evaluator) subText(c site, evaluated *value.Value, s Scope) (*value.Value, bool) {
	written := e.paste(c.written[0], s)
	function, name := written.Call()
	switch {
	case function == "" || written.Kind == value.Unknown:
		return written, true
	case evaluated.Has(value.Failed):
		return nil, false
	case c.listed && function == "Ref" && e.Find(name.AsString(), nil).Group == nil:
		if evaluated.Kind == value.Unknown {
			return evaluated, true
		}
		return value.NewString(evaluated.Text(), evaluated.Range).With(evaluated.Flags & value.Secret), true
	}
	e.errorf(s, diag.InvalidArguments, c.written[0].Range,
		"Fn::Sub needs its text written out; it cannot come from %s. Put a placeholder in the text, and the call among the variables.", written.Describe())
	return nil, false
}

// substitution builds the result of an Fn::Sub: runs of known text between unknown placeholders.
type substitution struct {
	run strings.Builder
	// remaining is the text, escaped again, up to the last unknown placeholder.
	remaining strings.Builder
	variables []value.Entry
	flags     value.Flags
	// unescapable means that the known text cannot be written around the unknown placeholders.
	unescapable bool
}

func (b *substitution) endRun(moreFollows bool) {
	escaped, ok := funcs.Escape(b.run.String(), moreFollows)
	b.remaining.WriteString(escaped)
	b.unescapable = b.unescapable || !ok
	b.run.Reset()
}

func (e *Evaluator) fill(c site, args []*value.Value, variables *value.Value, s Scope) *value.Value {
	text := args[0]
	parts := e.partsOf(text)
	if !e.reserve(len(text.Str), c.node.Range) || !e.Spend(len(parts)*(1+len(variables.Pairs())/keysPerStep), c.node.Range) {
		return abandoned
	}
	b := substitution{flags: text.Flags}
	b.run.Grow(len(text.Str))
	failed := false
	for _, part := range parts {
		if part.IsPlaceholder || part.IsEscape {
			part = e.withInnerIndex(part, variables, s)
		}
		if !part.IsPlaceholder {
			b.run.WriteString(part.Text())
			continue
		}
		v, variable := e.placeholder(part, text.Flags&value.Secret, variables, s)
		switch {
		case v == nil:
			failed = true
			continue
		case v.Has(value.Pending):
			b.endRun(true)
			b.remaining.WriteString(part.Written)
			if variable.Key != nil {
				b.variables = append(b.variables, variable)
			}
		case e.reserve(int(v.Size), c.node.Range):
			b.run.WriteString(v.Text())
		}
		b.flags |= v.Flags
	}
	kept := b.flags & (value.Secret | value.Failed)
	switch {
	case failed:
		return nil
	case b.flags&value.Pending == 0:
		return value.NewString(b.run.String(), c.node.Range).With(kept)
	}
	if b.endRun(false); b.unescapable {
		return c.remain(args).With(kept)
	}
	args = []*value.Value{value.NewString(b.remaining.String(), text.Range).With(kept & value.Secret)}
	if c.listed = len(b.variables) > 0; c.listed {
		args = append(args, value.NewMap(value.Merge(nil, b.variables, func(first, _ *value.Value) *value.Value { return first }), variables.Range))
	}
	return c.remain(args).With(kept)
}

// withInnerIndex fills in an ${ALIYUN::Index} that stands inside another placeholder.
func (e *Evaluator) withInnerIndex(part subPart, variables *value.Value, s Scope) subPart {
	if s.knowsIndex() && strings.Contains(part.Name, "${") && variables.Get(template.Index) == nil {
		s.readIndex()
		part.Written, part.Name = funcs.FillIndex(part.Written, s.Index), funcs.FillIndex(part.Name, s.Index)
	}
	return part
}

// placeholder gives the value of a ${name}, and the variable that it came from, if any.
func (e *Evaluator) placeholder(part subPart, secret value.Flags, variables *value.Value, s Scope) (v *value.Value, variable value.Entry) {
	name := func(text string) *value.Value { return value.NewString(text, part.at).With(secret) }
	r := reference{name: name(part.Name), at: part.at}
	s = s.begin(Step{Kind: PlaceholderStep, Name: nameOf(r.name), Range: part.at})
	resource, attribute, dotted := funcs.SplitAttribute(part.Name)
	if !dotted {
		variable, _ = variables.Entry(part.Name)
	}
	switch {
	case !strings.ContainsFunc(part.Name, isASCIILetter):
		e.offerEscape(e.errorf(s, diag.InvalidArguments, part.at, "A placeholder of Fn::Sub needs a name with a letter in it."), r)
	case variable.Key != nil:
		v = variable.Value
	case strings.Contains(part.Name, "${") && strings.Contains(part.Name, template.Index) && !s.knowsIndex():
		v = e.index(r, s)
	case !dotted || e.Find(resource, nil).Group == nil && e.Find(part.Name, nil).Group != nil:
		v = e.lookUp(r, s)
	default:
		r.name, r.attribute = name(resource), name(attribute)
		r.attribute.Range = e.Template.File.Find(source.Span(max(int(part.at.Start), int(part.at.End)-len(attribute)-1), int(part.at.End)), attribute).Or(part.at)
		v = e.readResource(r, s)
	}
	if v == nil {
		s.end(abandoned)
	} else {
		s.end(v)
	}
	return v, variable
}

func isASCIILetter(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' }

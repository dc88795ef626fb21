// Package complete offers what may be typed at a caret. Text that is being typed seldom parses, so it
// has a reader of its own, which makes a rough outline of any YAML or JSON and finds the caret in it.
// Package grammar says what may stand there, the outline supplies the declared names, and the token
// around the caret decides how each offer is written. Nothing is evaluated.
//
// Offers are not narrowed to what has been typed: the editor does that, with its fuzzy matching.
package complete

import (
	"strings"

	"rosplay/core/internal/assist/grammar"
	"rosplay/core/internal/eval"
	"rosplay/core/internal/funcs"
	"rosplay/core/internal/limits"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
)

// Completions are what may be typed at a caret.
type Completions struct {
	Span  source.EditorSpan `json:"span"`
	Items []Item            `json:"items"`
}

// Item is one offer. Insert replaces the span; without it, Label does.
//
//ts:name CompletionItem
type Item struct {
	Label  string `json:"label"`
	Kind   string `json:"kind" ts:"'section' | 'attribute' | 'type' | 'property' | 'function' | 'variable' | 'constant'"`
	Detail string `json:"detail,omitempty"`
	Insert string `json:"insert,omitempty"`
}

// The kinds of Item.
const (
	sectionKind   = "section"
	attributeKind = "attribute"
	typeKind      = "type"
	propertyKind  = "property"
	functionKind  = "function"
	variableKind  = "variable"
	constantKind  = "constant"
)

// request is one caret with its surroundings, and the offers so far.
type request struct {
	text   string
	caret  int
	isJSON bool
	*spot
	// root is the template that the caret is in, and declaration the entry of its section, if any.
	root, declaration *node
	slot              grammar.Slot
	inMacro           bool

	// start and end are what an offer replaces.
	start, end int
	items      []Item
}

// At completes the text at a caret, given in UTF-16 units.
func At(text string, caret int) Completions {
	file := source.NewFile(text)
	offset := file.Offset(caret)
	r := request{text: text, caret: offset, start: offset, end: offset, items: []Item{}}
	if len(text) <= limits.TemplateBytes {
		r.isJSON = strings.HasPrefix(strings.TrimLeft(text, "\ufeff \t\r\n"), "{") && !startsAsFlowYAML(text)
		if r.root, r.spot = read(text, offset, r.isJSON); r.spot != nil {
			r.locate()
			r.offer()
		}
	}
	return Completions{Span: file.EditorSpan(source.Span(r.start, r.end)), Items: r.items}
}

// startsAsFlowYAML reports whether the first key after an opening brace is complete and has no quotes.
func startsAsFlowYAML(text string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(text, "\ufeff \t\r\n{"), "\n")
	return !strings.HasPrefix(first, `"`) && strings.Contains(first, ": ")
}

// locate finds the slot. Inside a nested stack's TemplateBody, that is the template.
func (r *request) locate() {
	lineage := r.holder.lineage()
	for len(lineage) >= 4 && lineage[0].Key == "Resources" && lineage[2].Key == "Properties" &&
		(&template.Resource{Type: lineage[1].get("Type").scalar()}).HoldsTemplate(lineage[3].Key) {
		r.root, lineage = lineage[3], lineage[4:]
	}
	if len(lineage) >= 2 {
		r.declaration = lineage[1]
	}
	path := make([]grammar.Step, len(lineage))
	for i, n := range lineage {
		path[i] = n.Step
	}
	r.slot = grammar.At(path, r.declaredType())
	// A Macro is pasted where it is used, so it may hold what an Eval local may not.
	r.inMacro = len(lineage) > 0 && lineage[0].Key == "Locals" && (r.declaredType() == "" || r.declaredType() == "Macro")
}

func (r *request) declaredType() string { return r.declaration.get("Type").scalar() }

func (r *request) offer() {
	if r.isTag {
		r.start, r.end = r.from, r.to
		r.offerTags()
		return
	}
	if r.slot.Role == grammar.SubText && r.mayBeValue && r.offerPlaceholders() {
		return
	}
	if !r.findWord() {
		return
	}
	others := len(r.holder.children) - either(r.entry == nil, 0, 1)
	// Where a value may stand too, a word in quotes or in a flow list is seldom meant as a key.
	seemsValue := r.mayBeValue && (r.inFlow || r.quote != 0 && len(r.slot.Keys) == 0 && !r.slot.HasProperties)
	if r.mayBeKey && !seemsValue && (others == 0 || !r.holder.children[0].IsItem) {
		r.offerKeys(others == 0)
	}
	if r.mayBeValue && (others == 0 || !r.mayBeKey) {
		r.offerValues()
		if (!r.mayBeKey || r.inFlow) && others == 0 && r.quote == 0 && (r.typed() == "" || strings.HasPrefix(r.typed(), "Fn:")) {
			r.offerTags()
		}
	}
}

func (r *request) typed() string { return r.text[r.start:r.caret] }

// findWord settles what an offer replaces: the token, unless it is prose or its end is in doubt.
func (r *request) findWord() bool {
	if r.quote == '|' || strings.Contains(r.text[r.from:r.caret], "\n") || strings.HasPrefix(r.text[r.from:], "*") {
		return false
	}
	r.start, r.end = r.from, r.to
	// An opening quote alone takes the rest of the line, or pairs up with the next string's.
	if rest := r.text[r.caret:r.to]; r.quote != 0 && (!r.closed || strings.ContainsAny(rest, ",}\n")) {
		r.end, r.closed, r.entry = r.nameEnd(r.caret), false, nil
	}
	return true
}

func (r *request) nameEnd(from int) int {
	rest := r.text[from:r.to]
	if length := strings.IndexAny(rest, " \t\r\n,{}[]\"'$/\\"); length >= 0 {
		rest = rest[:length]
	}
	return from + len(strings.TrimRight(rest, ":"))
}

func (r *request) add(label, kind, detail, insert string) {
	r.items = append(r.items, Item{label, kind, detail, either(insert == label, "", insert)})
}

func (r *request) offerKeys(isAlone bool) {
	if r.entry == nil {
		r.takeClosingQuote()
	}
	for _, word := range r.slot.Keys {
		r.offerKey(word.Name, either(r.holder == r.root, sectionKind, attributeKind), gist(word.Meaning))
	}
	if t := grammar.Type(r.declaredType()); r.slot.HasProperties && t != nil {
		for _, required := range []bool{true, false} {
			for i := range t.Properties {
				if p := &t.Properties[i]; p.Required == required {
					r.offerKey(p.Name, propertyKind, grammar.Facts(p))
				}
			}
		}
	}
	// Any key of free data could be a call, so functions wait for a word that starts like one.
	typed := r.typed()
	startsCall := strings.HasPrefix("Ref", typed) || strings.HasPrefix("Fn::", typed) || strings.HasPrefix(strings.ToLower(typed), "fn:")
	if isAlone && startsCall && !(r.slot.HasProperties && len(typed) < len("Fn")) {
		for _, f := range r.functions() {
			r.offerKey(f.Name, functionKind, arguments(f))
		}
	}
	if isAlone && r.slot.Role == grammar.ConditionName && r.slot.InExpression && !r.mayBeValue {
		r.offerKey("Condition", attributeKind, "A condition, by its name")
	}
}

func (r *request) offerKey(name, kind, detail string) {
	if there := r.holder.get(name); there == nil || there == r.entry {
		r.add(name, kind, detail, r.asKey(name))
	}
}

func (r *request) functions() (allowed []*funcs.Function) {
	// Only a counted resource may compute its DependsOn.
	if r.slot.Place == eval.InDependsOn && r.declaration.get("Count") == nil {
		return nil
	}
	for _, f := range funcs.All {
		if r.slot.Allows(f) {
			allowed = append(allowed, f)
		}
	}
	return allowed
}

func (r *request) offerTags() {
	// One node cannot carry two tags.
	if r.isJSON || r.holder.isTag {
		return
	}
	blank := either(isBlank(byteAt(r.text, r.end)), "", " ")
	for _, f := range r.functions() {
		r.add(either(strings.HasPrefix(r.typed(), "Fn:"), f.Name, grammar.Tag(f)), functionKind, arguments(f), grammar.Tag(f)+blank)
	}
}

// arguments is a function's signature without its name.
func arguments(f *funcs.Function) string { return strings.ReplaceAll(f.Signature(), f.Name+": ", "") }

// gist is the first sentence of a meaning, without its stop.
func gist(meaning string) string {
	first, _, _ := strings.Cut(meaning, ". ")
	return strings.TrimSuffix(first, ".")
}

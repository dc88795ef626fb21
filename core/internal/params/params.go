// Package params gives parameters their values: the supplied one, else the Default, converted to
// the declared type and held to the constraints. A parameter without a value is no fault here.
package params

import (
	"fmt"
	"slices"

	"rosplay/core/internal/diag"
	"rosplay/core/internal/pattern"
	"rosplay/core/internal/source"
	"rosplay/core/internal/template"
	"rosplay/core/internal/value"
)

// Values holds parameters and pseudo parameters by name. One that has no value is absent, and one
// whose error was reported is present and nil.
type Values map[string]*value.Value

// Bind settles every parameter. Supplied is a Map; a null in it counts as not supplied.
func Bind(t *template.Template, supplied *value.Value, list *diag.List) Values {
	values, b := Values{}, &binder{template: t, list: list}
	given := map[string]*value.Value{}
	for _, entry := range supplied.Pairs() {
		switch name := entry.Key.Str; {
		case entry.Value.IsAbsent():
		case t.Parameter(name) != nil:
			given[name] = entry.Value
		case slices.Contains(template.PseudoParameters, name):
			values[name] = value.NewString(entry.Value.Text(), source.Range{})
		case !t.Unreadable("Parameters"):
			reportUndeclared(t, name, list)
		}
	}
	for _, p := range t.Parameters {
		switch {
		case p.Type == "":
			values[p.Name] = nil
			continue
		case p.FromStore() && (given[p.Name] != nil || !p.Default.Is(value.Null)):
			continue
		case p.Default.Is(value.Null):
			values[p.Name] = p.Default
		case p.Default != nil:
			values[p.Name] = b.settle(p, p.Default)
		}
		if v := given[p.Name]; v != nil {
			values[p.Name] = b.settle(p, v)
		}
	}
	return values
}

type binder struct {
	template *template.Template
	list     *diag.List
	patterns pattern.Budget
	// unpacked counts the bytes of text that were turned into lists and mappings.
	unpacked int
}

func (b *binder) settle(p *template.Parameter, raw *value.Value) *value.Value {
	v, fault := b.convert(p, raw)
	if fault == "" {
		if fault = b.violation(p, v); fault == "" {
			if p.NoEcho {
				return v.Concealed()
			}
			return v
		}
		if description := template.Localize(p.Value.Get("ConstraintDescription")); description != "" {
			fault += ": " + description
		}
	}
	if b.unpacked > mostUnpacked {
		b.list.Errorf(diag.LimitExceeded, source.Range{}, "Past a limit: the lists and JSON in parameters take more than %d MB of text. Make them smaller.", mostUnpacked>>20)
		return nil
	}
	subject, shown := "The value", " ("+raw.Brief(60)+")"
	if raw == p.Default {
		subject = "The Default"
	}
	if p.NoEcho {
		shown = ""
	}
	d := b.list.Add(&diag.Diagnostic{
		Severity: diag.Error, Code: diag.InvalidParameterValue, Range: raw.Range, Parameter: p.Name, Supplied: raw != p.Default,
		Message: diag.Sentence(fmt.Sprintf("%s of %s%s %s", subject, p.Name, shown, fault)),
	})
	if raw.Is(value.String) && !p.NoEcho {
		d.Suggest(b.template.File, raw.Str, diag.Closest(raw.Str, texts(p.AllowedValues.Members())))
	}
	return nil
}

func reportUndeclared(t *template.Template, name string, list *diag.List) {
	names := append(t.Root.Get("Parameters").Keys(), template.PseudoParameters...)
	list.Add(&diag.Diagnostic{
		Severity: diag.Warning, Code: "undeclared-parameter", Parameter: name, Supplied: true,
		Message: fmt.Sprintf("A value was given for %s, which the template does not declare. The service would refuse it.", name),
	}).Suggest(t.File, name, diag.Closest(name, names))
}

func texts(values []*value.Value) []string {
	all := make([]string, len(values))
	for i, v := range values {
		all[i] = v.KeyText()
	}
	return all
}

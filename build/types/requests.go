package main

import (
	"go/ast"
	"strings"
)

// requestFields writes the table with which the library notices a field that the engine would not read.
func (t *translator) requestFields(methods []*method) string {
	text := "/** The fields of an object, or of each object in a list; null for any other value. */\n" +
		"export type Fields = { [name: string]: Fields } | null;\n\nexport const REQUEST_FIELDS: Record<string, Fields> = {\n"
	for _, m := range methods {
		if m.public {
			text += "  " + m.name + ": " + t.fieldsOf(m.scope, m.requestType()) + ",\n"
		}
	}
	return text + "};\n"
}

func (t *translator) fieldsOf(in scope, e ast.Expr) string {
	switch e := e.(type) {
	case *ast.StarExpr:
		return t.fieldsOf(in, e.X)
	case *ast.ArrayType:
		return t.fieldsOf(in, e.Elt)
	case *ast.StructType:
		var entries []string
		for _, field := range e.Fields.List {
			if key, _, _ := strings.Cut(tagOf(field, "json"), ","); field.Names == nil {
				entries = append(entries, strings.TrimSuffix(strings.TrimPrefix(t.fieldsOf(in, field.Type), "{ "), " }"))
			} else if key != "" && key != "-" {
				entries = append(entries, key+": "+t.fieldsOf(in, field.Type))
			}
		}
		return "{ " + strings.Join(entries, ", ") + " }"
	}
	if named := t.lookUp(in, e); named != nil {
		return t.fieldsOf(named.scope, named.spec.Type)
	}
	return "null"
}

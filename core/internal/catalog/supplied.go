package catalog

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"

	"rosplay/core/internal/request"
)

// replies is the user's own GetResourceType replies, each parsed when first asked for.
type replies struct {
	text  string
	names []string
	types map[string]func() *Type
}

// lastReplies saves reading them again on every keystroke.
var lastReplies atomic.Pointer[replies]

func supplied(ctx *request.Context) *replies {
	if last := lastReplies.Load(); last != nil && last.text == ctx.Schemas {
		return last
	}
	r := &replies{text: ctx.Schemas, types: map[string]func() *Type{}}
	for _, reply := range gjson.Parse(ctx.Schemas).Array() {
		if name := reply.Get("ResourceType").Str; name != "" {
			r.names = append(r.names, name)
			r.types[name] = sync.OnceValue(func() *Type { return parseType(reply) })
		}
	}
	lastReplies.Store(r)
	return r
}

// override gives the user's type, with what only the catalog says of it.
func override(own, builtIn *Type) *Type {
	t := *own
	t.Source, t.Page = Supplied, ""
	if builtIn == nil {
		return &t
	}
	t.Page, t.Ref, t.IDAttribute = builtIn.Page, builtIn.Ref, builtIn.IDAttribute
	t.attributes.Properties = slices.Clone(t.attributes.Properties)
	for i := range t.attributes.Properties {
		a := &t.attributes.Properties[i]
		if known := builtIn.Attribute(a.Name); known != nil {
			a.Kind, a.Item, a.RelatedTo = cmp.Or(a.Kind, known.Kind), known.Item, known.RelatedTo
		}
	}
	return &t
}

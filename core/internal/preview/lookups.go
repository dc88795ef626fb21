package preview

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"rosplay/core/internal/funcs"
	"rosplay/core/internal/msg"
	"rosplay/core/internal/sample"
	"rosplay/core/internal/value"
)

// sampleTime is 2030-01-01 at midnight, UTC.
const sampleTime = 1_893_456_000

// LookUp answers a call that gave nothing: one that asks the cloud, or one that reads a key from an
// invented value whose keys nobody knows.
func (c *cloud) LookUp(function string, args []*value.Value) *value.Value {
	if len(args) == 0 || slices.ContainsFunc(args, func(arg *value.Value) bool { return arg.Has(value.Pending) }) {
		return nil
	}
	switch last := args[len(args)-1]; function {
	case "Fn::GetAZs":
		region := cmp.Or(args[0].AsString(), c.region())
		zones := []*value.Value{sample.String(sample.Zone(region, 0)), sample.String(sample.Zone(region, 1)), sample.String(sample.Zone(region, 2))}
		return c.lookedUp(function, region, sample.List(zones))
	case "Fn::GetStackOutput":
		if len(args) > 1 && args[0].Is(value.String) && args[1].Is(value.String) {
			return c.lookedUp(function, args[0].Str+"."+args[1].Str, sample.Field(args[1].Str, c.region()))
		}
	case "Fn::MarketplaceImage":
		return c.lookedUp(function, args[0].Text(), sample.Field("ImageId", c.region()))
	case "Fn::FormatTime":
		return c.formatTime(args)
	case "Fn::Select", "Fn::GetJsonValue":
		if len(args) > 1 && args[0].Is(value.String) && (args[1].Kind == value.Map || function == "Fn::GetJsonValue" || args[1].Str == value.Mask) {
			return c.field(args[0].Str, args[1])
		}
	case "Fn::SelectMapList":
		if item := c.field(args[0].AsString(), last); item != nil {
			return sample.List(slices.Repeat([]*value.Value{item}, len(last.Items)))
		}
	case "Fn::Jq":
		return c.query(args)
	}
	return nil
}

func (c *cloud) lookedUp(function, subject string, v *value.Value) *value.Value {
	return c.use(Sample{Key: function + " " + subject, Kind: LookedUp, Value: v, Origin: msg.New("It is looked up at deployment, so this result is made up.")})
}

func (c *cloud) formatTime(args []*value.Value) *value.Value {
	ctx := c.stack.Context()
	if ctx.Now != nil {
		return nil
	}
	ctx.Now = new(int64(sampleTime))
	defer func() { ctx.Now = nil }()
	if v, _ := funcs.Lookup("Fn::FormatTime").Call(&funcs.Call{Runtime: &c.stack.Runtime, Args: args}); v != nil {
		return v.Derived(value.Invented)
	}
	return nil
}

// field gives a sample for a key that an invented value lacks.
func (c *cloud) field(key string, from *value.Value) *value.Value {
	switch {
	case from.AsString() == value.Mask:
		return from
	case key == "" || !from.Has(value.Invented):
		return nil
	}
	return sample.Field(key, c.region())
}

// query takes the last key that a jq script names for what it reads.
func (c *cloud) query(args []*value.Value) *value.Value {
	if len(args) != 3 {
		return nil
	}
	key := "result"
	for _, step := range strings.Split(args[1].AsString(), ".")[1:] {
		if end := strings.IndexFunc(step+" ", func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }); end > 0 {
			key = step[:end]
		}
	}
	v := c.field(key, args[2])
	if v != nil && args[0].AsString() == "All" {
		return sample.List([]*value.Value{v})
	}
	return v
}

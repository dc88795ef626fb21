package core_test

import (
	"fmt"
	"strings"
	"testing"

	"rosplay/core"
)

// numbered joins count copies of a format that takes a number.
func numbered(count int, format string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ", ")
}

func in300Instances(properties string) string {
	return "Resources: {A: {Type: Custom::A, Count: 300, Properties: {" + properties + "}}}"
}

func TestSuggestionsStopAtTheirShare(t *testing.T) {
	name, given := strings.Repeat("a", 70)+"%04d", core.Parameters{}
	for i := range 900 {
		given[fmt.Sprintf(name, i)+"x"] = 1
	}
	report := describe(expand(templateOf("Parameters: {"+numbered(50, name+": {Type: String, Default: a}")+"}"), "", given).Diagnostics)
	suggested := strings.Count(report, "Did you mean")
	expect(t, "warnings", strings.Count(report, "undeclared-parameter"), 900)
	expect(t, fmt.Sprint(suggested, " suggestions are some, but not all"), 0 < suggested && suggested < 200, true)
}

func TestCostlyCallsFailAloneHoweverMany(t *testing.T) {
	for call, code := range map[string]string{
		`{Fn::Jq: [First, 'until(false; .)', [%d, $Index]]}`:                                                      "limit-exceeded",
		`{Fn::MatchPattern: ['(a*)*\1b', {Fn::Sub: '` + strings.Repeat("a", 200) + `%d${ALIYUN::Index}'}]}`:       "not-computed",
		`{Fn::MatchPattern: ['` + strings.Repeat("(a|b)*c?", 200) + `%d', {Fn::Sub: 'aaaaaaa${ALIYUN::Index}'}]}`: "not-computed",
	} {
		result := expand(templateOf(in300Instances("P: ["+numbered(20, call)+"]"), "Outputs: {Sum: {Value: {Fn::Add: [20, 22]}}}"), "resolved", nil)
		expect(t, call[:30], at(result, "Outputs.Sum.Value"), "42")
		expect(t, call[:30]+" says why", strings.Contains(describe(result.Diagnostics), code), true)
	}
}

func TestEachInstanceFindsItsHostWithJq(t *testing.T) {
	result := expand(templateOf(
		"Locals: {Hosts: {Type: Eval, Value: ["+numbered(300, "{n: %d, name: host-%[1]d, ip: 10.0.0.1}")+"]}}",
		in300Instances(`Name: {Fn::Jq: [First, {Fn::Sub: 'map(select(.n == ${ALIYUN::Index}))[0].name'}, {Ref: Hosts}]}`),
	), "resolved", nil)
	expect(t, "findings", describe(result.Diagnostics), "")
	expect(t, "the last", at(result, `Resources.A\[299\].Properties.Name`), `"host-299"`)
}

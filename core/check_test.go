package core_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"rosplay/core"
)

func check(text string, parameters core.Parameters) core.CheckResult {
	return new(core.Engine).Check(core.CheckRequest{Input: core.Input{Template: text, Parameters: parameters}})
}

// whens lists each finding that other values bring out, as its code and those values.
func whens(result core.CheckResult) string {
	var found []string
	for _, d := range result.Diagnostics {
		if d.When != nil {
			found = append(found, d.Severity+" "+d.Code+" "+toJSON(d.When))
		}
	}
	return strings.Join(found, "; ")
}

func switches(count int) (sections string) {
	var parameters, conditions string
	for i := range count {
		parameters += fmt.Sprintf("\n  S%d: {Type: Boolean, Default: false}", i)
		conditions += fmt.Sprintf("\n  C%d: !Equals [!Ref S%[1]d, true]", i)
	}
	return "Parameters:" + parameters + "\nConditions:" + conditions
}

func TestCheckTriesWhatSteers(t *testing.T) {
	const table = "Mappings: {Sizes: {a: {n: 1}, b: {m: 1}}}"
	for _, c := range []struct{ name, text, want string }{
		{"a literal that a free text is compared with",
			"Parameters: {Env: {Type: String, Default: x}}\nConditions: {Live: !Equals [!Ref Env, prod]}\nOutputs: {A: {Value: !If [Live, {Fn::Select: [!Ref Env, [1]]}, 0]}}",
			`warning invalid-function-arguments {"Env":"prod"}`},
		{"a value that matches none",
			"Parameters: {VpcId: {Type: String, Default: ''}}\nConditions: {Fresh: !Equals [!Ref VpcId, '']}\nResources: {Net: {Type: $Vpc, Condition: Fresh}}\nOutputs: {A: {Value: !Sub 'id ${Net}'}}",
			`warning excluded-reference {"VpcId":"fake-vpc-9001"}`},
		{"which is kept out of values",
			"Parameters: {Key: {Type: String, Default: a}}\nMappings: {Sizes: {a: {n: 1}}}\nConditions: {A: !Equals [!Ref Key, a]}\nOutputs: {A: {Value: !FindInMap [Sizes, !Ref Key, n]}, B: {Condition: A, Value: 1}}", ""},
		{"the rows of a mapping", "Parameters: {Key: {Type: String, Default: a}}\n" + table + "\nOutputs: {A: {Value: !FindInMap [Sizes, !Ref Key, n]}}",
			`warning invalid-function-arguments {"Key":"b"}`},
		{"the region", table + "\nOutputs: {A: {Value: !FindInMap [Sizes, !Ref ALIYUN::Region, n]}}", `warning invalid-function-arguments {"ALIYUN::Region":"b"}`},
		{"the smallest Count",
			"Parameters: {N: {Type: Number, Default: 2, MinValue: 1}}\nResources: {Job: {Type: $Sleep, Count: !Ref N}}\nOutputs: {A: {Value: !Ref 'Job[1]'}}",
			`warning unknown-reference {"N":1}`},
		{"two Counts that pass the limit only together",
			"Parameters: {A: {Type: Number, Default: 1, MinValue: 0, MaxValue: 200}, B: {Type: Number, Default: 1, MaxValue: 200}}\nResources: {Job: {Type: $Sleep, Count: !Ref A}, Task: {Type: $Sleep, Count: !Ref B}}",
			`warning too-many-resources {"A":200,"B":200}`},
		{"a cycle through three switches",
			switches(4) + "\nResources: {A: {Type: $Sleep, Condition: C0, DependsOn: B}, B: {Type: $Sleep, Condition: C1, DependsOn: C}, C: {Type: $Sleep, Condition: C3, DependsOn: A}}",
			`warning dependency-cycle {"S0":true,"S1":true,"S3":true}`},
		{"a value passed to a child",
			"Parameters: {Key: {Type: String, Default: a, AllowedValues: [a, b]}}\nResources:\n  Kid:\n    Type: ALIYUN::ROS::Stack\n    Properties:\n      Parameters: {K: !Ref Key}\n" +
				"      TemplateBody: {ROSTemplateFormatVersion: '2015-09-01', Parameters: {K: {Type: String, AllowedValues: [a]}}}",
			`warning invalid-parameter-value {"Key":"b"}`},
		{"a choice that only the child lists",
			"Parameters: {Key: {Type: String}}\nResources: {Kid: " + inlineChild("{K: !Ref Key}", "Parameters: {K: {Type: String, AllowedValues: [a, b]}}, "+table+", Outputs: {A: {Value: !FindInMap [Sizes, !Ref K, n]}}") + "}",
			`warning invalid-function-arguments {"Key":"b"}`},
		{"a typo in a child that is switched off",
			switches(1) + "\nResources: {Kid: {Condition: C0, " + inlineChild("{}", "Resources: {Net: {Type: $Vpc, Properties: {VpcNme: a}}}")[1:] + "}",
			`warning unknown-property {"S0":true}`},
	} {
		result := check(templateOf(c.text), nil)
		expect(t, c.name+"\n"+describe(result.Diagnostics), whens(result), c.want)
		expect(t, c.name, codes(result.Diagnostics, "error"), "")
		expect(t, c.name, result.Complete, true)
	}
}

func TestIndependentSwitchesAreVariedTogether(t *testing.T) {
	text := switches(200) + "\nResources:"
	for i := range 200 {
		text += fmt.Sprintf("\n  R%d: {Type: $Sleep, Condition: C%[1]d}", i)
	}
	result := check(templateOf(text, "Outputs: {A: {Value: !If [C7, !If [C38, !Select [x, [1]], 0], 0]}}"), nil)
	expect(t, "finding", whens(result), `warning invalid-function-arguments {"S38":true,"S7":true}`)
	expect(t, "listed, more, complete", fmt.Sprint(len(result.Variants), result.MoreVariants, result.Complete), "64 true true")
}

func TestCheckSaysWhenItCannotTryEverything(t *testing.T) {
	var all []string
	for i := range 30 {
		all = append(all, fmt.Sprint("C", i))
	}
	result := check(templateOf(switches(30), "  All: !And ["+strings.Join(all, ", ")+"]", "Resources: {Job: {Type: $Sleep, Condition: All}}"), nil)
	expect(t, "complete", result.Complete, false)
	expect(t, "note", codes(result.Diagnostics, "info"), "variants-not-tried")
}

func TestVariantsNeverEchoASecret(t *testing.T) {
	text := templateOf(
		"Parameters: {Word: {Type: String, NoEcho: true, Default: default-word}}",
		"Conditions: {Blank: !Equals [!Ref Word, '']}",
		"Resources: {Job: {Type: $Sleep, Condition: Blank}}",
	)
	result := check(text, core.Parameters{"Word": "typed-word"})
	expect(t, "variants", gjson.Get(toJSON(result.Variants), "#.[parameters,resources]").Raw, `[[{},[]],[{"Word":""},["Job"]]]`)
}

// Trying all combinations one by one is the oracle.
func TestCheckAgreesWithTryingEveryCombination(t *testing.T) {
	const count = 4
	rapid.Check(t, func(t *rapid.T) {
		condition := func() string { return fmt.Sprint("C", rapid.IntRange(0, count).Draw(t, "condition")) }
		resource := func() string { return fmt.Sprint("R", rapid.IntRange(0, 3).Draw(t, "resource")) }
		text := switches(count) + fmt.Sprintf("\n  C%d: !Or [C0, {Fn::Not: C%d}]\nResources:", count, rapid.IntRange(1, count-1).Draw(t, "other"))
		for i := range 4 {
			text += fmt.Sprintf("\n  R%d:\n    Type: Custom::Job\n    Properties:\n      ServiceToken: x\n      Parameters:\n        A: !If [%s, !If [%s, !Ref %s, 0], 0]", i, condition(), condition(), resource())
			if rapid.Bool().Draw(t, "conditional") {
				text += "\n    Condition: " + condition()
			}
		}
		text = templateOf(text)
		place := func(d core.Diagnostic) string {
			if d.Code == "dependency-cycle" {
				return d.Code
			}
			return fmt.Sprint(d.Code, d.Location)
		}
		wantFindings, wantSets := map[string]bool{}, map[string]bool{}
		for bits := range 1 << count {
			values := core.Parameters{}
			for i := range count {
				values[fmt.Sprint("S", i)] = bits>>i&1 == 1
			}
			one := expand(text, "resolved", values)
			wantSets[nodeNames(&one.Graph)] = true
			for _, d := range one.Diagnostics {
				wantFindings[place(d)] = true
			}
		}
		result, findings, sets := check(text, nil), map[string]bool{}, []string{}
		for _, d := range result.Diagnostics {
			findings[place(d)] = true
			if !slices.ContainsFunc(expand(text, "resolved", d.When).Diagnostics, func(other core.Diagnostic) bool { return place(other) == place(d) }) {
				t.Fatalf("%v does not bring out %s in\n%s", d.When, d.Message, text)
			}
		}
		for _, v := range result.Variants {
			if sets = append(sets, strings.Join(v.Resources, " ")); sets[len(sets)-1] != nodeNames(new(expand(text, "resolved", v.Parameters).Graph)) {
				t.Fatalf("%v does not give %v in\n%s", v.Parameters, v.Resources, text)
			}
		}
		if slices.Sort(sets); !maps.Equal(findings, wantFindings) || !slices.Equal(sets, slices.Sorted(maps.Keys(wantSets))) {
			t.Fatalf("got %v %v, want %v %v in\n%s", findings, sets, wantFindings, wantSets, text)
		}
	})
}

func TestNoSecretIsOfferedAsAChoice(t *testing.T) {
	result := check(templateOf(
		"Parameters: {Word: {Type: String, NoEcho: true, Default: sesame, AllowedValues: [sesame, swordfish, '']}}",
		"Conditions: {Known: !Equals [!Ref Word, swordfish]}",
		"Resources: {Job: {Type: $Sleep, Condition: Known}}\nOutputs: {A: {Value: !Sub 'id ${Job}'}}",
	), core.Parameters{"Word": "swordfish"})
	expect(t, "findings", whens(result), `warning excluded-reference {"Word":""}`)
	expect(t, toJSON(result), strings.Contains(toJSON(result), "sesame") || strings.Contains(toJSON(result), "swordfish"), false)
}

package core_test

import (
	"strings"
	"testing"

	"rosplay/core"
)

const functionFixtures = `
Parameters:
  Name: {Type: String, Default: web}
  Size: {Type: Number, Default: 3}
  List: {Type: CommaDelimitedList, Default: 'a,b'}
  Shell: {Type: String, Default: '${HOME}'}
  Open: {Type: String}
Mappings:
  Plans: {small: {cpu: 2, ports: [80]}, 64: {os: x64}}
Locals:
  Comma: {Value: ','}
  Pair: {Value: ['-', [a, b]]}
  Sum: {Type: Eval, Value: {Fn::Add: [1, 2]}}
Conditions:
  "Yes": {Fn::Equals: [1, 1.0]}
  "No": {Fn::Not: "Yes"}
  Maybe: {Fn::Equals: [{Ref: Open}, a]}
  StillNo: {Fn::And: [Maybe, "No"]}
  StillYes: {Fn::Or: [Maybe, {Condition: "Yes"}]}
Resources:
  Net: {Type: $Vpc}
  Two: {Type: $Vpc, Count: 2}`

const (
	badArguments = "!invalid-function-arguments"
	badReference = "!unknown-reference"
)

// Each expression is followed by its value as JSON, or by "!" and its errors.
var functionCases = []string{
	`{Ref: Size}`, `3`,
	`{Ref: null}`, `null`,
	`{Ref: [Size]}`, badArguments,
	`{Ref: {Fn::Join: ['', [Si, ze]]}}`, `3`,
	`{Ref: {Fn::Join: ['', [N, et]]}}`, badReference,
	`{Ref: ALIYUN::Region}`, `{"Ref":"ALIYUN::Region"}`,
	`$NoValue`, `null`,
	`[a, $NoValue, {k: $NoValue}]`, `["a",{}]`,
	`$Index`, `!index-outside-count`,
	`{Ref: Two}`, `[{"Ref":"Two[0]"},{"Ref":"Two[1]"}]`,
	`{Ref: "Two[01]"}`, badReference,
	`{Fn::GetAtt: [Net, {Ref: Name}]}`, `{"Fn::GetAtt":["Net","web"]}`,
	`{Fn::GetAtt: Net.VpcId}`, badArguments,
	`{Fn::GetAtt: [Name, Id]}`, badReference,
	`{Fn::FindInMap: [Plans, small, ports]}`, `[80]`,
	`{Fn::FindInMap: [Plans, 64, os]}`, `"x64"`,
	`{Fn::FindInMap: [Plans, '64', os]}`, badArguments,
	`{Fn::FindInMap: [Plans, {Ref: Open}, cpu]}`, `{"Fn::FindInMap":["Plans",{"Ref":"Open"},"cpu"]}`,

	`{Fn::Sub: '${ Name }-${Size} ${!x[@]} $y ${'}`, `"web-3 ${x[@]} $y ${"`,
	`{Fn::Sub: ['${Name}${l}${n}', {Name: 1.0, l: {Ref: List}, n: null}]}`, `"1.0[\"a\", \"b\"]None"`,
	`{Fn::Sub: '${Name} ${Net.VpcId} ${!A} ${Shell}'}`, `{"Fn::Sub":"web ${Net.VpcId} ${!A} ${!HOME}"}`,
	`{Fn::Sub: ['${a}${b}', {a: 1, b: {Ref: Net}}]}`, `{"Fn::Sub":["1${b}",{"b":{"Ref":"Net"}}]}`,
	`{Fn::Sub: ['${a}{x}${Net}', {a: $}]}`, `{"Fn::Sub":"${!x}${Net}"}`,
	`{Fn::Sub: [{Ref: Shell}, {HOME: /root}]}`, `"/root"`,
	`{Fn::Sub: [{Fn::Str: a}, {}]}`, badArguments,
	`{Fn::Sub: '${1}'}`, badArguments,
	`{Fn::Sub: '${Two}'}`, badArguments,
	`{Fn::Sub: '${Two[1].VpcId}'}`, `{"Fn::Sub":"${Two[1].VpcId}"}`,
	`{Fn::Sub: '${Comma}'}`, badReference,
	`{Fn::Join: ['-', [a, 1, true, null, $NoValue]]}`, `"a-1-True--"`,
	`{Fn::Join: ['-', [1.5]]}`, badArguments,
	`{Fn::Join: {Ref: Pair}}`, `"a-b"`,
	`{Fn::Join: {Ref: List}}`, badArguments,
	`{Fn::Join: [{Ref: Comma}, [{Ref: Name}, {Ref: Net}]]}`, `{"Fn::Join":[",",["web",{"Ref":"Net"}]]}`,
	`{Fn::Split: [{Ref: Comma}, 'a,,b']}`, `["a","","b"]`,
	`{Fn::Split: [',', '']}`, `[""]`,
	`{Fn::Split: [{Ref: Name}, a]}`, badArguments,
	`{Fn::Replace: [{a: b, b: 1.0, x: null}, axb]}`, `"1.01.0"`,
	`{Fn::Replace: [{a: [1]}, a]}`, badArguments,
	`{Fn::Replace: [{1: a}, a]}`, badArguments,
	`{Fn::Str: [1.0e+16, 0.00001, é, null]}`, `"[1e+16, 1e-05, \"\\u00e9\", null]"`,
	`{Fn::Indent: ["a\n\nb\n", 1, 3]}`, `"   a\n\n   b\n"`,
	`{Fn::Indent: ["a\nb", 1, 2, 0]}`, `"a\n  b"`,
	`{Fn::Indent: null}`, `null`,
	`{Fn::Indent: [a, 1, 5]}`, badArguments,
	`{Fn::Base64Decode: {Fn::Base64Encode: 你好}}`, `"你好"`,
	`{Fn::Base64Decode: YQ}`, badArguments,
	`{Fn::Base64: null}`, badArguments,
	`{Fn::MatchPattern: ['go|gopher', gopher]}`, `false`,
	`{Fn::MatchPattern: ['(', a]}`, badArguments,
	`{Fn::FormatTime: '%Y'}`, `{"Fn::FormatTime":"%Y"}`,
	`{Fn::FormatTime: ['%Y', Mars/Base]}`, badArguments,

	`{Fn::Select: ['9:1:-2', [a, b, c, d, e]]}`, `["e","c"]`,
	`{Fn::Select: ['::-1', [a, b]]}`, `["b","a"]`,
	`{Fn::Select: ['5:', [a], d]}`, `[]`,
	`{Fn::Select: [1.9, '["a", "b"]']}`, `"b"`,
	`{Fn::Select: [true, [a, b]]}`, `"b"`,
	`{Fn::Select: ['-1', [a, null], d]}`, `null`,
	`{Fn::Select: [x, [a], d]}`, badArguments,
	`{Fn::Select: [0, '5']}`, badArguments,
	`{Fn::Select: [0, [a], {Ref: Ghost}]}`, `"a"`,
	`{Fn::Select: [0, [a], {Fn::Nope: 1}]}`, `!unknown-function`,
	`{Fn::Select: [0, null, d, gone]}`, `"d"`,
	`{Fn::Select: [0, 'null', d, gone]}`, `"d"`,
	`{Fn::Select: [null, 5, d]}`, `"d"`,
	`{Fn::Select: [1, [a], d, gone]}`, badArguments,
	`{Fn::Select: [1, [a, {Ref: Net}]]}`, `{"Ref":"Net"}`,
	`{Fn::Select: [{Ref: Size}, {Ref: Two}, none]}`, `"none"`,
	`{Fn::Select: [{Ref: Size}, {Ref: Two}]}`, badArguments,
	`{Fn::Select: [3, {Ref: Two}]}`, `""`,
	`{Fn::Index: [1.0, ['1', true]]}`, `1`,
	`{Fn::Length: {Ref: Two}}`, `2`,
	`{Fn::Length: {Ref: Open}}`, `{"Fn::Length":{"Ref":"Open"}}`,
	`{Fn::Contains: [[null], '']}`, `false`,
	`{Fn::EachMemberIn: [[1, true], [1.0]]}`, `true`,
	`{Fn::Any: {Ref: List}}`, `true`,
	`{Fn::Any: []}`, `false`,
	`{Fn::Any: a}`, badArguments,
	`{Fn::ListMerge: [[{Ref: Net}], null, [[b]]]}`, `[{"Ref":"Net"},["b"]]`,
	`{Fn::ListMerge: [[a], {Ref: Open}]}`, `{"Fn::ListMerge":[["a"],{"Ref":"Open"}]}`,
	`{Fn::MergeMap: [{a: {x: 1}, b: 1}, {a: {y: 2}, c: 3}]}`, `{"a":{"x":1,"y":2},"b":1,"c":3}`,
	`{Fn::MergeMapToList: [{h: [a, b]}, {e: [], p: [1]}, {n: null}]}`, `[{"h":"a","p":1,"n":""},{"h":"b","p":1,"n":""}]`,
	`{Fn::MergeMapToList: [{a: [1], b: [2]}]}`, badArguments,
	`{Fn::MergeMapToList: [{a: []}]}`, `null`,
	`{Fn::SelectMapList: [k, [{k: 1}, null, {j: 2}, {k: null}]]}`, `[1,null]`,
	`{Fn::MemberListToMap: [K, V, [.member.10.K=b, .member.10.V=x=y, .member.9.V=1, .member.9.K=a, other=1]]}`, `{"a":"1","b":"x=y"}`,
	`{Fn::GetJsonValue: [a.b, '{"a.b": {"c": 1.0}}']}`, `"{\"c\": 1.0}"`,
	`{Fn::GetJsonValue: [a, '[1]']}`, badArguments,
	`{Fn::Jq: [All, '.[] | . + 1', [1, 2]]}`, `[2,3]`,
	`{Fn::Jq: [First, now, [1]]}`, `{"Fn::Jq":["First","now",[1]]}`,
	`{Fn::Jq: [Last, ., {Ref: Net}]}`, badArguments,

	`{Fn::Add: [{Ref: Sum}, true, 0.5]}`, `4.5`,
	`{Fn::Add: [9223372036854775807, 1]}`, badArguments,
	`{Fn::Add: [{a: {Ref: Net}}, {b: 1}]}`, `{"a":{"Ref":"Net"},"b":1}`,
	`{Fn::Add: [1]}`, badArguments,
	`{Fn::Avg: [1, ['1', 2, null, 5]]}`, `2.0`,
	`{Fn::Avg: [-1, [14, 18]]}`, `20`,
	`{Fn::Max: [2, 2.0, 1]}`, `2`,
	`{Fn::Min: {Fn::Select: ['1:', [0, 2.5, 3]]}}`, `2.5`,
	`{Fn::Calculate: ['{1}/{1}-{0}', 1, [-2, '4', null]]}`, `3`,
	`{Fn::Calculate: ['{0}', 0, [1, x]]}`, badArguments,
	`{Fn::Calculate: ['{0}', 0, [null]]}`, badArguments,
	`{Fn::Calculate: ['{0}^2', 0, [{Ref: Open}]]}`, badArguments,
	`{Fn::Cidr: [10.1.2.3/16, 2, 14]}`, `["10.1.0.0/18","10.1.64.0/18"]`,
	`{Fn::Cidr: [0.0.0.0/0, 1, 32]}`, `["0.0.0.0/0"]`,
	`{Fn::Cidr: ['::/0', 1, 8]}`, badArguments,

	`{Fn::If: [StillNo, {Ref: Ghost}, b]}`, `"b"`,
	`{Fn::If: [[StillYes], a, b]}`, `"a"`,
	`{Fn::If: [[false], a, b]}`, `"a"`,
	`{Fn::If: [Maybe, {Ref: Name}, $NoValue]}`, `{"Fn::If":["Maybe","web",{"Ref":"ALIYUN::NoValue"}]}`,
	`{Fn::If: [{Fn::TransformNamespace: [Condition, Still, "No"]}, a, b]}`, `"b"`,
	`{Fn::If: [Perhaps, a, b]}`, `!unknown-condition`,
	`{Fn::If: [1, a, b]}`, badArguments,
	`{Fn::If: [{Fn::Not: {Fn::Equals: [1, 2]}}, a, b]}`, `!function-not-allowed`,
	`{Fn::GetAZs: {Ref: Name}}`, `{"Fn::GetAZs":"web"}`,
	`{Fn::GetStackOutput: [base, null]}`, `null`,
	`{Fn::GetStackOutput: [{Ref: Open}, null]}`, `null`,
	`{Fn::TransformNamespace: [Other, a, {Ref: Open}]}`, badArguments,
	`{Fn::MarketplaceImage: {Ref: Name}}`, badArguments,
	`{Fn::ResourceFacade: Metadata}`, badArguments,

	// One mistake makes one error, however much depends on it; two mistakes make two.
	`{Fn::Length: {Fn::Split: [',', {Fn::Join: ['', [{Ref: Ghost}]]}]}}`, badReference,
	`{Fn::Upper: {Ref: Ghost}}`, `!unknown-function unknown-reference`,
	strings.Repeat("{Fn::Str: ", 20) + "a" + strings.Repeat("}", 20), `"a"`,
	strings.Repeat("{Fn::Str: ", 25) + "a" + strings.Repeat("}", 25), badArguments,
}

func TestFunctions(t *testing.T) {
	for i := 0; i < len(functionCases); i += 2 {
		expression, want := functionCases[i], functionCases[i+1]
		result := expand(templateOf(functionFixtures, "Outputs:\n  X:\n    Value: "+expression), "resolved", nil)
		got := at(result, "Outputs.X.Value")
		if errors := codes(result.Diagnostics, "error"); errors != "" {
			got = "!" + errors
		}
		expect(t, expression, got, want)
	}
}

func TestFormatTimeUsesTheGivenClock(t *testing.T) {
	text := templateOf("Outputs: {X: {Value: {Fn::FormatTime: ['%Y-%m-%d %H', GMT+8]}}}")
	result := new(core.Engine).Expand(core.ExpandRequest{Input: core.Input{Template: text}, View: "resolved", Format: "json", Now: new(86_400_000.0)})
	expect(t, "time", at(result, "Outputs.X.Value"), `"1970-01-02 08"`)
}

func TestParameterValues(t *testing.T) {
	const refused = "!invalid-parameter-value"
	for _, c := range []struct {
		declaration string
		supplied    any
		want        string
	}{
		{"Type: Number", " +12 ", "12"},
		{"Type: Number", "1e3", "1000.0"},
		{"Type: Number", "0x10", refused},
		{"Type: Number", true, refused},
		{"Type: Number, MinValue: '2'", 1, refused},
		{"Type: Number, AllowedValues: ['1', 2]", 1.0, "1"},
		{"Type: Number, Default: 9, MaxValue: 5", 1, refused},
		{"Type: Number, Default: 4", nil, "4"},
		{"Type: Boolean, AllowedValues: ['true']", "Y", "true"},
		{"Type: Boolean", "maybe", refused},
		{"Type: String, AllowedValues: [1, true]", "true", `"true"`},
		{"Type: String, MaxLength: 2", "你好", `"你好"`},
		{"Type: String, AllowedPattern: '('", "a", `"a"`},
		{"Type: String, AllowedValues: a", "a", "!invalid-parameter"},
		{"Type: CommaDelimitedList", "", "[]"},
		{"Type: CommaDelimitedList, AllowedValues: [a, b]", "b,a", `["b","a"]`},
		{"Type: CommaDelimitedList, AllowedValues: [a, b]", "a, b", refused},
		{"Type: Json, MinLength: 2", `{"b": 1.0, "a": {"Ref": "P"}}`, `{"b":1.0,"a":{"Ref":"P"}}`},
		{"Type: Json, AllowedValues: ['1.0', '{\"a\":1}']", `[1, {"a": 1}]`, `[1,{"a":1}]`},
		{"Type: Json", "{", refused},
		{"Type: Json", "", `""`},
		{"Type: ALIYUN::OOS::Parameter::Value, Default: null", nil, "null"},
		{"Type: ALIYUN::OOS::Parameter::Value, Default: null", "entry", `{"Ref":"P"}`},
		{"Type: ALIYUN::OOS::Parameter::Value, MaxLength: 1", "entry", `{"Ref":"P"}`},
	} {
		result := expand(templateOf("Parameters: {P: {"+c.declaration+"}}", "Outputs: {X: {Value: {Ref: P}}}"), "resolved", core.Parameters{"P": c.supplied})
		got := at(result, "Outputs.X.Value")
		if errors := codes(result.Diagnostics, "error"); errors != "" {
			got = "!" + errors
		}
		expect(t, c.declaration+" given "+toJSON(c.supplied), got, c.want)
	}
}

func TestMessagesNeverShowANoEchoValue(t *testing.T) {
	const secret = "hunter2"
	for _, expression := range []string{
		`{Ref: {Ref: P}}`, `{Fn::GetAtt: [{Ref: P}, Id]}`, `{Fn::FindInMap: [M, {Ref: P}, b]}`, `{Fn::If: [{Ref: P}, a, b]}`,
		`{Fn::Select: [{Ref: P}, [a]]}`, `{Fn::Max: {Fn::Split: [x, {Ref: P}]}}`, `{Fn::Calculate: ['{0}', 0, [{Fn::Sub: '${P}'}]]}`,
		`{Fn::Jq: [First, '.[0] | error', [{Ref: P}]]}`, `{Fn::MatchPattern: [{Fn::Sub: '(?P<${P}'}, a]}`, `{Fn::Base64Decode: {Ref: P}}`,
		`{Fn::MergeMapToList: [{Fn::Jq: [First, '{a: [1], (.[0]): [2]}', [{Ref: P}]]}]}`,
	} {
		text := templateOf("Parameters: {P: {Type: String, NoEcho: true}}", "Mappings: {M: {a: {b: 1}}}", "Outputs: {X: {Value: "+expression+"}}")
		if messages := describe(expand(text, "expanded", core.Parameters{"P": secret}).Diagnostics); messages == "" || strings.Contains(messages, secret) {
			t.Errorf("%s: %s", expression, messages)
		}
	}
}

func TestAWarningNeverShowsANoEchoDefault(t *testing.T) {
	found := expand(templateOf("Parameters: {P: {Type: String, NoEcho: true, Default: 0123456}}"), "expanded", nil).Diagnostics
	expect(t, "message", found[0].Message, "Without quotes, this is read as the integer ******. Put it in quotes to keep it as written.")
}

package core_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"pgregory.net/rapid"

	"rosplay/core"
)

func previewOf(input core.Input) core.ExpandResult {
	return new(core.Engine).Expand(core.ExpandRequest{Input: input, View: "preview", Format: "json"})
}

var network = []string{
	"Parameters:",
	"  Zone1: {Type: String}",
	"  Zone2: {Type: String, AssociationProperty: 'ALIYUN::ECS::Instance:ZoneId'}",
	"  Block: {Type: String}",
	"  Word: {Type: String, NoEcho: true, Default: open-sesame}",
	"  Login: {Type: Json, NoEcho: true, Default: {user: sesame}}",
	"Locals:",
	"  Images: {Type: DATASOURCE::ECS::Images, Properties: {ImageName: ubuntu}}",
	"  Image: {Type: Eval, Value: !Select [0, !GetAtt Images.ImageIds]}",
	"Resources:",
	"  Web: {Type: ALIYUN::ECS::InstanceGroup, Properties: {VSwitchId: !Ref Sub, MaxAmount: 2, ImageId: a, InstanceType: b}}",
	"  Net: {Type: $Vpc, Properties: {CidrBlock: 10.8.0.0/16, VpcName: shop}}",
	"  Sub: {Type: $Switch, Properties: {VpcId: !Ref Net, ZoneId: !Ref Zone2, CidrBlock: !Ref Block}}",
	"  Db: {Type: ALIYUN::RDS::DBInstance}",
	"  Job: {Type: $Sleep, Count: 2}",
	"  Found: {Type: DATASOURCE::ECS::Instances}",
}

func TestPreviewFillsEachKindOfGap(t *testing.T) {
	for expression, want := range map[string]string{
		"!Sub '${Zone1} ${Zone2} ${ALIYUN::Region}'":         `"cn-hangzhou-h cn-hangzhou-i cn-hangzhou"`,
		"[!Ref Net, !GetAtt Net.VpcId, !GetAtt Net.VpcName]": `["fake-vpc-0001","fake-vpc-0001","shop"]`,
		"!Ref Job":               `["fake-sleep-0001","fake-sleep-0002"]`,
		"!GetAtt Web.PrivateIps": `["10.8.0.10","10.8.0.11"]`,
		"!GetAtt Web.PublicIps":  `["203.0.113.10","203.0.113.11"]`,
		"!GetAtt Web.ZoneIds":    `["cn-hangzhou-i","cn-hangzhou-i"]`,
		"!Sub '${Db.InnerConnectionString}:${Db.InnerPort}'":                           `"db-internal.example.com:3306"`,
		"!Sub 'mysql -p${Word} -h db'":                                                 `"mysql -p****** -h db"`,
		"!Ref Image":                                                                   `"fake-image-0001"`,
		"!Jq [First, '.[0].PublicIpAddress[0]', !GetAtt Found.Instances]":              `"203.0.113.10"`,
		"!Select [1, !GetAZs cn-beijing]":                                              `"cn-beijing-g"`,
		"!GetStackOutput [base, VpcId]":                                                `"fake-vpc-9001"`,
		"!Select [4, !GetAZs cn-beijing]":                                              `"cn-beijing-g"`,
		"!Select [2, !GetAtt Web.PublicIps]":                                           `""`,
		"!Select [0, !Select [PublicIpAddress, !Select [0, !GetAtt Found.Instances]]]": `"203.0.113.10"`,
		"!Base64Decode {Fn::Jq: [First, '.[0].Output', !GetAtt Found.Instances]}":      `"sample-output"`,
		"!Add [1, !GetAtt Db.InnerPort]":                                               `3307`,
		"!Select [1, !Split ['-', !Ref Word]]":                                         `"******"`,
		"!Select [user, !Ref Login, nobody]":                                           `"******"`,
		"[{Fn::Length: !Ref Word}, {Fn::Length: [!Ref Word, a]}, {Fn::Length: abc}]":   `["******",2,3]`,
		"[!MatchPattern ['open.*', !Ref Word], !Contains [[a], !Ref Word]]":            `["******","******"]`,
		"[!EachMemberIn [[!Ref Word], [a]], !Contains [[a], a]]":                       `["******",true]`,
		"!MergeMap [!Ref Login, {a: b}]":                                               `"******"`,
		"!FormatTime '%Y'":                                                             `"2030"`,
	} {
		result := previewOf(core.Input{Template: templateOf(append(network, "Outputs: {A: {Value: "+expression+"}}")...)})
		expect(t, expression+"\n"+describe(result.Diagnostics), at(result, "Outputs.A.Value"), want)
		expect(t, "the secret shows", strings.Contains(toJSON(result), "sesame"), false)
	}
}

func TestOverridesReachAllThatFollows(t *testing.T) {
	text := templateOf(append(network, "Outputs: {A: {Value: [!GetAtt Net.VpcId, !GetAtt Web.PrivateIps, !Ref Image, !Ref 'Job[1]']}}")...)
	result := previewOf(core.Input{Template: text, Overrides: map[string]string{"Net": "vpc-1", "Block": "10.8.7.0/24", "Images.ImageIds": `["m-1"]`, "Job[1]": "2"}})
	expect(t, "values", at(result, "Outputs.A.Value"), `["vpc-1",["10.8.7.10","10.8.7.11"],"m-1","2"]`)
	expect(t, "listed", gjson.Get(toJSON(result.Samples), "#(overridden==true)#.key").Raw, `["Block","Images.ImageIds","Net","Job[1]"]`)
}

func TestWhatOnlyASampleBreaksIsANote(t *testing.T) {
	result := previewOf(core.Input{Template: templateOf(
		"Parameters: {Key: {Type: String}}", "Mappings: {Sizes: {a: {n: 1}}}", "Outputs: {A: {Value: !FindInMap [Sizes, !Ref Key, m]}}",
	)})
	expect(t, describe(result.Diagnostics), codes(result.Diagnostics, "error")+"/"+codes(result.Diagnostics, "info"), "/invalid-function-arguments")
}

func TestPreviewSurvivesACycle(t *testing.T) {
	result := previewOf(core.Input{Template: templateOf(
		"Resources: {A: {Type: $Vpc, Properties: {VpcName: !GetAtt B.VpcName}}, B: {Type: $Vpc, Properties: {VpcName: !GetAtt A.VpcName}}}",
	)})
	expect(t, "error", codes(result.Diagnostics, "error"), "dependency-cycle")
	expect(t, "name", at(result, "Resources.B.Properties.VpcName"), `"sample-a-vpc-name"`)
}

// randomConstraints draws constraints that some value meets.
func randomConstraints(t *rapid.T) string {
	least := rapid.IntRange(0, 20).Draw(t, "least")
	most := least + rapid.IntRange(0, 20).Draw(t, "range")
	pattern := ""
	for range rapid.IntRange(1, 4).Draw(t, "pieces") {
		pattern += rapid.SampledFrom([]string{"[a-z]", `\d`, "[^a-z0-9]", "(ab|cd)", "-", `\.`, `\w`, `[\u4e00-\u9fa5]`, "[A-F0-9]"}).Draw(t, "atom") +
			rapid.SampledFrom([]string{"", "+", "*", "?", "{3}", "{2,9}"}).Draw(t, "repeat")
	}
	return rapid.SampledFrom([]string{
		fmt.Sprintf("Type: String, MinLength: %d, MaxLength: %d", least, most),
		fmt.Sprintf("Type: Number, MinValue: %d, MaxValue: %d", least-10, most-10),
		fmt.Sprintf("Type: CommaDelimitedList, MinLength: %d, MaxLength: %d", least, most),
		fmt.Sprintf("Type: Json, MinLength: %d", least),
		fmt.Sprintf("Type: Number, AllowedValues: [%d, %d]", most, least),
		"Type: String, AllowedPattern: '" + pattern + "'",
		fmt.Sprintf(`Type: String, MinLength: %d, AllowedPattern: '^(?=.*[A-Z])(?=.*\d)(?=.*[!@#])(?!sample)[\w!@#]{8,32}$'`, least),
		"Type: Boolean",
	}).Draw(t, "constraints")
}

func TestSamplesMeetTheirConstraints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"ZoneId", "Port", "Name", "DomainName", "Password", "名称"}).Draw(t, "name")
		text := templateOf("Parameters: {"+name+": {"+randomConstraints(t)+"}}", "Outputs: {A: {Value: !Ref "+name+"}}")
		sample := gjson.Get(previewOf(core.Input{Template: text}).Text, "Outputs.A.Value")
		given := expand(text, "resolved", core.Parameters{name: sample.Value()})
		if sample.Get("Ref").Exists() || codes(given.Diagnostics, "error") != "" {
			t.Fatalf("the sample %s for\n%s%s", sample.Raw, text, describe(given.Diagnostics))
		}
	})
}

// disagreement names the first place where a preview differs from a value that the resolved view knows.
func disagreement(resolved, preview gjson.Result, path string) string {
	entries := resolved.Map()
	for key := range entries {
		if len(entries) == 1 && (key == "Ref" || strings.HasPrefix(key, "Fn::")) {
			return ""
		}
	}
	switch {
	case resolved.IsObject():
		for key, v := range entries {
			if found := disagreement(v, preview.Get(gjson.Escape(key)), path+"/"+key); found != "" {
				return found
			}
		}
	case resolved.IsArray():
		for i, v := range resolved.Array() {
			if found := disagreement(v, preview.Get(fmt.Sprint(i)), fmt.Sprint(path, "/", i)); found != "" {
				return found
			}
		}
	case resolved.Raw != preview.Raw:
		return path + ": " + resolved.Raw + " against " + preview.Raw
	}
	return ""
}

func TestPreviewAgreesWithWhatResolvedKnows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := templateOf(functionFixtures, "  H: {Type: $Handle}", "Outputs: {A: {Value: ["+randomExpression(t, 3)+", "+randomExpression(t, 2)+"]}}")
		resolved, preview := expand(text, "resolved", nil), previewOf(core.Input{Template: text})
		if codes(preview.Diagnostics, "error") != codes(resolved.Diagnostics, "error") {
			t.Fatalf("the errors differ for\n%s%s", text, describe(preview.Diagnostics))
		}
		if found := disagreement(gjson.Parse(resolved.Text), gjson.Parse(preview.Text), ""); found != "" {
			t.Fatalf("%s in\n%s", found, text)
		}
	})
}

func TestPreviewHasTheGraphThatItsValuesWouldGive(t *testing.T) {
	text := templateOf(
		"Parameters: {Names: {Type: CommaDelimitedList}}",
		"Resources:",
		"  Net: {Type: $Vpc}",
		"  Sub: {Type: $Switch, Properties: {VpcId: !Ref Net}}",
		"  Handle: {Type: $Handle}",
		"  Wait: {Type: $Wait, Properties: {Handle: !Ref Handle, Timeout: 60}}",
		"  Job: {Type: $Run, Count: {Fn::Length: !Ref Names}, Properties: {CommandContent: !GetAtt Handle.CurlCli}}",
	)
	given := core.Parameters{"Names": "a,b,c"}
	want := toJSON(expand(text, "resolved", given).Graph)
	expect(t, "it has a signal edge", strings.Contains(want, `"signal"`), true)
	expect(t, "with the value", toJSON(previewOf(core.Input{Template: text, Parameters: given}).Graph), want)
	for _, override := range []string{`["a", "b", "c"]`, "a,b,c"} {
		expect(t, override, toJSON(previewOf(core.Input{Template: text, Overrides: map[string]string{"Names": override}}).Graph), want)
	}
}

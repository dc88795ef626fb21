package core_test

import (
	"testing"
)

var modules = map[string]string{
	"MODULE::Demo::Net::Base": templateOf(
		"Parameters: {Name: {Type: String}, Zones: {Type: CommaDelimitedList, Default: 'a,b'}, Spare: {Type: Boolean, Default: false}}",
		"Mappings: {Blocks: {main: {v4: 10.0.0.0/8}}}",
		"Conditions: {WantsSpare: !Equals [!Ref Spare, true]}",
		"Resources:",
		"  Vpc: {Type: $Vpc, Properties: {CidrBlock: !FindInMap [Blocks, main, v4], VpcName: !Sub '${Name}-${ALIYUN::Region}'}}",
		"  Job: {Type: $Sleep, Count: {Fn::Length: !Ref Zones}, DependsOn: Vpc}",
		"  Extra: {Type: $Sleep, Condition: WantsSpare, DeletionPolicy: Delete}",
		"Outputs: {Id: {Value: !Ref Vpc}, Text: {Value: !Sub '${Vpc}/${Vpc.VpcId}/${Job[1]}'}}",
	),
	"MODULE::Demo::Net::Outer": templateOf(
		"Resources: {Inner: {Type: MODULE::Demo::Net::Base, Properties: {Name: deep}}}",
		"Outputs: {Id: {Value: !GetAtt Inner.Id}}",
	),
	"MODULE::Demo::Net::Loop": templateOf("Resources: {Again: {Type: MODULE::Demo::Net::Loop}}"),
}

func TestModuleIsWrittenIntoItsCaller(t *testing.T) {
	text := templateOf(
		"Resources:",
		"  First: {Type: $Sleep}",
		"  Net: {Type: MODULE::Demo::Net::Base, DependsOn: First, DeletionPolicy: Retain, Properties: {Name: !Ref First}}",
		"  Last: {Type: $Sleep, DependsOn: [First, Net]}",
		"Outputs: {Id: {Value: !GetAtt Net.Id}, Text: {Value: !Sub '<${Net.Text}>'}}",
	)
	result := expandWith(text, "expanded", modules)
	expect(t, describe(result.Diagnostics), codes(result.Diagnostics, "error")+codes(result.Diagnostics, "warning"), "")
	expect(t, "nodes", nodeNames(&result.Graph), "First Net.Vpc Net.Job[0] Net.Job[1] Last")
	for path, want := range map[string]string{
		`Resources.Net\.Vpc.Properties.VpcName`:   `{"Fn::Sub":["${__auto_generated__Net__Parameter__Name}-${ALIYUN::Region}",{"__auto_generated__Net__Parameter__Name":{"Ref":"First"}}]}`,
		`Resources.Net\.Vpc.Properties.CidrBlock`: `{"Fn::FindInMap":["Net.Blocks","main","v4"]}`,
		`Resources.Net\.Vpc.Metadata`:             `{"ALIYUN::ROS::Module":{"LogicalIdHierarchy":"Net","TypeHierarchy":"MODULE::Demo::Net::Base"}}`,
		`Resources.Net\.Vpc.DeletionPolicy`:       `"Retain"`,
		`Resources.Net\.Extra.DeletionPolicy`:     `"Delete"`,
		`Resources.Net\.Extra.Condition`:          `"Net.WantsSpare"`,
		`Resources.Net\.Job\[0\].DependsOn`:       `["Net.Vpc","First"]`,
		`Resources.Last.DependsOn`:                `["First","Net.Vpc","Net.Job[0]","Net.Job[1]","Net.Extra"]`,
		`Outputs.Id.Value`:                        `{"Ref":"Net.Vpc"}`,
	} {
		expect(t, path, at(result, path), want)
	}
	expect(t, "preview", at(expandWith(text, "preview", modules), "Outputs.Text.Value"), `"<fake-vpc-0001/fake-vpc-0001/fake-sleep-0003>"`)
	expect(t, "without its source", nodeNames(new(expandWith(text, "", nil).Graph)), "First Net Last")
}

func TestModulesNest(t *testing.T) {
	result := expandWith(templateOf("Resources: {Top: {Type: MODULE::Demo::Net::Outer}}", "Outputs: {Id: {Value: !GetAtt Top.Id}}"), "resolved", modules)
	expect(t, "output", at(result, "Outputs.Id.Value"), `{"Ref":"Top.Inner.Vpc"}`)
	expect(t, "hierarchy", at(result, `Resources.Top\.Inner\.Vpc.Metadata.ALIYUN::ROS::Module.LogicalIdHierarchy`), `"Top/Inner"`)
}

func TestConditionOnAModule(t *testing.T) {
	use := func(on string) string {
		return templateOf(
			"Conditions: {Live: !Equals [1, "+on+"]}",
			"Resources: {Net: {Type: MODULE::Demo::Net::Base, Condition: Live, Properties: {Name: a, Spare: true, Zones: ''}}}",
			"Outputs: {Id: {Value: !GetAtt Net.Id}}",
		)
	}
	on, off := expandWith(use("1"), "resolved", modules), expandWith(use("2"), "resolved", modules)
	expect(t, "on", nodeNames(&on.Graph)+codes(on.Diagnostics, "error"), "Net.Vpc Net.Extra")
	expect(t, "off", nodeNames(&off.Graph), "")
	expect(t, "its output, when it is off", codes(off.Diagnostics, "error"), "invalid-function-arguments")
	expect(t, "the line that reads it", off.Diagnostics[0].Line, 4)
}

func TestMistakesAroundAModule(t *testing.T) {
	const use = "Resources: {Net: {Type: MODULE::Demo::Net::Base, Properties: "
	for text, want := range map[string]string{
		use + "{}}}":                     "missing-parameter",
		use + "{Nmae: a}}}":              "undeclared-parameter",
		use + "{Name: a, Spare: 7}}}":    "invalid-parameter-value",
		use + "{Name: !GetAtt Net.Id}}}": "dependency-cycle",
		use + "{Name: a, Spare: !Ref P}}}\nParameters: {P: {Type: String, AllowedValues: ['true', maybe]}}": "invalid-parameter-value",
		use + "{Name: a}, Count: 2}}":                                      "invalid-resource",
		use + "{Name: a}}, Net.Vpc: {Type: $Vpc}}":                         "invalid-module",
		use + "{Name: a}}}\nOutputs: {A: {Value: !Ref Net}}":               "invalid-module",
		use + "{Name: a}}}\nOutputs: {A: {Value: !GetAtt Net.Outputs.Id}}": "unknown-output",
		"Resources: {Net: {Type: MODULE::Demo::Net::Loop}}":                "nesting-too-deep",
	} {
		result := expandWith(templateOf(text), "resolved", modules)
		expect(t, text+"\n"+describe(result.Diagnostics), codes(result.Diagnostics, "error")+codes(result.Diagnostics, "warning"), want)
	}
}

package core_test

import (
	"fmt"
	"strings"
	"testing"

	"rosplay/core"
)

func expandWith(text, view string, files map[string]string) core.ExpandResult {
	return new(core.Engine).Expand(core.ExpandRequest{Input: core.Input{Template: text, Files: files}, View: view, Format: "json"})
}

func nodeNames(g *core.Graph) string {
	if g == nil {
		return "closed"
	}
	var names []string
	for _, node := range g.Nodes {
		if !node.Excluded {
			names = append(names, node.Name)
		}
	}
	return strings.Join(names, " ")
}

var jobsFile = templateOf(
	"Parameters: {Size: {Type: Number, Default: 3, MaxValue: 5}}",
	"Resources: {Job: {Type: $Sleep, Count: !Ref Size}}",
	"Outputs: {Size: {Value: !Ref Size}}",
)

func parentPassing(parameters string, more ...string) string {
	return templateOf(append([]string{
		"Resources:",
		"  Net: {Type: $Vpc}",
		"  Kid: {Type: ALIYUN::ROS::Stack, Properties: {TemplateURL: jobs.yml, Parameters: " + parameters + "}}",
	}, more...)...)
}

func TestChildTakesWhatItsParentPasses(t *testing.T) {
	for _, c := range []struct{ passed, nodes, warnings string }{
		{"{}", "Job[0] Job[1] Job[2]", ""},
		{"{Size: '1'}", "Job[0]", ""},
		{"{Size: $NoValue}", "Job[0] Job[1] Job[2]", ""},
		// Known only at deployment: neither the Default nor an error.
		{"{Size: !GetAtt Net.VpcId}", "Job", ""},
		{"{Size: 9}", "Job", "invalid-parameter-value"},
		{"{Sise: 1}", "Job[0] Job[1] Job[2]", "undeclared-parameter"},
	} {
		result := expandWith(parentPassing(c.passed), "resolved", map[string]string{"jobs.yml": jobsFile})
		expect(t, c.passed, nodeNames(result.Graph.Nodes[1].Children), c.nodes)
		expect(t, c.passed, codes(result.Diagnostics, "warning")+codes(result.Diagnostics, "error"), c.warnings)
		for _, d := range result.Diagnostics {
			expect(t, "the place of "+d.Message, fmt.Sprint(d.File, d.Line, d.Source, d.Parameter), "4template")
		}
	}
}

func TestParentStaysAsItWasWithItsChildOpen(t *testing.T) {
	text := parentPassing("{Size: 2}", "Outputs: {Size: {Value: !GetAtt Kid.Outputs.Size}}")
	files := map[string]string{"jobs.yml": jobsFile}
	for _, view := range []string{"expanded", "resolved"} {
		expect(t, view, expandWith(text, view, files).Text, expandWith(text, view, nil).Text)
	}
	expect(t, "preview", at(expandWith(text, "preview", files), "Outputs.Size.Value"), "2")
	expect(t, "without the file", expandWith(text, "", nil).Graph.Nodes[1].Missing, "jobs.yml")
	expect(t, "with the file", expandWith(text, "", files).Graph.Nodes[1].Missing, "")
}

func TestFindingInAFileHasItsOwnLinesAndFix(t *testing.T) {
	child := "\ufeff# 子模板\r\n" + templateOf("Resources: {Job: {Type: $Sleep}}", "Outputs: {Id: {Value: !Ref Jbo}}")
	result := expandWith(parentPassing("{}"), "", map[string]string{"a.yml": "名", "jobs.yml": child})
	d := result.Diagnostics[0]
	expect(t, describe(result.Diagnostics), fmt.Sprint(d.Severity, " ", d.File, ":", d.Line, ":", d.Column), "warning jobs.yml:4:28")
	expect(t, "fixed", strings.Contains(applyFix(child, d.Fix), "!Ref Job}"), true)

	broken := expandWith(parentPassing("{}"), "", map[string]string{"jobs.yml": "Resources: [\n"})
	expect(t, "a syntax error in a child", codes(broken.Diagnostics, "warning")+" "+broken.Diagnostics[0].File, "syntax jobs.yml")
	expect(t, "the parent survives it", nodeNames(&broken.Graph), "Net Kid")
}

func TestTemplateBodyAsTextOrAsACall(t *testing.T) {
	body := func(written string) core.ExpandResult {
		return expand(templateOf("Resources: {Kid: {Type: ALIYUN::ROS::Stack, Properties: {TemplateBody: "+written+"}}}"), "", nil)
	}
	asText := body(`'{"ROSTemplateFormatVersion": "2015-09-01", "Resources": {"Job": {"Type": "$Sleep", "DependsOn": "Jbo"}}}'`)
	expect(t, "text", nodeNames(asText.Graph.Nodes[0].Children), "Job")
	expect(t, "its finding has no fix, which would replace the whole text", asText.Diagnostics[0].Fix == nil, true)
	expect(t, "a call", codes(body("{Ref: Body}").Diagnostics, "warning"), "invalid-child-template")
}

func TestSecretStaysSecretInAChild(t *testing.T) {
	text := parentPassing("{Size: !Ref Pin}", "Parameters: {Pin: {Type: Number, NoEcho: true}}", "Outputs: {Size: {Value: !GetAtt Kid.Outputs.Size}}")
	input := core.Input{Template: text, Parameters: core.Parameters{"Pin": 48213}, Files: map[string]string{"jobs.yml": jobsFile}}
	result := new(core.Engine).Expand(core.ExpandRequest{Input: input, View: "preview"})
	expect(t, "the child refuses it", codes(result.Diagnostics, "warning"), "invalid-parameter-value")
	expect(t, "it shows", strings.Contains(toJSON(result), "48213"), false)
}

func TestNestingIsBounded(t *testing.T) {
	files := map[string]string{}
	level := func(n int) string {
		return templateOf(fmt.Sprintf("Resources: {Kid: {Type: ALIYUN::ROS::Stack, Count: 200, Properties: {TemplateURL: '%d', TimeoutMins: !Add [10, $Index]}}}", n+1))
	}
	for n := 1; n < 9; n++ {
		files[fmt.Sprint(n)] = level(n)
	}
	for _, view := range []string{"resolved", "preview"} {
		result := expandWith(level(0), view, files)
		expect(t, view, codes(result.Diagnostics, "error")+codes(result.Diagnostics, "warning"), "nesting-too-deep")
		expect(t, "says that some stay closed", strings.Contains(codes(result.Diagnostics, "info"), "not-computed"), true)
		expect(t, "the root's nodes", len(result.Graph.Nodes), 200)
	}
}

func inlineChild(passed, sections string) string {
	return "{Type: ALIYUN::ROS::Stack, Properties: {Parameters: " + passed + ", TemplateBody: {ROSTemplateFormatVersion: '2015-09-01', " + sections + "}}}"
}

func TestMistakesBetweenParentAndChild(t *testing.T) {
	for kid, want := range map[string]string{
		inlineChild("{Name: !Ref Job}", "Parameters: {Name: {Type: String}}"):           "list-for-one-value",
		inlineChild("{Name: !Ref Job}", "Parameters: {Name: {Type: Json}}"):             "",
		inlineChild("{VSwitchId: !Ref Net}", "Parameters: {VSwitchId: {Type: String}}"): "wrong-id",
		inlineChild("{VpcId: !Ref Net}", "Parameters: {VpcId: {Type: String}}"):         "",
		inlineChild("{}", "Locals: {}"):                                                 "invalid-child-template",
	} {
		found := expand(templateOf("Parameters: {N: {Type: Number, Default: 2}}", "Resources: {Net: {Type: $Vpc}, Job: {Type: $Sleep, Count: !Ref N}, Kid: "+kid+"}"), "", nil).Diagnostics
		expect(t, kid+"\n"+describe(found), codes(found, "error")+codes(found, "warning"), want)
	}
}

func TestPreviewHidesTheSecretsOfAChild(t *testing.T) {
	deeper := inlineChild("{}", "Parameters: {Own: {Type: String, NoEcho: true, Default: sesame3}}")
	result := expand(templateOf(
		"Parameters: {Word: {Type: String, NoEcho: true, Default: sesame-long}}",
		"Resources: {Kid: "+inlineChild("{Long: !Ref Word, Given: sesame1}",
			"Parameters: {Long: {Type: String, MinLength: 8}, Given: {Type: String, NoEcho: true}, Own: {Type: String, NoEcho: true, Default: sesame2}}, "+
				"Resources: {Deeper: "+deeper+"}, Outputs: {A: {Value: !Sub 'is ${Long}'}}")+"}",
		"Outputs: {A: {Value: !GetAtt Kid.Outputs.A}}",
	), "preview", nil)
	expect(t, result.Text, strings.Contains(toJSON(result), "sesame"), false)
	expect(t, "asterisks, and no sample", at(result, "Outputs.A.Value"), `"is ******"`)
}

func TestSampleSuitsTheChildThatItIsPassedTo(t *testing.T) {
	kid := inlineChild("{Size: !Ref Plan}", "Parameters: {Size: {Type: String, AllowedValues: [small, large]}}, Outputs: {A: {Value: !Ref Size}}")
	result := expand(templateOf("Parameters: {Plan: {Type: String}}", "Resources: {Kid: "+kid+"}", "Outputs: {A: {Value: [!Ref Plan, !GetAtt Kid.Outputs.A]}}"), "preview", nil)
	expect(t, "parent and child", at(result, "Outputs.A.Value"), `["small","small"]`)
}

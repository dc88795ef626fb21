package core_test

import (
	"testing"

	"github.com/tidwall/gjson"

	"rosplay/core"
)

func TestSectionsSayWhatAViewChanged(t *testing.T) {
	text := templateOf("Parameters:", "  名: {Type: String, Default: a}", "Resources:", "  Net: {Type: ALIYUN::ECS::VPC, Properties: {VpcName: !Ref 名}}")
	for view, want := range map[string]string{
		"expanded": `[["ROSTemplateFormatVersion",true],["Parameters",true],["Resources",true]]`,
		"resolved": `[["ROSTemplateFormatVersion",true],["Parameters",true],["Resources"]]`,
	} {
		sections := gjson.Get(new(core.Engine).Call("analyze", toJSON(map[string]any{"template": text, "view": view})), "sections")
		expect(t, view, sections.Get("#.[name,unchanged]").Raw, want)
		expect(t, view+"'s main section", sections.Get("#(main==true)#.name").Raw, `["Resources"]`)
		expect(t, view+"'s place in the source", string([]rune(text)[sections.Get("2.source.0").Int():][:10]), "Resources:")
	}
}

func TestOutlineWorksBesideASyntaxError(t *testing.T) {
	outline := func(text string) string {
		reply := new(core.Engine).Call("outline", toJSON(map[string]any{"text": text}))
		return gjson.Get(reply, "sections.#.[name,children.#.[name,type]]").Raw
	}
	text := templateOf("Resources:", "  Net:", "    Type: ALIYUN::ECS::VPC", "    Properties: [", "Outputs:", "  Id: {Value: 1}")
	expect(t, text, outline(text), `[["ROSTemplateFormatVersion"],["Resources",[["Net","ALIYUN::ECS::VPC"]]],["Outputs",[["Id"]]]]`)
	for _, text := range []string{"", "5", "[a]", "{"} {
		expect(t, text, outline(text), "[]")
	}
}

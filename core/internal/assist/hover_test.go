package assist

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestHover(t *testing.T) {
	units := utf16.Encode([]rune(sample))
	// Span is the text that is described, and definition marks where its declaration starts.
	for _, c := range []struct{ at, span, title, text, value, definition string }{
		{"Resou‸rces", "Resources", "Resources", "What the stack creates", "", ""},
		{"Delet‸ionPolicy", "DeletionPolicy", "DeletionPolicy", "leaves the stack", "", ""},
		{"Ret‸ain", "Retain", "Retain", "Keeps the real resource", "", ""},
		{"Cou‸nt: !Ref N", "Count", "Count", "instances", "5", ""},
		{"Type: Num‸ber", "Number", "Number", "An integer or a float", "", ""},
		{"ECS::V‸PC", "ALIYUN::ECS::VPC", "ALIYUN::ECS::VPC", "Attributes: ", "", ""},
		{"Cidr‸Block", "CidrBlock", "CidrBlock: String", "Optional. A change is made in place.", "", ""},
		{"[!M‸in", "!Min", "Fn::Min: [number, …]", "The smallest", "2 in Job[3]", ""},
		{"{Fn::Eq‸uals", "Fn::Equals", "Fn::Equals: [left, right]", "Only in conditions and rules.", "false", ""},
		{"Assert: !Eq‸uals", "!Equals", "Fn::Equals: [left, right]", "", "false", ""},
		{"{Name: !R‸ef", "!Ref", "Ref: name", "", "", ""},
		{"Count: !Ref ‸N", "N", "Parameter N: Number", "Jobs. The parameter's Default.", "5", "  ‸N:"},
		{"[!Ref Zo‸ne", "Zone", "Parameter Zone: String", "has no value", "", "  ‸Zone:"},
		{"Pass‸word", "Password", "Parameter Password: String", "NoEcho", "******", ""},
		{"[!Min [!Ref ALI‸", "ALIYUN::Index", "ALIYUN::Index", "from 0", "3 in Job[3]", ""},
		{"!Ref Na‸me", "Name", "Local Name: Macro", "pasted", `"job-0" in Pair[0]`, "  ‸Name: {Value"},
		{"  Twi‸ce", "Twice", "Local Twice: Eval", "computed once", "10", ""},
		{"Condition: Bo‸th", "Both", "Condition Both", `It is false, because Env is "dev".`, "false", "  ‸Both:"},
		{"!If [InZ‸one", "InZone", "Condition InZone", "undecided: Zone has no value", "", "  ‸InZone:"},
		{"!And [Has‸Jobs", "HasJobs", "Condition HasJobs", "", "true", "  ‸HasJobs:"},
		{"[E‸ip, Job]", "Eip", "Resource Eip: ALIYUN::VPC::EIP", "Left out: the condition Both is false.", "", "  ‸Eip:"},
		{"!GetAtt J‸ob", "Job", "Resource Job: ALIYUN::ROS::WaitConditionHandle", "stands for Job[0] to Job[4]", "", "  ‸Job:"},
		{"Job.U‸RL", "URL", "Job.URL", "POST", "", "  ‸Job:"},
		{"[Siz‸es", "Sizes", "Mappings › Sizes", "Keys: dev.", "", "  ‸Sizes:"},
		{"Env, C‸pu", "Cpu", "Mappings › Sizes › dev › Cpu", "", "1", "{‸Cpu"},
		{"${E‸nv}", "${Env}", "Parameter Env: String", "", `"dev"`, "  ‸Env:"},
		{"${Vpc.‸", "${Vpc.VpcId}", "Vpc.VpcId", "once Vpc is created", "", "  ‸Vpc:"},
		{"${J‸ob[1]}", "${Job[1]}", "Resource Job[1]: ALIYUN::ROS::WaitConditionHandle", "An instance of Job", "", "  ‸Job:"},
		{"${O‸wn}", "${Own}", "Own", "variable", "3", "- ‸Own"},
		{"${!P‸", "${!Plain}", "${!…}", "escape", "", ""},
		{"${ALI‸", "${ALIYUN::Index}", "ALIYUN::Index", "", "0 in Pair[0]", ""},
	} {
		h := HoverAt(stackOf(t, sample, ""), caretIn(t, sample, c.at), "Job[3]")
		switch {
		case h == nil:
			t.Errorf("%s: nothing", c.at)
		case string(utf16.Decode(units[h.Span[0]:h.Span[1]])) != c.span, h.Title != c.title, !strings.Contains(h.Text, c.text), h.Value != c.value:
			t.Errorf("%q gives %+v", c, h)
		case (h.Definition == nil) != (c.definition == ""), h.Definition != nil && h.Definition[0] != caretIn(t, sample, c.definition):
			t.Errorf("%s is defined at %v, want %s", c.at, h.Definition, c.definition)
		}
	}
}

func TestNothingToHover(t *testing.T) {
	for _, at := range []string{"# ‸例", "10.0‸.0.0", "Env, pr‸od", "${Env}‸ ", "Part‸ner", "- Job[in‸dex]"} {
		if h := HoverAt(stackOf(t, sample, ""), caretIn(t, sample, at), ""); h != nil {
			t.Errorf("%s: %+v", at, h)
		}
	}
}

package core_test

import (
	"fmt"
	"testing"

	"rosplay/core"
)

func TestAnInstanceIsWithinTheVSwitchThatItSelects(t *testing.T) {
	const text = `ROSTemplateFormatVersion: '2015-09-01'
Resources:
  Net: {Type: ALIYUN::ECS::VPC}
  A: {Type: ALIYUN::ECS::VSwitch, Properties: {VpcId: !Ref Net}}
  B: {Type: ALIYUN::ECS::VSwitch, Properties: {VpcId: !Ref Net}}
  Web:
    Type: ALIYUN::ECS::Instance
    Count: 2
    Properties:
      VSwitchId: !Select [!Ref ALIYUN::Index, [!Ref A, !GetAtt B.VSwitchId]]
  Pool: {Type: ALIYUN::ESS::ScalingGroup, Properties: {VSwitchIds: [!Ref A, !Ref B]}}
`
	for _, view := range []string{"expanded", "preview"} {
		got := ""
		for _, node := range new(core.Engine).Expand(core.ExpandRequest{Input: core.Input{Template: text}, View: view}).Graph.Nodes[3:] {
			got += fmt.Sprintf("%s in %s; ", node.Name, node.Within)
		}
		if want := "Web[0] in A; Web[1] in B; Pool in Net; "; got != want {
			t.Errorf("%s: got %q, want %q", view, got, want)
		}
	}
}

package core

import (
	"fmt"
	"testing"

	"github.com/tidwall/gjson"
)

func TestReadDataSimplifiesLonePlaceholders(t *testing.T) {
	for text, want := range map[string]string{
		`!Sub ${Vpc}`:                          `{"Ref":"Vpc"}`,
		`[!Sub "${ Web[0].PrivateIp }"]`:       `[{"Fn::GetAtt":["Web[0]","PrivateIp"]}]`,
		`!Sub ${Child.Outputs.Id}`:             `{"Fn::GetAtt":["Child","Outputs.Id"]}`,
		`{a: !Sub ["${X}", {X: !Sub "${Y}"}]}`: `{"a":{"Ref":"Y"}}`,
		`!Sub ${Vpc}-a`:                        `{"Fn::Sub":"${Vpc}-a"}`,
		`!Sub ${!Vpc}`:                         `{"Fn::Sub":"${!Vpc}"}`,
		`!Sub []`:                              `{"Fn::Sub":[]}`,
	} {
		reply := new(Engine).Call("readData", fmt.Sprintf(`{"text": %q, "simplify": true}`, "v: "+text))
		if got := gjson.Get(reply, "value.v|@ugly").Raw; got != want {
			t.Errorf("%s: got %s, want %s in %s", text, got, want, reply)
		}
	}
}

package main

import (
	"strings"
	"testing"
)

const specification = `{"ResourceTypes": {"A::B": {
	"Properties": {
		"Name": {"PrimitiveType": "String", "Required": true, "UpdateAllowed": true, "Description": "Prose."},
		"Size": {"PrimitiveType": "Integer", "Required": true},
		"Timeout": {"PrimitiveType": "Number", "Required": true, "Default": 0},
		"Tags": {"Type": "List", "ItemType": "Tags"},
		"Config": {"Type": "Config"}},
	"Attributes": {"Id": {"Description": "Prose."}}}}}`

func TestGenerateKeepsFactsAndCorrectsThem(t *testing.T) {
	got, err := generate([]byte(specification), []correction{
		{name: "A::B", optional: []string{"Size"}, properties: map[string]string{"Zone": "String"}, attributes: []string{"Arn"}},
		{name: "A::A", isNew: true},
	})
	const want = `["A::A",{},[]]
["A::B",{"Config":"Map","Name":"String ru","Size":"Integer","Tags":"List","Timeout":"Number","Zone":"String ?"},["Arn","Id"]]
`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestStaleCorrectionsAreRefused(t *testing.T) {
	for _, fix := range []correction{
		{name: "A::B", isNew: true},
		{name: "A::C"},
		{name: "A::B", optional: []string{"Tags"}},
		{name: "A::B", properties: map[string]string{"Name": "String"}},
		{name: "A::B", attributes: []string{"Id"}},
	} {
		if _, err := generate([]byte(specification), []correction{fix}); err == nil || !strings.Contains(err.Error(), fix.name) {
			t.Errorf("%+v: got %v", fix, err)
		}
	}
}

func TestAnotherFileIsRefused(t *testing.T) {
	if _, err := generate([]byte(`{"name": "package.json"}`), nil); err == nil {
		t.Error("got no error")
	}
}

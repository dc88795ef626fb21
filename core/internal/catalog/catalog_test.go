package catalog

import (
	"reflect"
	"slices"
	"testing"
)

func TestEveryTypeReads(t *testing.T) {
	kinds := []string{"String", "Integer", "Number", "Boolean", "List", "Map"}
	if len(TypeNames()) < 400 {
		t.Fatalf("only %d types", len(TypeNames()))
	}
	for _, name := range TypeNames() {
		found := Lookup(name)
		if found == nil || found.Name != name {
			t.Fatalf("Lookup(%s) = %v", name, found)
		}
		for _, p := range found.Properties {
			if got := found.Property(p.Name); got == nil || *got != p || !slices.Contains(kinds, p.Kind) {
				t.Errorf("%s has %+v, found as %+v", name, p, got)
			}
		}
	}
}

func TestAbsentNames(t *testing.T) {
	for _, name := range []string{"", "ALIYUN::ECS::Vpc", "ALIYUN::ECS", "*", "zzz"} {
		if found := Lookup(name); found != nil || found.Property("Name") != nil || found.PropertyNames() != nil {
			t.Errorf("Lookup(%q) = %v", name, found)
		}
	}
	if p := Lookup("ALIYUN::ECS::VPC").Property("CidrBlok"); p != nil {
		t.Errorf("found %v", p)
	}
}

func TestFactsThatTheSimulatorReliesOn(t *testing.T) {
	for name, properties := range map[string][]Property{
		"ALIYUN::ROS::WaitConditionHandle": {{Name: "Count", Kind: "Integer", Updatable: true}, {Name: "Mode", Kind: "String", Updatable: true}},
		"ALIYUN::ROS::WaitCondition": {
			{Name: "Count", Kind: "Number", Updatable: true},
			{Name: "Handle", Kind: "String", Required: true},
			{Name: "ShowProgressEvent", Kind: "String"},
			{Name: "Timeout", Kind: "Number", Required: true},
		},
		"ALIYUN::ROS::CustomResource": {{Name: "ServiceToken", Kind: "String", Required: true}, {Name: "Timeout", Kind: "Number", Updatable: true}},
		"ALIYUN::ROS::Sleep":          {{Name: "CreateDuration", Kind: "Number"}, {Name: "Triggers", Kind: "Map", Updatable: true}},
		"ALIYUN::ROS::Stack":          {{Name: "TemplateBody", Kind: "Map", Updatable: true}},
		"ALIYUN::POLARDB::DBCluster":  {{Name: "ProxyType", Kind: "String", UpdateUnknown: true}},
	} {
		for _, want := range properties {
			if got := Lookup(name).Property(want.Name); got == nil || *got != want {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	}
}

func TestAttributes(t *testing.T) {
	for name, want := range map[string][]string{
		"ALIYUN::ROS::WaitConditionHandle": {"CurlCli", "Headers", "PowerShellCurlCli", "URL", "WindowsCurlCli"},
		"ALIYUN::ROS::WaitCondition":       {"Data", "ErrorData", "JoinedErrorData", "JoinedLastErrorData", "LastData", "LastErrorData"},
		"ALIYUN::ROS::CustomResource":      {"Outputs"},
		"ALIYUN::ROS::Stack":               nil,
	} {
		got := Lookup(name)
		if !reflect.DeepEqual(got.Attributes, want) || got.AnyAttribute != (name == "ALIYUN::ROS::CustomResource") {
			t.Errorf("%s has %v, any: %v", name, got.Attributes, got.AnyAttribute)
		}
	}
}

func BenchmarkLookup(b *testing.B) {
	for b.Loop() {
		Lookup("ALIYUN::ECS::InstanceGroup").Property("VpcId")
	}
}

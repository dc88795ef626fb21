package main

import (
	"strings"
	"testing"
)

// code has the shape of the CDK's generated files.
const code = `function PropsValidator(properties) {
    errors.collect(ros.propertyValidator('vpcId', ros.requiredValidator)(properties.vpcId));
    errors.collect(ros.propertyValidator('wait', ros.requiredValidator)(properties.wait));
        errors.collect(ros.propertyValidator('wait', ros.validateRange)({
            min: 1,
            max: undefined,
        }));
}
function propsMapper(properties, enabled) {
    PropsValidator(properties).assertSuccess();
    return {
        'VpcId': ros.stringToRosTemplate(properties.vpcId),
        'Wait': ros.numberToRosTemplate(properties.wait),
        'Rules': ros.listMapper(ruleMapper)(properties.rules),
    };
}
class RosThing extends ros.RosResource {
        this.a = this.getAtt('Ips');
        this.b = this.getAtt('OrderId');
        return propsMapper(props, true);
}
RosThing.ROS_RESOURCE_TYPE_NAME = "ALIYUN::A::Thing";
function RuleValidator(properties) {
        errors.collect(ros.propertyValidator('url', ros.validateAllowedPattern)({
            reg: /^a\/b$/
        }));
}
function ruleMapper(properties) {
    RuleValidator(properties).assertSuccess();
    return {
        'URL': ros.stringToRosTemplate(properties.url),
    };
}`

const declarations = `ROS_RESOURCE_TYPE_NAME = "ALIYUN::A::Thing";
 * @Attribute Ips: A list of addresses.
 * @Attribute OrderId: A list of orders.`

const spec = `{"ResourceTypes": {"ALIYUN::A::Thing": {"Properties": {
	"Wait": {"PrimitiveType": "Integer", "Required": true, "Default": 0, "UpdateAllowed": true, "Description": "Prose."},
	"PayType": {"PrimitiveType": "String", "Required": true}}}}}`

func merged(t *testing.T) map[string]*resourceType {
	s := sources{cdk: map[string]*resourceType{}, spec: readSpec(spec), validator: readValidator(`{"resources": [{"resource_type": "ALIYUN::a::Old", "ref_type": "String"}]}`, "")}
	if err := readCDK(code, declarations, s.cdk); err != nil {
		t.Fatal(err)
	}
	return s.merge()
}

func TestSourcesAreMergedIntoFacts(t *testing.T) {
	const want = `{"ResourceType":"ALIYUN::A::Thing","Properties":{` +
		`"PayType":{"Type":"string","UpdateAllowed":false,"Retired":true},` +
		`"Rules":{"Type":"list","Schema":{"*":{"Type":"map","Schema":{"URL":{"Type":"string","Constraints":[{"AllowedPattern":"^a/b$"}]}}}}},` +
		`"VpcId":{"Type":"string","Required":true},` +
		`"Wait":{"Type":"integer","UpdateAllowed":true,"Constraints":[{"Range":{"Min":1}}]}},` +
		`"Attributes":{"Ips":{"Type":"list"},"OrderId":{}}}
{"ResourceType":"ALIYUN::a::Old","Source":"name","Ref":"string","Properties":{},"Attributes":{}}
`
	if got := string(layOut(merged(t))["A"]); got != want {
		t.Errorf("got %s", got)
	}
}

func TestCodeOfAnotherShapeIsRefused(t *testing.T) {
	if err := readCDK(strings.Replace(code, "'URL': ", "URL = ", 1), "", map[string]*resourceType{}); err == nil {
		t.Error("a property was lost without an error")
	}
}

func TestStalePatchesAreRefused(t *testing.T) {
	for _, p := range []patch{{typeName: "ALIYUN::A::Gone"}, {typeName: "ALIYUN::A::Thing", retired: []string{"VpcId"}}} {
		if p.apply(merged(t)) == nil {
			t.Errorf("%+v was applied", p)
		}
	}
}

func TestValuesAreReadFromDescriptions(t *testing.T) {
	for description, want := range map[string]string{
		"The mode. Valid values:\n * fast: Soon.\n * slow (default): Late.\n * Default: fast.": "fast slow",
		"Its kind. support a_b|c|d.Old ones stay.":                                             "a_b c d",
		"Valid values: Allow, Deny and Ask.":                                                   "Allow Deny Ask",
		"A name, which supports letters and any digit.":                                        "",
	} {
		if got := strings.Join(enumerated(description), " "); got != want {
			t.Errorf("%s: got %q, want %q", description, got, want)
		}
	}
}

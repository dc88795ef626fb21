package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

// The CDK's generated code has, for each type and nested structure, a validator that works on
// camelCase names and a mapper that gives the names of ROS.
var (
	function      = regexp.MustCompile(`(?ms)^function (\w+)\(properties[^\n]*\n(.*?)^}`)
	class         = regexp.MustCompile(`(?ms)^class \w+ extends ros\.RosResource \{(.*?)\.ROS_RESOURCE_TYPE_NAME = "([^"]+)"`)
	rootMapper    = regexp.MustCompile(`return (\w+)\(props,`)
	ownValidator  = regexp.MustCompile(`(\w+)\(properties\)\.assertSuccess`)
	mappedName    = regexp.MustCompile(`(?m)^\s+'?([^\s':]+) ?'?: (.+)\(properties\.(\w+)\),$`)
	validation    = regexp.MustCompile(`(?s)propertyValidator\('(\w+)', ros\.(\w+)\)\((?:\{\n(.*?)\n\s+\}\)\);)?`)
	validationArg = regexp.MustCompile(`(?m)^\s+(\w+): (.*?),?$`)
	getAtt        = regexp.MustCompile(`getAtt\('([^']+)'\)`)
	declaredFact  = regexp.MustCompile(`ROS_RESOURCE_TYPE_NAME = "([^"]+)"|@Attribute (\S+): (.*)`)
)

// readCDK adds the types of one generated file, given its code and its declarations.
func readCDK(code, declarations string, types map[string]*resourceType) error {
	functions := generatedCode{map[string]string{}, describedValues(declarations)}
	for _, match := range function.FindAllStringSubmatch(code, -1) {
		functions.bodies[match[1]] = match[2]
	}
	for _, match := range class.FindAllStringSubmatch(code, -1) {
		t := &resourceType{ResourceType: match[2], Attributes: schema{}}
		mapper := rootMapper.FindStringSubmatch(match[1])
		if mapper == nil {
			return fmt.Errorf("%s has no mapper", t.ResourceType)
		}
		var err error
		if t.Properties, err = functions.structure(mapper[1], nil); err != nil {
			return fmt.Errorf("%s: %w", t.ResourceType, err)
		}
		for _, attribute := range getAtt.FindAllStringSubmatch(match[1], -1) {
			t.Attributes[attribute[1]] = &property{}
		}
		types[t.ResourceType] = t
	}
	var t *resourceType
	for _, match := range declaredFact.FindAllStringSubmatch(declarations, -1) {
		if match[1] != "" {
			t = types[match[1]]
		} else if t != nil && t.Attributes[match[2]] != nil {
			t.Attributes[match[2]].Type = attributeType(match[2], match[3])
		}
	}
	return nil
}

var (
	pluralName     = regexp.MustCompile(`[^s]s$|Addresses$`)
	identifierName = regexp.MustCompile(`(Id|Ip|Name|Address|Arn|Ari|Url|Uid|Uuid)$`)
	saysList       = regexp.MustCompile(`(?i)\b(list|array)\b`)
	saysSeveral    = regexp.MustCompile(`(?i)\b(ids|ips|names|addresses|instances)\b`)
	saysText       = regexp.MustCompile(`(?i)separated|comma|white ?list`)
)

// attributeType trusts only a name and a description that agree: the CDK declares no type.
func attributeType(name, description string) string {
	several := saysList.MatchString(description) || saysSeveral.MatchString(description)
	switch {
	case saysText.MatchString(description):
	case pluralName.MatchString(name) && (saysList.MatchString(description) || several && identifierName.MatchString(singular(name))):
		return "list"
	case identifierName.MatchString(name) && !several:
		return "string"
	}
	return ""
}

func singular(name string) string {
	return strings.TrimSuffix(strings.Replace(name, "Addresses", "Addresss", 1), "s")
}

// generatedCode has each function's body by its name, and the result of describedValues.
type generatedCode struct {
	bodies map[string]string
	usual  map[string][]string
}

// structure reads a mapper and its validator. Within lists the mappers that lead to it.
func (code generatedCode) structure(mapper string, within map[string]bool) (schema, error) {
	body, found := code.bodies[mapper]
	validator := ownValidator.FindStringSubmatch(body)
	if !found || validator == nil {
		return nil, fmt.Errorf("%s is no mapper", mapper)
	}
	// Two structures of one type that share a name share their code, which then seems to hold itself.
	if within[mapper] {
		return nil, nil
	}
	if within == nil {
		within = map[string]bool{}
	}
	within[mapper] = true
	defer delete(within, mapper)
	keys, byCamelName := schema{}, schema{}
	for _, match := range mappedName.FindAllStringSubmatch(body, -1) {
		p, err := code.mapped(match[2], within)
		if err != nil {
			return nil, err
		}
		p.Usual = code.usual[validator[1]+"."+match[3]]
		keys[match[1]], byCamelName[match[3]] = p, p
	}
	for _, match := range validation.FindAllStringSubmatch(code.bodies[validator[1]], -1) {
		p := byCamelName[match[1]]
		if p == nil {
			return nil, fmt.Errorf("%s does not map %s", mapper, match[1])
		}
		p.addValidation(match[2], match[3])
	}
	return keys, nil
}

var primitiveMappers = map[string]string{
	"ros.stringToRosTemplate": "string", "ros.numberToRosTemplate": "number", "ros.booleanToRosTemplate": "boolean",
	"ros.objectToRosTemplate": "", "ros.anyDictToRosTemplate": "map", "ros.rosTagToRosTemplate": "map",
}

func (code generatedCode) mapped(mapper string, within map[string]bool) (*property, error) {
	if primitive, found := primitiveMappers[mapper]; found {
		return &property{Type: primitive}, nil
	}
	if strings.HasPrefix(mapper, "ros.hashMapper(") {
		return &property{Type: "map"}, nil
	}
	if inner, found := strings.CutPrefix(mapper, "ros.listMapper("); found {
		items, err := code.mapped(strings.TrimSuffix(inner, ")"), within)
		if err != nil || items.Type == "" {
			return &property{Type: "list"}, err
		}
		return &property{Type: "list", Schema: schema{item: items}}, nil
	}
	keys, err := code.structure(mapper, within)
	return &property{Type: "map", Schema: keys}, err
}

func (p *property) addValidation(validator, argumentLines string) {
	arguments := map[string]string{}
	for _, match := range validationArg.FindAllStringSubmatch(argumentLines, -1) {
		if match[2] != "undefined" {
			arguments[match[1]] = match[2]
		}
	}
	limits := &bounds{json.Number(arguments["min"]), json.Number(arguments["max"])}
	switch validator {
	case "requiredValidator":
		p.Required = true
	case "validateAllowedValues":
		p.Constraints = append(p.Constraints, constraint{AllowedValues: json.RawMessage(arguments["allowedValues"])})
	case "validateRange":
		p.Constraints = append(p.Constraints, constraint{Range: limits})
	case "validateLength":
		p.Constraints = append(p.Constraints, constraint{Length: limits})
	case "validateAllowedPattern":
		literal := arguments["reg"]
		p.Constraints = append(p.Constraints, constraint{AllowedPattern: strings.ReplaceAll(literal[1:len(literal)-1], `\/`, "/")})
	}
}

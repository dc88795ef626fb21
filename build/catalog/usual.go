package main

import (
	"regexp"
	"slices"
	"strings"
)

// Many properties take one of a few words, and have no constraint that says so. Their usual values
// come from what a description enumerates, and from the constraint that they had in 2022.

var (
	declaration = regexp.MustCompile(`(?s)export declare namespace (\w+)|interface (\w+) \{|@Property (\w+): (.*?)\*/\s+(readonly)?`)
	listOpening = regexp.MustCompile(`(?i)\b(?:(?:valid|optional|allowed|possible|available) values?|values? range|values|supports?|options)\b(?: are| is| include)?[:：]?`)
	listedLine  = regexp.MustCompile(`^[\s*•-]*["']?([A-Za-z][\w-]*)["']?\s*(?:[:：(（]| - |[.,;]?$)`)
	separator   = regexp.MustCompile(`\s*(?:[|,，、]|\band\b|\bor\b)\s*`)
	word        = regexp.MustCompile(`^[A-Za-z][\w-]*$`)
	freeText    = regexp.MustCompile(`(Name|Description|Id|Password|Key|Value)s?$`)
	proseLabel  = regexp.MustCompile(`(?i)^(default|note|notice|example|description|value|important)s?$`)
)

// describedValues gives the enumerated values by validator and camelCase name, as in "RosVPCPropsValidator.ipv6Isp".
func describedValues(declarations string) map[string][]string {
	values := map[string][]string{}
	var namespace, validator string
	for _, match := range declaration.FindAllStringSubmatch(declarations, -1) {
		switch {
		case match[1] != "":
			namespace = match[1]
		case strings.HasSuffix(match[2], "Props"):
			validator = match[2] + "Validator"
		case match[2] != "":
			validator = namespace + "_" + match[2] + "Validator"
		case match[5] != "":
			values[validator+"."+match[3]] = enumerated(match[4])
		}
	}
	return values
}

// enumerated reads "Valid values: a, b" and a value at the start of each line after it.
func enumerated(description string) (values []string) {
	opening := listOpening.FindStringIndex(description)
	if opening == nil {
		return nil
	}
	for line := range strings.Lines(description[opening[1]:]) {
		sentence, _, _ := strings.Cut(strings.Trim(line, " \t\r\n*"), ".")
		pieces := slices.DeleteFunc(separator.Split(strings.Trim(sentence, "[] "), -1), func(piece string) bool { return piece == "" })
		if len(pieces) > 1 && !slices.ContainsFunc(pieces, func(piece string) bool { return !word.MatchString(piece) }) {
			values = append(values, pieces...)
		} else if match := listedLine.FindStringSubmatch(strings.TrimSpace(line)); match != nil && !proseLabel.MatchString(match[1]) {
			values = append(values, match[1])
		}
	}
	return values
}

// tidyUsual keeps usual values only for text without allowed values, and gives every disk's category
// all the categories, since each description lists those of its own day.
func tidyUsual(types map[string]*resourceType) {
	var disks []*property
	var categories []string
	var tidy func(s schema)
	tidy = func(s schema) {
		for name, p := range s {
			tidy(p.Schema)
			isText := p.Type == "string" || p.Schema[item] != nil && p.Schema[item].Type == "string"
			isProse := len(p.Usual) == 1 && p.Usual[0] == strings.ToLower(p.Usual[0]) || freeText.MatchString(name)
			if !isText || isProse || slices.ContainsFunc(p.Constraints, func(c constraint) bool { return c.AllowedValues != nil }) {
				p.Usual, p.WasClosed = nil, false
			} else if strings.HasSuffix(name, "DiskCategory") || name == "Category" && slices.Contains(p.Usual, "cloud_ssd") {
				p.WasClosed = true
				disks = append(disks, p)
				categories = append(categories, slices.DeleteFunc(slices.Clone(p.Usual), func(v string) bool { return !strings.HasPrefix(v, "cloud") })...)
			}
			if p.Usual = sortedSet(p.Usual); name == "Effect" && s["Action"] != nil && p.Constraints == nil {
				p.Usual, p.WasClosed = []string{"Allow", "Deny"}, true
			}
		}
	}
	for _, t := range types {
		tidy(t.Properties)
	}
	for _, p := range disks {
		p.Usual = sortedSet(slices.Concat(p.Usual, categories))
	}
}

func sortedSet(values []string) []string { return slices.Compact(slices.Sorted(slices.Values(values))) }

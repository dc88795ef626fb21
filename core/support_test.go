package core_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"rosplay/core"
)

const header = "ROSTemplateFormatVersion: '2015-09-01'\n"

// shorthand keeps templates in tables short.
var shorthand = strings.NewReplacer(
	"$Handle", "ALIYUN::ROS::WaitConditionHandle", "$Wait", "ALIYUN::ROS::WaitCondition", "$Vpc", "ALIYUN::ECS::VPC",
	"$Sleep", "ALIYUN::ROS::Sleep", "$Run", "ALIYUN::ECS::RunCommand", "$Switch", "ALIYUN::ECS::VSwitch",
	"$Index", "{Ref: ALIYUN::Index}", "$NoValue", "{Ref: ALIYUN::NoValue}",
)

func templateOf(sections ...string) string {
	return header + shorthand.Replace(strings.Join(sections, "\n")) + "\n"
}

func expand(text, view string, parameters core.Parameters) core.ExpandResult {
	return new(core.Engine).Expand(core.ExpandRequest{Input: core.Input{Template: text, Parameters: parameters}, View: view, Format: "json"})
}

// at gives the compact JSON at a gjson path of a result; "" if there is nothing.
func at(result core.ExpandResult, path string) string {
	return gjson.Get(result.Text, path+"|@ugly").Raw
}

func codes(diagnostics []core.Diagnostic, severity string) string {
	var found []string
	for _, d := range diagnostics {
		if d.Severity == severity {
			found = append(found, d.Code)
		}
	}
	return strings.Join(found, " ")
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func toJSON(v any) string {
	text, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func describe(diagnostics []core.Diagnostic) string {
	var out strings.Builder
	for _, d := range diagnostics {
		fmt.Fprintf(&out, "%d:%d-%d:%d %s %s: %s\n", d.Line, d.Column, d.EndLine, d.EndColumn, d.Severity, d.Code, d.Message)
	}
	return out.String()
}

// applyFix works on text without characters beyond ASCII, where columns are bytes.
func applyFix(text string, fix *core.Fix) string {
	offset := func(line, column int) int {
		return len(strings.Join(strings.SplitAfter(text, "\n")[:line-1], "")) + column - 1
	}
	return text[:offset(fix.Line, fix.Column)] + fix.Text + text[offset(fix.EndLine, fix.EndColumn):]
}

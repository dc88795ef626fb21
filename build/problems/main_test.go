package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"rosplay/core"
)

const root = "../.."

func mustRead(t *testing.T) []entry {
	entries, err := read(root)
	if err != nil || len(entries) == 0 {
		t.Fatal("no codes were read:", err)
	}
	return entries
}

func TestPagesAreCurrentAndTranslated(t *testing.T) {
	entries := mustRead(t)
	for name, want := range generate(entries) {
		if got, _ := os.ReadFile(filepath.Join(root, name)); string(got) != string(want) {
			t.Errorf("%s is out of date. Run: go run ./build/problems", name)
		}
	}
	for _, e := range entries {
		if e.Chinese == "" || e.Japanese == "" {
			t.Errorf("%s: %s needs translating", dataFile, e.Code)
		}
	}
}

func TestEachExampleGivesItsCode(t *testing.T) {
	input := func(example string) core.Input {
		return core.Input{Template: "ROSTemplateFormatVersion: '2015-09-01'\n" + example + "\n"}
	}
	for _, e := range mustRead(t) {
		if e.Example == "" {
			continue
		}
		var found []core.Diagnostic
		if before, after, isPlan := strings.Cut(e.Example, "\n---\n"); isPlan {
			found = new(core.Engine).Plan(core.PlanRequest{Before: input(before), After: input(after)}).Diagnostics
		} else {
			found = new(core.Engine).Check(core.CheckRequest{Input: input(e.Example)}).Diagnostics
		}
		if !slices.ContainsFunc(found, func(d core.Diagnostic) bool { return d.Code == e.Code && strings.Contains(e.Severities, d.Severity) }) {
			t.Errorf("%s (%s): got %v", e.Code, e.Severities, found)
		}
	}
}

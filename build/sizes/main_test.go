package main

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func writeScripts(t *testing.T) string {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"page.js": `import{a}from"./a.js";import"./b.js";a(()=>import("./later.js"),'import"./text.js"')`,
		"a.js":    `export{c as a}from"./c.js";import"./b.js"`,
		"b.js":    ``,
		"c.js":    `export const c=1`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestStaticImportsCountOnceAndLazyOnesNever(t *testing.T) {
	got, err := withStaticImports(writeScripts(t), []string{"page.js"})
	if want := []string{"page.js", "a.js", "b.js", "c.js"}; !slices.Equal(got, want) || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestABudgetHoldsToTheByte(t *testing.T) {
	dir := writeScripts(t)
	size, _ := gzippedSize(filepath.Join(dir, "c.js"))
	check := func(file string, mostBytes int) error {
		return report(io.Discard, dir, []budget{{"Small", []string{file}, mostBytes}})
	}
	if err := check("c.js", size); err != nil {
		t.Errorf("at the budget: %v", err)
	}
	if err := check("c.js", size-1); err == nil || !strings.Contains(err.Error(), "Small by 1 bytes") {
		t.Errorf("over the budget: %v", err)
	}
	if check("renamed.wasm", size) == nil {
		t.Error("a missing file passed")
	}
}

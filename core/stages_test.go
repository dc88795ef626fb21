package core_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"rosplay/core"
)

var update = flag.Bool("update", false, "rewrite testdata/*.txtar with the engine's results")

// Each archive starts with a template, and perhaps parameters. Its other files are what each stage
// makes of them; `go test ./core -update` rewrites those.
func TestStages(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			input := core.Input{Template: string(archive.Files[0].Data)}
			for i, file := range archive.Files[1:] {
				if file.Name == "parameters" {
					if err := json.Unmarshal(file.Data, &input.Parameters); err != nil {
						t.Fatal(err)
					}
				} else if got := stage(input, file.Name); *update {
					archive.Files[i+1].Data = []byte(got)
				} else {
					expect(t, file.Name, got, string(file.Data))
				}
			}
			if *update {
				if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
					t.Fatal(err)
				}
			}
		})
	}
}

func stage(input core.Input, name string) string {
	if name == "expanded" || name == "resolved" {
		// The other sections are copied as written, which the property tests check.
		text := new(core.Engine).Expand(core.ExpandRequest{Input: input, View: name}).Text
		return text[strings.Index(text, "\nResources:")+1:]
	}
	result := new(core.Engine).Expand(core.ExpandRequest{Input: input})
	if name == "diagnostics" {
		return describe(result.Diagnostics)
	}
	var out strings.Builder
	for _, node := range result.Graph.Nodes {
		node.Type = ""
		fmt.Fprintln(&out, strings.NewReplacer(`,"type":""`, "", `"name":`, "", `"`, "").Replace(toJSON(node)))
	}
	for _, edge := range result.Graph.Edges {
		fmt.Fprintln(&out, edge.From, edge.Kind, edge.To)
	}
	for _, cycle := range result.Graph.Cycles {
		fmt.Fprintln(&out, "cycle", cycle)
	}
	return out.String()
}

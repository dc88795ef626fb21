package optimize

import (
	"go/version"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	if program == "go" {
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	} else {
		command.Env = []string{}
	}
	text, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, text)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func TestARewrittenProgramDoesTheSame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "program.wasm")
	output(t, "go", "build", "-trimpath", "-o", path, "./testdata/program")
	runner := filepath.Join(output(t, "go", "env", "GOROOT"), "lib", "wasm", "wasm_exec_node.js")
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	original := output(t, "node", runner, path)
	wants := map[string]string{"go1.99": original}
	if version.Lang(runtime.Version()) == knownRelease {
		// The last word says whether file names are left.
		wants[runtime.Version()] = strings.TrimSuffix(original, "true") + "false"
	}
	for release, want := range wants {
		rewritten, err := Wasm(program, release)
		if err == nil {
			err = os.WriteFile(path, rewritten, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got := output(t, "node", runner, path); got != want {
			t.Errorf("as %s: got %q, want %q", release, got, want)
		}
	}
	if _, err := Wasm(program[:len(program)/2], runtime.Version()); err == nil {
		t.Error("half a program was accepted")
	}
}

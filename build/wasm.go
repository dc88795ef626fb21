package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"rosplay/build/optimize"
)

// wasmProgram is what one wasm file is built from.
type wasmProgram struct{ path, tags string }

// wasmBuilds keeps gojq and hcl in programs of their own, which are fetched when a template needs them.
var wasmBuilds = map[string]wasmProgram{
	"rosplay.wasm": {"./wasm", "ondemand"}, "rosplay-jq.wasm": {"./wasm/jq", ""}, "rosplay-hcl.wasm": {"./wasm/hcl", ""},
}

// coldPackages take little or no part in an expansion, so they are compiled for size: without inlining.
var coldPackages = strings.Fields(`
	rosplay/core rosplay/core/internal/assist/... rosplay/core/internal/autofix rosplay/core/internal/calc
	rosplay/core/internal/clock rosplay/core/internal/form rosplay/core/internal/jq rosplay/core/internal/module
	rosplay/core/internal/paramfile rosplay/core/internal/plan rosplay/core/internal/preview rosplay/core/internal/rename
	rosplay/core/internal/sample rosplay/core/internal/simulate rosplay/core/internal/terraform rosplay/core/internal/variants
	rosplay/core/internal/architecture rosplay/core/internal/count rosplay/core/internal/funcs rosplay/core/internal/signals
	rosplay/core/internal/project rosplay/core/internal/ignore rosplay/core/internal/diag
	github.com/goccy/go-yaml/printer github.com/tidwall/... fmt internal/fmtsort os time`)

func compileWasm(files site) error {
	for name, program := range wasmBuilds {
		// A lasting output path lets go skip the link when nothing changed.
		path := filepath.Join(".cache", name)
		args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-tags=" + program.tags, "-o", path}
		for _, pattern := range coldPackages {
			args = append(args, "-gcflags="+pattern+"=-l")
		}
		command := exec.Command("go", append(args, program.path)...)
		command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
		command.Stderr = os.Stderr
		err := command.Run()
		if err == nil {
			files[name], err = os.ReadFile(path)
		}
		if err == nil {
			files[name], err = optimize.Wasm(files[name], runtime.Version())
		}
		if err != nil {
			return fmt.Errorf("compiling %s: %w", name, err)
		}
	}
	return nil
}

// goRuntimePlugin serves the toolchain's wasm_exec.js as the module "go:runtime",
// wrapped in a function whose parameters shadow the globals that it would set.
var goRuntimePlugin = api.Plugin{Name: "go-runtime", Setup: func(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: `^go:runtime$`}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: "wasm_exec.js", Namespace: "go"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: `.`, Namespace: "go"}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		root, err := goRoot()
		if err != nil {
			return api.OnLoadResult{}, err
		}
		script, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
		module := "export function defineGo(globalThis, fs) {\n" + string(script) + "\nreturn globalThis.Go;\n}"
		return api.OnLoadResult{Contents: &module}, err
	})
}}

func goRoot() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	return strings.TrimSpace(string(root)), err
}

package main

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strconv"

	"github.com/evanw/esbuild/pkg/api"
)

// bundles lists the entry points. Those of one bundle share chunks; a lone one is a single file.
var bundles = [][]api.EntryPoint{
	{{InputPath: "web/src/engine/library.ts", OutputPath: "rosplay"}},
	{{InputPath: "web/src/engine/worker.ts", OutputPath: "worker"}},
	{{InputPath: "web/src/page/main.tsx", OutputPath: "page"}},
}

func bundle(files site) error {
	outDir, err := filepath.Abs(distDir)
	if err != nil {
		return err
	}
	constants := buildConstants(files)
	for _, entries := range bundles {
		result := api.Build(api.BuildOptions{
			EntryPointsAdvanced: entries,
			Outdir:              outDir,
			ChunkNames:          "part-[hash]",
			Bundle:              true,
			Splitting:           true,
			Format:              api.FormatESModule,
			Target:              api.ES2022,
			Charset:             api.CharsetUTF8,
			MinifyWhitespace:    true,
			MinifyIdentifiers:   true,
			MinifySyntax:        true,
			Tsconfig:            "web/tsconfig.json",
			Loader:              map[string]api.Loader{".yaml": api.LoaderText, ".md": api.LoaderText, ".ros.json": api.LoaderText},
			Define:              constants,
			Plugins:             []api.Plugin{goRuntimePlugin},
			LogLevel:            api.LogLevelWarning,
		})
		if len(result.Errors) > 0 {
			return errors.New("bundling failed")
		}
		for _, file := range result.OutputFiles {
			files[filepath.Base(file.Path)] = file.Contents
		}
	}
	return nil
}

// buildConstants are declared in web/src/engine/build-constants.d.ts.
func buildConstants(files site) map[string]string {
	sizes := map[string]int{}
	for name := range wasmBuilds {
		sizes[name] = len(files[name])
	}
	sizesJSON, _ := json.Marshal(sizes)
	return map[string]string{"WASM_VERSION": strconv.Quote(files.wasmVersion()), "WASM_BYTES": string(sizesJSON)}
}

package main

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// bundleCommand adds cli.js, the rosplay command, as one file that no page loads.
func bundleCommand(files site) error {
	own, err := readManifest(".")
	if err != nil {
		return err
	}
	options := browserBundle(files, "web/src/cli/main.ts", "cli")
	options.Platform, options.Splitting = api.PlatformNode, false
	options.MainFields = []string{"module", "main"}
	// Some of its packages are CommonJS, and require Node's own modules.
	options.Banner = map[string]string{"js": `#!/usr/bin/env node
import { createRequire } from "node:module"; const require = createRequire(import.meta.url);`}
	options.Define["PACKAGE_VERSION"] = toJSON(own.Version)
	codes, err := readCodes()
	if err != nil {
		return err
	}
	options.Define["CODES"] = toJSON(codes)
	_, err = files.addBundle(options)
	return err
}

// readCodes gives the first paragraph of each code's comment.
func readCodes() (map[string]string, error) {
	file, err := parser.ParseFile(token.NewFileSet(), "core/internal/diag/codes.go", nil, parser.ParseComments)
	if err != nil {
		return nil, err
	}
	codes := map[string]string{}
	for node := range ast.Preorder(file) {
		if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			if code, ok := spec.Values[0].(*ast.BasicLit); ok {
				paragraph, _, _ := strings.Cut(spec.Doc.Text(), "\n\n")
				codes[strings.Trim(code.Value, `"`)] = strings.Join(strings.Fields(paragraph), " ")
			}
		}
	}
	return codes, nil
}

// manifest is what the build needs of a package.json.
type manifest struct{ Name, Version string }

func readManifest(dir string) (m manifest, err error) {
	text, err := os.ReadFile(filepath.Join(dir, "package.json"))
	if err == nil {
		err = json.Unmarshal(text, &m)
	}
	return m, err
}

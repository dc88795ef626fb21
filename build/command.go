package main

import (
	"encoding/json"
	"os"
	"path/filepath"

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
	_, err = files.addBundle(options)
	return err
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

package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// addPages copies web/*.html, stamping their links so that a cache never mixes two releases.
func addPages(files site) error {
	icon, err := os.ReadFile("web/favicon.svg")
	if err != nil {
		return err
	}
	files["favicon.svg"] = icon
	stamps := strings.NewReplacer("{{version}}", files.version(), "{{wasmVersion}}", files.wasmVersion())
	pages, err := filepath.Glob("web/*.html")
	for _, path := range pages {
		page, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		files[filepath.Base(path)] = []byte(stamps.Replace(string(page)))
	}
	return err
}

// addDeclarations ships the public types, which are written to stand alone.
func addDeclarations(files site) error {
	types, err := os.ReadFile("web/src/engine/types.ts")
	_, types, _ = bytes.Cut(types, []byte("\n\n"))
	const load = "/** Loads rosplay.wasm from beside this module. */\nexport function load(): Promise<Engine>;\n\n"
	files["rosplay.d.ts"] = append([]byte(load), types...)
	return err
}

// wasmVersion stamps the wasm files' addresses. A page's preload must name the very one that its script fetches.
func (s site) wasmVersion() string {
	wasm := site{}
	for name := range wasmBuilds {
		wasm[name] = s[name]
	}
	return wasm.version()
}

// version is a short hash of the files built so far.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write([]byte(name))
		hash.Write(s[name])
	}
	return hex.EncodeToString(hash.Sum(nil))[:12]
}

package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// addPages copies web/*.html, stamping their links so that a cache never mixes two releases.
func addPages(files site) error {
	version := []byte(files.version())
	pages, err := filepath.Glob("web/*.html")
	for _, path := range pages {
		page, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		files[filepath.Base(path)] = bytes.ReplaceAll(page, []byte("{{version}}"), version)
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

// version is a short hash of the files built so far.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write([]byte(name))
		hash.Write(s[name])
	}
	return hex.EncodeToString(hash.Sum(nil))[:12]
}

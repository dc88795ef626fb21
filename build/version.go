package main

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
)

const versionLength = 12

// version is a short hash of the files.
func (s site) version() string {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write([]byte(name))
		hash.Write(s[name])
	}
	return hex.EncodeToString(hash.Sum(nil))[:versionLength]
}

func (s site) only(names ...string) site {
	part := site{}
	for _, name := range names {
		part[name] = s[name]
	}
	return part
}

func (s site) wasm() site {
	return s.only(slices.Collect(maps.Keys(wasmBuilds))...)
}

// stampWasm ends each wasm file with a custom section that holds their common version. A server ignores the
// stamp in an address, so only this lets a script tell that it was sent the engine of another release.
func stampWasm(files site) error {
	const name = "rosplay"
	header := []byte{0, byte(1 + len(name) + versionLength), byte(len(name))}
	version := files.wasm().version()
	for file, content := range files.wasm() {
		files[file] = slices.Concat(content, header, []byte(name+version))
	}
	return nil
}

// wasmVersion reads what stampWasm wrote.
func (s site) wasmVersion() string {
	wasm := s["rosplay.wasm"]
	return string(wasm[len(wasm)-versionLength:])
}

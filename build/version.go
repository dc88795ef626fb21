package main

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"path"
	"slices"
	"strings"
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

// engine is the wasm programs and the data that they load.
func (s site) engine() site {
	part := maps.Clone(s)
	maps.DeleteFunc(part, func(name string, _ []byte) bool {
		return path.Ext(name) != ".wasm" && !strings.HasPrefix(name, dataDir)
	})
	return part
}

// stampWasm ends each wasm file with a custom section that holds the engine's version, and starts each data
// file with it. A server ignores the stamp in an address, so only this lets a script tell that it was sent the engine of another release.
func stampWasm(files site) error {
	const name = "rosplay"
	header := []byte{0, byte(1 + len(name) + versionLength), byte(len(name))}
	version := files.engine().version()
	for file, content := range files.engine() {
		if strings.HasPrefix(file, dataDir) {
			files[file] = append([]byte(version+"\n"), content...)
		} else {
			files[file] = slices.Concat(content, header, []byte(name+version))
		}
	}
	return nil
}

// wasmVersion reads what stampWasm wrote.
func (s site) wasmVersion() string {
	wasm := s["rosplay.wasm"]
	return string(wasm[len(wasm)-versionLength:])
}

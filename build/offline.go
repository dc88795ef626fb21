package main

import (
	"crypto/sha256"
	"encoding/base64"
	"strings"
)

// addServiceWorker adds offline.js, which keeps one release of the page in the browser's cache.
// The addresses must be the very ones that the page asks for, stamps included.
func addServiceWorker(files, page site, release string) error {
	hashes := map[string]string{}
	list := func(part site, version string) {
		for name, content := range part {
			if version != "" && !strings.HasPrefix(name, "part-") {
				name += "?v=" + version
			}
			sum := sha256.Sum256(content)
			hashes[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	worker := files.only("worker.js")
	list(page, release)
	list(worker, worker.version())
	list(files.engine(), files.wasmVersion())
	list(files.only("favicon.svg"), "")

	options := classicScript(files, "web/src/offline/service-worker.ts", "offline")
	options.Define["RELEASE"] = toJSON(release)
	options.Define["RELEASE_FILES"] = toJSON(hashes)
	_, err := files.addBundle(options)
	return err
}

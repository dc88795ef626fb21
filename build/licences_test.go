package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestNoticesCoverOnlyPackagesWithCodeInABundle(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "project")
	project := site{
		"node_modules/@a/one/package.json":                  []byte(`{"name": "@a/one", "version": "1.0.0"}`),
		"node_modules/@a/one/LICENSE":                       []byte("Shared terms\r\n"),
		"node_modules/@a/one/node_modules/two/package.json": []byte(`{"name": "two", "version": "2.0.0"}`),
		"node_modules/@a/one/node_modules/two/licence.md":   []byte("Shared terms\n"),
	}
	if err := project.write(dir); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
	shipped := components{}
	err := shipped.addBundled([]byte(`{"outputs": {"page.js": {"inputs": {
		"web/src/main.ts": {"bytesInOutput": 9},
		"node_modules/@a/one/dist/index.js": {"bytesInOutput": 9},
		"node_modules/@a/one/node_modules/two/index.js": {"bytesInOutput": 9},
		"node_modules/shaken-out/index.js": {"bytesInOutput": 0}}}}}`))
	if err != nil {
		t.Fatal(err)
	}
	rule := strings.Repeat("=", 80)
	want := "\n" + rule + "\n@a/one 1.0.0\ntwo 2.0.0\n" + rule + "\n\nShared terms\n"
	if got, err := shipped.notices(); got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAPackageWithoutALicenceStopsTheBuild(t *testing.T) {
	_, err := components{"bare 1.0.0": t.TempDir()}.notices()
	if err == nil || !strings.Contains(err.Error(), "bare 1.0.0") {
		t.Errorf("got %v; want an error that names the package", err)
	}
}

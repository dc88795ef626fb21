//go:build js && wasm && !ondemand

// Command hcl reads Terraform files for the engine. Only a template with a Workspace downloads it.
package main

import (
	"runtime/debug"

	"rosplay/core/hostlink/hcllink"
	"rosplay/wasm/bridge"
)

func main() {
	// Nothing outlives a question, so at the default setting the collector would run during most.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(200 << 20)
	bridge.Serve(func(_, request string) string { return hcllink.Answer(request) })
}

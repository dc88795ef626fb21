//go:build js && wasm && !ondemand

// Command jq runs the engine's Fn::Jq scripts and looks up time zones. Few templates need either, so both are
// kept out of the first download.
package main

import (
	"runtime/debug"

	"rosplay/core/hostlink"
	"rosplay/wasm/bridge"
)

func main() {
	// The live heap is tiny, so at the default setting the collector would take most of the time.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(200 << 20)

	run := hostlink.NewJq()
	bridge.Serve(func(_, request string) string { return run(request) })
}

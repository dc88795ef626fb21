//go:build js && wasm && !ondemand

// Command hcl reads Terraform files for the engine. Only a template with a Workspace downloads it.
package main

import (
	"runtime/debug"
	"syscall/js"

	"rosplay/core/hostlink/hcllink"
)

func main() {
	// Nothing outlives a question, so at the default setting the collector would run during most.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(200 << 20)
	js.Global().Set("rosplayCall", js.FuncOf(func(_ js.Value, args []js.Value) any { return hcllink.Answer(args[1].String()) }))
	select {}
}

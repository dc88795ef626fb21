//go:build js && wasm && !ondemand

// Command jq runs the engine's Fn::Jq scripts and looks up time zones. Few templates need either, so both are
// kept out of the first download.
package main

import (
	"syscall/js"

	"rosplay/core/hostlink"
)

func main() {
	run := hostlink.NewJq()
	js.Global().Set("rosplayCall", js.FuncOf(func(_ js.Value, args []js.Value) any { return run(args[1].String()) }))
	select {}
}

//go:build js && wasm

// Command wasm offers the engine to JavaScript.
// One string crosses the boundary each way: building js.Values costs far more than JSON.
package main

import (
	"runtime/debug"
	"syscall/js"

	"rosplay/core"
	"rosplay/core/hostlink"
	"rosplay/wasm/bridge"
)

func main() {
	// The live heap is tiny, so at the default setting the collector would run during most requests.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(300 << 20)

	hostlink.Connect(func(name, request string) (string, hostlink.State) {
		switch reply := js.Global().Call("rosplayHost", name, request); {
		case reply.IsUndefined():
			return "", hostlink.Wanted
		case reply.IsNull():
			return "", hostlink.Unavailable
		default:
			return reply.String(), hostlink.Ready
		}
	})
	var engine core.Engine
	bridge.Serve(engine.Call)
}

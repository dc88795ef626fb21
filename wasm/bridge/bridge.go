//go:build js && wasm

// Package bridge lets web/src/engine/instance.ts call a program. The request and the reply go
// straight through the program's memory: syscall/js would copy each twice, and hash the reply.
package bridge

import (
	"syscall/js"
	"unsafe"
)

// readRequest fills a buffer with the request in UTF-8, and gives its length.
//
//go:wasmimport rosplay readRequest
func readRequest(buffer unsafe.Pointer, room int32) int32

//go:wasmimport rosplay writeReply
func writeReply(reply string)

// bytesPerUnit is the most that a UTF-16 unit takes in UTF-8.
const bytesPerUnit = 3

// Serve answers rosplayCall(method, the request's length in UTF-16) for ever.
func Serve(answer func(method, request string) string) {
	usual := make([]byte, 256<<10)
	js.Global().Set("rosplayCall", js.FuncOf(func(_ js.Value, args []js.Value) any {
		buffer := usual
		if room := bytesPerUnit * args[1].Int(); room > len(buffer) {
			buffer = make([]byte, room)
		}
		length := readRequest(unsafe.Pointer(&buffer[0]), int32(len(buffer)))
		writeReply(answer(args[0].String(), string(buffer[:length])))
		return nil
	}))
	select {}
}

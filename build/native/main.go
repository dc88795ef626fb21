// Command native is the benchmark's floor: the engine without wasm. It reads JSON arrays of expand
// requests, and answers each with the milliseconds that its requests took.
package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"rosplay/core"
)

func main() {
	// As in wasm/main.go.
	runtime.GOMAXPROCS(1)
	debug.SetGCPercent(800)

	var engine core.Engine
	for input := json.NewDecoder(os.Stdin); ; {
		var requests []core.ExpandRequest
		if err := input.Decode(&requests); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		start := time.Now()
		for _, request := range requests {
			engine.Expand(request)
		}
		fmt.Println(time.Since(start).Seconds() * 1000)
	}
}

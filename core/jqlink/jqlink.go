// Package jqlink joins rosplay's two WebAssembly programs: the engine, and the Fn::Jq runner that is
// fetched only when a template needs it. It exists because package main cannot reach core/internal,
// and is no part of the API.
package jqlink

import "rosplay/core/internal/jq"

// Connect tells an engine built with the tag nojq how to reach the runner.
func Connect(send func(request string) (reply string, connected bool)) { jq.Remote = send }

// Package jq runs the scripts of Fn::Jq with gojq. The build tag ondemand leaves gojq out, and hands
// scripts to a second program instead; see remote.go.
//
// No timer fires while wasm computes, and one gojq instruction can allocate gigabytes, so work is
// paid for from a Budget before it is done. An instruction costs a step, counted through the context
// that gojq polls. Whatever takes longer with larger values costs a step more for every bytesPerStep
// that it reads or makes: meter.go installs those charges, and price.go sets them.
package jq

import "errors"

var (
	// ErrLimit is wrapped by an error that names the limit which a script went past.
	ErrLimit = errors.New("the script goes past a limit")
	// ErrNeedsClock means that the script asked for the time or the local time zone.
	ErrNeedsClock = errors.New("the script needs the service's clock")
	// ErrNotLinked means that the second program has not been loaded.
	ErrNotLinked = errors.New("jq has not been loaded")
)

// This program uses all that reads the runtime's function tables.
package main

import (
	"fmt"
	"runtime"
	"strings"
)

type named struct{ name string }

func (n named) String() string { return n.name }

// deep holds pointers on a stack that grows, while the collector runs.
func deep(n int) int {
	held := &named{strings.Repeat("x", n%7)}
	kept = held
	if n == 0 {
		runtime.GC()
		return 0
	}
	return deep(n-1) + len(held.name)
}

var kept *named

func try(work func()) {
	defer func() { fmt.Println(recover() != nil) }()
	work()
}

func main() {
	fmt.Println(deep(2000))
	try(func() { _ = []int{1}[len(kept.name)+3] })
	try(func() { _ = fmt.Stringer((*named)(nil)).String() })
	try(func() { panic("own") })
	try(func() {})
	_, file, _, _ := runtime.Caller(0)
	fmt.Println(strings.HasSuffix(file, "main.go"))
}

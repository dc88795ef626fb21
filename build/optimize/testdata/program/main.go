// This program uses all that reads the runtime's function tables, or enters a function in its middle.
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

// tangle stops for another goroutine inside loops that nest, overlap and are entered halfway.
func tangle(numbers <-chan int) (sum int) {
	if <-numbers == 0 {
		goto second
	}
first:
	sum += <-numbers
second:
	for i := range 3 {
		for j := <-numbers % 3; j < i; j++ {
			sum += j + <-numbers
			if sum%7 == 0 && sum < 5000 {
				goto first
			}
		}
	}
	if sum++; sum < 9000 {
		goto second
	}
	return sum
}

// shuffle copies every short length over itself, in both directions.
func shuffle() (hash uint32) {
	var bytes [100]byte
	var words [9]int
	for n := range 80 {
		for i := range bytes {
			bytes[i] = byte(i + n)
			words[i%9] += i
		}
		copy(bytes[3:], bytes[:n])
		copy(bytes[:n], bytes[5:])
		*(*[5]int)(words[n%3:]) = *(*[5]int)(words[n%4:])
		if n%9 == 0 {
			*(*[6]int)(words[1:]) = [6]int{}
		}
		for i, b := range bytes {
			hash = hash*31 + uint32(b) + uint32(words[i%9])
		}
	}
	return hash
}

func main() {
	numbers := make(chan int)
	go func() {
		for n := 0; ; n++ {
			numbers <- n
		}
	}()
	fmt.Println(tangle(numbers), shuffle())
	fmt.Println(deep(2000))
	try(func() { _ = []int{1}[len(kept.name)+3] })
	try(func() { _ = fmt.Stringer((*named)(nil)).String() })
	try(func() { panic("own") })
	try(func() {
		defer runtime.GC()
		chain := []*named{kept, nil}
		_ = deep(len(chain[0].name) + len(chain[1].name))
	})
	try(func() {})
	_, file, _, _ := runtime.Caller(0)
	fmt.Println(strings.HasSuffix(file, "main.go"))
}

// Package slim makes a Go wasm program smaller to download, without touching its code. It clears the
// tables that only a stack trace reads, and joins the data segments: the linker starts a new one
// after every eight zeros, and their addresses compress far worse than the zeros would.
package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"go/version"
	"slices"
)

const (
	headerBytes = 8
	dataSection = 11
	opI32Const  = 0x41
	opEnd       = 0x0b
	// longGap is the run of zeros that is worth a new segment.
	longGap = 4096
)

var errMalformed = errors.New("the wasm is not laid out as Go's linker writes it")

// Wasm slims a program that the given Go release, such as "go1.26.1", has linked.
func Wasm(program []byte, release string) ([]byte, error) {
	in := &reader{rest: program}
	out := slices.Clone(in.take(headerBytes))
	for len(in.rest) > 0 {
		id, section := in.number(), in.take(in.number())
		if id == dataSection {
			memory, err := load(section)
			if err == nil && version.Lang(release) == knownRelease {
				err = clearTraceTables(memory)
			}
			if err != nil {
				return nil, err
			}
			section = store(memory)
		}
		out = append(appendNumber(append(out, byte(id)), len(section)), section...)
	}
	return out, in.err
}

// load gives the memory that a data section sets up.
func load(section []byte) (memory []byte, err error) {
	in := &reader{rest: section}
	for range in.number() {
		if !bytes.Equal(in.take(2), []byte{0, opI32Const}) {
			return nil, errMalformed
		}
		address := in.number()
		in.take(1)
		content := in.take(in.number())
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, in.err
}

// store is the reverse of load.
func store(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, after, _ := bytes.Cut(rest, gap)
		segments = append(appendSigned(append(segments, 0, opI32Const), len(memory)-len(rest)), opEnd)
		segments = append(appendNumber(segments, len(content)), content...)
		rest = bytes.TrimLeft(after, "\x00")
	}
	return append(appendNumber(nil, count), segments...)
}

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

// appendSigned writes a number that is not negative, in the form that keeps a sign bit.
func appendSigned(out []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

// reader gives zeros once it has failed.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.rest, r.err = nil, errMalformed
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.rest, r.err = nil, errMalformed
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

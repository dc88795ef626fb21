package optimize

import (
	"bytes"
	"encoding/binary"
	"errors"
	"maps"
	"slices"
)

// Positions in runtime.pcHeader and runtime.moduledata, in 8-byte words.
const (
	headerFuncCount = 1
	headerNames     = 4
	headerUnits     = 5
	headerPCTables  = 7
	headerFuncs     = 8
	moduleFuncData  = 40
)

// Offsets in runtime._func, in bytes.
const (
	funcName      = 4
	funcPCSP      = 16
	funcPCFile    = 20
	funcPCLine    = 24
	funcNPCData   = 28
	funcUnit      = 32
	funcStartLine = 36
	funcNFuncData = 43
	funcPCData    = 44
)

// Indexes from internal/abi.
const (
	pcdataUnsafePoint = 0
	pcdataInlineIndex = 2
	pcdataArgLive     = 3
	funcdataInline    = 3
	funcdataArgInfo   = 5
	funcdataArgLive   = 6

	noFuncData = 1<<32 - 1
)

var tablesMagic = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// unnamed has the form of a method's name, which runtime.panicwrap takes apart.
const unnamed = "go.(*unnamed).method\x00"

// image is a program's initial memory.
type image []byte

func (m image) word(base, index int) int { return int(binary.LittleEndian.Uint64(m[base+8*index:])) }
func (m image) get(at int) int           { return int(binary.LittleEndian.Uint32(m[at:])) }
func (m image) set(at, n int)            { binary.LittleEndian.PutUint32(m[at:], uint32(n)) }

// clearTraceTables drops file names, line numbers, inlined calls and most function names. What the
// collector, stack growth, defer and recover read stays. No table moves.
func clearTraceTables(m image) error {
	header := bytes.Index(m, tablesMagic)
	if header < 0 {
		return errors.New("the wasm has no function table")
	}
	table := func(field int) int { return header + m.word(header, field) }
	moduleStart := binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(nil, uint64(header)), uint64(table(headerNames)))
	module := bytes.Index(m, moduleStart)
	if module < 0 {
		return errors.New("the wasm has no module data")
	}
	names := repack(m[table(headerNames):table(headerUnits)], unnamed)
	// Offset 0 means no table.
	pcTables := repack(m[table(headerPCTables):table(headerFuncs)], "\x00")
	clear(m[table(headerUnits):table(headerPCTables)])
	isKept := map[int]bool{}
	for i := range m.word(header, headerFuncCount) {
		f := table(headerFuncs) + m.get(table(headerFuncs)+8*i+4)
		m.clearFunction(f, names, pcTables, isKept)
	}
	// Each piece of function data reaches to the next.
	funcData, offsets := m[m.word(module, moduleFuncData):], slices.Sorted(maps.Keys(isKept))
	for i, offset := range offsets[:len(offsets)-1] {
		if !isKept[offset] {
			clear(funcData[offset:offsets[i+1]])
		}
	}
	return nil
}

// clearFunction notes in isKept each piece of function data that it meets.
func (m image) clearFunction(f int, names, pcTables *packer, isKept map[int]bool) {
	// The runtime knows its own goroutines by name.
	name := names.old[m.get(f+funcName):]
	if m.set(f+funcName, 0); bytes.HasPrefix(name, []byte("runtime.")) {
		m.set(f+funcName, names.add(name[:bytes.IndexByte(name, 0)+1]))
	}
	for _, field := range []int{funcPCFile, funcPCLine, funcUnit, funcStartLine} {
		m.set(f+field, 0)
	}
	keep := func(field int) {
		if offset := m.get(field); offset != 0 {
			m.set(field, pcTables.add(readPCTable(pcTables.old[offset:])))
		}
	}
	keep(f + funcPCSP)
	count := m.get(f + funcNPCData)
	for index := range count {
		field := f + funcPCData + 4*index
		// Nothing interrupts a goroutine in wasm, so no point is unsafe.
		if index == pcdataUnsafePoint || index == pcdataInlineIndex || index == pcdataArgLive {
			m.set(field, 0)
		}
		keep(field)
	}
	for index := range int(m[f+funcNFuncData]) {
		field := f + funcPCData + 4*(count+index)
		isForTraces := index == funcdataInline || index == funcdataArgInfo || index == funcdataArgLive
		if offset := m.get(field); offset != noFuncData {
			isKept[offset] = isKept[offset] || !isForTraces
		}
		if isForTraces {
			m.set(field, noFuncData)
		}
	}
}

// readPCTable reads pairs of a change in value and a step, up to the change of zero that ends them.
func readPCTable(from []byte) []byte {
	in := &reader{rest: from}
	for in.numbers(2); in.rest[0] != 0; {
		in.numbers(2)
	}
	return from[:len(from)-len(in.rest)+1]
}

// packer refills an area from its start, with each distinct entry once.
type packer struct {
	old, area []byte
	used      int
	offsets   map[string]int
}

func repack(area []byte, first string) *packer {
	p := &packer{old: slices.Clone(area), area: area, offsets: map[string]int{}}
	clear(area)
	p.add([]byte(first))
	return p
}

func (p *packer) add(entry []byte) int {
	offset, found := p.offsets[string(entry)]
	if !found {
		offset = p.used
		p.offsets[string(entry)] = offset
		p.used += copy(p.area[offset:][:len(entry)], entry)
	}
	return offset
}

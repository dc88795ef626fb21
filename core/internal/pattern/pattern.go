// Package pattern runs regular expressions in the dialect of Python 3.11, which the service uses.
//
// Go's regexp lacks look-around and back-references, stops counting repeats at 1,000 and copies a
// repeat's body that many times. Here one pass over the source emits a program of about its length,
// with counters for repeats, and a backtracking machine runs it. The machine remembers the states
// that it has tried, so that (a+)+$ takes linear time, and it gives up after limits.PatternSteps.
package pattern

import (
	"errors"
	"strconv"

	"rosplay/core/internal/limits"
)

var (
	// ErrUnsupported is wrapped by the error for a pattern that Python may accept but this package cannot run.
	ErrUnsupported = errors.New("the pattern cannot be checked here")
	// ErrTooCostly means that a match was given up.
	ErrTooCostly = errors.New("matching takes more than " + strconv.Itoa(limits.PatternSteps) + " steps")
)

// Pattern is a compiled expression. It is immutable.
type Pattern struct {
	program []instruction
	// groups counts the capturing groups, or is 0 if the pattern never reads them.
	groups int
}

// Compile reads a pattern. An error that does not wrap ErrUnsupported means that it is malformed.
func Compile(source string) (*Pattern, error) {
	p := parser{source: []rune(source)}
	p.program = make([]instruction, 0, min(len(p.source)+1, 32))
	p.alternatives()
	if p.more() {
		p.fail(p.at, `a ")" has no "(" before it`)
	}
	if p.highestTested > len(p.groups) {
		p.fail(p.highestTestedAt, "there is no group "+strconv.Itoa(p.highestTested))
	}
	if p.err != nil {
		return nil, p.err
	}
	p.emit(instruction{op: opMatch})
	compiled := &Pattern{program: p.program}
	if p.readsGroups {
		compiled.groups = len(p.groups)
	}
	return compiled, nil
}

// Full reports whether the whole text can match, like Python's fullmatch.
func (p *Pattern) Full(text string, b *Budget) (bool, error) { return p.reachesEnd(text, true, b) }

// FirstReachesEnd reports whether the first match found at the start of text covers all of it.
// Unlike Full, it is false for go|gopher on "gopher".
func (p *Pattern) FirstReachesEnd(text string, b *Budget) (bool, error) {
	return p.reachesEnd(text, false, b)
}

// Budget counts the steps of many matches, so that 300 slow ones cost little more than one.
// The zero Budget is full.
type Budget struct{ spent int }

// longestMatches is how many matches may run to the limit before a Budget is used up.
const longestMatches = 2

func (p *Pattern) reachesEnd(text string, keepTrying bool, b *Budget) (bool, error) {
	if b.spent > longestMatches*limits.PatternSteps {
		return false, ErrTooCostly
	}
	m := newMachine(p, text)
	end := m.run(0, 0, keepTrying)
	b.spent += m.steps
	if m.exhausted() {
		return false, ErrTooCostly
	}
	return end == len(m.text), nil
}

type opcode uint8

const (
	opChar      opcode = iota // the character n
	opSet                     // a character of set
	opStar                    // greedily, any number of the opChar or opSet that follows
	opAnchor                  // the anchor n
	opSplit                   // go on, or else jump
	opJump                    // jump
	opEnter                   // start the counter of the opLoop that follows
	opLoop                    // go on into the body, n to most times, or jump out
	opAtomic                  // take the first match of the body that follows, then jump
	opLook                    // test the body that follows, n characters back, then jump
	opSave                    // note the position in slot n
	opReference               // the text of group n
	opIfGroup                 // go on if group n has matched, or else jump
	opMatch                   // the end of the pattern or of a body
)

// instruction jumps are relative, so a finished part of the program can be shifted along.
type instruction struct {
	op      opcode
	lazy    bool
	negated bool
	flags   flags
	jump    int
	n, most int
	set     *set
}

type flags uint8

// The flags, in the order of flagLetters.
const (
	ignoreCase flags = 1 << iota
	multiline
	dotAll
	verbose
	asciiOnly
	unicodeWide

	flagLetters = "imsxau"
)

// The anchors.
const (
	textStart = iota
	textEnd
	lineStart
	lineEnd
	boundary
	notBoundary
)

// unbounded is Python's own cap on a repeat count.
const unbounded = 1<<32 - 1

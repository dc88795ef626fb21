package source

import (
	"encoding/binary"
	"math/bits"
)

// PrintableWords returns the length of the printable ASCII that text starts with, testing eight
// bytes at a time. It may stop short in the last seven.
func PrintableWords(text string) (length int) {
	const ones = 0x0101010101010101
	for ; len(text) >= 8; text, length = text[8:], length+8 {
		word := binary.LittleEndian.Uint64([]byte(text[:8]))
		// A byte's top bit ends up set if it is wide, DEL or a control character.
		if others := (word | (word + ones) | (word - ' '*ones)) & (0x80 * ones); others != 0 {
			return length + bits.TrailingZeros64(others)/8
		}
	}
	return length
}

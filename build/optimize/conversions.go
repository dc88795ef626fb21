package optimize

import "slices"

// Go computes in 64 bits, and converts to and fro for every address and test.
const (
	opI32Eqz = 0x45
	opI64Eqz = 0x50
	opWrap   = 0xa7
	opExtend = 0xad
)

// dropConversions takes out those that undo one another. It works in place.
func dropConversions(code []instruction) []instruction {
	kept := code[:0]
	after := func(ops ...byte) bool {
		return len(kept) >= len(ops) && slices.EqualFunc(kept[len(kept)-len(ops):], ops, func(in instruction, op byte) bool { return in.op == op })
	}
	for _, in := range code {
		last := len(kept) - 1
		switch {
		case in.op == opWrap && after(opExtend):
			kept = kept[:last]
		case in.op == opI64Eqz && after(opExtend):
			kept[last] = instruction{op: opI32Eqz, bytes: []byte{opI32Eqz}}
		case (in.op == opIf || in.op == opBrIf) && after(opI32Eqz, opI32Eqz):
			kept = append(kept[:last-1], in)
		default:
			kept = append(kept, in)
		}
	}
	return kept
}

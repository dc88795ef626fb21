package optimize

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
	for _, in := range code {
		last := len(kept) - 1
		switch {
		case in.op == opWrap && endsWith(kept, opExtend):
			kept = kept[:last]
		case in.op == opI64Eqz && endsWith(kept, opExtend):
			kept[last] = instruction{op: opI32Eqz, bytes: []byte{opI32Eqz}}
		case (in.op == opIf || in.op == opBrIf) && endsWith(kept, opI32Eqz, opI32Eqz):
			kept = append(kept[:last-1], in)
		default:
			kept = append(kept, in)
		}
	}
	return kept
}

package syntax

// How a collection nests depends on its items' kinds and columns, and not on their text. Templates
// say the same thing over and over (a label in two languages, a Ref), so goccy gets each layout once:
// a repeat goes to it as a scalar, and the builder walks the tree of the first again.

// itemBytes is the room of an item in a signature: its column, then its kind.
const itemBytes = 4

// markRepeats numbers the layouts from 1, and returns where the first collection of each starts.
func markRepeats(items []item) (firsts []int32) {
	signatures := signaturesOf(items)
	layouts := make(map[string]int32, len(items)/16)
	firsts = make([]int32, 1, 1+len(items)/16)
	for i := 0; i < len(items); i++ {
		it := &items[i]
		if it.end == 0 {
			continue
		}
		// The first item's column is relative to something outside, so it is left out.
		signature := signatures[(i+1)*itemBytes-1 : int(it.end)*itemBytes]
		if it.layout, it.isRepeat = layouts[signature]; it.isRepeat {
			i = int(it.end) - 1
			continue
		}
		it.layout = int32(len(firsts))
		layouts[signature], firsts = it.layout, append(firsts, int32(i))
	}
	return firsts
}

// signaturesOf writes all that goccy would see of each item. The column of a key or dash is given as
// a step from the last one, so that a layout is the same at any depth.
func signaturesOf(items []item) string {
	signatures, column := make([]byte, 0, len(items)*itemBytes), int32(0)
	for i := range items {
		it := &items[i]
		kind, step := byte(max(it.kind, aliasItem)), int32(0)
		if it.isKey || it.kind == dashItem {
			step, column = it.column-column, it.column
		}
		if it.isKey {
			kind |= 0x40
		}
		if it.startsPage {
			kind |= 0x80
		}
		signatures = append(signatures, byte(step), byte(step>>8), byte(step>>16), kind)
	}
	return string(signatures)
}

// copyMarks prepares the items of a repeat to be placed in the tree of the first, which starts at from.
func copyMarks(items []item, repeat, from int) {
	items[repeat].joinsNext = items[from].joinsNext
	for i := 1; repeat+i < int(items[repeat].end); i++ {
		it, model := &items[repeat+i], &items[from+i]
		it.layout, it.isRepeat, it.joinsNext = model.layout, model.isRepeat, model.joinsNext
	}
}

package syntax

import "encoding/binary"

// Templates repeat a few shapes many times: each Label has two keys, and most parameters are laid out
// alike. goccy nests the first collection of each shape, and sees a scalar in place of the others.

// bytesPerItem is the size of an item's kind and column in a shape.
const bytesPerItem = 4

// markShapes sets shape on the keys of block mappings whose values are collections, and hidden on those
// whose shape has come before. It returns a bound on the shapes' numbers.
func markShapes(items []item) (count int) {
	outline, ends := outlineOf(items)
	firstKeys := make(map[string]int, len(items)/16)
	for i := 0; i < len(items); i++ {
		end := int(ends[i])
		if end <= i+2 {
			continue
		}
		shape := outline[(i+1)*bytesPerItem : end*bytesPerItem]
		first, seen := firstKeys[shape]
		if !seen {
			count++
			firstKeys[shape], items[i].shape = i, int32(count)
			continue
		}
		// The builder reads these items along the first's tree, so it must find the same marks.
		for k := range end - i {
			items[i+k].shape, items[i+k].hidden = items[first+k].shape, items[first+k].hidden
		}
		items[i].hidden = int32(end - i - 1)
		i = end - 1
	}
	return count + 1
}

// outlineOf writes down all that goccy would learn of each item, and finds where each block key's value ends.
func outlineOf(items []item) (outline string, ends []int32) {
	text := make([]byte, len(items)*bytesPerItem)
	ends = make([]int32, len(items))
	open, brackets := make([]int32, 0, 32), 0
	for i := range items {
		it := &items[i]
		word := uint32(max(it.kind, aliasItem))
		if it.isKey || it.leadsMember() {
			word |= uint32(it.column+1) << 8
		}
		if it.startsPage {
			word |= 1 << 7
		}
		binary.LittleEndian.PutUint32(text[i*bytesPerItem:], word)
		if brackets == 0 && (it.isKey || it.kind == dashItem) {
			for ; len(open) > 0; open = open[:len(open)-1] {
				// A list may be in the column of the key that it belongs to.
				key := open[len(open)-1]
				if column := items[key].column; column < it.column || column == it.column && !it.isKey {
					break
				}
				ends[key] = int32(i)
			}
			if it.isKey {
				open = append(open, int32(i))
			}
		}
		brackets += it.bracketStep()
	}
	for _, key := range open {
		ends[key] = int32(len(items))
	}
	return string(text), ends
}

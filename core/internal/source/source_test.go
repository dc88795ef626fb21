package source

import "testing"

func TestPositionsCountUTF16Units(t *testing.T) {
	file := NewFile("\ufeffa\r\n云🚀x\ry")
	for _, c := range []struct{ offset, line, column, units int }{
		{3, 1, 1, 1}, {6, 2, 1, 4}, {9, 2, 2, 5}, {13, 2, 4, 7}, {15, 3, 1, 9}, {16, 3, 2, 10},
	} {
		if line, column := file.Position(c.offset); line != c.line || column != c.column {
			t.Errorf("Position(%d) = %d:%d, want %d:%d", c.offset, line, column, c.line, c.column)
		}
		if units := file.Units(c.offset); units != c.units || file.Offset(units) != c.offset {
			t.Errorf("Units(%d) = %d and back %d, want %d", c.offset, units, file.Offset(units), c.units)
		}
	}
}

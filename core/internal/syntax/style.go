package syntax

// style is how the author indents, as seen near an error.
type style struct {
	// step is how far a block is usually indented under its key, and listStep the same for a list.
	step, listStep int
	// keys counts the uses of each key at each column.
	keys map[keyAtColumn]int
}

type keyAtColumn struct {
	name   string
	column int
}

// styleWindow is how many bytes on each side of an error are looked at.
const styleWindow = 24 << 10

func styleNear(text string, at int) style {
	text = text[lineStart(text, max(0, at-styleWindow)):min(len(text), at+styleWindow)]
	st := style{step: 2, listStep: 2, keys: map[keyAtColumn]int{}}
	var steps, listSteps [9]int
	eachKey(text, func(name string, column int, hasValue bool, next line) {
		st.keys[keyAtColumn{name, column}]++
		switch step := next.indent - column; {
		case hasValue || step < 0 || step >= len(steps):
		case next.isItem():
			if listSteps[step]++; listSteps[step] > listSteps[st.listStep] {
				st.listStep = step
			}
		case step > 1:
			if steps[step]++; steps[step] > steps[st.step] {
				st.step = step
			}
		}
	})
	return st
}

// eachKey visits the lines that have a key, each with the line after it.
func eachKey(text string, visit func(name string, column int, hasValue bool, next line)) {
	var above line
	flush := func(next line) {
		if name, column, rest := above.key(); name != "" {
			visit(name, column, rest != "", next)
		}
		above = next
	}
	for l := range linesFrom(text, 0) {
		if !l.isComment() {
			flush(l)
		}
	}
	flush(line{})
}

// cost says how far a text is from the style.
func (st style) cost(text string) (cost int) {
	eachKey(text, func(_ string, column int, hasValue bool, next line) {
		switch step := next.indent - column; {
		case next.isItem() && !hasValue && step >= 0:
			if step != st.listStep {
				cost += 2 + 2*(step%2)
			}
		case step <= 0 && !hasValue:
			cost += 4
		case step > 0 && step != st.step:
			cost += 3 + step%2
		}
	})
	return cost
}

// isUsual reports whether the key of a line, moved by so many spaces, is where others of its name are.
func (st style) isUsual(l line, spaces int) bool {
	name, column, _ := l.key()
	others := st.keys[keyAtColumn{name, column + spaces}]
	if spaces == 0 {
		others--
	}
	return others > 0
}

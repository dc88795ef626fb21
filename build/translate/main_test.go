package main

import (
	"maps"
	"testing"
)

func TestEveryMessageIsTranslated(t *testing.T) {
	sources, err := readSources("../..", []string{"./core/..."})
	if err != nil {
		t.Fatal(err)
	}
	messages := 0
	for _, source := range sources {
		messages += len(source.ids)
		t.Run(source.name, func(t *testing.T) {
			for _, problem := range problemsOf("../..", source) {
				t.Error(problem)
			}
		})
	}
	if messages == 0 {
		t.Error("no message was found")
	}
}

func TestArgumentsAreComparedByPosition(t *testing.T) {
	english := verbsOf("%s has %d of 100%%, as %[1]s said")
	for translation, fits := range map[string]bool{"%[2]d %[1]s": true, "%s %d": true, "%d %s": false, "%s": false, "%s %d %s": false} {
		if maps.Equal(verbsOf(translation), english) != fits {
			t.Errorf("%q: want fits = %v", translation, fits)
		}
	}
}

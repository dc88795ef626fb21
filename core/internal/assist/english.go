package assist

import (
	"fmt"

	"rosplay/core/internal/msg"
)

func enumerate(names []string) string { return msg.And(names).String() }

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

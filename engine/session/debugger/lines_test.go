package debugger

import (
	"strings"
	"testing"
)

func TestLinesFollowEdits(t *testing.T) {
	for _, c := range []struct {
		name, before, after string
		line, want          int
	}{
		{"added above", "a b c", "x y a b c", 2, 4},
		{"added on both sides", "a b c d", "x a y b c z d", 3, 5},
		{"removed above", "a b c d", "a d", 4, 2},
		{"removed", "a b c", "a c", 2, 2},
		{"changed, with a new line before it", "a hp=1 c", "a x hp=2 c", 2, 3},
		{"among repeats", "f end g end h end", "x f end y g end h end z", 4, 6},
		{"past the end", "a", "x a", 9, 2},
	} {
		asText := strings.NewReplacer(" ", "\n").Replace
		if got := movedLines(asText(c.before), asText(c.after))(c.line); got != c.want {
			t.Errorf("%s: line %d became %d, not %d", c.name, c.line, got, c.want)
		}
	}
}

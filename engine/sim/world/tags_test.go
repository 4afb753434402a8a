package world

import (
	"fmt"
	"testing"
)

func TestTagsThatNothingHasAreForgotten(t *testing.T) {
	w := New()
	keeper := w.Spawn("")
	w.SetTag(keeper, "kept", true)
	for i := range 3 * mostEmptyGroups {
		for range 2 {
			e := w.Spawn("")
			w.SetTag(e, "kept", true)
			w.SetTag(e, fmt.Sprint("pair", i), true)
			w.Destroy(e)
		}
		w.SetTag(keeper, fmt.Sprint("brief", i), true)
		w.SetTag(keeper, fmt.Sprint("brief", i), false)
		w.Sweep(func(*Entity) {})
	}
	if kept := w.Tagged("kept"); len(w.groups) > mostEmptyGroups || len(kept) != 1 || kept[0] != keeper {
		t.Errorf("%d tags are remembered, and %d entities have the one in use", len(w.groups), len(kept))
	}
}

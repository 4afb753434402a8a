package fault_test

import (
	"fmt"
	"testing"

	"perigee/engine/base/fault"
)

func TestAnUnknownNameGetsASuggestion(t *testing.T) {
	choices := []string{"text_size", "color", "lib.hud.keys"}
	const listed = "; choose color, lib.hud.keys or text_size"
	for name, want := range map[string]string{
		"colour":  `unknown key "colour" (did you mean "color"?)`,
		"size":    `unknown key "size" (did you mean "text_size"?)`,
		"lib.hud": `unknown key "lib.hud" (did you mean "lib.hud.keys"?)`,
		"weight":  `unknown key "weight"`,
	} {
		if got := fault.Unknown("key", name, choices); got != want+listed {
			t.Errorf("got %s, want %s", got, want+listed)
		}
	}
}

func TestAWrappedFaultKeepsItsPlace(t *testing.T) {
	wrapped := fmt.Errorf("loading: %w", fault.At("a.lua", 3, "no %s", "door"))
	if got := fault.From(wrapped, "other.lua").Error(); got != "a.lua:3: no door" {
		t.Errorf("got %s", got)
	}
}

func TestShorteningNeverCutsALetterInHalf(t *testing.T) {
	if got := fault.Shorten("箱箱箱", 4); got != "箱..." {
		t.Errorf("got %q", got)
	}
}

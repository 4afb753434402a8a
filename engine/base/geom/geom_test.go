package geom_test

import (
	"testing"

	"perigee/engine/base/geom"
)

func TestColorsAreReadInEveryLength(t *testing.T) {
	for text, want := range map[string]geom.Color{"#f80": 0xff8800ff, "#f808": 0xff880088, "#12aBcd": 0x12abcdff, "#12abcd34": 0x12abcd34} {
		got, ok := geom.ParseColor(text)
		again, _ := geom.ParseColor(got.String())
		if !ok || got != want || again != want {
			t.Errorf("%s is read as %v, and that as %v", text, got, again)
		}
	}
	for _, text := range []string{"", "#", "f80", "#12345", "#ggg", "#123456789"} {
		if _, ok := geom.ParseColor(text); ok {
			t.Errorf("%q is accepted", text)
		}
	}
}

// Saves hold the stream's state, so its numbers may never change.
func TestTheRandomStreamIsSplitMix64(t *testing.T) {
	var random geom.Rand
	for _, bits := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4} {
		if got, want := random.Float(), float64(bits>>11)/(1<<53); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestRotationIsClockwiseOnScreen(t *testing.T) {
	turned := geom.Vec{X: 2}.Rotate(90)
	if turned.Sub(geom.Vec{Y: 2}).Length() > 1e-12 {
		t.Errorf("got %v", turned)
	}
}

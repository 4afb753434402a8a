package device

import (
	"maps"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

func TestEveryKeyThatGamesCanBindIsKnownToEbitengine(t *testing.T) {
	for _, control := range input.Controls {
		if _, known := keys[control]; !known && input.DeviceOf(control) == input.Keyboard {
			t.Errorf("%s has no key", control)
		}
	}
}

func TestTwoTapsBetweenTicksAreTwoPresses(t *testing.T) {
	r := NewReader(func(err error) { t.Error(err) })
	r.Tap("space")
	r.Tap("space")
	var held []float64
	for range 4 {
		held = append(held, r.Take(1).Held["space"])
	}
	if !slices.Equal(held, []float64{1, 0, 1, 0}) {
		t.Errorf("got %v", held)
	}
}

func presses(r *Reader, control string) (count int) {
	for wasDown, ticks := false, 0; ticks < 100; ticks++ {
		down := r.Take(1).Held[control] > 0
		if down && !wasDown {
			count++
		}
		wasDown = down
	}
	return count
}

func TestEveryPressOfAFrameCounts(t *testing.T) {
	up, held, pressed, tapped := switchState{}, switchState{down: true}, switchState{true, true, false}, switchState{true, true, true}
	for name, c := range map[string]struct {
		frames        []switchState
		counted, want int
	}{
		"a tap":                          {[]switchState{tapped, up}, 0, 1},
		"three taps that typed":          {[]switchState{tapped, up}, 3, 3},
		"a tap, then a press that stays": {[]switchState{tapped, held, held}, 0, 2},
		"the same, when both typed":      {[]switchState{tapped, held}, 2, 2},
		"a tap, and a press a frame on":  {[]switchState{tapped, pressed, held}, 0, 2},
		"up and down again in a frame":   {[]switchState{pressed, tapped, held}, 0, 2},
		"a key that repeats":             {[]switchState{pressed, pressed, held}, 2, 1},
	} {
		r := NewReader(func(err error) { t.Error(err) })
		for _, frame := range c.frames {
			r.readSwitch("space", frame, c.counted)
		}
		clear(r.held)
		if got := presses(r, "space"); got != c.want {
			t.Errorf("%s: %d presses, want %d", name, got, c.want)
		}
	}
}

func TestEachNotchOfTheWheelIsAPress(t *testing.T) {
	for want, pixels := range map[int][]float64{1: {53}, 2: {100, 120}, 3: {360}, 4: slices.Repeat([]float64{9}, 50), 0: {30, -30, 30}} {
		r := NewReader(func(err error) { t.Error(err) })
		for _, step := range pixels {
			r.turnWheel(notchesOfPixels(step))
		}
		if got := presses(r, "wheel_up"); got != want {
			t.Errorf("%v pixels: %d presses, want %d", pixels, got, want)
		}
	}
}

func TestQuickTapsOfAFingerEachGetTheirTicks(t *testing.T) {
	at := func(x float64) touchEvent { return touchEvent{at: geom.Vec{X: x}} }
	lift := touchEvent{lifts: true}
	f := fingers{waiting: []touchEvent{at(1), lift, at(5), at(6), at(7), lift}}
	for tick, want := range [][]input.Touch{{{ID: 1, X: 1}}, nil, {{ID: 2, X: 5}}, {{ID: 2, X: 7}}, nil} {
		if got := f.take(); !slices.Equal(got, want) {
			t.Errorf("tick %d: got %v, want %v", tick, got, want)
		}
	}
}

func TestTheLayoutHasOnlyWhatDiffersFromAUSKeyboard(t *testing.T) {
	french := map[ebiten.Key]string{ebiten.KeyW: "z", ebiten.KeyE: "e", ebiten.KeySemicolon: "m", ebiten.KeyDigit1: "&"}
	if got := readLayout(func(key ebiten.Key) string { return french[key] }); !maps.Equal(got, input.Layout{"w": "z", "semicolon": "m"}) {
		t.Errorf("got %v", got)
	}
}

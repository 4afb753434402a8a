package input_test

import (
	"testing"

	"perigee/engine/content/input"
)

func TestAnActionTakesItsStrongestControl(t *testing.T) {
	bindings := input.Combine(input.Bindings{"run": {"x"}}, input.Bindings{"run": {"d", "stick_right"}})
	if frame := bindings.Frame(input.Hardware{Held: map[string]float64{"x": 1, "stick_right": 0.2}}); frame.Value("run") != 0.2 || frame.Down("run") {
		t.Errorf("a replaced key and a slight tilt give %v", frame.Held)
	}
	if frame := bindings.Frame(input.Hardware{Held: map[string]float64{"d": 1, "stick_right": 0.2}}); frame.Value("run") != 1 {
		t.Errorf("a key and a slight tilt give %v", frame.Held)
	}
}

func TestTwoPressesAreADoubleTapOnlyWhenClose(t *testing.T) {
	var down input.Frame
	down.Hold("dash", 1)
	for gap, want := range map[int]bool{2: true, input.DoubleTapTicks: true, input.DoubleTapTicks + 1: false} {
		var state input.State
		state.Advance(down)
		for range gap - 1 {
			state.Advance(input.Frame{})
		}
		state.Advance(down)
		if state.DoubleTapped("dash") != want {
			t.Errorf("presses %d ticks apart: a double tap is %v", gap, !want)
		}
	}
}

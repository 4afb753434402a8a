package device

import (
	"slices"
	"testing"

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

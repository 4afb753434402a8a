//go:build !js

package device

import (
	"cmp"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/content/input"
)

// system is what a desktop tells beyond the state of each key. Ebitengine gets no touches there; the system makes a finger a mouse.
type system struct{}

func newSystem() *system { return &system{} }

func firstDevice() input.Device { return input.Keyboard }

// poll counts a key's presses by the characters that it typed, since Ebitengine keeps only the last press of a frame.
func (*system) poll(layout input.Layout, _ float64) frameEvents {
	events := frameEvents{presses: map[string]int{}}
	_, events.notches = ebiten.Wheel()
	typed := strings.ToLower(string(ebiten.AppendInputChars(nil)))
	if typed == "" {
		return events
	}
	events.presses["space"] = strings.Count(typed, " ")
	for control := range keys {
		if character := cmp.Or(layout[control], input.USCharacter(control), control); len([]rune(character)) == 1 {
			events.presses[control] = strings.Count(typed, character)
		}
	}
	return events
}

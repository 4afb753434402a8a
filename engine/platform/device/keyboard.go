package device

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perigee/engine/content/input"
)

// layoutFrames is how often the system is asked for the layout, which the player may switch at any time.
const layoutFrames = 120

// keys has the keys of each control. Ebitengine reports no presses for a key that stands for a pair, so each side is read.
var keys = func() map[string][]ebiten.Key {
	keys := map[string][]ebiten.Key{
		"shift":   {ebiten.KeyShiftLeft, ebiten.KeyShiftRight},
		"control": {ebiten.KeyControlLeft, ebiten.KeyControlRight},
		"alt":     {ebiten.KeyAltLeft, ebiten.KeyAltRight},
	}
	for _, control := range input.Controls {
		var key ebiten.Key
		if keys[control] == nil && input.DeviceOf(control) == input.Keyboard && key.UnmarshalText([]byte(control)) == nil {
			keys[control] = []ebiten.Key{key}
		}
	}
	return keys
}()

type keyboard struct {
	layout input.Layout
	frames int
	last   map[string]history
}

// history is what is known of a key or button as a frame begins.
type history uint8

const (
	wasUp history = iota
	wasDown
	// wasTapped went both down and up in the last frame. Ebitengine does not say in which order.
	wasTapped
	// wasTappedFromUp is the same, but began the frame up and had no count. If it is down now, it went down twice.
	wasTappedFromUp
)

// switchState is what Ebitengine says of a key or a mouse button in one frame.
type switchState struct{ down, wentDown, wentUp bool }

func (r *Reader) pollKeys(counted map[string]int) {
	read := func(control string, s switchState) { r.readSwitch(control, s, counted[control]) }
	for control, sides := range keys {
		read(control, switchState{
			slices.ContainsFunc(sides, ebiten.IsKeyPressed),
			slices.ContainsFunc(sides, inpututil.IsKeyJustPressed), slices.ContainsFunc(sides, inpututil.IsKeyJustReleased),
		})
	}
	for control, button := range mouseButtons {
		read(control, switchState{ebiten.IsMouseButtonPressed(button), inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button)})
	}
	if r.keys.frames%layoutFrames == 0 {
		r.keys.layout = readLayout(ebiten.KeyName)
	}
	r.keys.frames++
}

// readSwitch takes in one frame of a key or button. Counted is how often it went down, or 0 if that is not known.
func (r *Reader) readSwitch(control string, s switchState, counted int) {
	last, next := r.keys.last[control], wasUp
	if s.down {
		r.held[control], next = 1, wasDown
	}
	switch {
	case s.wentDown && s.wentUp:
		r.press(control, max(1, counted))
		next = wasTapped
		if last == wasUp && counted == 0 {
			next = wasTappedFromUp
		}
	case s.wentDown && last != wasDown, s.down && !s.wentUp && last == wasTappedFromUp:
		r.press(control, 1)
	}
	r.keys.last[control] = next
}

// readLayout returns nil for a US keyboard.
func readLayout(nameOf func(ebiten.Key) string) (layout input.Layout) {
	for control, sides := range keys {
		if input.USCharacter(control) == "" {
			continue
		}
		name := strings.ToLower(strings.TrimSpace(nameOf(sides[0])))
		if name == "" || name == input.USCharacter(control) {
			continue
		}
		if layout == nil {
			layout = input.Layout{}
		}
		layout[control] = name
	}
	return layout
}

package device

import (
	"fmt"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perigee/engine/base/geom"
	"perigee/engine/content/input"
)

// deadZone is how far from its centre a stick can be and still count as at rest.
const deadZone = 0.2

// layoutsVariable holds layouts for gamepads that Ebitengine does not know, as SDL's tools and Steam write them.
const layoutsVariable = "SDL_GAMECONTROLLERCONFIG"

var (
	padButtons = map[string]ebiten.StandardGamepadButton{
		"pad_a": ebiten.StandardGamepadButtonRightBottom, "pad_b": ebiten.StandardGamepadButtonRightRight,
		"pad_x": ebiten.StandardGamepadButtonRightLeft, "pad_y": ebiten.StandardGamepadButtonRightTop,
		"pad_up": ebiten.StandardGamepadButtonLeftTop, "pad_down": ebiten.StandardGamepadButtonLeftBottom,
		"pad_left": ebiten.StandardGamepadButtonLeftLeft, "pad_right": ebiten.StandardGamepadButtonLeftRight,
		"pad_lb": ebiten.StandardGamepadButtonFrontTopLeft, "pad_rb": ebiten.StandardGamepadButtonFrontTopRight,
		"pad_lt": ebiten.StandardGamepadButtonFrontBottomLeft, "pad_rt": ebiten.StandardGamepadButtonFrontBottomRight,
		"pad_start": ebiten.StandardGamepadButtonCenterRight, "pad_back": ebiten.StandardGamepadButtonCenterLeft,
		"pad_ls": ebiten.StandardGamepadButtonLeftStick, "pad_rs": ebiten.StandardGamepadButtonRightStick,
	}
	sticks = map[string][2]ebiten.StandardGamepadAxis{
		"stick_":       {ebiten.StandardGamepadAxisLeftStickHorizontal, ebiten.StandardGamepadAxisLeftStickVertical},
		"right_stick_": {ebiten.StandardGamepadAxisRightStickHorizontal, ebiten.StandardGamepadAxisRightStickVertical},
	}
)

func (r *Reader) learnLayouts() {
	if layouts := os.Getenv(layoutsVariable); layouts != "" {
		if _, err := ebiten.UpdateStandardGamepadLayoutMappings(layouts); err != nil {
			r.warn(fmt.Errorf("%s: %w", layoutsVariable, err))
		}
	}
}

func (r *Reader) pollPads() {
	r.pads = r.pads[:0]
	for _, id := range ebiten.AppendGamepadIDs(nil) {
		pad := input.Pad{ID: int(id), Model: ebiten.GamepadSDLID(id) + ebiten.GamepadName(id), Held: r.pollPad(id)}
		for control, strength := range pad.Held {
			r.held[control] = max(r.held[control], strength)
		}
		r.pads = append(r.pads, pad)
	}
}

func (r *Reader) pollPad(pad ebiten.GamepadID) map[string]float64 {
	held := map[string]float64{}
	// Some keyboards and mice appear as gamepads, so the warning waits for a press.
	if !ebiten.IsStandardGamepadLayoutAvailable(pad) && len(inpututil.AppendJustPressedGamepadButtons(pad, nil)) > 0 {
		r.warn(fmt.Errorf("the layout of the gamepad %q is not known, so it does nothing; switch it to XInput, or set %s", ebiten.GamepadName(pad), layoutsVariable))
	}
	raise := func(control string, strength float64) {
		if strength > 0 {
			held[control] = min(1, strength)
		}
	}
	for control, button := range padButtons {
		if strength := ebiten.StandardGamepadButtonValue(pad, button); strength > deadZone {
			raise(control, strength)
		}
	}
	for prefix, axes := range sticks {
		tilt := geom.Vec{X: ebiten.StandardGamepadAxisValue(pad, axes[0]), Y: ebiten.StandardGamepadAxisValue(pad, axes[1])}
		if length := tilt.Length(); length > deadZone {
			tilt = tilt.Scale((length - deadZone) / (1 - deadZone) / length)
			for direction, strength := range map[string]float64{"left": -tilt.X, "right": tilt.X, "up": -tilt.Y, "down": tilt.Y} {
				raise(prefix+direction, strength)
			}
		}
	}
	return held
}

// Shake makes a gamepad or the phone vibrate, if it can.
func Shake(s input.Shake) {
	duration := time.Duration(s.Seconds * float64(time.Second))
	switch {
	case s.Pad != input.Phone:
		ebiten.VibrateGamepad(ebiten.GamepadID(s.Pad), &ebiten.VibrateGamepadOptions{Duration: duration, StrongMagnitude: s.Strength, WeakMagnitude: s.Strength})
	case s.Strength > 0: // a browser has only one strength
		ebiten.Vibrate(&ebiten.VibrateOptions{Duration: duration, Magnitude: s.Strength})
	}
}

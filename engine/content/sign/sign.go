// Package sign says how a key, a button or an on-screen control is named and pictured for a player.
package sign

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"perigee/engine/content/input"
	"perigee/engine/content/text"
)

// These have signs, but cannot be bound. The first three are all the directions of a control together.
const (
	DPad        = "pad"
	LeftStick   = "stick"
	RightStick  = "right_stick"
	FingerTap   = "touch_tap"
	ScreenStick = "touch_stick"
	ScreenKey   = "touch_button"
	ScreenPause = "touch_pause"
	ScreenBack  = "touch_back"
)

// Sign is how a control is shown to a player. Its texts are marked for translation.
type Sign struct {
	Control string
	Name    string
	Label   string // what is written on its icon
}

// Icon returns text that is drawn as the control.
func (s Sign) Icon() string { return text.ControlIcon(s.Control, s.Label, s.Name) }

var (
	arrows = map[string]string{"left": "←", "right": "→", "up": "↑", "down": "↓"}
	// spelled has the names that are not just the control's own, capitalised.
	spelled = map[string]string{
		"escape": "Esc", "control": "Ctrl", "pageup": "Page Up", "pagedown": "Page Down", "numpadenter": "Num Enter",
		"mouse_left": "Left click", "mouse_right": "Right click", "mouse_middle": "Middle click", "wheel": "Wheel",
		DPad: "D-pad", LeftStick: "Left stick", RightStick: "Right stick",
		FingerTap: "Tap", ScreenStick: "Stick", ScreenPause: "Pause", ScreenBack: "Back",
	}
	// pictured are the controls whose icons need no label.
	pictured     = []string{"mouse_left", "mouse_right", "mouse_middle", "wheel", DPad, ScreenStick, ScreenPause, ScreenBack}
	stickLetters = map[string]string{LeftStick: "L", RightStick: "R"}
)

// Words returns the English names that a launcher's translations supply to every game.
func Words() []string { return append(slices.Collect(maps.Values(spelled)), "Space", "Enter") }

// Direction splits a control such as stick_left into the whole and the direction. For any other, both are "".
func Direction(control string) (whole, way string) {
	at := strings.LastIndex(control, "_")
	if at < 0 || arrows[control[at+1:]] == "" || strings.HasPrefix(control, "mouse_") {
		return "", ""
	}
	return control[:at], control[at+1:]
}

// Of returns the sign of a control on a keyboard layout.
func Of(control string, l input.Layout) Sign {
	if whole, way := Direction(control); whole != "" {
		return Sign{control, Of(whole, l).Name + " " + arrows[way], stickLetters[whole] + arrows[way]}
	}
	name := strings.TrimPrefix(control, "pad_")
	switch {
	case input.USCharacter(control) != "":
		name = strings.ToUpper(cmp.Or(l[control], input.USCharacter(control)))
	case arrows[control] != "":
		name = arrows[control]
	case spelled[control] != "":
		name = text.Phrase(spelled[control])
	case strings.HasPrefix(control, "numpad"):
		name = "Num " + strings.TrimPrefix(control, "numpad")
	case len(name) <= 3 && name != "tab" && name != "alt" && name != "end":
		name = strings.ToUpper(name)
	default:
		name = text.Phrase(input.Capitalised(name))
	}
	if slices.Contains(pictured, control) {
		return Sign{control, name, ""}
	}
	return Sign{control, name, cmp.Or(stickLetters[control], name)}
}

// OfActions returns the sign of each action that a player has a control for. The directions of one stick share a sign.
func OfActions(s input.Scheme, actions []string, p input.Player, all []input.Player, layout input.Layout) (signs []Sign) {
	for _, action := range actions {
		sign := byTouch(s, action)
		if p.Device != input.Touchscreen {
			sign = Sign{}
			if control := s.Control(action, p, all); control != "" {
				sign = Of(control, layout)
			}
		}
		last := len(signs) - 1
		whole, _ := Direction(sign.Control)
		switch {
		case sign.Control == "" || slices.Contains(signs, sign):
		case whole != "" && last >= 0 && (signs[last].Control == whole || isPartOf(signs[last].Control, whole)):
			signs[last] = Of(whole, layout)
		default:
			signs = append(signs, sign)
		}
	}
	return signs
}

func isPartOf(control, whole string) bool {
	own, _ := Direction(control)
	return own == whole
}

func byTouch(s input.Scheme, action string) Sign {
	button := slices.IndexFunc(s.Touch.Buttons, func(b input.TouchButton) bool { return b.Action == action })
	control := ""
	switch {
	case button >= 0:
		label := text.Phrase(s.Touch.Buttons[button].Label)
		return Sign{ScreenKey, label, label}
	case slices.Contains(slices.Concat(s.Touch.Stick.Actions(), s.Touch.RightStick.Actions()), action):
		control = ScreenStick
	case action == input.Menu:
		control = ScreenPause
	case action == input.UIBack:
		control = ScreenBack
	case action == input.UIAccept || slices.Contains(s.Actions[action], "mouse_left"):
		control = FingerTap
	default:
		return Sign{}
	}
	return Of(control, nil)
}

// Icons returns the icons of some signs, side by side.
func Icons(signs []Sign) (icons string) {
	for _, sign := range signs {
		icons += sign.Icon()
	}
	return icons
}

package session

import (
	"maps"
	"slices"

	"perigee/engine/content/input"
	"perigee/engine/sim/ui"
)

// Hand is what a test holds down for one player.
type Hand struct {
	Actions, Controls map[string]float64
	Presence          input.Presence
	device            input.Device
}

// Hands is the input that a test gives to each tick.
type Hands struct {
	// Hand belongs to the player for whom the test is acting.
	*Hand
	// Pointer has the rest of the next frame.
	Pointer input.Hardware
	Strokes []input.Stroke

	typist  input.Typist
	players []*Hand
}

func newHands() Hands {
	var h Hands
	h.ActFor(1)
	return h
}

// Player returns a player's hand. Players count from 1.
func (h *Hands) Player(n int) *Hand {
	for len(h.players) < n {
		h.players = append(h.players, &Hand{Actions: map[string]float64{}, Controls: map[string]float64{}})
	}
	return h.players[n-1]
}

// ActFor makes a player join or return, and takes up that player's hand.
func (h *Hands) ActFor(n int) {
	h.Hand = h.Player(n)
	h.Presence = input.Playing
}

// Touch puts a finger down or moves it. The oldest finger is the pointer, and holds its button.
func (h *Hands) Touch(finger input.Touch) {
	touches := slices.Clone(h.Pointer.Touches) // past frames hold the old list
	if at := slices.IndexFunc(touches, func(t input.Touch) bool { return t.ID == finger.ID }); at >= 0 {
		touches[at] = finger
	} else {
		touches = append(touches, finger)
	}
	h.Pointer.Touches, h.Pointer.Device = touches, input.Touchscreen
}

// Lift takes a finger off the screen.
func (h *Hands) Lift(id int) {
	h.Pointer.Touches = slices.DeleteFunc(slices.Clone(h.Pointer.Touches), func(t input.Touch) bool { return t.ID == id })
}

func (h *Hands) hear(cue any) {
	if leave, ok := cue.(input.Leave); ok && leave.Player > 1 {
		h.Player(leave.Player).Presence = input.Absent
	}
}

func (h *Hands) frame(bindings input.Bindings, widgets *ui.UI) input.Frame {
	fingers := h.Pointer.Touches
	if len(fingers) > 0 {
		h.Pointer.X, h.Pointer.Y = fingers[0].X, fingers[0].Y
	}
	keyboard := h.Pointer
	keyboard.Held = h.players[0].Controls
	keyboard, typed := h.typist.Take(keyboard, widgets.Typing(), widgets.Selected())
	f := bindings.Frame(h.Pointer)
	f.Typing = typed
	f.Type(h.Strokes)
	h.Strokes = nil
	h.Pointer.LookX, h.Pointer.LookY = 0, 0
	h.Hand.device = h.Pointer.Device
	for i, hand := range h.players {
		if len(h.players) > 1 || hand.Presence != input.Playing {
			f.Seat(i+1, hand.Presence)
			f.Players[i].Device = hand.device
		}
		if hand.Presence != input.Playing {
			continue
		}
		controls := maps.Clone(hand.Controls)
		if i == 0 {
			controls = maps.Clone(keyboard.Held)
			controls["mouse_left"] = max(controls["mouse_left"], min(1, float64(len(fingers))))
		}
		f.HoldAll(i+1, bindings.Frame(input.Hardware{Held: controls, Actions: hand.Actions}))
	}
	return f
}

package input

import (
	"slices"
	"strings"

	"perigee/engine/base/portable"
)

const (
	fullStrength = 255
	// DoubleTapTicks is 0.2 s: the longest gap between the two presses of a double tap.
	DoubleTapTicks = 12
)

// Held is an action with its strength, stored as an integer so that recordings are small and exact.
type Held struct {
	_        struct{} `cbor:",toarray"`
	Action   string
	Strength uint8
}

// Frame is all the input of one tick.
type Frame struct {
	Held         []Held // sorted by action
	X, Y         int
	LookX, LookY int
	Device       Device
	// Players has each player's share of Held. While it is empty, all the input is the first player's.
	Players []Player `cbor:",omitempty"`
	Touches []Touch  `cbor:",omitempty"`
	// Typing is set only while a text field has the focus.
	Typing *Typing `cbor:",omitempty"`
}

// Type adds strokes to the frame.
func (f *Frame) Type(strokes []Stroke) {
	if len(strokes) == 0 {
		return
	}
	if f.Typing == nil {
		f.Typing = &Typing{}
	}
	f.Typing.Strokes = append(f.Typing.Strokes, strokes...)
}

func (f *Frame) find(action string) (int, bool) {
	return slices.BinarySearchFunc(f.Held, action, func(h Held, name string) int { return strings.Compare(h.Action, name) })
}

// Hold raises an action to at least the given strength, from 0 to 1.
func (f *Frame) Hold(action string, strength float64) {
	level := uint8(portable.Int(max(0, min(1, strength))*fullStrength + 0.5))
	if i, found := f.find(action); found {
		f.Held[i].Strength = max(f.Held[i].Strength, level)
	} else if level > 0 {
		f.Held = slices.Insert(f.Held, i, Held{Action: action, Strength: level})
	}
}

// Value returns an action's strength, from 0 to 1.
func (f *Frame) Value(action string) float64 {
	if i, found := f.find(action); found {
		return float64(f.Held[i].Strength) / fullStrength
	}
	return 0
}

// Down reports whether an action is held at least half way.
func (f *Frame) Down(action string) bool { return f.Value(action) >= 0.5 }

// Tap is a recent press that may yet become a double tap.
type Tap struct {
	Action string
	Age    int // ticks since the press
	Double bool
}

// State is the input as scripts see it.
type State struct {
	Presses // everyone's
	// Players has one entry for each of Now.Players.
	Players []Presses `cbor:",omitempty"`
}

// Presses follows actions from tick to tick.
type Presses struct {
	Now, Before Frame
	Taps        []Tap
	// Used names the actions whose press went to a widget, until their release has passed.
	Used []string `cbor:",omitempty"`
}

// Advance moves on to the next tick's frame.
func (s *State) Advance(f Frame) {
	s.advancePlayers(f.Players)
	s.advance(f)
}

func (s *Presses) advance(f Frame) {
	s.Before, s.Now = s.Now, f
	s.Used = slices.DeleteFunc(s.Used, func(action string) bool { return !s.Before.Down(action) })
	s.Taps = slices.DeleteFunc(s.Taps, func(t Tap) bool { return t.Double || t.Age >= DoubleTapTicks })
	for i := range s.Taps {
		s.Taps[i].Age++
	}
	for _, held := range f.Held {
		if !s.Pressed(held.Action) {
			continue
		}
		if tap := s.tap(held.Action); tap != nil {
			tap.Double = true
		} else {
			s.Taps = append(s.Taps, Tap{Action: held.Action})
		}
	}
}

func (s *Presses) tap(action string) *Tap {
	for i := range s.Taps {
		if s.Taps[i].Action == action {
			return &s.Taps[i]
		}
	}
	return nil
}

func (s *Presses) Pressed(action string) bool { return s.Now.Down(action) && !s.Before.Down(action) }
func (s *Presses) PointerMoved() bool         { return s.Now.X != s.Before.X || s.Now.Y != s.Before.Y }

// Released reports that an action was released in this tick, unless a widget used its press.
func (s *Presses) Released(action string) bool {
	return !s.Now.Down(action) && s.Before.Down(action) && !slices.Contains(s.Used, action)
}

// DoubleTapped reports the second of two quick presses.
func (s *Presses) DoubleTapped(action string) bool {
	tap := s.tap(action)
	return tap != nil && tap.Double
}

// SingleTapped reports a press once it is too old to become a double tap.
func (s *Presses) SingleTapped(action string) bool {
	tap := s.tap(action)
	return tap != nil && !tap.Double && tap.Age == DoubleTapTicks
}

// Consume makes this tick's presses count as already held, once a widget has used one.
func (s *State) Consume() {
	s.consume()
	for i := range s.Players {
		s.Players[i].consume()
	}
}

func (s *Presses) consume() {
	for _, held := range s.Now.Held {
		if s.Pressed(held.Action) {
			s.Used = append(s.Used, held.Action)
		}
	}
	s.Before.Held = s.Now.Held
}

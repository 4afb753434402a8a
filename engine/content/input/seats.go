package input

import (
	"maps"
	"slices"
	"strings"
)

// Pad is one gamepad.
type Pad struct {
	ID    int    // it may differ after the pad is plugged in again
	Model string // the same for pads of one make
	Held  map[string]float64
}

type sourceKind uint8

const (
	noSource       sourceKind = iota
	keyboardSource            // with the mouse and the touch screen
	shareSource               // the keys of a [keyboard.N]
	padSource
)

// source is what one player can hold.
type source struct {
	kind   sourceKind
	number int // a pad's id, or a share's N
}

type seat struct {
	source
	model     string
	unplugged bool
}

// reading is what a source does in one tick.
type reading struct {
	source
	model string
	frame Frame
	// presses is set while it holds a control with which a player can join.
	presses bool
}

// Seats decides which device is whose. It is no part of a game: only the frames that it makes are.
type Seats struct {
	seats    []seat
	pressing map[source]bool
	plugged  map[source]bool
	desk     Device // what the keyboard's player used last
}

// Frame returns a tick's input for a game of some players.
func (s *Seats) Frame(scheme Scheme, players int, h Hardware) Frame {
	f := scheme.Actions.Frame(h)
	if players < 2 {
		s.seats = nil
		return f
	}
	s.seats = append(s.seats, make([]seat, players)...)[:players]
	if h.Device != Gamepad {
		s.desk = h.Device
	}
	readings := s.read(scheme, h)
	s.assign(readings)
	f.Players = s.players()
	if s.seats[0].kind == noSource {
		f.Players[0].Device = h.Device
	}
	for _, r := range readings {
		if at := s.find(r.source); at >= 0 {
			f.HoldAll(at+1, r.frame)
		} else if s.seats[0].kind == noSource && r.kind != shareSource {
			f.HoldAll(1, r.frame) // so that the first player can work a menu before having a device
		}
	}
	return f
}

func (s *Seats) players() []Player {
	players := make([]Player, len(s.seats))
	for i, seat := range s.seats {
		switch seat.kind {
		case keyboardSource:
			players[i] = Player{Presence: Playing, Device: s.desk}
		case shareSource:
			players[i] = Player{Presence: Playing, Device: Keyboard, Share: seat.number}
		case padSource:
			players[i] = Player{Presence: Playing, Device: Gamepad}
		}
		if seat.unplugged {
			players[i].Presence = Unplugged
		}
	}
	players[0].Presence = max(Playing, players[0].Presence)
	return players
}

func (s *Seats) read(scheme Scheme, h Hardware) []reading {
	keys, players := maps.Clone(h.Held), s.players()
	maps.DeleteFunc(keys, func(control string, _ float64) bool {
		return DeviceOf(control) == Gamepad || scheme.lent(control, players)
	})
	readings := []reading{{
		source: source{kind: keyboardSource}, frame: scheme.Actions.Frame(Hardware{Held: keys, Actions: h.Actions}),
		presses: anyDown(keys, scheme.Actions.Binds) || anyDown(h.Actions, IsGameAction),
	}}
	for _, share := range scheme.ShareNumbers() {
		// A key that the main bindings use too is theirs until this player has joined. So is one that works an open menu.
		own := func(control string) bool {
			worksMenu := h.InMenu && scheme.Actions.bindsAny(control, MovesWidgets)
			return scheme.Share(share).Binds(control) && !scheme.Actions.Binds(control) && !worksMenu
		}
		frame := scheme.Share(share).Frame(Hardware{Held: h.Held})
		readings = append(readings, reading{source: source{shareSource, share}, frame: frame, presses: anyDown(h.Held, own)})
	}
	for _, pad := range h.Pads {
		held := maps.Clone(pad.Held)
		maps.DeleteFunc(held, func(control string, _ float64) bool { return h.Held[control] == 0 }) // something else has used it
		frame := scheme.Actions.Frame(Hardware{Held: held})
		readings = append(readings, reading{source{padSource, pad.ID}, pad.Model, frame, anyDown(held, s.joinsOnPad)})
	}
	return readings
}

// joinsOnPad leaves out the engine's own buttons. A stick seats only the first player, since a pad on a couch is easily knocked.
func (s *Seats) joinsOnPad(control string) bool {
	isButton := strings.HasPrefix(control, "pad_")
	return control != "pad_start" && control != "pad_back" && (isButton || s.seats[0].kind == noSource)
}

func anyDown(held map[string]float64, counts func(name string) bool) bool {
	for name, strength := range held {
		if strength >= 0.5 && counts(name) {
			return true
		}
	}
	return false
}

func (s *Seats) assign(readings []reading) {
	pressing, plugged := map[source]bool{}, map[source]bool{}
	for _, r := range readings {
		pressing[r.source], plugged[r.source] = r.presses, true
	}
	for i, taken := range s.seats {
		s.seats[i].unplugged = taken.unplugged || taken.kind != noSource && !plugged[taken.source]
	}
	for _, r := range readings {
		if s.find(r.source) >= 0 {
			continue
		}
		at := -1
		if r.kind == padSource && !s.plugged[r.source] {
			at = slices.IndexFunc(s.seats, func(old seat) bool { return old.unplugged && old.kind == padSource && old.model == r.model })
		}
		if at < 0 && r.presses && !s.pressing[r.source] {
			at = s.vacancy(r.kind)
		}
		if at >= 0 {
			s.seats[at] = seat{source: r.source, model: r.model}
		}
	}
	s.pressing, s.plugged = pressing, plugged
}

// vacancy returns the seat for a newcomer, or -1. Taking over from an unplugged pad comes before a new seat.
func (s *Seats) vacancy(kind sourceKind) int {
	first := 0
	if kind == shareSource {
		first = 1
	}
	for _, free := range []func(seat) bool{func(s seat) bool { return s.unplugged }, func(s seat) bool { return s.kind == noSource }} {
		if at := slices.IndexFunc(s.seats[first:], free); at >= 0 {
			return first + at
		}
	}
	return -1
}

func (s *Seats) find(wanted source) int {
	return slices.IndexFunc(s.seats, func(taken seat) bool { return taken.source == wanted && !taken.unplugged })
}

// Leave frees a player's seat. The device joins again with its next press.
func (s *Seats) Leave(player int) {
	if player <= len(s.seats) {
		s.seats[player-1] = seat{}
	}
}

// Shake is a Rumble for one device.
type Shake struct {
	Pad               int // a pad's id, or Phone
	Strength, Seconds float64
}

// Phone stands for the device that has the touch screen.
const Phone = -1

// Shakes returns the devices that a rumble reaches. Only a player who is holding a pad or a phone feels it.
func (s *Seats) Shakes(r Rumble, h Hardware) (shakes []Shake) {
	reaches := func(from source, device Device) bool {
		if len(s.seats) == 0 {
			return h.Device == device
		}
		at := s.find(from)
		return at >= 0 && (r.Player == 0 || r.Player == at+1) && (device == Gamepad || s.desk == device)
	}
	for _, pad := range h.Pads {
		if reaches(source{padSource, pad.ID}, Gamepad) {
			shakes = append(shakes, Shake{pad.ID, r.Strength, r.Seconds})
		}
	}
	if reaches(source{kind: keyboardSource}, Touchscreen) {
		shakes = append(shakes, Shake{Phone, r.Strength, r.Seconds})
	}
	return shakes
}

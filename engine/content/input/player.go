package input

import "slices"

// Presence says whether a player is there. The numbers are part of the file formats.
type Presence uint8

const (
	Absent Presence = iota
	Playing
	Unplugged
)

// Player is one local player's input in one tick.
type Player struct {
	Presence Presence `cbor:",omitempty"`
	Held     []Held   `cbor:",omitempty"`
	Device   Device   `cbor:",omitempty"`
	// Share is the N of [keyboard.N], for a player who uses those keys.
	Share int `cbor:",omitempty"`
}

// Equal reports whether two players' input is the same.
func (p Player) Equal(o Player) bool {
	return p.Presence == o.Presence && p.Device == o.Device && p.Share == o.Share && slices.Equal(p.Held, o.Held)
}

// Player returns a player's input. Players count from 1.
func (f *Frame) Player(n int) Player {
	switch {
	case n <= len(f.Players):
		return f.Players[n-1]
	case n == 1:
		return Player{Presence: Playing, Held: f.Held, Device: f.Device}
	}
	return Player{}
}

// Seat sets a player's presence. What is held so far stays with the first player.
func (f *Frame) Seat(n int, presence Presence) {
	for len(f.Players) < n {
		next := f.Player(len(f.Players) + 1)
		next.Held = slices.Clone(next.Held)
		f.Players = append(f.Players, next)
	}
	f.Players[n-1].Presence = presence
}

// HoldFor is Hold for one player, who must be the first or have a seat.
func (f *Frame) HoldFor(n int, action string, strength float64) {
	f.Hold(action, strength)
	if n <= len(f.Players) {
		own := Frame{Held: f.Players[n-1].Held}
		own.Hold(action, strength)
		f.Players[n-1].Held = own.Held
	}
}

// HoldAll is HoldFor with every action of another frame.
func (f *Frame) HoldAll(player int, from Frame) {
	for _, held := range from.Held {
		f.HoldFor(player, held.Action, from.Value(held.Action))
	}
}

// Player returns one player's actions. It has no pointer, which all players share.
func (s *State) Player(n int) *Presses {
	switch {
	case n <= len(s.Players):
		return &s.Players[n-1]
	case n == 1:
		return &s.Presses
	}
	return &Presses{}
}

func (s *State) advancePlayers(players []Player) {
	if len(s.Players) == 0 && len(players) > 0 { // the first player had all the input until now
		s.Players = []Presses{{Now: Frame{Held: s.Now.Held}, Taps: slices.Clone(s.Taps), Used: slices.Clone(s.Used)}}
	}
	for len(s.Players) < len(players) {
		s.Players = append(s.Players, Presses{})
	}
	s.Players = s.Players[:len(players)]
	for i, p := range players {
		s.Players[i].advance(Frame{Held: p.Held})
	}
}

// Rumble is the cue that shakes a player's gamepad or phone. Player 0 is everyone.
type Rumble struct {
	Player            int
	Strength, Seconds float64
}

// Leave is the cue that frees a player's seat and device.
type Leave struct{ Player int }

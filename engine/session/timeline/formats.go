package timeline

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// Save is a game stopped between two ticks.
type Save struct {
	Game    string
	Mods    map[string]string // name to version
	Tick    int64
	Began   int64  `cbor:",omitempty"` // the tick of the last restart
	Written int64  `cbor:",omitempty"` // Unix time, for saves that players make
	Serial  int64  `cbor:",omitempty"` // one more than that of any other save of the game
	Outcome string `cbor:",omitempty"`
	Label   string `cbor:",omitempty"`
	Picture []byte `cbor:",omitempty"` // a JPEG file

	Snapshot codec.Snapshot
}

// Setup is what, besides the files, decides how a game runs.
type Setup struct {
	Mods map[string]string `cbor:",omitempty"` // those running, name to version
	Sets map[string]string `cbor:",omitempty"` // tunables that override their files
}

// Action is something done to a game between two ticks, other than changing its files.
type Action struct {
	Reloaded bool            `cbor:",omitempty"` // the scripts heard "reload"
	Restart  bool            `cbor:",omitempty"`
	Load     *codec.Snapshot `cbor:",omitempty"`
	Progress codec.Raw       `cbor:",omitempty"` // replaces the progress in the state
	Eval     string          `cbor:",omitempty"` // a line typed in the console
	EvalAs   string          `cbor:",omitempty"` // the mod that it ran as
	Outside  *sim.Outside    `cbor:",omitempty"`
}

// Size returns the bytes of the data that an action holds.
func (a Action) Size() int {
	size := len(a.Progress) + len(a.Eval)
	if a.Load != nil {
		size += a.Load.Size()
	}
	return size
}

// Content is a file in a recording.
type Content struct {
	Absent bool   `cbor:",omitempty"`
	Shown  string `cbor:",omitempty"`
	Data   []byte `cbor:",omitempty"`
}

// Change is a reload, a stopped mod or an Action.
type Change struct {
	Step int // how many ticks of the recording come before it
	Setup
	Action
	Files  map[string]Content `cbor:",omitempty"`
	Faults []string           `cbor:",omitempty"` // why mods were stopped here
}

// Check is the hash after some ticks, before any Change there.
type Check struct {
	_    struct{} `cbor:",toarray"`
	Step int
	Tick int64
	Hash uint64
}

// Mark is 16 bits of the hash after one tick, so that a replay can name the exact tick at which it differs. 0 is none.
type Mark uint16

// MarkOf returns the mark of a state.
func MarkOf(s *codec.Snapshot) Mark { return max(1, Mark(s.Hash())) }

// Recording is a run that can be played again.
type Recording struct {
	Game     string // its id
	Path     string `cbor:",omitempty"` // its folder or file, if it is not bundled
	Seed     uint64
	Setup    Setup
	Progress codec.Raw       `cbor:",omitempty"`
	Opening  *codec.Snapshot `cbor:",omitempty"` // nil when it begins at the start
	Outside  sim.Outside     `cbor:",omitzero"`  // as it was at the opening
	// Files holds the opening content of those that change during the run. The others are read from where they are.
	Files   map[string]Content `cbor:",omitempty"`
	Input   Track
	Changes []Change
	Checks  []Check
	Marks   []Mark `cbor:",omitempty"` // one for each tick, or none
	Failed  bool   `cbor:",omitempty"` // it ends with an error in the game
	// Arithmetic is portable.Arithmetic of the build that made it. The first release did not write it.
	Arithmetic string `cbor:",omitempty"`
}

// Track is the input of many ticks, by column and as differences, which packs far smaller than a list of frames.
type Track struct {
	Runs                 []Run
	DX, DY, LookX, LookY []int   // one of each for each tick
	Typed                []Typed `cbor:",omitempty"` // in order of time
	// Players and Touches have an entry for each tick in which they change.
	Players []Since[input.Player] `cbor:",omitempty"`
	Touches []Since[input.Touch]  `cbor:",omitempty"`
}

// Typed is what a text field was given in one tick of a track.
type Typed struct {
	Tick   int
	Typing input.Typing
}

// Run is some ticks with the same actions held.
type Run struct {
	_      struct{} `cbor:",toarray"`
	Ticks  int
	Held   []input.Held
	Device input.Device
}

// Since is a list that holds from a tick of a track until the next entry.
type Since[T any] struct {
	_     struct{} `cbor:",toarray"`
	Tick  int
	Items []T
}

// listAt returns the list that holds at a tick.
func listAt[T any](entries []Since[T], tick int) []T {
	next, _ := slices.BinarySearchFunc(entries, tick+1, func(e Since[T], tick int) int { return cmp.Compare(e.Tick, tick) })
	if next == 0 {
		return nil
	}
	return entries[next-1].Items
}

// NewTrack packs frames.
func NewTrack(frames []input.Frame) Track {
	var t Track
	var before input.Frame
	for i, f := range frames {
		if i == 0 || f.Device != before.Device || !slices.Equal(f.Held, before.Held) {
			t.Runs = append(t.Runs, Run{Held: f.Held, Device: f.Device})
		}
		t.Runs[len(t.Runs)-1].Ticks++
		t.DX, t.DY = append(t.DX, f.X-before.X), append(t.DY, f.Y-before.Y)
		t.LookX, t.LookY = append(t.LookX, f.LookX), append(t.LookY, f.LookY)
		if f.Typing != nil {
			t.Typed = append(t.Typed, Typed{i, *f.Typing})
		}
		if !slices.EqualFunc(f.Players, before.Players, input.Player.Equal) {
			t.Players = append(t.Players, Since[input.Player]{Tick: i, Items: f.Players})
		}
		if !slices.Equal(f.Touches, before.Touches) {
			t.Touches = append(t.Touches, Since[input.Touch]{Tick: i, Items: f.Touches})
		}
		before = f
	}
	return t
}

// Frames unpacks a track.
func (t Track) Frames() ([]input.Frame, error) {
	uneven := errors.New("the recording's input is damaged")
	if n := len(t.DX); len(t.DY) != n || len(t.LookX) != n || len(t.LookY) != n {
		return nil, uneven
	}
	var frames []input.Frame
	var f input.Frame
	for _, run := range t.Runs {
		if run.Ticks > len(t.DX)-len(frames) {
			return nil, uneven
		}
		for range run.Ticks {
			i := len(frames)
			f = input.Frame{Held: run.Held, Device: run.Device, X: f.X + t.DX[i], Y: f.Y + t.DY[i], LookX: t.LookX[i], LookY: t.LookY[i]}
			f.Players, f.Touches = listAt(t.Players, i), listAt(t.Touches, i)
			frames = append(frames, f)
		}
	}
	for _, typed := range t.Typed {
		if typed.Tick < 0 || typed.Tick >= len(frames) {
			return nil, uneven
		}
		frames[typed.Tick].Typing = &typed.Typing
	}
	return frames, nil
}

// Mods returns the version with which each mod first runs in the recording.
func (r *Recording) Mods() map[string]string {
	versions := map[string]string{}
	for _, change := range slices.Backward(r.Changes) {
		maps.Copy(versions, change.Mods)
	}
	maps.Copy(versions, r.Setup.Mods)
	return versions
}

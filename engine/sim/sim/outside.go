package sim

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/input"
	"perigee/engine/sim/event"
)

// Outside is what scripts may know of the player's machine. No snapshot holds it.
// The session records each change to it, so that a replay sees the same. Its slices are replaced, never edited.
type Outside struct {
	// Version counts the changes.
	Version int        `cbor:",omitempty"`
	Saves   []SaveInfo `cbor:",omitempty"` // by slot
	// Rebound is the controls that the player has changed, by input.ShareKey.
	Rebound input.Bindings `cbor:",omitempty"`
	Layout  input.Layout   `cbor:",omitempty"`
	// News is sent to the scripts as the next tick begins.
	News []News `cbor:",omitempty"`
	// Muted actions are ignored until they are released.
	Muted []input.Held `cbor:",omitempty"`
}

// News is an event that comes from outside the simulation.
type News struct {
	Name string
	Args []string `cbor:",omitempty"`
}

// The events that come as news. Each name has a dot, so that it meets none of a game's own.
const (
	SavedEvent     = "game.saved"
	LoadedEvent    = "game.loaded"
	SaveErrorEvent = "game.save_failed"
	ClosingEvent   = "game.closing"
	MenuEvent      = "game.entry_chosen"
)

// SaveInfo describes the save in a slot.
type SaveInfo struct {
	Slot    string
	Label   string `cbor:",omitempty"`
	Serial  int64  `cbor:",omitempty"` // higher for a later save
	Played  int64  `cbor:",omitempty"` // ticks since the game began
	Written int64  `cbor:",omitempty"` // Unix time
	When    string `cbor:",omitempty"` // the same, in the player's time zone
	Outcome string `cbor:",omitempty"`
	Problem string `cbor:",omitempty"` // why it cannot be read

	Mods    map[string]string `cbor:"-"`
	Picture *vfs.File         `cbor:"-"` // nil if there is none
	File    []byte            `cbor:"-"` // set if the save is kept in memory
}

// NewestFirst orders saves. Those of the first release have no serial.
func NewestFirst(a, b SaveInfo) int {
	return cmp.Or(cmp.Compare(b.Serial, a.Serial), cmp.Compare(b.Written, a.Written))
}

// SaveVerb is what a SaveRequest asks for.
type SaveVerb uint8

const (
	WriteSave SaveVerb = iota
	LoadSave
	DeleteSave
	// RestartAfter is a restart that waits for the requests before it.
	RestartAfter
)

// SaveRequest is the cue that acts on a slot.
type SaveRequest struct {
	Verb        SaveVerb
	Slot, Label string
	// File and Line are of the call.
	File string
	Line int
}

// SavePicturePrefix and a slot name the sprite of that slot's picture.
const SavePicturePrefix = "(save) "

// SavePictureSize returns the size of a save's picture, for a game of some size.
func SavePictureSize(game geom.Vec) image.Point {
	size := game.Scale(min(256/game.X, 144/game.Y))
	return image.Pt(max(1, portable.Int(math.Round(size.X))), max(1, portable.Int(math.Round(size.Y))))
}

// SetOutside changes what scripts know, between ticks.
func (s *Sim) SetOutside(o Outside) {
	s.Outside = o
	for sprite := range s.Catalog.Sheets {
		if strings.HasPrefix(sprite, SavePicturePrefix) {
			delete(s.Catalog.Sheets, sprite)
		}
	}
}

// savePicture returns nil for a sprite that is not a save's. A missing picture is clear and of the same size, so that no result depends on it.
func (s *Sim) savePicture(sprite string) *asset.Image {
	slot, isSave := strings.CutPrefix(sprite, SavePicturePrefix)
	if !isSave {
		return nil
	}
	size := SavePictureSize(s.Size())
	at := slices.IndexFunc(s.Outside.Saves, func(info SaveInfo) bool { return info.Slot == slot && info.Picture != nil })
	if at >= 0 {
		picture, err := asset.ReadImage(s.Outside.Saves[at].Picture, s.Limits.ImageSide)
		if err == nil && image.Pt(picture.W, picture.H) == size {
			return picture
		}
	}
	return asset.NewImage(image.NewRGBA(image.Rectangle{Max: size}))
}

// withoutMuted takes the muted actions out of a frame.
func (o *Outside) withoutMuted(frame input.Frame) input.Frame {
	if len(o.Muted) == 0 {
		return frame
	}
	o.Muted = slices.DeleteFunc(slices.Clone(o.Muted), func(h input.Held) bool { return frame.Value(h.Action) == 0 })
	unmuted := func(held []input.Held) []input.Held {
		return slices.DeleteFunc(slices.Clone(held), func(h input.Held) bool {
			return slices.ContainsFunc(o.Muted, func(muted input.Held) bool { return muted.Action == h.Action })
		})
	}
	frame.Held, frame.Players = unmuted(frame.Held), slices.Clone(frame.Players)
	for i := range frame.Players {
		frame.Players[i].Held = unmuted(frame.Players[i].Held)
	}
	return frame
}

func (s *Sim) sendNews(scripts Scripts) error {
	if len(s.Outside.News) == 0 {
		return nil
	}
	for _, news := range s.Outside.News {
		args := make([]any, len(news.Args))
		for i, arg := range news.Args {
			args[i] = arg
		}
		s.Events.Push(event.Event{Name: news.Name, Args: args})
	}
	s.Outside.News = nil
	return scripts.Drain()
}

// MenuEntry is a button that the game adds to the pause menu.
type MenuEntry struct {
	ID, Label string
	Question  string // asked first, unless it is empty
	Order     float64
}

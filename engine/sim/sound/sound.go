// Package sound is what a game wants heard: its loops, its buses and where its sounds come from.
// It holds no samples and no playing time, so nothing that is heard can reach the game.
package sound

import "perigee/engine/base/geom"

// The ranges of a sound's settings.
const (
	Loudest                   = 4
	LowestPitch, HighestPitch = 0.1, 10
	LongestSeconds            = 86400 // of a fade, or of a time in a file
	MostLayers                = 8
)

// Tone is the settings of a sound that can change while it plays.
type Tone struct {
	Volume, Pitch float64
	Pan           float64 `cbor:",omitempty"` // from -1, left, to 1
}

// Region is the part of a file that repeats, in seconds. A zero Region is the file's own loop, or all of it.
type Region struct {
	LoopStart, LoopEnd float64 `cbor:",omitempty"`
}

// Sound is a file to play. As a cue it starts the sound, and a loop is also kept in the Board.
type Sound struct {
	ID  uint64
	Key string
	Tone
	Region
	Place Place
	Bus   string  `cbor:",omitempty"`
	Loop  bool    `cbor:",omitempty"`
	Start float64 `cbor:",omitempty"` // seconds into the file
	Owner string  `cbor:",omitempty"`
	Fade  float64 `cbor:"-"` // seconds to rise from silence
}

// Plain returns a sound that plays once, as it is.
func Plain(key string) Sound { return Sound{Key: key, Tone: Tone{Volume: 1, Pitch: 1}} }

// Change is the cue that alters or stops a sound. A nil setting stays as it is.
type Change struct {
	ID                 uint64
	Volume, Pitch, Pan *float64
	Stop               bool
	Fade               float64
}

// Applied returns a tone with the change made.
func (c Change) Applied(t Tone) Tone {
	if c.Volume != nil {
		t.Volume = *c.Volume
	}
	if c.Pitch != nil {
		t.Pitch = *c.Pitch
	}
	if c.Pan != nil {
		t.Pan = *c.Pan
	}
	return t
}

// Music is the track that should be playing. It is state, so a loaded or rewound game has the right one.
type Music struct {
	Key    string  `cbor:",omitempty"`
	Volume float64 `cbor:",omitempty"`
	// Pitch is 0 for the track's own.
	Pitch float64 `cbor:",omitempty"`
	Region
	Layers []Layer `cbor:",omitempty"`
}

// Layer is a file that plays in step with the music.
type Layer struct {
	Key    string
	Volume float64
}

// MusicFade is the cue that says how many seconds the music's newest change takes.
type MusicFade float64

// Valid reports whether music read from a file is safe to play.
func (m Music) Valid() bool {
	for _, layer := range m.Layers {
		if !within(layer.Volume, 0, Loudest) {
			return false
		}
	}
	return within(m.Volume, 0, Loudest) && (m.Pitch == 0 || within(m.Pitch, LowestPitch, HighestPitch)) && m.Region.valid() && len(m.Layers) <= MostLayers
}

func (r Region) valid() bool {
	return within(r.LoopStart, 0, LongestSeconds) && within(r.LoopEnd, 0, LongestSeconds)
}

func (s *Sound) valid() bool {
	tone := within(s.Volume, 0, Loudest) && within(s.Pitch, LowestPitch, HighestPitch) && within(s.Pan, -1, 1)
	place := geom.Finite(s.Place.At.Len()+s.Place.Range) && s.Place.Range >= 0 && within(s.Place.Near, 0, 1e12)
	return s.Loop && tone && place && s.Region.valid() && within(s.Start, 0, LongestSeconds)
}

// within is false for NaN.
func within(n, low, high float64) bool { return n >= low && n <= high }

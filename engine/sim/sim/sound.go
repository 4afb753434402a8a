package sim

import "perigee/engine/sim/sound"

// Sound is the cue that starts a sound.
type Sound = sound.Sound

// SoundScene returns what there is to hear.
func (s *Sim) SoundScene() sound.Scene {
	return sound.Scene{Board: Sounds.Of(s), Music: s.Music, Library: s.Catalog.Library, Camera: Camera.Of(s), Space: Space.Of(s), Absent: s.Absent}
}

package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/sound"
)

var toneShape = &script.Shape{Name: "SoundSettings", Keys: []string{
	"volume?: number -- From 0 to 4. It starts at 1.",
	"pitch?: number -- From 0.1 to 10; 2 is an octave up, and twice as fast. It starts at 1.",
	"pan?: number -- From -1, left, to 1, right. It starts at 0.",
	"fade?: number -- Seconds that the change takes, or that a new sound takes to rise from silence. Default 0.",
}}

var soundShape = &script.Shape{Name: "SoundOptions", Extends: toneShape, Keys: []string{
	"loop?: boolean -- It repeats until it is stopped, and comes back after a load or a rewind.",
	"loop_start?: number -- Seconds into the file at which each repeat begins. Default: the loop that is marked in the file, or 0.",
	"loop_end?: number -- Seconds into the file at which each repeat ends. Default: its end.",
	"start?: number -- Seconds into the file at which it begins. Default 0.",
	`bus?: string -- The id of an audio_bus. Default "sound".`,
	"follow?: Entity -- It comes from this entity: in 3D if `space.set` has placed it. A loop ends with its entity.",
	"x?: number -- With y, it comes from this point in the 2D world. With z too, from a point in 3D.", "y?: number", "z?: number",
	"near?: number -- The distance within which a placed sound is at full volume. Default 0.",
	"range?: number -- The distance at which it has faded to nothing. Default: `near` plus the width of the view, or plus 40 metres.",
}}

var musicShape = &script.Shape{Name: "MusicOptions", Keys: []string{
	"volume?: number -- From 0 to 4. Default 1.",
	"pitch?: number -- As for `audio.play`. Default 1. A change fades from the old pitch to the new, at the same place in the track.",
	"fade?: number -- Seconds that the change takes. Default 0.5.",
	"loop_start?: number -- As for `audio.play`. What comes before it is an introduction, heard once.",
	"loop_end?: number -- As for `audio.play`.",
	"layers?: table<string, number> -- Up to 8 more files that play in step with the track, each with its share of the volume.",
}}

func init() {
	register(script.Module{
		Name: "audio", Doc: "Sound and music from WAV, Ogg and MP3 files. With no sound device the game runs silently.",
		Shapes: []*script.Shape{toneShape, soundShape, musicShape},
		Funcs: []script.Func{
			{Name: "play", Sig: "path: string, options?: SoundOptions -> Sound", When: script.Changes, KeepsFields: true, Call: playSound, Doc: "Starts a sound, when the tick ends."},
			{Name: "music", Sig: "path?: string, options?: MusicOptions", When: script.Changes, Call: playMusic,
				Doc: "Loops a track, fading from the previous one. If that track is already playing, it continues with the new options. nil stops the music."},
			{Name: "listen", Sig: "entity?: Entity", When: script.Changes, Doc: "Measures the distance of placed sounds from an entity. With nil, or once it is destroyed, from the camera.",
				Call: func(c script.Call) int {
					if c.Arg(1).Nil() {
						sim.Sounds.Of(c.Sim).Listener = 0
					} else {
						sim.Sounds.Of(c.Sim).Listener = c.Arg(1).Entity().ID
					}
					return 0
				}},
		},
		Types: []script.Type{{Name: "Sound", Doc: "A sound that was started. Once it has ended, its methods do nothing.", Methods: []script.Func{
			{Name: "stop", Sig: "fade_seconds?: number", When: script.Changes, Doc: "Ends it, at once or fading out.",
				Call: func(c script.Call) int {
					return changeSound(c, sound.Change{ID: c.SelfID("Sound"), Stop: true, Fade: soundSeconds(c.Arg(1).Or(0))})
				}},
			{Name: "set", Sig: "settings: SoundSettings", When: script.Changes, Doc: "Changes the settings that are given.",
				Call: func(c script.Call) int {
					id := c.SelfID("Sound")
					change := soundChange(c.Arg(1).Record(toneShape))
					change.ID = id
					return changeSound(c, change)
				}},
		}}},
	})
}

func soundKey(a script.Arg) string {
	if !asset.IsSound(a.String()) {
		a.Want("the path of a " + fault.Alternatives(asset.SoundTypes) + " file")
	}
	return a.Asset()
}

func soundSeconds(a script.Arg) float64 { return a.Between(0, sound.LongestSeconds) }

// numberIfGiven reads a number in a range, or returns nil for nil.
func numberIfGiven(a script.Arg, low, high float64) *float64 {
	if a.Nil() {
		return nil
	}
	return new(a.Between(low, high))
}

func soundChange(r script.Record) sound.Change {
	return sound.Change{
		Volume: numberIfGiven(r.Get("volume"), 0, sound.Loudest), Pitch: numberIfGiven(r.Get("pitch"), sound.LowestPitch, sound.HighestPitch),
		Pan: numberIfGiven(r.Get("pan"), -1, 1), Fade: soundSeconds(r.Get("fade").Or(0)),
	}
}

func changeSound(c script.Call, change sound.Change) int {
	c.Charge(cueWork)
	sim.Sounds.Of(c.Sim).Change(change)
	c.Sim.Cue(change)
	return 0
}

func playSound(c script.Call) int {
	board, s := sim.Sounds.Of(c.Sim), sound.Plain(soundKey(c.Arg(1)))
	if !c.Arg(2).Nil() {
		readSoundOptions(&s, c.Arg(2).Record(soundShape))
	}
	if s.Loop {
		s.Owner = c.Runtime.Running().ModName()
		if board.Count(s.Owner) >= c.Sim.Limits.Loops {
			c.Exceed("too many looping sounds", "loops", c.Sim.Limits.Loops)
		}
	}
	c.Charge(cueWork)
	s = board.Start(s)
	c.Sim.Cue(s)
	return c.Return(c.Runtime.Entities.OnlyHandle("Sound", s.ID))
}

func readSoundOptions(s *sound.Sound, r script.Record) {
	change := soundChange(r)
	s.Tone, s.Fade = change.Applied(s.Tone), change.Fade
	s.Loop, s.Region = r.Get("loop").Bool(), loopRegion(r)
	if !s.Loop && s.Region != (sound.Region{}) {
		r.Fail("loop_start and loop_end need loop = true")
	}
	s.Start, s.Place = soundSeconds(r.Get("start").Or(0)), soundPlace(r)
	if bus := r.Get("bus"); !bus.Nil() {
		s.Bus, _ = script.Key(bus, busKind, sim.Sounds.Of(r.Sim).Buses)
	}
}

func loopRegion(r script.Record) sound.Region {
	region := sound.Region{LoopStart: soundSeconds(r.Get("loop_start").Or(0)), LoopEnd: soundSeconds(r.Get("loop_end").Or(0))}
	if end := r.Get("loop_end"); !end.Nil() && region.LoopEnd <= region.LoopStart {
		end.Want("after loop_start")
	}
	return region
}

func soundPlace(r script.Record) sound.Place {
	place := sound.Place{Near: size(r.Get("near").Or(0)), Range: size(r.Get("range").Or(0))}
	if given := r.Get("range"); !given.Nil() && place.Range <= place.Near {
		given.Want("more than near")
	}
	follow, x, y, z := r.Get("follow"), r.Get("x"), r.Get("y"), r.Get("z")
	atPoint := !x.Nil() || !y.Nil() || !z.Nil()
	switch {
	case atPoint && !follow.Nil():
		follow.Want("left out when x, y or z is given")
	case !follow.Nil():
		place.Entity = follow.Entity().ID
		r.Sim.SoundScene().Follow(&place)
	case !z.Nil():
		place.Kind, place.At = sound.In3D, mesh.Vec{metres(x), metres(y), metres(z)}
	case atPoint:
		place.Kind, place.At = sound.In2D, mesh.Vec{x.Number(), y.Number(), 0}
	case place.Near+place.Range > 0:
		r.Fail("near and range need a place: give follow, or x and y")
	}
	return place
}

func playMusic(c script.Call) int {
	var music sound.Music
	r := c.Arg(2).Record(musicShape)
	if !c.Arg(1).Nil() {
		music = sound.Music{Key: soundKey(c.Arg(1)), Volume: r.Get("volume").Or(1).Between(0, sound.Loudest), Region: loopRegion(r)}
		if pitch := r.Get("pitch"); !pitch.Nil() {
			music.Pitch = pitch.Between(sound.LowestPitch, sound.HighestPitch)
		}
		music.Layers = musicLayers(r.Get("layers").Record(nil))
	}
	if fade := r.Get("fade"); !fade.Nil() {
		c.Charge(cueWork)
		c.Sim.Cue(sound.MusicFade(soundSeconds(fade)))
	}
	c.Sim.Music = music
	return 0
}

func musicLayers(r script.Record) (layers []sound.Layer) {
	for _, path := range r.Names() {
		if len(layers) == sound.MostLayers {
			r.Fail("music can have %d layers", sound.MostLayers)
		}
		name := r.Get(path)
		name.Value = r.Runtime.ToLua(path)
		layers = append(layers, sound.Layer{Key: soundKey(name), Volume: r.Get(path).Between(0, sound.Loudest)})
	}
	return layers
}

package bindings

import (
	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
)

var soundShape = &script.Shape{Name: "SoundOptions", Keys: []string{
	"volume?: number -- From 0 to 4. Default 1.",
	"pitch?: number -- From 0.1 to 10; 2 is an octave up, and twice as fast. Default 1.",
}}

var musicShape = &script.Shape{Name: "MusicOptions", Keys: []string{"volume?: number -- From 0 to 4. Default 1."}}

func init() {
	register(script.Module{
		Name: "audio", Doc: "Sound and music from WAV, Ogg and MP3 files. With no sound device the game runs silently.",
		Shapes: []*script.Shape{soundShape, musicShape},
		Funcs: []script.Func{
			{Name: "play", Sig: "path: string, options?: SoundOptions", When: script.Changes, Doc: "Plays a sound once, when the tick ends.",
				Call: func(c script.Call) int {
					r := c.Arg(2).Record(soundShape)
					c.Charge(cueWork)
					c.Sim.Cue(sim.Sound{Key: soundKey(c.Arg(1)), Volume: r.Get("volume").Or(1).Between(0, 4), Pitch: r.Get("pitch").Or(1).Between(0.1, 10)})
					return 0
				}},
			{Name: "music", Sig: "path?: string, options?: MusicOptions", When: script.Changes, Doc: "Loops a track, fading from the previous one. If that track is already playing, it continues. nil stops the music.",
				Call: func(c script.Call) int {
					var music sim.Music
					if !c.Arg(1).Nil() {
						music = sim.Music{Key: soundKey(c.Arg(1)), Volume: c.Arg(2).Record(musicShape).Get("volume").Or(1).Between(0, 4)}
					}
					c.Sim.Music = music
					return 0
				}},
		},
	})
}

func soundKey(a script.Arg) string {
	if !asset.IsSound(a.String()) {
		a.Want("the path of a " + fault.Alternatives(asset.SoundTypes) + " file")
	}
	return a.Asset()
}

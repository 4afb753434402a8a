package explore

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

func sounds(folder out.Folder) {
	type note = synth.Note
	var silence synth.Sound
	chime := note{Wave: synth.Bell, Seconds: 0.7, Volume: 1, Decay: 4}
	folder.WAV("step.wav", synth.Of(note{Wave: synth.Noise, From: 1500, To: 500, Seconds: 0.08, Volume: 0.7, Decay: 3}, note{Wave: synth.Sine, From: 110, To: 70, Seconds: 0.07, Volume: 1}), 0.3)
	folder.WAV("select.wav", synth.Of(note{Wave: synth.Sine, From: 740, Seconds: 0.06, Volume: 1}), 0.2)
	folder.WAV("examine.wav", silence.Tune(0, 0.07, note{Wave: synth.Triangle, Seconds: 0.25, Volume: 1}, 69, 74), 0.35)
	folder.WAV("page.wav", synth.Of(note{Wave: synth.Noise, From: 3000, To: 6000, Seconds: 0.12, Attack: 0.04, Volume: 1}), 0.15)
	folder.WAV("found.wav", silence.Tune(0, 0.09, chime, 74, 78, 81, 86).Echo(0.18, 0.3), 0.5)
	folder.WAV("won.wav", silence.Tune(0.5, 0.18, chime, 74, 76, 78, 81, 0, 78, 81, 86).Echo(0.27, 0.35), 0.55)
	folder.WAV("music.wav", music(), 0.4)
	voices(folder)
}

// voices are the sounds of the things that can be examined.
func voices(folder out.Folder) {
	var silence, ring, ripple synth.Sound
	folder.WAV("beep.wav", silence.Tune(0, 0.11, synth.Note{Wave: synth.Square, Seconds: 0.09, Volume: 1, Decay: 0.5}, 86, 86, 0, 81, 90), 0.14)
	for i := range 20 {
		ring = ring.Add(0.04*float64(i)+0.3*float64(i/10), synth.Slide(synth.Bell, 1050+180*float64(i%2), 0, 0.12, 1))
	}
	folder.WAV("ring.wav", ring, 0.22)
	click := synth.Slide(synth.Noise, 6000, 2500, 0.03, 1)
	folder.WAV("shutter.wav", synth.Of(click).Add(0.07, click).Add(0.3, synth.Note{Wave: synth.Sine, From: 1400, To: 3600, Seconds: 0.8, Attack: 0.3, Volume: 0.12}), 0.35)
	folder.WAV("tape.wav", synth.Of(click).Tune(0.2, 0.15, synth.Slide(synth.Saw, 0, 0, 0.3, 0.5), 62, 66, 69, 0, 71, 69, 0, 66), 0.28)
	for i := range 6 {
		ripple = ripple.Add(0.13*float64(i), synth.Note{Wave: synth.Sine, From: 380 + 400*scatter(i, 0, 9), To: 1100, Seconds: 0.09, Attack: 0.01, Volume: 1 - 0.13*float64(i)})
	}
	folder.WAV("ripple.wav", ripple, 0.25)
	meow := synth.Of(synth.Note{Wave: synth.Saw, From: 620, To: 860, Seconds: 0.22, Attack: 0.08, Volume: 1, Decay: 0.5})
	folder.WAV("meow.wav", meow.Add(0.17, synth.Note{Wave: synth.Saw, From: 830, To: 520, Seconds: 0.45, Attack: 0.05, Volume: 1, Decay: 1}), 0.2)
}

// music is sixteen slow bars in D major, with birds: two tunes over the same eight chords.
func music() (s synth.Sound) {
	const step, bar = 0.42, 8 * 0.42
	melody := [][]int{
		{78, 0, 81, 0, 76, 0, 0, 74}, {73, 0, 0, 76, 69, 0, 0, 0}, {74, 0, 78, 0, 83, 0, 81, 78}, {79, 0, 0, 78, 74, 0, 0, 0},
		{78, 0, 81, 0, 86, 0, 85, 81}, {83, 0, 0, 79, 74, 0, 76, 78}, {79, 0, 78, 0, 76, 0, 71, 74}, {76, 0, 0, 0, 73, 0, 0, 0},
		{69, 0, 0, 74, 0, 0, 78, 0}, {76, 0, 0, 0, 0, 0, 73, 76}, {78, 0, 0, 74, 0, 0, 71, 0}, {74, 0, 0, 0, 0, 0, 0, 0},
		{0, 0, 81, 83, 86, 0, 81, 0}, {79, 0, 83, 0, 86, 0, 0, 83}, {83, 0, 79, 0, 76, 0, 78, 79}, {81, 0, 0, 0, 0, 0, 0, 0},
	}
	chords := [][3]int{{50, 57, 66}, {45, 57, 64}, {47, 54, 62}, {43, 55, 62}, {50, 57, 66}, {43, 59, 62}, {52, 59, 67}, {45, 57, 64}}
	for i := range melody {
		at, chord := float64(i)*bar, chords[i%len(chords)]
		s = s.Tune(at, step, synth.Note{Wave: synth.Triangle, Seconds: 1.1, Volume: 0.3, Decay: 3}, chord[0], chord[1], chord[2], chord[1], 0, chord[1], chord[2], 0)
		s = s.Tune(at, step, synth.Note{Wave: synth.Sine, Seconds: 1.5, Attack: 0.01, Volume: 0.36, Decay: 3}, melody[i]...)
		s = s.Tune(at, 0, synth.Note{Wave: synth.Sine, Seconds: bar * 1.3, Attack: 1.2, Volume: 0.12, Decay: 1}, chord[:]...)
		for chirp := range i % 3 * 2 {
			s = s.Add(at+1.3+0.11*float64(chirp), synth.Note{Wave: synth.Sine, From: 3000 + 150*float64(i%8), To: 4300, Seconds: 0.07, Attack: 0.02, Volume: 0.06})
		}
	}
	return s.Echo(1.5*step, 0.25).Loop(16 * bar)
}

package breakout

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

func sounds(folder out.Folder) {
	type note = synth.Note
	var silence synth.Sound
	pluck := note{Wave: synth.Triangle, Seconds: 0.3, Volume: 1}
	folder.WAV("paddle.wav", synth.Of(note{Wave: synth.Triangle, From: 260, To: 390, Seconds: 0.13, Volume: 1}, note{Wave: synth.Sine, From: 130, Seconds: 0.1, Volume: 0.7}), 0.6)
	folder.WAV("wall.wav", synth.Of(note{Wave: synth.Sine, From: 240, To: 190, Seconds: 0.07, Volume: 1}), 0.35)
	folder.WAV("hit.wav", synth.Of(note{Wave: synth.Square, From: 440, To: 400, Seconds: 0.08, Volume: 1, Decay: 3}, note{Wave: synth.Noise, From: 4000, Seconds: 0.03, Volume: 0.5}), 0.45)
	folder.WAV("steel.wav", synth.Of(note{Wave: synth.Bell, From: 900, Seconds: 0.2, Volume: 1, Decay: 4}), 0.35)
	folder.WAV("break.wav", synth.Of(note{Wave: synth.Bell, From: 523, Seconds: 0.3, Volume: 1, Decay: 4}, note{Wave: synth.Noise, From: 7000, To: 1500, Seconds: 0.16, Volume: 0.6, Decay: 3}), 0.55)
	folder.WAV("powerup.wav", silence.Tune(0, 0.05, pluck, 72, 76, 79, 84), 0.5)
	folder.WAV("ball_lost.wav", synth.Of(note{Wave: synth.Saw, From: 330, To: 55, Seconds: 0.7, Volume: 1, Decay: 1}, note{Wave: synth.Noise, From: 900, To: 100, Seconds: 0.5, Volume: 0.8}), 0.55)
	folder.WAV("level_clear.wav", silence.Tune(0, 0.1, pluck, 67, 72, 76, 79, 0, 76, 84).Echo(0.15, 0.35), 0.55)
	folder.WAV("game_over.wav", silence.Tune(0.3, 0.22, pluck, 64, 60, 57, 52).Echo(0.22, 0.3), 0.5)
	folder.WAV("select.wav", synth.Of(note{Wave: synth.Sine, From: 660, Seconds: 0.05, Volume: 1}), 0.25)
	folder.WAV("blast.wav", synth.Of(synth.Slide(synth.Noise, 4200, 220, 0.5, 1), synth.Slide(synth.Sine, 190, 45, 0.35, 1), synth.Slide(synth.Saw, 260, 70, 0.2, 0.4)), 0.65)
	folder.WAV("laser.wav", synth.Of(synth.Slide(synth.Saw, 1300, 380, 0.12, 1)), 0.2)
	folder.WAV("victory.wav", silence.Tune(0, 0.12, pluck, 67, 72, 76, 79, 0, 69, 74, 77, 81, 0, 71, 79, 83).
		Tune(1.6, 0.03, note{Wave: synth.Sung(synth.Triangle), Seconds: 1.5, Volume: 0.6}, 60, 72, 76, 79, 84).Drums(1.6, 0, 1, "c").Echo(0.18, 0.25), 0.6)
	folder.CoarseWAV("music.wav", music(), 0.5)
}

// music is three verses of eight bars in A minor: arpeggios over a bass, then a tune and drums, then the tune's answer.
func music() (s synth.Sound) {
	const step, bar = 0.125, 16 * 0.125
	chords := [][3]int{{57, 60, 64}, {53, 57, 60}, {48, 55, 64}, {55, 59, 62}, {57, 60, 64}, {53, 57, 65}, {50, 57, 62}, {52, 56, 59}}
	tune := [][8]int{
		8: {76, 0, 0, 74, 72, 0, 69, 0}, {72, 0, 0, 74, 77, 0, 76, 0}, {76, 0, 0, 79, 76, 0, 72, 0}, {74, 0, 0, 0, 0, 0, 71, 74},
		{76, 0, 0, 74, 72, 0, 76, 0}, {81, 0, 0, 79, 77, 0, 72, 0}, {74, 0, 77, 0, 76, 0, 74, 0}, {71, 0, 0, 0, 68, 0, 71, 0},
		{81, 0, 79, 81, 84, 0, 81, 0}, {81, 0, 79, 77, 72, 0, 77, 0}, {79, 0, 76, 79, 84, 0, 79, 0}, {83, 0, 0, 81, 79, 0, 74, 0},
		{81, 0, 79, 81, 84, 0, 88, 0}, {86, 0, 84, 0, 81, 0, 77, 0}, {77, 0, 0, 76, 74, 0, 77, 0}, {76, 0, 0, 0, 0, 0, 0, 0},
	}
	for i := range tune {
		chord := chords[i%8]
		at, a, b, c := float64(i)*bar, chord[0]+12, chord[1]+12, chord[2]+12
		s = s.Tune(at, step, synth.Note{Wave: synth.Triangle, Seconds: 0.25, Volume: 0.24, Decay: 3}, a, 0, c, b, 0, a, c, 0, a+12, 0, c, b, 0, c, b, 0)
		s = s.Tune(at, 2*step, synth.Note{Wave: synth.Saw, Seconds: 0.3, Volume: 0.3}, a-24, 0, a-24, a-12, 0, a-24, a-24, 0)
		s = s.Tune(at, 0, synth.Note{Wave: synth.Sung(synth.Sine), Seconds: bar * 1.3, Attack: 0.8, Volume: 0.18, Decay: 1}, chord[:]...)
		s = s.Melody(at, 2*step, synth.Note{Wave: synth.Sung(synth.Square), Attack: 0.02, Volume: 0.22, Decay: 0.7}, tune[i][:]...)
	}
	s = s.Echo(3*step, 0.25)
	for i := range tune {
		beat := []string{"k.....h.k.....h.", "k.h.s.h.k.h.s.hh", "k.hhs.hkk.hhs.hh"}[i/8]
		if i%8 == 7 {
			beat = beat[:12] + "sstt"
		}
		s = s.Drums(float64(i)*bar, step, 0.5, beat)
	}
	return s.Loop(float64(len(tune)) * bar)
}

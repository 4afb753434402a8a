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
	folder.WAV("music.wav", music(), 0.4)
}

// music is eight bars of arpeggios over a bass, in A minor.
func music() (s synth.Sound) {
	const step, bar = 0.14, 16 * 0.14
	for i, chord := range [][3]int{{57, 60, 64}, {53, 57, 60}, {48, 55, 64}, {55, 59, 62}, {57, 60, 64}, {53, 57, 65}, {50, 57, 62}, {52, 56, 59}} {
		at, a, b, c := float64(i)*bar, chord[0]+12, chord[1]+12, chord[2]+12
		s = s.Tune(at, step, synth.Note{Wave: synth.Triangle, Seconds: 0.25, Volume: 0.3, Decay: 3}, a, 0, c, b, 0, a, c, 0, a+12, 0, c, b, 0, c, b, 0)
		s = s.Tune(at, 2*step, synth.Note{Wave: synth.Sine, Seconds: 0.4, Volume: 0.7}, a-24, 0, a-24, a-12, 0, a-24, a-24, 0)
		s = s.Tune(at, 0, synth.Note{Wave: synth.Sine, Seconds: bar * 1.3, Attack: 0.8, Volume: 0.16, Decay: 1}, chord[:]...)
	}
	return s.Echo(3*step, 0.3).Loop(8 * bar)
}

package synth

var drums = map[rune][]Note{
	'k': {Slide(Sine, 150, 44, 0.16, 1), Slide(Triangle, 320, 110, 0.03, 0.3)},
	's': {Slide(Noise, 6000, 2500, 0.15, 0.55), Slide(Triangle, 210, 150, 0.08, 0.35)},
	'h': {Slide(Noise, 10000, 0, 0.04, 0.2)},
	't': {Slide(Sine, 210, 120, 0.2, 0.7), Slide(Noise, 1400, 500, 0.05, 0.3)},
	'c': {{Wave: Noise, From: 9000, To: 6000, Seconds: 0.9, Volume: 0.3, Decay: 3}, Slide(Sine, 150, 44, 0.16, 1)},
}

// Drums adds a letter for each step: k is the kick, s the snare, h the hat, t the tom and c a crash. Any other is a rest.
func (s Sound) Drums(at, step, volume float64, pattern string) Sound {
	for i, letter := range pattern {
		for _, n := range drums[letter] {
			n.Volume *= volume
			s = s.Add(at+float64(i)*step, n)
		}
	}
	return s
}

// Melody is like Tune, but each note is held through the rests that follow it.
func (s Sound) Melody(at, step float64, n Note, notes ...int) Sound {
	for i, note := range notes {
		held := 1
		for i+held < len(notes) && notes[i+held] == 0 {
			held++
		}
		n.Seconds = (float64(held) + 0.4) * step
		s = s.Tune(at+float64(i)*step, 0, n, note)
	}
	return s
}

// Sung gives a wave a vibrato that comes in as the note goes on, and a second voice a little out of tune.
func Sung(wave Wave) Wave {
	return func(phase float64) float64 {
		phase += min(1, phase/200) * 0.12 * Sine(phase/110)
		return 0.7*wave(phase) + 0.3*wave(phase*1.004)
	}
}

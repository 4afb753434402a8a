package synth

import (
	"math"

	"perigee/engine/base/geom"
)

// Surf is a loop of waves that swell, break and hiss back down the shore. Each has its own strength.
func Surf(secondsEach float64, strengths ...float64) (s Sound) {
	for i, strength := range strengths {
		at := float64(i) * secondsEach
		s = s.Add(at, Note{Wave: Noise, From: 260, To: 700, Seconds: 1.7 * secondsEach, Attack: 0.6 * secondsEach, Volume: 0.9 * strength, Decay: 1})
		s = s.Add(at+0.3*secondsEach, Note{Wave: Noise, From: 2600, To: 1100, Seconds: 0.9 * secondsEach, Attack: 0.16 * secondsEach, Volume: 0.6 * strength})
		s = s.Add(at+0.45*secondsEach, Note{Wave: Noise, From: 5200, To: 9000, Seconds: secondsEach, Attack: 0.25 * secondsEach, Volume: 0.22 * strength})
	}
	return s.Loop(secondsEach * float64(len(strengths)))
}

// Fire is a loop of a low roar with crackles, most of them faint.
func Fire(seconds float64) (s Sound) {
	random := geom.Rand(7)
	for at := 0.0; at < seconds; at += 0.25 {
		s = s.Add(at, Note{Wave: Noise, From: random.Between(140, 420), Seconds: 1, Attack: 0.5, Volume: random.Between(0.12, 0.2), Decay: 1})
	}
	for at := 0.0; at < seconds; at += random.Between(0.01, 0.16) {
		loudness := math.Pow(random.Between(0.3, 1), 4)
		s = s.Add(at, Note{Wave: Noise, From: random.Between(3000, 11000), To: 1500, Seconds: random.Between(0.008, 0.035), Volume: loudness, Decay: 4})
	}
	return s.Loop(seconds)
}

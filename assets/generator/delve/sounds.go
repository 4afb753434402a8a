package delve

import (
	"math"

	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

func hiss(from, to, seconds, attack, volume float64) synth.Note {
	return synth.Note{Wave: synth.Noise, From: from, To: to, Seconds: seconds, Attack: attack, Volume: volume}
}

func knock(wave synth.Wave, from, to, seconds, volume float64) synth.Note {
	return synth.Note{Wave: wave, From: from, To: to, Seconds: seconds, Volume: volume, Decay: 3}
}

// scattered adds some notes that come later and fainter, as falling stones do.
func scattered(s synth.Sound, count int, seconds float64, note func(pitch, volume float64) synth.Note) synth.Sound {
	for i := range count {
		share := (float64(i) + chance(i, count, 1)) / float64(count)
		s = s.Add(share*seconds, note(0.6+chance(i, count, 2), 0.7-0.55*share))
	}
	return s
}

// growl is a wave that is roughened by a slower one.
func growl(phase float64) float64 { return synth.Saw(phase) * (0.6 + 0.4*synth.Sine(phase/3.3)) }

func sounds(folder out.Folder) {
	var silence synth.Sound
	chime := knock(synth.Bell, 0, 0, 0.3, 1)
	stone := func(pitch, volume float64) synth.Note { return hiss(2600*pitch, 700, 0.05, 0, volume) }
	bubble := func(pitch, volume float64) synth.Note { return knock(synth.Sine, 300*pitch, 700*pitch, 0.06, volume) }
	for name, effect := range map[string]struct {
		sound synth.Sound
		peak  float64
	}{
		"swing":   {synth.Of(hiss(900, 5200, 0.15, 0.07, 1)), 0.24},
		"shoot":   {synth.Of(knock(synth.Triangle, 900, 220, 0.13, 1), hiss(5000, 1500, 0.08, 0, 0.4)), 0.3},
		"hit":     {synth.Of(knock(synth.Sine, 230, 60, 0.14, 1), hiss(5200, 800, 0.08, 0, 0.9), knock(synth.Square, 420, 160, 0.05, 0.4)), 0.55},
		"hurt":    {synth.Of(knock(synth.Sine, 150, 40, 0.28, 1), knock(growl, 520, 170, 0.24, 0.6), hiss(3000, 400, 0.14, 0, 0.7)), 0.7},
		"kill":    {synth.Of(knock(growl, 340, 70, 0.22, 0.7), hiss(2400, 300, 0.3, 0.02, 0.8), knock(synth.Sine, 120, 45, 0.2, 1)), 0.5},
		"squish":  {synth.Of(knock(synth.Triangle, 1300, 300, 0.05, 1), hiss(6000, 2000, 0.04, 0, 0.6)), 0.22},
		"dig":     {synth.Of(knock(synth.Bell, 880, 820, 0.1, 0.5), hiss(4200, 900, 0.09, 0, 0.9), knock(synth.Sine, 170, 80, 0.08, 0.8)), 0.42},
		"clang":   {synth.Of(knock(synth.Bell, 1320, 1300, 0.24, 1), knock(synth.Bell, 1790, 1770, 0.14, 0.5), hiss(8000, 4000, 0.03, 0, 0.7)), 0.3},
		"crumble": {scattered(synth.Of(knock(synth.Sine, 110, 42, 0.3, 1), hiss(2000, 250, 0.36, 0, 0.7)), 8, 0.36, stone), 0.5},
		"dash":    {synth.Of(hiss(4200, 600, 0.22, 0.04, 1), knock(synth.Sine, 180, 420, 0.1, 0.25)), 0.3},
		"step":    {synth.Of(hiss(1500, 400, 0.05, 0.005, 1)), 0.08},
		"coin":    {silence.Tune(0, 0.055, knock(synth.Square, 0, 0, 0.14, 1), 86, 93), 0.18},
		"pickup":  {silence.Tune(0, 0.06, knock(synth.Triangle, 0, 0, 0.18, 1), 69, 74, 81), 0.35},
		"drink":   {scattered(silence, 4, 0.24, bubble).Tune(0.22, 0.06, knock(synth.Sine, 0, 0, 0.22, 0.4), 74, 78, 81), 0.4},
		"chest":   {synth.Of(knock(growl, 110, 190, 0.16, 0.6), knock(synth.Triangle, 160, 90, 0.08, 1)).Tune(0.14, 0.06, chime, 74, 77, 81, 86), 0.4},
		"boon":    {silence.Tune(0, 0.08, knock(synth.Bell, 0, 0, 0.5, 1), 62, 69, 74, 78, 81, 86).Echo(0.09, 0.3), 0.42},
		"ignite":  {synth.Of(hiss(300, 2200, 0.5, 0.12, 1), knock(synth.Sine, 70, 130, 0.3, 0.6)), 0.45},
		"blast":   {scattered(synth.Of(knock(synth.Sine, 110, 28, 0.7, 1.6), hiss(3200, 90, 0.85, 0, 1.3)), 10, 0.7, stone), 0.8},
		"slam":    {scattered(synth.Of(knock(synth.Sine, 90, 30, 0.5, 1.8), hiss(1200, 100, 0.45, 0, 1), knock(synth.Bell, 140, 120, 0.3, 0.5)), 5, 0.4, stone), 0.75},
		"warn":    {synth.Of(synth.Note{Wave: growl, From: 260, To: 520, Seconds: 0.2, Attack: 0.1, Volume: 1, Decay: 1}), 0.2},
		"spit":    {synth.Of(knock(synth.Sine, 220, 760, 0.1, 1), hiss(1500, 4000, 0.12, 0.02, 0.5)), 0.3},
		"roar":    {synth.Of(synth.Note{Wave: growl, From: 120, To: 58, Seconds: 1.1, Attack: 0.15, Volume: 1, Decay: 1}, synth.Note{Wave: growl, From: 171, To: 80, Seconds: 1, Attack: 0.2, Volume: 0.6}, hiss(1500, 300, 1.1, 0.2, 0.9)), 0.75},
		"descend": {synth.Of(knock(synth.Bell, 73.4, 0, 1.3, 1), knock(synth.Bell, 110, 0, 1.1, 0.6), hiss(1200, 200, 0.9, 0.2, 0.3)), 0.55},
		"beat":    {synth.Of(knock(synth.Triangle, 80, 45, 0.14, 1)).Add(0.17, knock(synth.Triangle, 70, 40, 0.16, 0.7)), 0.5},
		"fall":    {silence.Tune(0, 0.22, knock(harp, 0, 0, 0.6, 1), 69, 65, 62, 61).Add(0.66, knock(synth.Bell, 73.4, 0, 0.8, 1)), 0.5},
		"win":     {silence.Tune(0, 0.12, knock(harp, 0, 0, 0.7, 1), 62, 66, 69, 74, 0, 69, 74).Tune(0.9, 0.02, knock(synth.Bell, 0, 0, 0.9, 0.6), 62, 74, 78, 81), 0.55},
		"wrong":   {silence.Tune(0, 0.08, knock(synth.Square, 0, 0, 0.1, 1), 50, 46), 0.25},
		"tick":    {synth.Of(knock(synth.Triangle, 587, 0, 0.04, 1)), 0.15},
		"accept":  {silence.Tune(0, 0.05, knock(harp, 0, 0, 0.12, 1), 74, 81), 0.25},
		"rumble":  {synth.Of(knock(growl, 95, 80, 0.09, 1)), 0.25},
		"mumble":  {synth.Of(knock(synth.Saw, 210, 180, 0.06, 1)), 0.16},
	} {
		if len(effect.sound) < synth.Rate*0.4 {
			folder.WAV(name+".wav", effect.sound, effect.peak)
			continue
		}
		// The long sounds are low ones. A little silence keeps the filter from carrying their start round to their end.
		folder.File(name+".wav", append(make(synth.Sound, 32), effect.sound...).DullWAV(effect.peak))
	}

	folder.File("brazier.wav", synth.Fire(2).DullWAV(0.45))
	folder.File("swarm.wav", swarm(2).DullWAV(0.35))
	lava := scattered(silence, 7, 2.5, func(pitch, _ float64) synth.Note { return knock(synth.Sine, 70*pitch, 190*pitch, 0.14, 0.6) })
	for at := range 5 {
		lava = lava.Add(float64(at)/2, synth.Note{Wave: synth.Noise, From: 110 + 9*float64(at), Seconds: 1.5, Attack: 0.7, Volume: 0.6, Decay: 1})
	}
	folder.File("lava.wav", lava.Loop(2.5).DullWAV(0.45))
	drips := scattered(silence, 3, 3.5, func(pitch, volume float64) synth.Note { return knock(synth.Sine, 800*pitch, 1700*pitch, 0.06, volume) })
	folder.File("drips.wav", hall(drips, 0.5).Loop(3.5).DullWAV(0.3))
	chain := scattered(synth.Of(hiss(250, 600, 1.4, 0.8, 0.5)), 13, 1.4, func(pitch, volume float64) synth.Note {
		return knock(synth.Bell, 900+400*pitch, 0, 0.08, volume/2)
	})
	folder.File("chain.wav", chain.Loop(1.4).DullWAV(0.3))
}

// swarm is many wings. Each beats a whole number of times in the loop, so that it has no seam.
func swarm(seconds int) synth.Sound {
	s := make(synth.Sound, seconds*synth.Rate)
	for wing := range 12 {
		pitch, drift := math.Round(150+130*chance(wing, 0, 1)), float64(1+wing%3)/float64(seconds)
		for i := range s {
			at := float64(i) / synth.Rate
			wander := at*drift + chance(wing, 0, 2)
			s[i] += synth.Saw(pitch*at+2*synth.Sine(wander)) * (0.6 + 0.4*synth.Sine(2*wander))
		}
	}
	return s
}

package harvest

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

func sounds(folder out.Folder) {
	var silence synth.Sound
	hiss := func(from, to, seconds, attack float64) synth.Note {
		return synth.Note{Wave: synth.Noise, From: from, To: to, Seconds: seconds, Attack: attack, Volume: 0.7}
	}
	knock := func(wave synth.Wave, from, to, seconds float64) synth.Note {
		return synth.Note{Wave: wave, From: from, To: to, Seconds: seconds, Volume: 1, Decay: 3}
	}
	mallet := knock(synth.Sine, 0, 0, 0.35)
	crumble := synth.Of(knock(synth.Sine, 110, 45, 0.35), hiss(2500, 300, 0.45, 0))
	for i := range 6 {
		crumble = crumble.Add(0.08+0.06*float64(i), hiss(1500+3000*speck(i, 1), 900, 0.05, 0))
	}
	// Wood sticks and slips, faster as the trunk leans.
	creak := synth.Of(hiss(500, 3000, 0.9, 0.7))
	for at, gap := 0.0, 0.075; at < 0.7; at, gap = at+gap, max(0.018, gap*0.88) {
		creak = creak.Add(at, synth.Slide(synth.Saw, 330+160*at, 280, 0.035, 0.9-at))
	}
	var cry synth.Sound
	for i, at := range []float64{0, 0.42, 0.66, 0.88} {
		cry = cry.Add(at, synth.Note{Wave: synth.Saw, From: 1500, To: 950, Seconds: 0.36 - 0.05*float64(i), Attack: 0.05, Volume: 1 - 0.2*float64(i)})
	}
	for name, effect := range map[string]struct {
		sound synth.Sound
		peak  float64
	}{
		"swing":   {synth.Of(hiss(900, 3500, 0.2, 0.12)), 0.22},
		"chop":    {synth.Of(knock(synth.Triangle, 240, 130, 0.13), hiss(3000, 900, 0.07, 0)), 0.65},
		"clink":   {synth.Of(knock(synth.Bell, 1150, 1080, 0.18), hiss(6000, 2000, 0.06, 0)), 0.45},
		"rustle":  {synth.Of(hiss(7000, 4000, 0.12, 0.02)).Add(0.08, hiss(8000, 3500, 0.18, 0.03)), 0.3},
		"crumble": {crumble, 0.5},
		"creak":   {creak, 0.4},
		"gull":    {cry.Echo(0.2, 0.2), 0.12},
		"thud":    {synth.Of(knock(synth.Sine, 90, 38, 0.45), hiss(3000, 400, 0.4, 0)), 0.55},
		"wrong":   {silence.Tune(0, 0.09, knock(synth.Square, 0, 0, 0.12), 50, 46), 0.3},
		"step":    {synth.Of(hiss(1300, 500, 0.07, 0.01)), 0.1},
		"collect": {silence.Tune(0, 0.06, mallet, 79, 86), 0.35},
		"tick":    {synth.Of(knock(synth.Sine, 720, 0, 0.04)), 0.18},
		"place":   {synth.Of(knock(synth.Triangle, 380, 290, 0.09)), 0.35},
		"open":    {synth.Of(knock(synth.Triangle, 190, 330, 0.16), hiss(2000, 4000, 0.1, 0.03)), 0.35},
		"craft":   {silence.Tune(0, 0.09, knock(synth.Triangle, 0, 0, 0.08), 55, 55).Tune(0.2, 0.08, mallet, 74, 79, 83, 86).Echo(0.12, 0.25), 0.55},
		"launch":  {synth.Of(hiss(1800, 700, 1.6, 0.3)).Tune(0.2, 0.16, mallet, 67, 71, 74, 79, 0, 76, 79, 83, 0, 86).Echo(0.24, 0.35), 0.6},
		"surf":    {synth.Surf(4.5, 1, 0.7), 0.4},
		"fire":    {synth.Fire(4), 0.55},
		"music":   {music(), 0.4},
	} {
		folder.WAV(name+".wav", effect.sound, effect.peak)
	}
}

// music is sixteen bars of steel drum over a calypso bass, in G major. A shaker joins for the second half.
func music() (s synth.Sound) {
	const step, bar = 0.3, 8 * 0.3
	drum := func(phase float64) float64 {
		return synth.Sine(phase) + 0.4*synth.Sine(2*phase) + 0.12*synth.Sine(3.01*phase)
	}
	g, c, d, e := []int{55, 59, 62}, []int{55, 60, 64}, []int{54, 57, 62}, []int{55, 59, 64}
	for i, part := range []struct {
		root          int
		chord, melody []int
	}{
		{43, g, []int{74, 0, 71, 74, 0, 79, 0, 0}}, {48, c, []int{76, 0, 72, 76, 0, 79, 76, 0}},
		{43, g, []int{74, 0, 71, 67, 0, 69, 71, 0}}, {50, d, []int{69, 0, 0, 0, 0, 0, 71, 72}},
		{40, e, []int{71, 0, 76, 79, 0, 83, 0, 81}}, {48, c, []int{79, 0, 76, 72, 0, 76, 0, 0}},
		{50, d, []int{74, 0, 78, 81, 0, 78, 74, 0}}, {43, g, []int{79, 0, 0, 0, 0, 0, 0, 0}},
		{48, c, []int{0, 0, 72, 76, 79, 0, 76, 79}}, {50, d, []int{81, 0, 0, 78, 0, 0, 74, 0}},
		{43, g, []int{0, 0, 71, 74, 79, 0, 74, 79}}, {40, e, []int{83, 0, 0, 79, 0, 0, 76, 0}},
		{48, c, []int{84, 0, 83, 81, 0, 79, 76, 0}}, {43, g, []int{79, 0, 0, 74, 0, 71, 74, 0}},
		{50, d, []int{72, 0, 71, 69, 0, 66, 69, 0}}, {43, g, []int{67, 0, 0, 0, 0, 0, 0, 0}},
	} {
		at := float64(i) * bar
		s = s.Tune(at, step, synth.Note{Wave: drum, Seconds: 0.8, Attack: 0.008, Volume: 0.34, Decay: 4}, part.melody...)
		s = s.Tune(at, step, synth.Note{Wave: synth.Sine, Seconds: 0.7, Volume: 0.55}, part.root, 0, 0, part.root+7, 0, 0, part.root, 0)
		for beat := 1.0; beat < 8; beat += 2 {
			s = s.Tune(at+beat*step, 0.015, synth.Note{Wave: synth.Triangle, Seconds: 0.22, Volume: 0.1, Decay: 3}, part.chord...)
			if i >= 8 {
				s = s.Add(at+beat*step, synth.Note{Wave: synth.Noise, From: 7000, Seconds: 0.08, Attack: 0.02, Volume: 0.07})
			}
		}
	}
	return s.Echo(1.5*step, 0.18).Loop(16 * bar)
}

package defense

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

type note = synth.Note

func sounds(folder out.Folder) {
	var silence synth.Sound
	chime := note{Wave: synth.Bell, Seconds: 0.3, Volume: 1, Decay: 3}
	brass := note{Wave: synth.Saw, Seconds: 0.42, Attack: 0.04, Volume: 1, Decay: 0.8}
	for name, effect := range map[string]struct {
		sound synth.Sound
		peak  float64
	}{
		"sword":   {synth.Of(synth.Slide(synth.Noise, 9000, 2500, 0.09, 1), note{Wave: synth.Bell, From: 1480, Seconds: 0.18, Volume: 0.55, Decay: 4}), 0.34},
		"bow":     {synth.Of(synth.Slide(synth.Triangle, 420, 170, 0.09, 1), synth.Slide(synth.Noise, 3000, 8000, 0.13, 0.35)), 0.26},
		"heal":    {silence.Tune(0, 0.055, chime, 81, 85, 88), 0.2},
		"fire":    {synth.Of(note{Wave: synth.Noise, From: 500, To: 2600, Seconds: 0.3, Attack: 0.07, Volume: 1}, synth.Slide(synth.Sine, 140, 260, 0.22, 0.5)), 0.32},
		"blast":   {synth.Of(synth.Slide(synth.Noise, 1700, 160, 0.42, 1), synth.Slide(synth.Sine, 130, 42, 0.3, 1)), 0.42},
		"club":    {synth.Of(synth.Slide(synth.Triangle, 210, 90, 0.11, 1), synth.Slide(synth.Noise, 1500, 500, 0.05, 0.7)), 0.32},
		"bite":    {synth.Of(synth.Slide(synth.Saw, 190, 110, 0.1, 0.6)).Add(0.04, synth.Slide(synth.Noise, 6000, 2000, 0.05, 1)), 0.28},
		"spell":   {synth.Of(synth.Slide(synth.Sine, 900, 330, 0.26, 1), synth.Slide(synth.Sine, 935, 352, 0.26, 1)).Echo(0.05, 0.3), 0.22},
		"smash":   {synth.Of(synth.Slide(synth.Sine, 105, 34, 0.45, 1.4), synth.Slide(synth.Noise, 900, 110, 0.36, 1)), 0.62},
		"thud":    {synth.Of(synth.Slide(synth.Sine, 300, 130, 0.06, 1), synth.Slide(synth.Noise, 2600, 900, 0.03, 0.6)), 0.18},
		"defeat":  {synth.Of(synth.Slide(synth.Square, 380, 110, 0.18, 1), synth.Slide(synth.Noise, 1800, 400, 0.14, 0.4)), 0.22},
		"fall":    {silence.Tune(0, 0.11, note{Wave: synth.Triangle, Seconds: 0.26, Volume: 1}, 64, 60, 53), 0.42},
		"roar":    {synth.Of(note{Wave: synth.Saw, From: 96, To: 58, Seconds: 1, Attack: 0.12, Volume: 1, Decay: 1}, synth.Slide(synth.Saw, 103, 61, 1, 0.8), synth.Slide(synth.Noise, 700, 240, 1, 1.2)), 0.58},
		"place":   {synth.Of(synth.Slide(synth.Sine, 170, 80, 0.12, 1)).Tune(0.03, 0.06, note{Wave: synth.Triangle, Seconds: 0.16, Volume: 0.6}, 69, 74), 0.45},
		"coin":    {silence.Tune(0, 0.07, chime, 86, 93), 0.3},
		"refuse":  {silence.Tune(0, 0.09, note{Wave: synth.Square, Seconds: 0.08, Volume: 1, Decay: 1}, 50, 47), 0.24},
		"select":  {synth.Of(synth.Slide(synth.Triangle, 590, 700, 0.05, 1)), 0.22},
		"keep":    {synth.Of(note{Wave: synth.Bell, From: 147, Seconds: 0.9, Volume: 1, Decay: 3}, synth.Slide(synth.Noise, 1100, 150, 0.3, 1)), 0.6},
		"horn":    {silence.Tune(0, 0.2, brass, 50, 57, 0).Tune(0.45, 0, brass, 62, 50).Echo(0.14, 0.3), 0.4},
		"victory": {silence.Tune(0, 0.14, brass, 62, 66, 69, 74, 0, 69, 74).Tune(0.84, 0, note{Wave: synth.Triangle, Seconds: 1.1, Volume: 1}, 62, 66, 69, 78), 0.5},
		"lost":    {silence.Tune(0.3, 0.34, brass, 57, 53, 52, 50).Tune(1.32, 0, note{Wave: synth.Triangle, Seconds: 1, Volume: 1}, 38, 45), 0.45},
		"promote": {silence.Tune(0, 0.07, brass, 62, 66, 69).Tune(0.21, 0.04, chime, 74, 81, 86), 0.42},
		"cleared": {silence.Tune(0, 0.1, chime, 69, 74, 78, 81).Echo(0.15, 0.3), 0.34},
		"music":   {march(), 0.46},
		"siege":   {siege(), 0.52},
	} {
		folder.WAV(name+".wav", effect.sound, effect.peak)
	}
}

// march is twelve bars in D Dorian over a lute, a bass and a drum: once on a pipe, and once on horns.
func march() (s synth.Sound) {
	const step, bar = 0.25, 8 * 0.25
	bars := []struct {
		root, third int
		tune        [8]int
	}{
		{50, 3, [8]int{74, 0, 69, 74, 77, 0, 76, 74}}, {48, 4, [8]int{76, 0, 72, 0, 67, 0, 72, 76}},
		{50, 3, [8]int{77, 0, 74, 77, 81, 0, 79, 77}}, {45, 3, [8]int{76, 0, 0, 72, 69, 0, 0, 0}},
		{53, 4, [8]int{77, 0, 72, 77, 81, 0, 84, 81}}, {55, 4, [8]int{83, 0, 79, 0, 74, 0, 79, 83}},
		{53, 4, [8]int{81, 79, 77, 0, 79, 77, 76, 0}}, {50, 3, [8]int{74, 0, 0, 0, 0, 0, 69, 72}},
		{46, 4, [8]int{74, 0, 0, 77, 74, 0, 70, 0}}, {48, 4, [8]int{76, 0, 0, 79, 76, 0, 72, 0}},
		{55, 4, [8]int{74, 0, 71, 74, 79, 0, 77, 0}}, {45, 4, [8]int{76, 0, 73, 0, 69, 0, 73, 76}},
	}
	pipe := note{Wave: synth.Sung(synth.Triangle), Attack: 0.03, Volume: 0.42, Decay: 1}
	horn := note{Wave: func(phase float64) float64 { return synth.Sung(synth.Saw)(phase / 2) }, Attack: 0.06, Volume: 0.27, Decay: 0.6}
	for i := range 2 * len(bars) {
		b, second := bars[i%len(bars)], i >= len(bars)
		at, r := float64(i)*bar, b.root
		if second {
			s = s.Melody(at, step, horn, b.tune[:]...).Tune(at, 0, note{Wave: synth.Bell, Seconds: 1.2, Volume: 0.07}, r+24, r+31)
		} else {
			s = s.Melody(at, step, pipe, b.tune[:]...)
		}
		s = s.Tune(at, step, note{Wave: synth.Saw, Seconds: 0.3, Volume: 0.11, Decay: 4}, r+12, r+7, r+12+b.third, r+7, r+12, r+7, r+12+b.third, r+19)
		s = s.Tune(at, 2*step, note{Wave: synth.Sine, Seconds: 0.45, Volume: 0.55}, r-12, r-5, r-12, r-5)
		s = s.Drums(at, step/2, 0.42, map[bool]string{false: "k...h...k...h.hh", true: "k..hs.h.k.hhs.ss"}[second])
	}
	return s.Echo(1.5*step, 0.18).Loop(2 * float64(len(bars)) * bar)
}

// siege is for a boss: eight quick bars in D minor, of low horns over war drums.
func siege() (s synth.Sound) {
	const step, bar = 0.21, 8 * 0.21
	roots := []int{38, 38, 34, 36, 38, 41, 34, 33}
	tune := [][8]int{
		{62, 0, 0, 62, 65, 0, 64, 62}, {69, 0, 0, 0, 0, 0, 67, 65}, {70, 0, 0, 69, 65, 0, 62, 0}, {64, 0, 67, 0, 64, 0, 60, 0},
		{62, 0, 0, 62, 65, 0, 69, 0}, {72, 0, 0, 0, 69, 0, 72, 0}, {74, 0, 0, 72, 70, 0, 65, 0}, {69, 0, 0, 67, 64, 0, 61, 0},
	}
	for i, r := range roots {
		at := float64(i) * bar
		s = s.Melody(at, step, note{Wave: synth.Sung(synth.Saw), Attack: 0.04, Volume: 0.3, Decay: 0.5}, tune[i][:]...)
		s = s.Tune(at, step, note{Wave: synth.Saw, Seconds: 0.2, Volume: 0.3}, r+12, r+12, r+19, r+12, r+12, r+24, r+12, r+19)
		s = s.Drums(at, step/2, 0.6, []string{"c..tk.t.s..tk.t.", "k..tk.t.s.ttk.ss"}[min(i%4, 1)])
	}
	return s.Echo(1.5*step, 0.15).Loop(float64(len(roots)) * bar)
}

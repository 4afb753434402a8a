package brawler

import (
	"cmp"

	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

type note = synth.Note

func sounds(folder out.Folder) {
	var silence synth.Sound
	save := func(name string, peak float64, s synth.Sound) { folder.WAV("sounds/"+name+".wav", s, peak) }
	pluck := note{Wave: synth.Square, Seconds: 0.25, Volume: 1}
	save("swing", 0.25, synth.Of(note{Wave: synth.Noise, From: 1200, To: 5000, Seconds: 0.11, Attack: 0.04, Volume: 1}))
	save("punch", 0.65, synth.Of(synth.Slide(synth.Sine, 210, 60, 0.13, 1), synth.Slide(synth.Noise, 5000, 900, 0.07, 0.9)))
	save("smash", 0.8, synth.Of(synth.Slide(synth.Sine, 160, 35, 0.32, 1), synth.Slide(synth.Noise, 3500, 250, 0.26, 0.9)))
	save("hurt", 0.6, synth.Of(synth.Slide(synth.Saw, 330, 110, 0.2, 0.7), synth.Slide(synth.Noise, 2500, 500, 0.12, 1)))
	save("jump", 0.25, synth.Of(synth.Slide(synth.Square, 220, 520, 0.12, 1)))
	save("land", 0.3, synth.Of(synth.Slide(synth.Sine, 120, 50, 0.08, 1), synth.Slide(synth.Noise, 900, 400, 0.06, 0.6)))
	save("alert", 0.25, silence.Tune(0, 0.06, note{Wave: synth.Square, Seconds: 0.07, Volume: 1}, 83, 88))
	save("crate", 0.55, synth.Of(synth.Slide(synth.Noise, 2600, 500, 0.22, 1), synth.Slide(synth.Triangle, 190, 120, 0.09, 1)).Echo(0.045, 0.4))
	save("splash", 0.5, synth.Of(note{Wave: synth.Noise, From: 6000, To: 1100, Seconds: 0.55, Attack: 0.03, Volume: 1}, synth.Slide(synth.Sine, 200, 600, 0.12, 0.5)))
	save("gate", 0.55, synth.Of(synth.Slide(synth.Saw, 55, 110, 0.5, 1), synth.Slide(synth.Bell, 196, 0, 0.6, 0.6), synth.Slide(synth.Noise, 1500, 300, 0.2, 0.8)))
	save("snack", 0.35, silence.Tune(0, 0.05, pluck, 76, 79, 83, 88))
	save("go", 0.4, silence.Tune(0, 0.11, pluck, 76, 0, 76, 83).Echo(0.16, 0.3))
	save("victory", 0.5, silence.Tune(0, 0.12, pluck, 64, 68, 71, 76, 0, 71, 76, 80, 0, 83, 88).Echo(0.18, 0.35))
	save("defeat", 0.45, silence.Tune(0.2, 0.24, pluck, 59, 57, 55, 52).Echo(0.24, 0.3))
	save("knockout", 0.8, synth.Of(synth.Slide(synth.Sine, 130, 30, 0.8, 1), synth.Slide(synth.Bell, 330, 0, 1.2, 0.5)).Drums(0, 0, 1.5, "c").Echo(0.2, 0.3))
	save("growl", 0.4, synth.Of(note{Wave: synth.Saw, From: 90, To: 230, Seconds: 0.6, Attack: 0.35, Volume: 1, Decay: 0.4}, note{Wave: synth.Noise, From: 400, To: 1600, Seconds: 0.6, Attack: 0.4, Volume: 0.7, Decay: 0.4}))
	save("select", 0.2, synth.Of(synth.Slide(synth.Square, 660, 0, 0.04, 1)))
	folder.WAV(stageFolder+"audio/music.wav", music(), 0.5)
	folder.WAV(stageFolder+"audio/boss.wav", bossMusic(), 0.55)
	save("waves", 0.35, synth.Surf(2.2, 1, 0.6))
	folder.WAV(stageFolder+"audio/ambience.wav", ambience(), 0.16)
}

// music is twenty bars in E minor: four of drums and a running bass, then the tune twice, low and high.
func music() (s synth.Sound) {
	const step, bar = 0.115, 16 * 0.115
	tune := [][]int{
		{76, 0, 79, 81, 0, 83, 81, 79}, {76, 0, 0, 74, 76, 0, 0, 0}, {72, 0, 76, 79, 0, 81, 79, 76}, {74, 0, 78, 0, 81, 0, 78, 74},
		{76, 0, 79, 81, 0, 83, 86, 83}, {88, 0, 86, 83, 0, 81, 79, 0}, {84, 0, 83, 79, 0, 76, 79, 81}, {83, 0, 0, 78, 75, 0, 71, 0},
	}
	for i := range 20 {
		place := (i + 4) % 8
		at, root := float64(i)*bar, []int{40, 40, 36, 38, 40, 40, 36, 35}[place]
		s = s.Tune(at, step, note{Wave: synth.Saw, Seconds: 0.16, Volume: 0.4}, root, 0, root, root+12, 0, root, root+7, 0, root, 0, root+12, root, 0, root+7, root+12, root+7)
		for _, interval := range []int{24, 31, 36} {
			s = s.Tune(at+3*step, 3*step, note{Wave: synth.Triangle, Seconds: 0.22, Volume: 0.13}, root+interval, root+interval, 0, root+interval)
		}
		s = s.Drums(at, step, 0.95, cmp.Or(map[int]string{0: "c.h.s.h.k.k.s.hh", 7: "k.h.s.h.k.sstttt"}[place], "k.h.s.h.k.k.s.hh"))
		if i >= 4 {
			low := func(phase float64) float64 { return synth.Sung(synth.Saw)(phase / 2) }
			s = s.Melody(at, 2*step, note{Wave: low, Attack: 0.01, Volume: 0.22, Decay: 0.8}, tune[place]...)
		}
		if i >= 12 {
			s = s.Melody(at, 2*step, note{Wave: synth.Sung(synth.Square), Attack: 0.01, Volume: 0.2, Decay: 1}, tune[place]...)
		}
	}
	return s.Loop(20 * bar)
}

// bossMusic is eight quicker bars, which grind between E and F.
func bossMusic() (s synth.Sound) {
	const step, bar = 0.098, 16 * 0.098
	tune := [][]int{
		{76, 0, 0, 77, 0, 0, 76, 0}, {71, 0, 0, 0, 74, 76, 77, 79}, {81, 0, 0, 79, 0, 0, 77, 0}, {76, 0, 0, 0, 0, 0, 71, 74},
		{76, 0, 0, 77, 0, 0, 79, 0}, {83, 0, 0, 0, 82, 83, 84, 83}, {84, 0, 81, 0, 77, 0, 81, 84}, {83, 0, 78, 0, 75, 0, 71, 0},
	}
	for i, root := range []int{40, 40, 41, 40, 40, 43, 41, 35} {
		at := float64(i) * bar
		for half := range 2 {
			s = s.Tune(at+float64(half)*bar/2, step, note{Wave: synth.Saw, Seconds: 0.13, Volume: 0.42}, root, root, root+12, root, root, root+13, root, root+12)
		}
		s = s.Melody(at, 2*step, note{Wave: synth.Sung(synth.Saw), Attack: 0.01, Volume: 0.22, Decay: 0.6}, tune[i]...)
		s = s.Drums(at, step, 0.95, []string{"c.hks.h.khkhs.hh", "k.hks.h.khkhs.ss"}[min(i%4, 1)])
	}
	return s.Loop(8 * bar)
}

// ambience is a swell of water and traffic, with a buoy's bell and a far horn. Each playing fades into the next.
func ambience() synth.Sound {
	swell := note{Wave: synth.Noise, From: 500, To: 260, Seconds: 9, Attack: 2.5, Volume: 1, Decay: 0.8}
	horn := note{Wave: synth.Saw, From: 82, Seconds: 2.2, Attack: 0.5, Volume: 0.12, Decay: 1}
	return synth.Of(swell).Add(2, synth.Slide(synth.Bell, 620, 0, 1.6, 0.08)).Add(4, horn).Loop(7)
}

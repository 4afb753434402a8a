package delve

import (
	"perigee/assets/generator/out"
	"perigee/assets/generator/synth"
)

// All the music is in D minor, and built on one tune: the lamplighter's.
func music(folder out.Folder) {
	folder.File("music_title.wav", titleMusic().DullWAV(0.5))
	folder.File("music_caves.wav", caveMusic().DullWAV(0.42))
	folder.File("music_shop.wav", shopMusic().DullWAV(0.45))
	folder.File("music_boss.wav", bossMusic().DullWAV(0.6))
}

// harp loses its overtones as it rings.
func harp(phase float64) float64 {
	bright := 1 / (1 + phase/45)
	return synth.Sine(phase) + bright*(0.6*synth.Sine(2*phase)+0.35*synth.Sine(3*phase)+0.2*bright*synth.Sine(4*phase))
}

func flute(phase float64) float64 {
	return synth.Sine(phase) + 0.18*synth.Sine(2*phase) + 0.08*synth.Sine(3*phase)
}

// hall adds the ring of a large cave, from echoes whose delays share no factor.
func hall(dry synth.Sound, strength float64) synth.Sound {
	wet := append(dry[:len(dry):len(dry)], make(synth.Sound, 3*synth.Rate)...)
	for _, delay := range []int{1427, 1777, 2137, 2591, 3169, 3833} {
		line, dulled := make([]float64, delay), 0.0
		for i := range wet {
			dulled += (line[i%delay] - dulled) * 0.5
			wet[i] += dulled * strength / 3
			line[i%delay] = dulled * 0.72
			if i < len(dry) {
				line[i%delay] += dry[i]
			}
		}
	}
	return wet
}

// bar is a chord, as its root and the semitones up to its third, and eight steps of tune.
type bar struct {
	root, third int
	tune        []int
}

const minor, major = 3, 4

var lamplighter = []bar{
	{38, minor, []int{69, 0, 0, 74, 77, 0, 76, 74}}, {34, major, []int{77, 0, 0, 0, 74, 0, 0, 0}},
	{41, major, []int{72, 0, 0, 77, 81, 0, 79, 77}}, {36, major, []int{76, 0, 0, 0, 0, 0, 72, 0}},
	{43, minor, []int{74, 0, 0, 79, 82, 0, 81, 79}}, {38, minor, []int{81, 0, 0, 77, 74, 0, 0, 77}},
	{33, major, []int{76, 0, 0, 73, 69, 0, 73, 76}}, {38, minor, []int{74, 0, 0, 0, 0, 0, 0, 0}},
}

func (b bar) chord(octave int, places ...int) (notes []int) {
	for _, place := range places {
		if place < 0 {
			notes = append(notes, 0)
		} else {
			notes = append(notes, b.root+12*(octave+place/3)+[]int{0, b.third, 7}[place%3])
		}
	}
	return notes
}

func pad(s synth.Sound, at, seconds, volume float64, b bar) synth.Sound {
	swell := synth.Note{Wave: synth.Sung(synth.Triangle), Seconds: seconds * 1.5, Attack: seconds * 0.5, Volume: volume, Decay: 1}
	return s.Tune(at, 0, swell, b.chord(1, 0, 2, 4)...).Tune(at, 0, synth.Note{Wave: flute, Seconds: seconds * 1.2, Attack: 0.08, Volume: 2 * volume, Decay: 1}, b.root)
}

func titleMusic() (s synth.Sound) {
	const step = 0.28
	for i, b := range lamplighter {
		at := float64(i) * 8 * step
		s = pad(s, at, 8*step, 0.1, b)
		s = s.Tune(at, step, knock(harp, 0, 0, 1.2, 0.2), b.chord(1, 0, 2, 3, 4, 5, 4, 3, 2)...)
		s = s.Melody(at, step, synth.Note{Wave: synth.Sung(flute), Attack: 0.06, Volume: 0.36, Decay: 0.8}, b.tune...)
	}
	return hall(s, 0.45).Loop(64 * step)
}

// caveMusic is slow and leaves room for the sounds of play. Only pieces of the tune are heard, from far away.
func caveMusic() (s synth.Sound) {
	const step = 0.5
	for i, b := range lamplighter {
		at := float64(i) * 8 * step
		s = pad(s, at, 8*step, 0.11, b)
		s = s.Tune(at, step/2, knock(harp, 0, 0, 1.1, 0.2), b.chord(1, 0, -1, 2, 3, -1, -1, 4, -1, 0, -1, 2, 3, -1, 5-i%2*3, 4, -1)...)
		s = s.Drums(at, step/2, 0.2, []string{"k..k............", "k..k........t..."}[i%2])
		if i%4 != 2 {
			s = s.Tune(at, step, knock(synth.Bell, 0, 0, 1.8, 0.13), b.tune...)
		}
	}
	return hall(s, 0.6).Loop(64 * step)
}

// shopMusic is the keeper's music box.
func shopMusic() (s synth.Sound) {
	const step = 0.18
	for i, b := range lamplighter {
		at := float64(i) * 8 * step
		s = s.Tune(at, step, knock(harp, 0, 0, 0.3, 0.4), b.chord(1, 0, -1, -1, -1, 2, -1, -1, -1)...)
		s = s.Tune(at+2*step, 0.01, knock(synth.Triangle, 0, 0, 0.16, 0.14), b.chord(2, 0, 1, 2)...)
		s = s.Tune(at+6*step, 0.01, knock(synth.Triangle, 0, 0, 0.16, 0.14), b.chord(2, 0, 1, 2)...)
		s = s.Tune(at, step, knock(synth.Bell, 0, 0, 0.6, 0.3), b.tune...)
	}
	return hall(s, 0.2).Loop(64 * step)
}

// bossMusic hammers on an anvil for four bars, and then the tune answers.
func bossMusic() (s synth.Sound) {
	const step = 0.175
	hammering := []bar{{38, minor, []int{62, 0, 0, 62, 0, 0, 63, 0}}, {38, minor, []int{62, 0, 0, 57, 0, 0, 60, 0}}, {39, major, []int{63, 0, 0, 63, 0, 0, 67, 0}}, {33, major, []int{69, 0, 0, 67, 0, 64, 61, 0}}}
	for i, b := range append(hammering, lamplighter...) {
		at := float64(i) * 8 * step
		s = s.Tune(at, step, synth.Note{Wave: synth.Saw, Seconds: 0.22, Volume: 0.36, Decay: 1}, b.chord(0, 0, 0, 3, 0, 0, 3, 0, 2)...)
		s = s.Tune(at, step/2, knock(harp, 0, 0, 0.16, 0.13), b.chord(2, 0, 1, 2, 3, 2, 1, 0, 1, 2, 3, 4, 3, 2, 1, 2, 1)...)
		s = s.Melody(at, step, synth.Note{Wave: synth.Sung(synth.Saw), Attack: 0.03, Volume: 0.28, Decay: 0.7}, b.tune...)
		s = s.Drums(at, step/2, 0.7, []string{"c.h.s.k.k.h.s.h.", "k.h.s.k.k.h.s.hk", "k.h.s.k.k.h.s.h.", "k.h.s.k.t.t.stst"}[i%4])
		s = s.Add(at+6*step, knock(synth.Bell, 1175, 0, 0.4, 0.14))
	}
	return hall(s, 0.18).Loop(96 * step)
}

package audio

import (
	"maps"
	"math"
	"slices"

	"perigee/engine/sim/sound"
)

const (
	// A bus is heard while its samples pass duckLevel, and for duckHold seconds more, which spans the gaps between words.
	duckLevel = 0.003
	duckHold  = 0.2
)

// bus mixes a group of voices.
type bus struct {
	sound.Bus
	id      string
	volume  ramp
	octaves ramp    // the cutoff's logarithm, so that a sweep sounds even
	fade    float64 // the seconds that the next change takes
	ducking ramp    // from 0 to 1: how far it has turned the others down
	quiet   float64 // seconds since it was heard
	level   float64 // the gain at the end of the last block
	filter  lowPass
	block   [blockFrames]stereo
}

// keepBuses makes the mixer's buses those of a scene.
func (m *Mixer) keepBuses(scene sound.Scene) {
	changed := len(m.buses) != len(scene.Buses)
	for id := range scene.Buses {
		wanted, b := scene.Bus(id), m.buses[id]
		if b == nil {
			b = &bus{id: id, volume: steady(wanted.Volume), octaves: steady(math.Log2(wanted.Cutoff)), level: wanted.Volume, quiet: duckHold}
			m.buses[id], changed = b, true
		}
		b.volume.aim(wanted.Volume, b.fade)
		b.octaves.aim(math.Log2(wanted.Cutoff), b.fade)
		b.Bus, b.fade = wanted, 0
	}
	if !changed {
		return
	}
	maps.DeleteFunc(m.buses, func(id string, _ *bus) bool {
		_, defined := scene.Buses[id]
		return !defined
	})
	m.busOrder = m.busOrder[:0]
	for _, id := range slices.Sorted(maps.Keys(m.buses)) {
		m.busOrder = append(m.busOrder, m.buses[id])
	}
}

// mixBuses runs each bus on its block, and adds the result to out.
func (m *Mixer) mixBuses(out []stereo) {
	seconds := float64(len(out)) / float64(m.rate)
	for _, b := range m.busOrder {
		if b.Into != "" {
			m.runBus(b, m.buses[b.Into].block[:len(out)], 1, seconds)
		}
	}
	for _, b := range m.busOrder {
		switch b.id {
		case sound.SoundBus:
			m.runBus(b, out, m.soundVolume, seconds)
		case sound.MusicBus:
			m.runBus(b, out, m.musicVolume, seconds)
		}
	}
}

func (m *Mixer) runBus(b *bus, out []stereo, playersVolume, seconds float64) {
	block := b.block[:len(out)]
	b.volume.advance(seconds)
	b.octaves.advance(seconds)
	b.filter.run(block, math.Exp2(b.octaves.now), float64(m.rate))
	before := b.level
	b.level = b.volume.now * m.ducked(b)
	var peak float32
	for i, levels := range block {
		gain := lerp(float32(before), float32(b.level), float32(i)/float32(len(block)))
		left, right := levels[0]*gain, levels[1]*gain
		peak = max(peak, left, -left, right, -right)
		out[i][0] += left * float32(playersVolume)
		out[i][1] += right * float32(playersVolume)
	}
	clear(block)
	b.quiet += seconds
	if peak > duckLevel {
		b.quiet = 0
	}
	if b.quiet < duckHold {
		b.ducking.aim(1, b.Attack)
	} else {
		b.ducking.aim(0, b.Release)
	}
	b.ducking.advance(seconds)
}

// ducked returns the share of its volume that the other buses leave to one.
func (m *Mixer) ducked(b *bus) float64 {
	share := 1.0
	for _, other := range m.busOrder {
		if low, ducks := other.Ducks[b.id]; ducks {
			share = min(share, 1+(low-1)*other.ducking.now)
		}
	}
	return share
}

// lowPass is a two-pole Butterworth filter, in the state-variable form, which stays stable while its cutoff moves.
type lowPass struct{ band, low [2]float64 }

func (f *lowPass) run(block []stereo, cutoff, rate float64) {
	if cutoff > min(sound.OpenCutoff-1, 0.49*rate) {
		last := block[len(block)-1] // so that closing the filter starts from the sound as it is
		*f = lowPass{low: [2]float64{float64(last[0]), float64(last[1])}}
		return
	}
	g := math.Tan(math.Pi * cutoff / rate)
	scale := 1 / (1 + g*(g+math.Sqrt2))
	for i := range block {
		for channel, level := range block[i] {
			band := scale * (f.band[channel] + g*(float64(level)-f.low[channel]))
			low := f.low[channel] + g*band
			f.band[channel], f.low[channel] = 2*band-f.band[channel], 2*low-f.low[channel]
			block[i][channel] = float32(low)
		}
	}
	if math.Abs(f.band[0])+math.Abs(f.band[1])+math.Abs(f.low[0])+math.Abs(f.low[1]) < 1e-12 {
		*f = lowPass{} // arithmetic on ever smaller numbers is slow
	}
}

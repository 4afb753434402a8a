// Package synth makes sounds from simple waves.
package synth

import (
	"bytes"
	"encoding/binary"
	"math"

	"perigee/engine/base/geom"
)

// Rate is the number of samples in a second.
const Rate = 22050

// Sound is mono samples.
type Sound []float64

// Wave gives the level at a phase, counted in cycles.
type Wave func(phase float64) float64

func Sine(phase float64) float64     { return math.Sin(2 * math.Pi * phase) }
func Triangle(phase float64) float64 { return 2 / math.Pi * math.Asin(Sine(phase)) }

// Square and Saw have only their first few overtones, which keeps them from being harsh.
func Square(phase float64) float64 { return Sine(phase) + Sine(3*phase)/3 + Sine(5*phase)/6 }

func Saw(phase float64) float64 {
	return Sine(phase) + Sine(2*phase)/2 + Sine(3*phase)/3 + Sine(4*phase)/5
}

// Bell has overtones out of tune, like struck metal.
func Bell(phase float64) float64 { return Sine(phase) + 0.35*Sine(2.76*phase) + 0.15*Sine(5.4*phase) }

// Noise is a hiss whose brightness follows the pitch.
func Noise(phase float64) float64 {
	level := func(step float64) float64 { return new(geom.Rand(step)).Between(-1, 1) }
	step, fraction := math.Modf(phase)
	return geom.Lerp(level(step), level(step+1), fraction)
}

// Hz returns the pitch of a MIDI note; 69 is the A at 440.
func Hz(note int) float64 { return 440 * math.Pow(2, float64(note-69)/12) }

// Note is one wave that slides between two pitches, rising over Attack seconds and then dying away.
type Note struct {
	Wave            Wave
	From, To        float64 // To may be 0 for a steady pitch
	Seconds, Attack float64
	Volume          float64
	// Decay shapes the fall: 1 is even, and higher is more of a pluck. 0 means 2.
	Decay float64
}

// Slide returns a note that goes from one pitch to another, with no attack.
func Slide(wave Wave, from, to, seconds, volume float64) Note {
	return Note{Wave: wave, From: from, To: to, Seconds: seconds, Volume: volume}
}

// Add mixes a note in at a time, lengthening the sound if it must.
func (s Sound) Add(at float64, n Note) Sound {
	first, count := int(at*Rate), int(n.Seconds*Rate)
	s = append(s, make(Sound, max(0, first+count-len(s)))...)
	to := n.To
	decay := n.Decay
	phase := 0.0
	if to == 0 {
		to = n.From
	}
	if decay == 0 {
		decay = 2
	}
	for i := range count {
		t := float64(i) / float64(count)
		phase += n.From * math.Pow(to/n.From, t) / Rate
		rise := min(1, float64(i)/Rate/max(n.Attack, 0.002))
		s[first+i] += n.Wave(phase) * n.Volume * rise * math.Pow(1-t, decay)
	}
	return s
}

// Of mixes notes that start together.
func Of(notes ...Note) (s Sound) {
	for _, n := range notes {
		s = s.Add(0, n)
	}
	return s
}

// Tune adds MIDI notes one after another, a step apart, each played like n. A note of 0 is a rest.
func (s Sound) Tune(at, step float64, n Note, notes ...int) Sound {
	for i, note := range notes {
		n.From = Hz(note)
		if note != 0 {
			s = s.Add(at+float64(i)*step, n)
		}
	}
	return s
}

// Echo adds three fading repeats.
func (s Sound) Echo(seconds, strength float64) Sound {
	delay := int(seconds * Rate)
	echoed := append(s[:len(s):len(s)], make(Sound, 3*delay)...)
	for i := delay; i < len(echoed); i++ {
		echoed[i] += echoed[i-delay] * strength
	}
	for i := range delay { // the last one dies away, so that the file does not end on a click
		echoed[len(echoed)-1-i] *= float64(i) / float64(delay)
	}
	return echoed
}

// Loop cuts the sound to a length and mixes the cut-off tail into the start, so that it repeats without a seam.
func (s Sound) Loop(seconds float64) Sound {
	looped := make(Sound, int(seconds*Rate))
	for i, level := range s {
		looped[i%len(looped)] += level
	}
	return looped
}

// WAV returns the sound as a 16-bit file, with its loudest sample at peak.
func (s Sound) WAV(peak float64) []byte { return s.wav(peak, Rate) }

// DullWAV is WAV at half the rate and size, for a loop with no high notes.
func (s Sound) DullWAV(peak float64) []byte {
	const reach = 24
	half := make(Sound, len(s)/2)
	for i := range half {
		for offset := -reach; offset <= reach; offset++ { // a windowed sinc keeps out what the lower rate cannot hold
			x := (float64(offset) + 0.5) * math.Pi
			half[i] += s[(2*i+offset+len(s))%len(s)] * math.Sin(0.44*x) / x * (1 + math.Cos(x/(reach+1)))
		}
	}
	return half.wav(peak, Rate/2)
}

func (s Sound) wav(peak float64, rate uint32) []byte {
	loudest := 1e-9
	for _, level := range s {
		loudest = max(loudest, math.Abs(level))
	}
	samples := make([]int16, len(s))
	for i, level := range s {
		samples[i] = int16(level / loudest * peak * math.MaxInt16)
	}
	var file bytes.Buffer
	size := uint32(2 * len(samples))
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), uint16(1), uint16(1), rate, 2 * rate, uint16(2), uint16(16),
		[]byte("data"), size, samples,
	} {
		binary.Write(&file, binary.LittleEndian, field) // writing to memory cannot fail
	}
	return file.Bytes()
}

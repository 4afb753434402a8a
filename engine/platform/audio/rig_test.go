package audio_test

import (
	"encoding/binary"
	"math"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/vfs"
	"perigee/engine/platform/audio"
	"perigee/engine/session/session"
)

// rate is that of the files and of the output, so that each sample of a file is one of the mix.
const (
	rate         = 8000
	framesInTick = 128
)

// rig is a game with a mixer, joined as the window joins them.
type rig struct {
	*session.Session
	t      *testing.T
	folder string
	mixer  *audio.Mixer
}

// wave makes a file from a function of the frame, whose values are from -1 to 1.
func wave(frames int, level func(frame int) float64, loop ...uint32) string {
	samples := make([]int16, frames)
	for i := range samples {
		samples[i] = int16(math.Round(level(i) * math.MaxInt16))
	}
	return audio.MonoWAV(samples, loop...)
}

func flat(level float64) string { return wave(rate, func(int) float64 { return level }) }

func sine(hertz float64) string {
	return wave(rate, func(i int) float64 { return 0.5 * math.Sin(2*math.Pi*hertz*float64(i)/rate) })
}

// counting makes each sample tell its place in the file, up to 20,000.
func counting(frame int) float64 { return float64(frame%20000) / math.MaxInt16 }

func newRig(t *testing.T, script string, files testkit.Files) *rig {
	files["main.lua"] = script + "\n"
	r := &rig{t: t, folder: files.Write(t, t.TempDir()), mixer: audio.NewMixer(rate, 8, func(err error) { t.Error(err) })}
	r.Session = testkit.Start(t, r.folder, "", session.Options{Hear: func(cue any) {
		if r.Session != nil {
			r.mixer.Hear(r.Now.Sim.SoundScene(), cue)
		}
	}})
	r.CheckMedia = func(_ string, f *vfs.File) error { return audio.Check(f) }
	r.listen(0.001)
	return r
}

func (r *rig) do(lua string) { r.t.Helper(); testkit.Eval(r.t, r.Session, lua) }

// listen plays for some seconds, and returns each speaker's samples as they were before the limiter.
func (r *rig) listen(seconds float64) (left, right samples) {
	data := make([]byte, framesInTick*8)
	for float64(len(left)) < seconds*rate {
		testkit.Idle(r.t, r.Session, 1)
		r.mixer.Keep(r.Now.Sim.SoundScene(), 1)
		r.mixer.Settle()
		r.mixer.Read(data)
		for i := 0; i < len(data); i += 8 {
			left = append(left, math.Atanh(float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i:])))))
			right = append(right, math.Atanh(float64(math.Float32frombits(binary.LittleEndian.Uint32(data[i+4:])))))
		}
	}
	return left, right
}

// wantLevels checks where the two speakers stand after some seconds.
func (r *rig) wantLevels(seconds, wantLeft, wantRight float64) {
	r.t.Helper()
	left, right := r.listen(seconds)
	if l, rt := left[len(left)-1], right[len(right)-1]; math.Abs(l-wantLeft) > 0.012 || math.Abs(rt-wantRight) > 0.012 {
		r.t.Errorf("the levels are %.3f and %.3f, want %.3f and %.3f", l, rt, wantLeft, wantRight)
	}
}

type samples []float64

func (s samples) peak() (peak float64) {
	for _, level := range s {
		peak = max(peak, math.Abs(level))
	}
	return peak
}

func (s samples) largestStep() (largest float64) {
	for i := 1; i < len(s); i++ {
		largest = max(largest, math.Abs(s[i]-s[i-1]))
	}
	return largest
}

func (s samples) hertz() (hertz float64) {
	high := false
	for _, level := range s {
		if level > 0.1 && !high {
			hertz += rate / float64(len(s))
		}
		high = level > 0.1 || high && level > -0.1
	}
	return hertz
}

// wantFrames checks each sample from one on, in units of a 16-bit file.
func (s samples) wantFrames(t *testing.T, from int, want func(i int) int) {
	t.Helper()
	for i := from; i < len(s); i++ {
		if got := int(math.Round(s[i] * math.MaxInt16)); got != want(i) {
			t.Fatalf("sample %d is %d, want %d", i, got, want(i))
		}
	}
}

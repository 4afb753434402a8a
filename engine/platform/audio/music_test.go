package audio_test

import (
	"math"
	"testing"

	"perigee/engine/app/testkit"
)

func TestMusicFadesFromTrackToTrack(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0.4), "b.wav": flat(-0.4)})
	r.do(`audio.music("a.wav")`)
	r.wantLevels(2.5, 0.4, 0.4)
	r.do(`audio.music("b.wav", { fade = 2 })`)
	r.wantLevels(1, 0, 0)
	r.wantLevels(1.1, -0.4, -0.4)
	r.mixer.SetVolumes(1, 0.5)
	r.wantLevels(0.1, -0.2, -0.2)
	r.do(`audio.music()`)
	r.wantLevels(0.55, 0, 0)
}

func TestALayerJoinsInStepAndLoopsWithItsTrack(t *testing.T) {
	for _, frames := range []int{2 * rate, 100 * rate} {
		// The two cancel only if they are at the same sample.
		r := newRig(t, "", testkit.Files{"a.wav": wave(frames, counting), "b.wav": wave(frames, func(i int) float64 { return -counting(i) })})
		r.do(`audio.music("a.wav", { fade = 0, loop_start = 0.25, loop_end = 1 })`)
		heard, _ := r.listen(1.7)
		heard.wantFrames(t, 0, func(i int) int { return min(i, rate/4+(i-rate/4)%(rate*3/4)) })
		r.do(`audio.music("a.wav", { loop_start = 0.25, loop_end = 1, layers = { ["b.wav"] = 1 } })`)
		heard, _ = r.listen(3)
		heard.wantFrames(t, rate*6/10, func(int) int { return 0 })
		r.do(`audio.music("a.wav", { loop_start = 0.25, loop_end = 1 })`)
		if heard, _ = r.listen(2); heard.peak() < 0.24 {
			t.Errorf("the layer plays on: peak %v", heard.peak())
		}
	}
}

func TestMusicAndItsLayersShareAPitch(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0), "b.wav": wave(rate, counting)})
	r.do(`audio.music("a.wav", { fade = 0, pitch = 2, layers = { ["b.wav"] = 1 } })`)
	heard, _ := r.listen(0.4)
	heard.wantFrames(t, 10, func(i int) int { return 2 * i })
}

func TestAShortLayerWaitsForItsTrack(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0), "b.wav": wave(1000, counting)})
	r.do(`audio.music("a.wav", { fade = 0, layers = { ["b.wav"] = 1 } })`)
	heard, _ := r.listen(2.5)
	heard.wantFrames(t, 0, func(i int) int { return i % rate * (1 - min(1, i%rate/1000)) })
}

func TestABusHasAVolumeAndDucksOthers(t *testing.T) {
	r := newRig(t, `define("audio_bus", "voice", { volume = 0.5, ducks = { music = 0.25 }, release = 1 })`, testkit.Files{"m.wav": flat(0.4), "v.wav": flat(-0.1)})
	r.do(`audio.music("m.wav")`)
	r.wantLevels(0.6, 0.4, 0.4)
	r.do(`audio.play("v.wav", { bus = "voice" })`)
	r.wantLevels(0.5, 0.05, 0.05)
	r.wantLevels(1.2, 0.25, 0.25) // half way back
	r.wantLevels(0.6, 0.4, 0.4)
	r.do(`audio.bus("music", { volume = 0, fade = 1 })`)
	r.wantLevels(0.5, 0.2, 0.2)
	r.do(`audio.bus("voice", { volume = 2 }) audio.bus("sound", { volume = 2 }) audio.play("v.wav", { bus = "voice" })`)
	r.wantLevels(0.6, -0.4, -0.4)
}

func TestTheLowPassFilterFallsByTwelveDecibelsAnOctave(t *testing.T) {
	for hertz, want := range map[float64]float64{50: 0.5, 200: 0.5 / math.Sqrt2, 800: 0.5 / 17} {
		r := newRig(t, "", testkit.Files{"a.wav": sine(hertz)})
		r.do(`audio.play("a.wav", { loop = true }) audio.bus("sound", { lowpass = 200 })`)
		r.listen(0.2)
		if heard, _ := r.listen(0.2); math.Abs(heard.peak()/want-1) > 0.06 {
			t.Errorf("%v Hz: peak %v, want %v", hertz, heard.peak(), want)
		}
		r.do(`audio.bus("sound", { lowpass = 20000 })`)
		r.listen(0.1)
		if heard, _ := r.listen(0.2); heard.peak() < 0.47 {
			t.Errorf("%v Hz stays muffled: peak %v", hertz, heard.peak())
		}
	}
}

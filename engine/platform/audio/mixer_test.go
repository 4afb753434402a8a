package audio_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func TestEachFormatPlaysAtItsPitchAndEnds(t *testing.T) {
	for _, ending := range []string{"wav", "ogg", "mp3"} {
		r := newRig(t, "", testkit.Files{"a." + ending: testkit.ReadText(t, "testdata/tone."+ending)})
		for _, pitch := range []float64{1, 1.5} {
			r.do(fmt.Sprintf(`audio.play("a.%s", { pitch = %v })`, ending, pitch))
			r.listen(0.06) // an MP3 opens with silence
			if heard, _ := r.listen(0.09); math.Abs(heard.hertz()-440*pitch) > 15 || math.Abs(heard.peak()-0.5) > 0.06 {
				t.Errorf("%s at pitch %v: %v Hz, peak %v", ending, pitch, heard.hertz(), heard.peak())
			}
			r.listen(0.3)
			if heard, _ := r.listen(0.3); heard.peak() != 0 {
				t.Errorf("%s never ends", ending)
			}
		}
	}
}

func TestALoopRepeatsItsRegionExactly(t *testing.T) {
	const long = 100 * rate // so that it is streamed
	for name, c := range map[string]struct {
		file, options     string
		first, start, end int
	}{
		"the whole file":    {wave(1000, counting), "", 0, 0, 1000},
		"loop points":       {wave(1000, counting), "loop_start = 0.025, loop_end = 0.1", 0, 200, 800},
		"the file's own":    {wave(1000, counting, 300, 699), "", 0, 300, 700},
		"points past it":    {wave(1000, counting), "loop_start = 5, loop_end = 6", 0, 0, 1000},
		"a stream":          {wave(long, counting), "start = 99, loop_start = 3", 99 * rate, 3 * rate, long},
		"a stream's region": {wave(long, counting), "loop_start = 0.25, loop_end = 1", 0, rate / 4, rate},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, "", testkit.Files{"a.wav": c.file})
			r.do(`audio.play("a.wav", { loop = true, ` + c.options + ` })`)
			heard, _ := r.listen(3)
			heard.wantFrames(t, 0, func(i int) int {
				at := c.first + i
				if at >= c.end {
					at = c.start + (at-c.start)%(c.end-c.start)
				}
				return at % 20000
			})
		})
	}
}

func TestAFileTooLargeToHoldStreamsFromTheDisk(t *testing.T) {
	const frames = 9 << 20
	r := newRig(t, "", testkit.Files{"a.wav": wave(frames, counting)})
	r.do(`audio.play("a.wav", { start = 1000 })`)
	heard, _ := r.listen(20)
	heard.wantFrames(t, 0, func(i int) int { return (1000*rate + i) % 20000 })
	if held := r.Now.Library.File("a.wav").BytesHeld(); held != 0 {
		t.Errorf("%d bytes are held", held)
	}
}

func TestAHandleChangesItsSoundWithoutAClick(t *testing.T) {
	for _, loop := range []bool{true, false} {
		r := newRig(t, "", testkit.Files{"a.wav": wave(10*rate, func(int) float64 { return 0.4 })})
		r.do(fmt.Sprintf(`state.s = audio.play("a.wav", { loop = %v, fade = 0.4 })`, loop))
		r.wantLevels(0.2, 0.2, 0.2)
		r.wantLevels(0.3, 0.4, 0.4)
		r.do(`state.s:set { pan = -1 }`)
		if _, right := r.listen(0.05); right.largestStep() > 0.005 {
			t.Errorf("it jumps by %v", right.largestStep())
		}
		r.wantLevels(0.01, 0.4*math.Sqrt2, 0)
		r.do(`state.s:set { volume = 0.5, pan = 0, fade = 0.2 }`)
		r.wantLevels(0.25, 0.2, 0.2)
		r.do(`state.s:stop(1)`)
		r.wantLevels(0.5, 0.1, 0.1)
		r.wantLevels(0.6, 0, 0)
		r.do(`state.s:set { volume = 1 }`)
		r.wantLevels(0.1, 0, 0)
	}
}

func TestAHandleChangesThePitch(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": sine(200)})
	r.do(`state.s = audio.play("a.wav", { loop = true })`)
	r.listen(0.1)
	r.do(`state.s:set { pitch = 2 }`)
	r.listen(0.1)
	if heard, _ := r.listen(1); math.Abs(heard.hertz()-400) > 2 {
		t.Errorf("%v Hz", heard.hertz())
	}
}

func TestLoopsFollowALoadAndARewind(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0.4)})
	r.do(`state.s = audio.play("a.wav", { loop = true, volume = 0.5 })`)
	r.wantLevels(0.2, 0.2, 0.2)
	save := r.NewSave()
	r.do(`state.s:stop()`)
	r.wantLevels(0.2, 0, 0)
	testkit.Must(t, r.Load(save, nil))
	r.wantLevels(0.2, 0.2, 0.2)
	r.do(`state.s:set { volume = 1 }`)
	r.wantLevels(0.2, 0.4, 0.4)
	r.Rewind(16)
	r.wantLevels(0.2, 0.2, 0.2)
	r.Restart()
	r.wantLevels(0.2, 0, 0)
}

func TestASoundFollowsItsEntity(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": wave(10*rate, func(int) float64 { return 0.4 })})
	r.do(`state.e = world.spawn { x = 640, y = 360 } audio.play("a.wav", { follow = state.e, range = 200 })`)
	r.wantLevels(0.1, 0.4, 0.4)
	r.do(`state.e.y = 460`)
	r.wantLevels(0.1, 0.1, 0.1)
	r.do(`state.e:destroy()`)
	r.wantLevels(0.1, 0.1, 0.1)
	r.do(`camera.y = 0`)
	r.wantLevels(0.1, 0, 0)
	r.do(`audio.play("a.wav", { x = 0, y = 0, near = 1000 })`)
	r.wantLevels(0.1, 0.56, 0.08)
}

func TestTheLoudestLoopsGetTheVoices(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0.1), "b.wav": flat(0)})
	r.do(`for i = 1, 100 do audio.play("b.wav", { loop = true, volume = 0.1 }) end audio.play("a.wav", { loop = true })`)
	r.wantLevels(0.1, 0.1, 0.1)
	for range 12 {
		r.do(`audio.play("b.wav")`)
		r.wantLevels(0.04, 0.1, 0.1)
	}
}

func TestAnEditedLoopGoesOnAndABrokenOneKeepsTheLastGood(t *testing.T) {
	r := newRig(t, "", testkit.Files{"a.wav": flat(0.4), "b.wav": flat(0.1)})
	r.do(`audio.play("a.wav", { loop = true }) audio.music("b.wav")`)
	r.wantLevels(0.6, 0.5, 0.5)
	testkit.Files{"a.wav": flat(0.2), "b.wav": flat(0.05)}.Write(t, r.folder)
	r.Reload()
	r.wantLevels(0.6, 0.25, 0.25)
	for cause, broken := range map[string]string{"cut short": flat(0.9)[:5000], "does not begin": "RIF"} {
		testkit.Files{"a.wav": broken}.Write(t, r.folder)
		r.Reload()
		if r.Rejected == nil || !strings.Contains(r.Rejected.Error(), "a.wav") || !strings.Contains(r.Rejected.Error(), cause) {
			t.Errorf("got %v, want %q", r.Rejected, cause)
		}
		r.wantLevels(0.6, 0.25, 0.25)
	}
}

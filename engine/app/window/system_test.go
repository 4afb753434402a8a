package window

import (
	"image"
	"slices"
	"testing"
)

func TestFullscreenFollowsTheSettingAndTheSystem(t *testing.T) {
	var f fullscreen
	for i, frame := range []struct{ setting, is, ask, adopt bool }{
		{},
		{setting: true, ask: true}, // F11
		{setting: true},            // macOS takes its time, and is not asked again
		{setting: true, is: true},
		{setting: true, adopt: true}, // Esc in a browser
		{},
		{is: true, adopt: true}, // the green button
		{setting: true, is: true},
		{is: true, ask: true},
		{},
	} {
		if ask, adopt := f.follow(frame.setting, frame.is); ask != frame.ask || adopt != frame.adopt {
			t.Errorf("frame %d: ask %v, adopt %v", i, ask, adopt)
		}
	}
}

func TestOnlyAPointerThatWasHeldIsTakenBack(t *testing.T) {
	var got []bool
	for _, c := range []struct {
		frames int
		wanted bool
	}{{2, true}, {100, false}, {100, true}} {
		var pointer capture
		for range c.frames {
			pointer.takenBack(true, true)
		}
		got = append(got, pointer.takenBack(c.wanted, false), pointer.takenBack(c.wanted, false))
	}
	if want := []bool{false, false, false, false, true, false}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWindowFitsItsMonitor(t *testing.T) {
	for monitor, want := range map[[2]int][2]int{{1920, 1080}: {1280, 720}, {1280, 720}: {1088, 612}, {0, 0}: {1280, 720}} {
		if w, h := fitted(1280, 720, monitor[0], monitor[1]); [2]int{w, h} != want {
			t.Errorf("on %v it is %dx%d", monitor, w, h)
		}
	}
}

func TestAWindowFitsAPixelPerfectGameThatWouldHaveAThickFrame(t *testing.T) {
	usual, large := image.Pt(1280, 720), image.Pt(1920, 918)
	for _, c := range []struct {
		room, game image.Point
		density    float64
		want       image.Point
	}{
		{large, image.Pt(480, 270), 1, image.Pt(1440, 810)},
		{usual, image.Pt(480, 270), 1, image.Pt(960, 540)},
		{large, image.Pt(480, 270), 1.5, usual},
		{large, image.Pt(320, 180), 1, usual},
		{large, image.Pt(300, 150), 1, usual},
		{large, image.Pt(1920, 1080), 1, usual},
	} {
		if got := snugSize(usual, c.room, c.game, c.density); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}

// Package atlas reads sprite sheets that describe their own frames: JSON atlases and Aseprite files.
package atlas

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/aseprite"
	"perigee/engine/content/asset"
)

// MostFrames is the most that an atlas holds.
const MostFrames = 65535

// UsualSeconds is how long a frame lasts if its file does not say.
const UsualSeconds = 0.1

// pivotSlice is the name of the slice whose point is each frame's pivot.
const pivotSlice = "pivot"

// Centre is the pivot of a frame that has none.
var Centre = geom.Vec{X: 0.5, Y: 0.5}

// Atlas is an image whose frames are all whole and upright, however they were stored.
type Atlas struct {
	Image  *asset.Image
	Frames []Frame
	Tags   []Tag
	Named  map[string]int // frames, by name
	slices map[string][]aseprite.SliceKey
}

// Frame is one picture of an atlas.
type Frame struct {
	Area    geom.Rect
	Pivot   geom.Vec // as fractions of its size
	Seconds float64
	Events  []string
}

// Tag is a named animation: a range of frames, or a list.
type Tag struct {
	aseprite.Tag
	listed []int
}

// Loops reports whether the tag plays for ever.
func (t Tag) Loops() bool { return t.Repeat == 0 }

// First returns the frame that it starts with.
func (t Tag) First() int {
	switch {
	case len(t.listed) > 0:
		return t.listed[0]
	case t.Reverse:
		return t.To
	}
	return t.From
}

// Frames returns the frames in the order of play. It stops once it has more than most.
func (t Tag) Frames(most int) []int {
	if t.listed != nil {
		return t.listed
	}
	var pass []int
	for frame := t.From; frame <= t.To; frame++ {
		pass = append(pass, frame)
	}
	if t.Reverse {
		slices.Reverse(pass)
	}
	frames := slices.Clone(pass)
	if t.PingPong && t.Loops() && len(pass) > 2 {
		slices.Reverse(pass)
		return append(frames, pass[1:len(pass)-1]...)
	}
	for played := 1; played < t.Repeat && len(frames) <= most; played++ {
		if t.PingPong && len(pass) > 1 {
			slices.Reverse(pass)
			frames = append(frames, pass[1:]...)
		} else {
			frames = append(frames, pass...)
		}
	}
	return frames
}

// Slice returns a named box and its point, in a frame's pixels. The point is the slice's pivot, or else its centre.
func (a *Atlas) Slice(name string, frame int) (box geom.Rect, point geom.Vec, present bool) {
	keys := a.slices[name]
	after := sort.Search(len(keys), func(i int) bool { return keys[i].Frame > frame })
	if after == 0 {
		return box, point, false
	}
	key := keys[after-1]
	box = geom.Rect{X: float64(key.X), Y: float64(key.Y), W: float64(key.W), H: float64(key.H)}
	point = box.Center()
	if key.Pivot != nil {
		point = geom.Vec{X: float64(key.X + key.Pivot.X), Y: float64(key.Y + key.Pivot.Y)}
	}
	return box, point, key.W > 0 && key.H > 0
}

// setSlices needs the frames' areas. Of two slices with one name, the first counts.
func (a *Atlas) setSlices(all []aseprite.Slice) {
	a.slices = map[string][]aseprite.SliceKey{}
	for _, slice := range slices.Backward(all) {
		a.slices[slice.Name] = slices.SortedStableFunc(slices.Values(slice.Keys), func(a, b aseprite.SliceKey) int { return cmp.Compare(a.Frame, b.Frame) })
	}
	for i := range a.Frames {
		frame := &a.Frames[i]
		if _, point, present := a.Slice(pivotSlice, i); present {
			frame.Pivot = geom.Vec{X: point.X / frame.Area.W, Y: point.Y / frame.Area.H}
		}
	}
}

func newFrame(milliseconds float64) Frame {
	if milliseconds <= 0 {
		return Frame{Pivot: Centre, Seconds: UsualSeconds}
	}
	return Frame{Pivot: Centre, Seconds: geom.Clamp(milliseconds, 1, 1e9) / 1000}
}

// note adds the events that a cel's user data names, with commas between them.
func (f *Frame) note(text string) {
	for name := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == '\n' }) {
		if strings.TrimSpace(name) != "" {
			f.Events = append(f.Events, strings.TrimSpace(name))
		}
	}
}

// dropRepeats leaves each event once, though several layers may name it.
func (f *Frame) dropRepeats() {
	slices.Sort(f.Events)
	f.Events = slices.Compact(f.Events)
}

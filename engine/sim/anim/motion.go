package anim

import (
	"cmp"
	"slices"

	"perigee/engine/content/mesh"
)

// ShortestFrame is in seconds.
const ShortestFrame = 0.001

// Motion is the 3D part of a clip.
type Motion struct {
	Animation *mesh.Animation
	Fade      float64   // the seconds that blending into it takes, unless a script says otherwise
	starts    []float64 // of each frame
}

// Moment is a named event at some seconds into an animation.
type Moment struct {
	Seconds float64
	Name    string
}

// MotionClip makes a clip of an animation, with a frame beginning at each event.
func MotionClip(animation *mesh.Animation, moments []Moment, loop bool, fade float64) *Clip {
	starts := []float64{0}
	clip := &Clip{Loop: loop, Seconds: max(animation.Seconds, ShortestFrame)}
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Seconds, b.Seconds) })
	for _, moment := range moments {
		at := min(moment.Seconds, clip.Seconds-ShortestFrame)
		if at >= starts[len(starts)-1]+ShortestFrame {
			starts = append(starts, at)
		}
		clip.Mark(len(starts)-1, moment.Name)
	}
	for i, end := range slices.Concat(starts[1:], []float64{clip.Seconds}) {
		clip.Durations = append(clip.Durations, end-starts[i])
	}
	clip.Frames, clip.Motion = make([]int, len(starts)), &Motion{animation, fade, starts}
	return clip
}

// Mark adds an event. Those of one name must be added in the order of their positions.
func (c *Clip) Mark(position int, name string) {
	mark := Mark{Position: position, Name: name}
	for _, other := range c.Marks {
		if other.Name == name {
			mark.Earlier++
		}
	}
	after := slices.IndexFunc(c.Marks, func(o Mark) bool { return o.Position > position || o.Position == position && o.Name > name })
	if after < 0 {
		after = len(c.Marks)
	}
	c.Marks = slices.Insert(c.Marks, after, mark)
}

// Seconds returns how far into its animation a 3D clip is. It reports false for any other clip.
func (p Playing) Seconds() (seconds float64, is3D bool) {
	if p.clip == nil || p.clip.Motion == nil {
		return 0, false
	} else if p.Finished {
		return p.clip.Seconds, true
	}
	return max(0, p.clip.Motion.starts[p.Position]+p.Elapsed), true
}

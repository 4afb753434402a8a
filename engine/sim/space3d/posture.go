package space3d

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"perigee/engine/base/geom"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/world"
)

const (
	// mostLayers bounds how many clips are mixed when fades interrupt each other. The faintest is dropped.
	mostLayers = 4
	// MostTurns bounds the joints of one entity that a script has turned.
	MostTurns = 32
	// LongestFade is in seconds.
	LongestFade = 60
)

// Posture is how an entity's bones stand. A 3D clip sets it, as a 2D clip sets a frame, and it stays when the clip stops.
type Posture struct {
	// Layers ends with the newest clip. The others are fading out, and their shares add up to 1.
	Layers []Layer `cbor:",omitempty"`
	// Fade is the seconds that they take, and Faded is how many have passed.
	Fade, Faded float64     `cbor:",omitempty"`
	Turns       []JointTurn `cbor:",omitempty"` // by name
	stepped     float64     // the seconds by which this tick has advanced it
}

// Layer is one clip of a posture.
type Layer struct {
	Clip                 string
	Seconds, Rate, Share float64
}

// JointTurn is a rotation on top of the clips.
type JointTurn struct {
	Joint            string
	Yaw, Pitch, Roll float64
}

// valid reports whether a posture read from a file is safe to simulate. NaN fails each test.
func (p *Posture) valid() bool {
	for _, l := range p.Layers {
		if !(l.Seconds >= 0 && l.Seconds < 1e9 && l.Rate >= 0 && l.Rate <= anim.FastestClip && l.Share >= 0 && l.Share <= 1) {
			return false
		}
	}
	for _, turn := range p.Turns {
		if !geom.Finite(turn.Yaw + turn.Pitch + turn.Roll) {
			return false
		}
	}
	return len(p.Layers) <= mostLayers && len(p.Turns) <= MostTurns && p.Fade >= 0 && p.Fade <= LongestFade && p.Faded >= 0 && p.Faded <= p.Fade
}

// arrived returns the weight of the newest layer, some seconds ago.
func (p *Posture) arrived(ago float64) float64 {
	if len(p.Layers) < 2 || p.Fade == 0 {
		return 1
	}
	t := max(0, p.Faded-ago) / p.Fade
	return t * t * (3 - 2*t)
}

func (s *Space) postureOf(e *world.Entity) *Posture {
	s.fresh = false
	if p := s.postures.Get(e); p != nil {
		return p
	}
	return s.postures.Set(e, Posture{})
}

// Blend begins a 3D clip, fading from whatever the entity shows.
func (s *Space) Blend(e *world.Entity, clip string, rate, fade float64) {
	p := s.postureOf(e)
	if arrived := p.arrived(0); fade > 0 && len(p.Layers) > 0 {
		for i := range p.Layers {
			p.Layers[i].Share *= 1 - arrived
		}
		p.Layers[len(p.Layers)-1].Share = arrived
		slices.SortStableFunc(p.Layers, func(a, b Layer) int { return cmp.Compare(b.Share, a.Share) })
		p.Layers = p.Layers[:min(len(p.Layers), mostLayers-1)]
	} else {
		p.Layers, fade = p.Layers[:0], 0
	}
	p.Layers = append(p.Layers, Layer{Clip: clip, Rate: rate, Share: 1})
	p.Fade, p.Faded = fade, 0
}

// TurnJoint sets a joint's extra rotation; a zero one removes it. It reports false if the entity has too many.
func (s *Space) TurnJoint(e *world.Entity, turn JointTurn) bool {
	p := s.postureOf(e)
	at, found := slices.BinarySearchFunc(p.Turns, turn.Joint, func(t JointTurn, name string) int { return strings.Compare(t.Joint, name) })
	if found {
		p.Turns = slices.Delete(p.Turns, at, at+1)
	}
	if turn == (JointTurn{Joint: turn.Joint}) {
		return true
	} else if len(p.Turns) == MostTurns {
		return false
	}
	p.Turns = slices.Insert(p.Turns, at, turn)
	return true
}

// Animate follows the clips, which have just been advanced, and moves the fades on.
func (s *Space) Animate(dt float64) {
	if len(s.postures.Rows()) == 0 {
		return
	}
	s.fresh = false
	for _, row := range s.postures.Rows() {
		if len(row.Data.Layers) > 0 && row.Live() {
			s.animate(row.Entity, &row.Data, dt)
		}
	}
	s.chargeJoints()
}

func (s *Space) animate(e *world.Entity, p *Posture, dt float64) {
	last := len(p.Layers) - 1
	newest := &p.Layers[last]
	newest.Rate = 0
	if playing, plays := s.clips.Playing(e); plays && playing.Clip == newest.Clip {
		if seconds, is3D := playing.Seconds(); is3D {
			newest.Seconds = seconds
			if !playing.Finished {
				newest.Rate = playing.Rate
			}
		}
	}
	for i := range p.Layers[:last] {
		p.Layers[i].Seconds = s.timeIn(p.Layers[i], dt)
	}
	p.stepped, p.Faded = dt, p.Faded+dt
	if p.Faded >= p.Fade {
		p.Layers, p.Fade, p.Faded = slices.Delete(p.Layers, 0, last), 0, 0
	}
}

// timeIn returns where a layer is in its clip some seconds later, or earlier.
func (s *Space) timeIn(l Layer, later float64) float64 {
	clip := s.clips.Defined[l.Clip]
	if clip == nil || later == 0 {
		return l.Seconds
	}
	seconds := l.Seconds + later*l.Rate
	if clip.Loop && (seconds < 0 || seconds > clip.Seconds) {
		return seconds - clip.Seconds*math.Floor(seconds/clip.Seconds)
	}
	return geom.Clamp(seconds, 0, clip.Seconds)
}

// poser returns what works out a figure's bones, a fraction of the way through the last tick. The posture may be nil.
func (s *Space) poser(f *Figure, p *Posture, between float64) mesh.Poser {
	if p == nil {
		return f.Rig.Poser(&f.Root, nil, nil)
	}
	var layers []mesh.Layer
	ago, last := (1-between)*p.stepped, len(p.Layers)-1
	arrived, total := p.arrived(ago), 0.0
	for i, l := range p.Layers {
		weight := l.Share * (1 - arrived)
		if i == last {
			weight = arrived
		}
		if clip := s.clips.Defined[l.Clip]; clip != nil && clip.Motion != nil && weight > 0 {
			layers = append(layers, mesh.Layer{Animation: clip.Motion.Animation, Seconds: s.timeIn(l, -ago), Weight: weight})
			total += weight
		}
	}
	for i := range layers {
		layers[i].Weight /= total
	}
	var turns []mesh.Turn
	for _, turn := range p.Turns {
		turns = append(turns, mesh.Turn{Bone: turn.Joint, By: mesh.AffineOf(mesh.Pose{Yaw: turn.Yaw, Pitch: turn.Pitch, Roll: turn.Roll, Scale: 1}.Matrix())})
	}
	return f.Rig.Poser(&f.Root, layers, turns)
}

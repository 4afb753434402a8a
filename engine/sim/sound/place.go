package sound

import (
	"cmp"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/world"
)

// Kind says in which world a sound is placed.
type Kind uint8

const (
	Everywhere Kind = iota
	In2D
	In3D
)

const (
	// range3D is how many metres a sound carries, unless it says otherwise.
	range3D = 40
	// widestPan leaves a little of a placed sound in the far ear. None at all sounds like a broken speaker.
	widestPan = 0.8
)

// Place is where a sound comes from.
type Place struct {
	Kind   Kind     `cbor:",omitempty"`
	Entity world.ID `cbor:",omitempty"`
	At     mesh.Vec // for an entity, where it was last seen
	// The sound is at full volume within Near, and silent past Range. A Range of 0 is the usual one.
	Near, Range float64 `cbor:",omitempty"`
}

// Scene is all that a mixer needs of a simulation. It only reads.
type Scene struct {
	*Board
	Music   Music
	Library *asset.Library
	Camera  *camera.Camera
	Space   *space3d.Space
	Absent  map[string]bool // the mods whose loops are silent
}

// Follow moves a place to its entity, if that still exists.
func (s Scene) Follow(p *Place) {
	e := s.world.Get(p.Entity)
	if e == nil {
		return
	}
	if node := s.Space.Get(e); node != nil {
		p.Kind, p.At = In3D, s.Space.Position(node)
	} else {
		p.Kind, p.At = In2D, mesh.Vec{e.X, e.Y, 0}
	}
}

// Hear returns how loud a place is for the listener, from 0 to 1, and how far to the right, from -1 to 1.
func (s Scene) Hear(p Place) (gain, pan float64) {
	if p.Kind == Everywhere {
		return 1, 0
	}
	s.Follow(&p)
	ear := s.ear(p.Kind)
	offset, usualRange := p.At.Sub(ear), float64(range3D)
	if p.Kind == In3D {
		pan = offset.Dot(mesh.Heading(s.Space.Orbit.View.Yaw+90, 0)) / max(offset.Len(), p.Near, 1)
	} else {
		across := s.Camera.ToScreen(geom.Vec{X: p.At[0], Y: p.At[1]}).X - s.Camera.ToScreen(geom.Vec{X: ear[0], Y: ear[1]}).X
		pan, usualRange = across/(s.Camera.Screen.X/2), s.Camera.Screen.X/s.Camera.Zoom
	}
	reach := max(cmp.Or(p.Range, p.Near+usualRange)-p.Near, 1e-9)
	left := 1 - geom.Clamp((offset.Len()-p.Near)/reach, 0, 1)
	return left * left, widestPan * geom.Clamp(pan, -1, 1)
}

// ear returns where the listener is in one of the two worlds.
func (s Scene) ear(kind Kind) mesh.Vec {
	listener := Place{Entity: s.Listener}
	s.Follow(&listener)
	switch kind {
	case listener.Kind:
		return listener.At
	case In3D:
		return s.Space.Orbit.View.At
	}
	return mesh.Vec{s.Camera.At.X, s.Camera.At.Y, 0}
}

// Heard is a loop with what its place does to it.
type Heard struct {
	*Sound
	Gain, Side float64
}

// AppendHeard adds each loop whose owner is running, oldest first.
func (s Scene) AppendHeard(heard []Heard) []Heard {
	for _, loop := range s.loops {
		if !s.Absent[loop.Owner] {
			gain, pan := s.Hear(loop.Place)
			heard = append(heard, Heard{loop, gain, pan})
		}
	}
	return heard
}

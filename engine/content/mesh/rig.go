package mesh

import (
	"slices"
	"sync"
	"weak"
)

// Rig is the nodes of a file, as bones that animations can move.
type Rig struct {
	Bones      []Bone // parents first
	Animations []*Animation
	// Meshes are the file's meshes before any bone has placed them. Each has a skin.
	Meshes []*Mesh

	byName map[string]int
	// bound holds the tracks of each animation that has been played, by bone. An edited file's old animations must not stay alive.
	bound sync.Map
}

// Bone is one node.
type Bone struct {
	Name   string
	Depth  int
	parent int // -1 at the top
	rest   [3]value
	local  Affine // the same, or the node's own matrix
}

// Bone returns the index of the first bone that has a name.
func (r *Rig) Bone(name string) (index int, found bool) {
	index, found = r.byName[name]
	return index, found
}

// Layer is an animation at one moment, and its share of a pose.
type Layer struct {
	Animation       *Animation
	Seconds, Weight float64
}

// Turn rotates a bone and all below it about the bone's origin, after the animations. Its axes are those of the whole pose.
type Turn struct {
	Bone string
	By   Affine
}

// tracks returns what an animation does to each bone. One from another file finds its bones by their names.
func (r *Rig) tracks(a *Animation) []*track {
	key := weak.Make(a)
	if known, isKnown := r.bound.Load(key); isKnown {
		return known.([]*track)
	}
	r.bound.Range(func(old, _ any) bool {
		if old.(weak.Pointer[Animation]).Value() == nil {
			r.bound.Delete(old)
		}
		return true
	})
	tracks := make([]*track, len(r.Bones))
	for i, bone := range r.Bones {
		if a.rig == r {
			tracks[i] = a.tracks[i]
		} else if theirs, shared := a.rig.Bone(bone.Name); shared {
			tracks[i] = a.tracks[theirs]
		}
	}
	r.bound.Store(key, tracks)
	return tracks
}

// Poser works out the bones of a rig for a mix of animations.
type Poser struct {
	rig    *Rig
	root   *Affine
	layers []Layer
	tracks [][]*track
	turns  []Turn
}

// Poser returns a poser for layers whose weights add up to 1. With none, the rig stands as it was saved.
func (r *Rig) Poser(root *Affine, layers []Layer, turns []Turn) Poser {
	p := Poser{rig: r, root: root, layers: layers, turns: turns}
	for _, layer := range layers {
		p.tracks = append(p.tracks, r.tracks(layer.Animation))
	}
	return p
}

// AppendAll adds the transform of each bone.
func (p *Poser) AppendAll(bones []Affine) []Affine {
	first := len(bones)
	bones = slices.Grow(bones, len(p.rig.Bones))
	for i := range p.rig.Bones {
		parent := p.root
		if above := p.rig.Bones[i].parent; above >= 0 {
			parent = &bones[first+above]
		}
		bones = append(bones, p.within(parent, i))
	}
	return bones
}

// One returns the transform of one bone.
func (p *Poser) One(index int) Affine {
	parent := *p.root
	if above := p.rig.Bones[index].parent; above >= 0 {
		parent = p.One(above)
	}
	return p.within(&parent, index)
}

func (p *Poser) within(parent *Affine, index int) Affine {
	local := p.local(index)
	placed := parent.Times(&local)
	for i := range p.turns {
		if turn := &p.turns[i]; turn.Bone == p.rig.Bones[index].Name {
			origin := placed.Column(3)
			placed = turn.By.Times(&placed)
			placed[3], placed[7], placed[11] = origin[0], origin[1], origin[2]
		}
	}
	return placed
}

func (p *Poser) local(index int) Affine {
	bone := &p.rig.Bones[index]
	if !slices.ContainsFunc(p.tracks, func(tracks []*track) bool { return tracks[index] != nil }) {
		return bone.local
	}
	var sum [3]value
	for i, layer := range p.layers {
		track := p.tracks[i][index]
		for property := range sum {
			now, weight := bone.rest[property], layer.Weight
			if track != nil && track[property] != nil {
				now = track[property].at(layer.Seconds)
			}
			if property == rotation && sum[rotation].dot(&now) < 0 {
				weight = -weight // the same turn, written the other way round
			}
			sum[property] = weighed(&sum[property], 1, &now, weight)
		}
	}
	return compose(&sum[translation], sum[rotation].unit(), &sum[scale])
}

// compose scales, then turns, then moves.
func compose(t *value, q value, s *value) Affine {
	x, y, z, w := q[0], q[1], q[2], q[3]
	return Affine{
		s[0] * (1 - 2*(y*y+z*z)), s[1] * 2 * (x*y - z*w), s[2] * 2 * (x*z + y*w), t[0],
		s[0] * 2 * (x*y + z*w), s[1] * (1 - 2*(x*x+z*z)), s[2] * 2 * (y*z - x*w), t[1],
		s[0] * 2 * (x*z - y*w), s[1] * 2 * (y*z + x*w), s[2] * (1 - 2*(x*x+y*y)), t[2],
	}
}

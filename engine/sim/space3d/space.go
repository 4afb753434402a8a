// Package space3d gives entities a place in three dimensions: models, parents, movers and the camera that orbits them.
package space3d

import (
	"errors"
	"maps"
	"math"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/mesh"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/collide3d"
	"perigee/engine/sim/world"
)

const (
	// MostParents bounds a chain of parents.
	MostParents = 64
	// longestGlide is the longest move in one tick that is drawn smoothly. A longer one is drawn as a jump.
	longestGlide = 2
)

// Node is an entity's part in the space. It names its model, so a snapshot holds no geometry.
type Node struct {
	Pose     mesh.Pose // within its parent
	Velocity mesh.Vec
	Spin     float64
	Parent   world.ID `cbor:",omitempty"`
	Joint    string   `cbor:",omitempty"` // the parent's bone that it hangs from
	Model    string   `cbor:",omitempty"`
	Tint     geom.Color
	Clear    float64          `cbor:",omitempty"` // 1 less its alpha
	Blocks   Blocks           `cbor:",omitempty"`
	Hidden   bool             `cbor:",omitempty"`
	Mover    *collide3d.Mover `cbor:",omitempty"`
	// Was is the pose at the start of the tick, for drawing between ticks.
	Was mesh.Pose `cbor:"-"`
}

// NewNode returns a node at the origin.
func NewNode() Node { return Node{Pose: mesh.Pose{Scale: 1}, Tint: geom.White} }

func (n *Node) moving() bool {
	return n.Mover != nil || n.Velocity != mesh.Vec{} || n.Spin != 0 || n.Joint != ""
}

// valid reports whether a node read from a file is safe to simulate. NaN fails each test.
func (n *Node) valid() bool {
	if n.Mover != nil && !(n.Mover.Radius > 0 && n.Mover.Height < math.MaxFloat32) {
		return false
	}
	return n.Pose.Scale > 0 && geom.Finite(n.Pose.At.Len()+n.Velocity.Len()) && n.Blocks <= BlocksAll && n.Clear >= 0 && n.Clear <= 1
}

// Space is the 3D part of a simulation.
type Space struct {
	*world.Table[Node]
	Models Models
	Sky    drawlist.Sky
	Orbit  Orbit

	world    *world.World
	clips    *anim.Clips
	postures *world.Table[Posture]
	children map[world.ID]map[world.ID]bool
	solids   collide3d.World
	fresh    bool // solids is up to date
}

// New returns an empty space.
func New(w *world.World, clips *anim.Clips) *Space {
	s := &Space{Table: world.NewTable[Node](w), world: w, Sky: drawlist.DefaultSky, children: map[world.ID]map[world.ID]bool{}}
	s.clips, s.postures = clips, world.NewTable[Posture](w)
	w.OnDestroy = append(w.OnDestroy, func(e *world.Entity) {
		n := s.Get(e)
		if n == nil {
			return
		}
		s.fresh = false
		delete(s.children[n.Parent], e.ID)
		for _, child := range slices.Sorted(maps.Keys(s.children[e.ID])) {
			w.Destroy(w.Get(child))
		}
		delete(s.children, e.ID)
	})
	return s
}

// Put gives an entity a node, or replaces the one that it has. Other packages change nodes only through Put.
func (s *Space) Put(e *world.Entity, n Node) {
	if old := s.Get(e); old != nil {
		delete(s.children[old.Parent], e.ID)
	}
	s.Set(e, n)
	s.fresh = false
	if n.Parent != 0 && e.Alive() {
		if s.children[n.Parent] == nil {
			s.children[n.Parent] = map[world.ID]bool{}
		}
		s.children[n.Parent][e.ID] = true
	}
}

func (s *Space) node(id world.ID) *Node {
	if e := s.world.Get(id); e != nil {
		return s.Get(e)
	}
	return nil
}

// CanSetParent reports whether a node can be given a parent without making a cycle or too long a chain.
func (s *Space) CanSetParent(parent, child world.ID) bool {
	for range MostParents {
		if parent == child {
			return false
		}
		n := s.node(parent)
		if n == nil {
			return true
		}
		parent = n.Parent
	}
	return false
}

// eachAncestor visits a node and then each of its parents.
func (s *Space) eachAncestor(n *Node, visit func(*Node)) {
	for depth := 0; n != nil && depth <= MostParents; depth, n = depth+1, s.node(n.Parent) {
		visit(n)
	}
}

// Transform returns the mapping from a node's own space to the world, a fraction of the way through the last tick.
func (s *Space) Transform(n *Node, between float64) (transform mesh.Matrix) {
	s.eachAncestor(n, func(link *Node) {
		pose := link.Pose
		if between < 1 && link.Was.Scale > 0 && link.Was.At.Sub(pose.At).Len() < longestGlide {
			pose = link.Was.Lerp(pose, between)
		}
		if link == n {
			transform = pose.Matrix()
		} else {
			transform = pose.Matrix().Mul4(transform)
		}
		if link.Joint != "" {
			transform = s.jointMatrix(link.Parent, link.Joint, between).Mul4(transform)
		}
	})
	return transform
}

// Position returns where a node is in the world.
func (s *Space) Position(n *Node) mesh.Vec { return s.Transform(n, 1).Col(3).Vec3() }

// Solids returns what there is to collide with. Whatever moves by itself, or with its parent, blocks only movers.
func (s *Space) Solids() *collide3d.World {
	if s.fresh {
		return &s.solids
	}
	s.fresh, s.solids.Bodies = true, s.solids.Bodies[:0]
	for _, row := range s.Rows() {
		n := &row.Data
		if n.Blocks == BlocksNothing || !row.Live() {
			continue
		}
		moversOnly, walks := n.Blocks == BlocksMovers, false
		s.eachAncestor(n, func(link *Node) {
			moversOnly = moversOnly || link.moving()
			walks = walks || link.Mover != nil
		})
		if model := s.Models.Get(n.Model); model != nil && !walks {
			s.solids.Bodies = append(s.solids.Bodies, model.Solids().Place(uint64(row.Entity.ID), s.Transform(n, 1), moversOnly))
		}
	}
	return &s.solids
}

// Begin starts a tick.
func (s *Space) Begin(float64) {
	for _, row := range s.Rows() {
		row.Data.Was = row.Data.Pose
	}
	for _, row := range s.postures.Rows() {
		row.Data.stepped = 0
	}
	s.Orbit.was = s.Orbit.View
}

// Move advances each node by its velocity, and then each mover among them.
func (s *Space) Move(dt float64) {
	for _, row := range s.Rows() {
		if n := &row.Data; n.moving() {
			s.fresh = false
			if n.Spin != 0 {
				n.Pose.Yaw = mesh.Arc(n.Pose.Yaw + n.Spin*dt)
			}
			if n.Mover == nil {
				n.Pose.At = n.Pose.At.Add(n.Velocity.Mul(dt))
			}
		}
	}
	for _, row := range s.Rows() {
		if n := &row.Data; n.Mover != nil && row.Live() {
			s.walk(row.Entity, n, dt)
		}
	}
}

const (
	walkTask budget.Task = "walking 3D movers"
	// testWork is the cost of testing one body or face.
	testWork = 4
)

// walk moves a mover, unless its owner cannot pay for that.
func (s *Space) walk(e *world.Entity, n *Node, dt float64) {
	account := s.world.Budget.Of(e.Owner)
	if !account.Open() {
		return
	}
	solids, mover := s.Solids(), *n.Mover
	solids.Work, solids.MostWork = 0, 1+account.Left()/testWork
	at := mover.Move(solids, n.Pose.At, mesh.Vec{n.Velocity[0] * dt, 0, n.Velocity[2] * dt}, dt)
	solids.MostWork = 0
	if account.Charge(walkTask, testWork*solids.Work) {
		n.Pose.At, *n.Mover = at, mover
	}
}

type saved struct {
	Nodes    []world.SavedRow[Node]
	Orbit    Orbit
	Postures []world.SavedRow[Posture] `cbor:",omitempty"`
}

func (s *Space) Save() any {
	nodes, postures := s.Table.Save(), s.postures.Save()
	if len(nodes)+len(postures) > 0 || !codec.Same(s.Orbit, Orbit{}) {
		return saved{nodes, s.Orbit, postures}
	}
	return nil
}

func (s *Space) Restore(data codec.Raw) error {
	var from saved
	if err := codec.Decode(data, &from); err != nil {
		return err
	}
	for _, row := range from.Nodes {
		if n := row.Data; n != nil && !n.valid() {
			return errors.New("a node has an impossible place or size")
		}
	}
	for _, row := range from.Postures {
		if p := row.Data; p != nil && !p.valid() {
			return errors.New("a posture has an impossible time or share")
		}
	}
	s.Orbit = from.Orbit
	err := errors.Join(s.Table.Restore(from.Nodes), s.postures.Restore(from.Postures))
	for _, row := range s.Rows() {
		s.Put(row.Entity, row.Data)
	}
	s.Begin(0)
	return err
}

// Reset switches the 3D camera off.
func (s *Space) Reset() { s.Orbit = Orbit{} }

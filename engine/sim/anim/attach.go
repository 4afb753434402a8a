package anim

import (
	"errors"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/sim/world"
)

// Attachment keeps an entity at a fixed offset from another.
type Attachment struct {
	Parent world.ID
	Offset geom.Vec
	Turns  bool // the offset and the entity rotate with the parent
	Flips  bool // the offset and the entity are mirrored when the parent is

	parent *world.Entity
}

// Attachments carries entities along with their parents, and destroys them with their parents.
type Attachments struct {
	world    *world.World
	table    *world.Table[Attachment]
	children map[*world.Entity][]*world.Entity
}

func NewAttachments(w *world.World) *Attachments {
	as := &Attachments{w, world.NewTable[Attachment](w), map[*world.Entity][]*world.Entity{}}
	w.OnDestroy = append(w.OnDestroy, func(e *world.Entity) {
		if len(as.children) == 0 {
			return
		}
		as.Detach(e)
		children := as.children[e]
		delete(as.children, e)
		for _, child := range children {
			w.Destroy(child)
		}
	})
	return as
}

// Parent returns what an entity is attached to, or nil.
func (as *Attachments) Parent(e *world.Entity) *world.Entity {
	if a := as.table.Get(e); a != nil {
		return a.parent
	}
	return nil
}

// deepestChain bounds the walks up and down a chain of attachments.
const deepestChain = 64

// Attach ties e to a parent and moves it there. It returns false for a cycle, or for a chain deeper than deepestChain.
func (as *Attachments) Attach(e, parent *world.Entity, a Attachment) bool {
	for up, depth := parent, 0; up != nil; up, depth = as.Parent(up), depth+1 {
		if up == e || depth == deepestChain {
			return false
		}
	}
	as.Detach(e)
	a.Parent, a.parent = parent.ID, parent
	as.children[parent] = append(as.children[parent], e)
	as.carry(e, as.table.Set(e, a))
	e.Was = world.Pose{X: e.X - parent.X + parent.Was.X, Y: e.Y - parent.Y + parent.Was.Y, Angle: e.Angle}
	return true
}

// Detach frees an entity from its parent, without moving it.
func (as *Attachments) Detach(e *world.Entity) {
	parent := as.Parent(e)
	if parent == nil {
		return
	}
	as.table.Remove(e)
	if siblings := slices.DeleteFunc(as.children[parent], func(c *world.Entity) bool { return c == e }); len(siblings) > 0 {
		as.children[parent] = siblings
	} else {
		delete(as.children, parent)
	}
}

// Step moves every attached entity to its place, parents first.
func (as *Attachments) Step() {
	for _, row := range as.table.Rows() {
		if row.Live() && as.Parent(row.Data.parent) == nil {
			as.carry(row.Entity, &row.Data)
		}
	}
}

func (as *Attachments) carry(e *world.Entity, a *Attachment) {
	offset := a.Offset
	if a.Flips {
		e.FlipX = a.parent.FlipX
		if e.FlipX {
			offset.X = -offset.X
		}
	}
	if a.Turns {
		offset, e.Angle = offset.Rotate(a.parent.Angle), a.parent.Angle
	}
	e.X, e.Y = a.parent.X+offset.X, a.parent.Y+offset.Y
	as.world.Moved(e)
	for _, child := range as.children[e] {
		as.carry(child, as.table.Get(child))
	}
}

func (as *Attachments) Save() any { return as.table.Part() }

func (as *Attachments) Restore(data codec.Raw) error {
	err := as.table.RestorePart(data)
	for _, row := range as.table.Rows() {
		row.Data.parent = as.world.Get(row.Data.Parent)
		if row.Data.parent == nil {
			return errors.New("an attached entity has no parent")
		}
		as.children[row.Data.parent] = append(as.children[row.Data.parent], row.Entity)
	}
	return err
}

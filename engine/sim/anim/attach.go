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
	place  int // in the parent's family
}

// family is the children of one entity, in the order of attaching. A detached child leaves a nil, so that detaching takes no search.
type family struct {
	children []*world.Entity
	gaps     int
}

// Attachments carries entities along with their parents, and destroys them with their parents.
type Attachments struct {
	world    *world.World
	table    *world.Table[Attachment]
	families map[*world.Entity]family

	// Carried counts the entities that have been moved, for a script's call to charge and reset.
	Carried int
}

func NewAttachments(w *world.World) *Attachments {
	as := &Attachments{world: w, table: world.NewTable[Attachment](w), families: map[*world.Entity]family{}}
	w.OnDestroy = append(w.OnDestroy, func(e *world.Entity) {
		if len(as.families) == 0 {
			return
		}
		as.Detach(e)
		children := as.families[e].children
		delete(as.families, e)
		for _, child := range children {
			if child != nil {
				as.table.Remove(child)
				w.Destroy(child)
			}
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
	attachment := as.table.Set(e, a)
	as.adopt(e, attachment)
	as.carry(e, attachment)
	*e.Was = world.Pose{X: e.X - parent.X + parent.Was.X, Y: e.Y - parent.Y + parent.Was.Y, Angle: e.Angle}
	return true
}

// Detach frees an entity from its parent, without moving it.
func (as *Attachments) Detach(e *world.Entity) {
	parent := as.Parent(e)
	if parent == nil {
		return
	}
	place := as.table.Get(e).place
	as.table.Remove(e)
	f := as.families[parent]
	if place >= len(f.children) {
		return // the parent is being destroyed
	}
	f.children[place] = nil
	f.gaps++
	if f.gaps > len(f.children)/2 {
		f = family{children: slices.DeleteFunc(f.children, func(child *world.Entity) bool { return child == nil })}
		for i, child := range f.children {
			as.table.Get(child).place = i
		}
	}
	as.families[parent] = f
	if len(f.children) == 0 {
		delete(as.families, parent)
	}
}

func (as *Attachments) adopt(e *world.Entity, a *Attachment) {
	f := as.families[a.parent]
	a.place = len(f.children)
	f.children = append(f.children, e)
	as.families[a.parent] = f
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
	as.Carried++
	offset, was := a.Offset, world.Pose{X: e.X, Y: e.Y, Angle: e.Angle}
	if a.Flips {
		e.SetFlipX(a.parent.FlipX)
		if e.FlipX {
			offset.X = -offset.X
		}
	}
	if a.Turns {
		offset, e.Angle = offset.Rotate(a.parent.Angle), a.parent.Angle
	}
	e.X, e.Y = a.parent.X+offset.X, a.parent.Y+offset.Y
	if was != (world.Pose{X: e.X, Y: e.Y, Angle: e.Angle}) {
		as.world.Moved(e)
	}
	for _, child := range as.families[e].children {
		if child != nil {
			as.carry(child, as.table.Get(child))
		}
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
		as.adopt(row.Entity, &row.Data)
	}
	return err
}

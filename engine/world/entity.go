// Package world holds the entities, their tags and the tables that other packages attach to them.
package world

import (
	"slices"

	"perigee/engine/drawlist"
	"perigee/engine/geom"
)

// TickRate is the number of ticks in a second.
const TickRate = 60

// ID names an entity for good: ids are never used again. 0 is no entity.
type ID uint64

// Entity is one thing in the world.
// Motion is saved even when zero, since leaving it out would lose the sign of a zero.
type Entity struct {
	X, Y   float64
	VX, VY float64
	Angle  float64 // degrees, clockwise
	Spin   float64 // degrees a second
	// Driven marks an entity that another system moves in place of its velocity.
	Driven bool `cbor:"-"`
	// Anchored marks an entity that an index assumes to stand still; see World.Moved.
	Anchored bool `cbor:"-"`
	dead     bool
	slot     int32 // its index in each Table; used again once it is swept
	// Was is the place at the start of the tick, for drawing between ticks.
	Was Pose `cbor:"-"`

	drawlist.Look

	ID    ID
	Owner string   `cbor:",omitempty"` // the mod that spawned it; empty for the game
	Tags  []string `cbor:",omitempty"`
	// Script is the script layer's handle on the entity.
	Script any `cbor:"-"`
}

// Pose is a position and an angle.
type Pose struct{ X, Y, Angle float64 }

// Gone returns a stand-in for an entity that was destroyed before a snapshot.
func Gone(id ID) *Entity { return &Entity{ID: id, dead: true} }

func (e *Entity) Alive() bool            { return !e.dead }
func (e *Entity) Position() geom.Vec     { return geom.Vec{X: e.X, Y: e.Y} }
func (e *Entity) HasTag(tag string) bool { return slices.Contains(e.Tags, tag) }

// Settle makes the entity be drawn where it is, with no glide from where it was.
func (e *Entity) Settle() { e.Was = Pose{e.X, e.Y, e.Angle} }

// longestGlide is the move in one tick beyond which an entity is taken to have jumped.
const longestGlide = 96

// Between returns the pose a fraction t of the way through the last tick.
func (e *Entity) Between(t float64) Pose {
	dx, dy, turn := e.X-e.Was.X, e.Y-e.Was.Y, e.Angle-e.Was.Angle
	if dx*dx+dy*dy > longestGlide*longestGlide || turn*turn > 90*90 {
		return Pose{e.X, e.Y, e.Angle}
	}
	return Pose{e.Was.X + dx*t, e.Was.Y + dy*t, e.Was.Angle + turn*t}
}

// Numbers gives the engine's numeric fields by their names in Lua.
var Numbers = map[string]func(*Entity) *float64{
	"x":          func(e *Entity) *float64 { return &e.X },
	"y":          func(e *Entity) *float64 { return &e.Y },
	"vx":         func(e *Entity) *float64 { return &e.VX },
	"vy":         func(e *Entity) *float64 { return &e.VY },
	"angle":      func(e *Entity) *float64 { return &e.Angle },
	"spin":       func(e *Entity) *float64 { return &e.Spin },
	"w":          func(e *Entity) *float64 { return &e.W },
	"h":          func(e *Entity) *float64 { return &e.H },
	"radius":     func(e *Entity) *float64 { return &e.Radius },
	"scale_x":    func(e *Entity) *float64 { return &e.ScaleX },
	"scale_y":    func(e *Entity) *float64 { return &e.ScaleY },
	"origin_x":   func(e *Entity) *float64 { return &e.OriginX },
	"origin_y":   func(e *Entity) *float64 { return &e.OriginY },
	"alpha":      func(e *Entity) *float64 { return &e.Alpha },
	"flash":      func(e *Entity) *float64 { return &e.Flash },
	"order":      func(e *Entity) *float64 { return &e.Order },
	"line_width": func(e *Entity) *float64 { return &e.LineWidth },
	"blur":       func(e *Entity) *float64 { return &e.Blur },
	"text_size":  func(e *Entity) *float64 { return &e.TextSize },
}

// Package world holds the entities, their tags and the tables that other packages attach to them.
package world

import (
	"slices"
	"unsafe"

	"perigee/engine/base/prefetch"
	"perigee/engine/content/drawlist"
)

// TickRate is the number of ticks in a second.
const TickRate = 60

// ID names an entity. Ids are never reused, and 0 means no entity.
type ID uint64

// Entity is one thing in the world. What nearly every handler reads comes first, and then what a plain sprite needs.
type Entity struct {
	ID    ID
	Tags  []string `cbor:",omitempty"`
	Owner string   `cbor:",omitempty"` // the mod that spawned it; empty for the game
	// Script is the script layer's handle on the entity.
	Script any `cbor:"-"`

	// These are stored apart; see page.
	*Pose
	*Velocity
	// Was is the place at the start of the tick, for drawing between ticks.
	Was    *Pose `cbor:"-"`
	*Marks `cbor:"-"`

	dead bool
	slot int32 // its index in each Table, or 0 outside the world
	drawlist.Look
}

// Detached returns an entity that is in no world. It only describes something to draw.
func Detached() *Entity {
	both := &struct {
		entity Entity
		loose
	}{entity: Entity{Look: drawlist.NewLook()}}
	return both.serve(&both.entity)
}

// Gone returns a placeholder for an entity that was destroyed before a snapshot.
func Gone(id ID) *Entity { return new(loose).serve(&Entity{ID: id, dead: true}) }

func (e *Entity) Slot() int32            { return e.slot }
func (e *Entity) Alive() bool            { return !e.dead }
func (e *Entity) HasTag(tag string) bool { return slices.Contains(e.Tags, tag) }

// Numbers gives the engine's numeric fields by their names in Lua. Call the function again for each change, since it notes that the look may change.
var Numbers = map[string]func(*Entity) *float64{
	"x":          func(e *Entity) *float64 { return &e.X },
	"y":          func(e *Entity) *float64 { return &e.Y },
	"vx":         func(e *Entity) *float64 { return &e.VX },
	"vy":         func(e *Entity) *float64 { return &e.VY },
	"angle":      func(e *Entity) *float64 { return &e.Angle },
	"spin":       func(e *Entity) *float64 { return &e.Spin },
	"w":          func(e *Entity) *float64 { return Styled(e, &e.W) },
	"h":          func(e *Entity) *float64 { return Styled(e, &e.H) },
	"radius":     func(e *Entity) *float64 { return Styled(e, &e.Radius) },
	"scale_x":    func(e *Entity) *float64 { return Styled(e, &e.ScaleX) },
	"scale_y":    func(e *Entity) *float64 { return Styled(e, &e.ScaleY) },
	"origin_x":   func(e *Entity) *float64 { return Styled(e, &e.OriginX) },
	"origin_y":   func(e *Entity) *float64 { return Styled(e, &e.OriginY) },
	"alpha":      func(e *Entity) *float64 { return Styled(e, &e.Alpha) },
	"flash":      func(e *Entity) *float64 { e.mayFlash = true; return Styled(e, &e.Flash) },
	"order":      func(e *Entity) *float64 { return Styled(e, &e.Order) },
	"line_width": func(e *Entity) *float64 { return Styled(e, &e.LineWidth) },
	"blur":       func(e *Entity) *float64 { return Styled(e, &e.Blur) },
	"text_size":  func(e *Entity) *float64 { return Styled(e, &e.TextSize) },
}

// Head returns the memory that giving the entity to a script reads. The entity may be nil.
func (e *Entity) Head() prefetch.Span { return prefetch.Head(e, unsafe.Offsetof(e.Look)) }

// Fetch asks for the Head, so that it arrives while the caller does something else.
func (e *Entity) Fetch() { prefetch.One(e.Head()) }

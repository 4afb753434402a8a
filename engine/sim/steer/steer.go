// Package steer sets velocities that take entities along paths and after targets, and turns sprites the way they should face.
package steer

import (
	"errors"
	"math"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/event"
	"perigee/engine/sim/world"
)

// tolerance keeps rounding from adding a tick to a journey.
const tolerance = 1e-9

// Course is the points that an entity goes through. A course that chases an entity has a single point, which follows its target.
type Course struct {
	Points []geom.Vec
	Next   int `cbor:",omitempty"` // the point that it is heading for
	Speed  float64
	Loop   bool     `cbor:",omitempty"`
	Turns  bool     `cbor:",omitempty"` // its angle follows its heading
	Done   string   `cbor:",omitempty"` // an event to raise at the end
	Target world.ID `cbor:",omitempty"`
	Offset geom.Vec // from the target
	Stays  bool     `cbor:",omitempty"` // it waits at its field's goal, and never arrives
	// FlowNumber is the field's number in a snapshot.
	FlowNumber int `cbor:",omitempty"`

	target *world.Entity
	flow   *grid.Grid
}

// Chase aims the course at an offset from an entity.
func (c *Course) Chase(target *world.Entity, offset geom.Vec) {
	c.Target, c.target = target.ID, target
	c.Offset = offset
	c.Points = []geom.Vec{target.Position().Add(offset)}
}

// Remaining returns the distance from a place to the end, and how many points are on the way.
func (c *Course) Remaining(from geom.Vec) (distance float64, points int) {
	ahead := c.Ahead(from)
	for _, p := range ahead {
		distance, from = distance+p.Sub(from).Length(), p
	}
	return distance, len(ahead)
}

// travel returns the position after moving a distance along the course. It carries on past corners, so the speed is constant.
func (c *Course) travel(at geom.Vec, distance float64) (to geom.Vec, arrived bool, corners int) {
	// At most one lap, since a loop may have no length.
	for ; corners < len(c.Points); corners++ {
		leg := c.Points[c.Next].Sub(at)
		length := leg.Length()
		if length > distance+tolerance {
			return at.Add(leg.Scale(distance / length)), false, corners
		}
		at, distance = c.Points[c.Next], max(0, distance-length)
		if c.Next == len(c.Points)-1 && !c.Loop {
			return at, true, corners
		}
		c.Next = (c.Next + 1) % len(c.Points)
	}
	return at, false, corners
}

const courseTask budget.Task = "following courses"

// Courses steers every entity that has a course.
type Courses struct {
	world    *world.World
	events   *event.Queue
	table    *world.Table[Course]
	crowd    *Crowd
	roll     *codec.Roll
	arriving []*world.Row[Course]
}

func NewCourses(w *world.World, events *event.Queue, crowd *Crowd, roll *codec.Roll) *Courses {
	return &Courses{world: w, events: events, table: world.NewTable[Course](w), crowd: crowd, roll: roll}
}

// Rows returns every course. The caller skips rows that are not Live.
func (cs *Courses) Rows() []*world.Row[Course] { return cs.table.Rows() }

func (cs *Courses) advance(e *world.Entity, c *Course, distance float64) (to geom.Vec, arrived bool, work int) {
	if c.flow != nil {
		return c.drift(e.Position(), distance, cs.crowd.Get(e) != nil)
	}
	return c.travel(e.Position(), distance)
}

// Of returns an entity's course, or nil.
func (cs *Courses) Of(e *world.Entity) *Course { return cs.table.Get(e) }

// Start gives an entity a course of one or more points, in place of any other.
func (cs *Courses) Start(e *world.Entity, c Course) { cs.table.Set(e, c) }

// Stop ends an entity's course, if it has one, and leaves it at rest.
func (cs *Courses) Stop(e *world.Entity) {
	if cs.table.Get(e) != nil {
		cs.table.Remove(e)
		e.VX, e.VY = 0, 0
	}
}

// Aim sets the velocities for a move of dt seconds.
func (cs *Courses) Aim(dt float64) {
	for _, row := range cs.table.Rows() {
		e, c := row.Entity, &row.Data
		if !row.Live() {
			continue
		}
		if c.target != nil && c.target.Alive() {
			c.Points[0] = c.target.Position().Add(c.Offset)
		}
		if c.Speed == 0 || dt == 0 || !cs.world.Charge(e, courseTask, 0) {
			e.VX, e.VY = 0, 0
			continue
		}
		to, arrived, corners := cs.advance(e, c, c.Speed*dt)
		cs.world.Charge(e, courseTask, corners)
		e.VX, e.VY = (to.X-e.X)/dt, (to.Y-e.Y)/dt
		if c.Turns && to != e.Position() {
			e.Angle = geom.Degrees(math.Atan2(e.VY, e.VX))
			cs.world.Moved(e)
		}
		if arrived {
			cs.arriving = append(cs.arriving, row)
		}
	}
}

// Arrive ends the courses that the move has completed.
func (cs *Courses) Arrive(float64) {
	for _, row := range cs.arriving {
		e, c := row.Entity, &row.Data
		cs.Stop(e)
		if !e.Driven {
			e.X, e.Y = c.Points[c.Next].X, c.Points[c.Next].Y
		}
		var reached []any
		if c.target != nil && c.target.Alive() {
			reached = []any{c.target}
		}
		if c.Done != "" {
			cs.events.Push(event.Event{Name: c.Done, Subject: e, Args: reached})
		}
	}
	clear(cs.arriving)
	cs.arriving = cs.arriving[:0]
}

func (cs *Courses) Save() any {
	for _, row := range cs.table.Rows() {
		if row.Live() && row.Data.flow != nil {
			row.Data.FlowNumber = cs.roll.Number(row.Data.flow)
		}
	}
	return cs.table.Part()
}

func (cs *Courses) Restore(data codec.Raw) error {
	err := cs.table.RestorePart(data)
	for _, row := range cs.table.Rows() {
		c := &row.Data
		if c.Next < 0 || c.Next >= len(c.Points) || !(c.Speed >= 0) {
			return errors.New("a course has no point to head for, or no speed")
		}
		c.target = cs.world.Get(c.Target)
		c.flow, _ = cs.roll.Get(c.FlowNumber).(*grid.Grid)
	}
	return err
}

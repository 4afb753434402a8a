package steer

import (
	"errors"
	"math"
	"math/bits"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/sim/budget"
	"perigee/engine/sim/world"
)

const crowdTask budget.Task = "keeping a crowd apart"

// mostInBucket is how many others an entity looks at in each of nine buckets. So a heap on one point costs no more than a dense crowd.
const mostInBucket = 12

// Room is the space that an entity keeps from the others that have some.
type Room struct {
	Radius float64
	// Blocked are the values of Walls that it is never pushed onto.
	Blocked []float64  `cbor:",omitempty"`
	Walls   *grid.Grid `cbor:"-"`
	// WallsNumber is the grid's number in a snapshot.
	WallsNumber int `cbor:",omitempty"`
}

func (r *Room) allows(at geom.Vec) bool {
	if r.Walls == nil {
		return true
	}
	cell := r.Walls.CellAt(at)
	return r.Walls.Has(cell) && !slices.Contains(r.Blocked, r.Walls.At(cell))
}

// Crowd eases overlapping entities apart.
type Crowd struct {
	*world.Table[Room]
	world *world.World
	roll  *codec.Roll

	// These last for one step.
	members, sorted []member
	starts          []int32 // of each bucket in sorted
}

type member struct {
	at     geom.Vec
	radius float64
	cell   grid.Cell
	row    *world.Row[Room]
}

func NewCrowd(w *world.World, roll *codec.Roll) *Crowd {
	return &Crowd{Table: world.NewTable[Room](w), world: w, roll: roll}
}

// Step pushes each entity by where the others stood before it began, so their order does not matter.
func (c *Crowd) Step(dt float64) {
	if !c.sort() {
		return
	}
	const easing = 24 // the share of an overlap that goes in a second, if that were the only one
	for i := range c.sorted {
		m := &c.sorted[i]
		e, room := m.row.Entity, &m.row.Data
		if e.Driven || !c.world.Charge(e, crowdTask, 0) {
			continue
		}
		push, brake, work := c.pushOn(i, geom.Vec{X: e.VX * dt, Y: e.VY * dt})
		c.world.Charge(e, crowdTask, work+len(room.Blocked))
		if push == (geom.Vec{}) {
			continue
		}
		push = push.Scale(min(easing*dt, 1) / 2).Add(brake)
		longest := m.radius
		if room.Walls != nil {
			longest = min(longest, room.Walls.Size.X/2, room.Walls.Size.Y/2)
		}
		if length := push.Length(); length > longest {
			push = push.Scale(longest / length)
		}
		// Each axis is tried alone, so that it slides along a wall.
		if room.allows(geom.Vec{X: e.X + push.X, Y: e.Y}) {
			e.X += push.X
		}
		if room.allows(geom.Vec{X: e.X, Y: e.Y + push.Y}) {
			e.Y += push.Y
		}
		c.world.Moved(e)
	}
	clear(c.members)
	clear(c.sorted)
}

func (c *Crowd) bucket(cell grid.Cell) int {
	return int((uint64(cell.X) + uint64(cell.Y)*0x9e3779b1) & uint64(len(c.starts)-2))
}

// sort puts the members into buckets as wide as the largest of them, and reports whether there are two or more.
func (c *Crowd) sort() bool {
	c.members = c.members[:0]
	widest := 0.0
	for _, row := range c.Rows() {
		if row.Live() {
			c.members = append(c.members, member{at: row.Entity.Position(), radius: row.Data.Radius, row: row})
			widest = max(widest, 2*row.Data.Radius)
		}
	}
	if len(c.members) < 2 {
		clear(c.members)
		return false
	}
	buckets := 2 << bits.Len(uint(len(c.members)))
	c.starts = append(c.starts[:0], make([]int32, buckets+1)...)
	place := grid.Place{Size: geom.Vec{X: widest, Y: widest}}
	for i := range c.members {
		m := &c.members[i]
		m.cell = place.CellAt(m.at)
		c.starts[c.bucket(m.cell)]++
	}
	for i := range buckets {
		c.starts[i+1] += c.starts[i]
	}
	c.sorted = slices.Grow(c.sorted[:0], len(c.members))[:len(c.members)]
	for _, m := range slices.Backward(c.members) {
		start := &c.starts[c.bucket(m.cell)]
		*start--
		c.sorted[*start] = m
	}
	return true
}

// pushOn returns the sum of a member's overlaps with the others, and what to take back of the move that it has just made.
// Without that brake, those at the back of a crowd would squeeze those at the front together.
func (c *Crowd) pushOn(index int, move geom.Vec) (push, brake geom.Vec, work int) {
	const stoppingOverlap = 0.25 // the share of two radii at which none of a move towards the other is left
	m := &c.sorted[index]
	for around := range 9 {
		cell := m.cell.Add(grid.Cell{X: around%3 - 1, Y: around/3 - 1})
		bucket := c.bucket(cell)
		others := c.sorted[c.starts[bucket]:c.starts[bucket+1]]
		if len(others) > mostInBucket {
			others = others[index%(len(others)-mostInBucket+1):][:mostInBucket]
		}
		work += 1 + len(others)
		for i := range others {
			other := &others[i]
			away, reach := m.at.Sub(other.at), m.radius+other.radius
			squared := away.Dot(away)
			if squared >= reach*reach || other == m || other.cell != cell {
				continue
			}
			distance := math.Sqrt(squared)
			if distance < 1e-6 {
				push = push.Add(anyWay(m.row.Entity.ID, other.row.Entity.ID).Scale(reach))
			} else {
				push = push.Add(away.Scale(reach/distance - 1))
				towards := max(0, -move.Dot(away)/squared)
				brake = brake.Add(away.Scale(towards * min(1, (1-distance/reach)/stoppingOverlap)))
			}
		}
	}
	if brake.Dot(brake) > move.Dot(move) {
		brake = brake.Scale(move.Length() / brake.Length())
	}
	return push, brake, work
}

// anyWay returns a direction in which to part two entities on one point. Swapping them reverses it.
func anyWay(a, b world.ID) geom.Vec {
	chance := geom.Rand(a*b + a + b)
	way := geom.Vec{X: chance.Between(-1, 1), Y: chance.Between(-1, 1)}
	if a < b {
		return way.Scale(-1)
	}
	return way
}

func (c *Crowd) Save() any {
	for _, row := range c.Rows() {
		if row.Live() && row.Data.Walls != nil {
			row.Data.WallsNumber = c.roll.Number(row.Data.Walls)
		}
	}
	return c.Part()
}

func (c *Crowd) Restore(data codec.Raw) error {
	err := c.RestorePart(data)
	for _, row := range c.Rows() {
		room := &row.Data
		room.Walls, _ = c.roll.Get(room.WallsNumber).(*grid.Grid)
		if !(room.Radius > 0) || room.WallsNumber != 0 && room.Walls == nil {
			return errors.New("an entity in a crowd has no radius, or has lost its grid")
		}
	}
	return err
}

package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/script"
	"perigee/engine/sim/paths"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/steer"
)

// mostPathPoints bounds the work of one entity in one tick.
const mostPathPoints = 10_000

var (
	courseShape = &script.Shape{Name: "SteerOptions", Keys: []string{
		"turns?: boolean -- Its angle follows its heading.",
		"done?: string -- An event to emit on arrival, with the entity, and with its target if it has one that is still alive.",
	}}
	pathShape = &script.Shape{Name: "PathOptions", Extends: courseShape, Keys: []string{"loop?: boolean -- After the last point it heads for the first, and never arrives."}}
	flowShape = &script.Shape{Name: "FlowOptions", Extends: courseShape, Keys: []string{
		"stay?: boolean -- It waits at the goal and never arrives, so it goes on when the field changes.",
		"separation?: number -- Calls `separate` with this radius, and with the cells that lead nowhere as walls.",
	}}
	roomShape   = &script.Shape{Name: "SeparateOptions", Extends: wallsShape, Keys: []string{"grid?: Grid -- It is never pushed off this grid, or onto its walls."}}
	homingShape = &script.Shape{Name: "HomingOptions", Extends: courseShape, Keys: []string{"x?: number -- The offset from the target to aim at.", "y?: number"}}
)

func init() {
	changes := func(name, sig, doc string, act func(script.Call)) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Changes, Call: func(c script.Call) int {
			act(c)
			return 0
		}}
	}
	register(script.Module{
		Name: "steer", Doc: "Paths, homing, facing and confining. Speeds are in pixels a second. An entity has one course at a time, which sets its velocity in each tick.",
		Shapes: []*script.Shape{courseShape, pathShape, flowShape, roomShape, homingShape},
		Funcs: []script.Func{
			changes("path", "entity: Entity, points: number[], speed: number, options?: PathOptions",
				"Moves an entity from where it is through x, y, x, y... at a constant speed.", followPath),
			changes("home", "entity: Entity, target: Entity, speed: number, options?: HomingOptions",
				"Moves an entity straight towards a target, following it as it moves. If the target is destroyed, the entity goes to the target's last position.", startHoming),
			changes("flow", "entity: Entity, field: Grid, speed: number, options?: FlowOptions",
				"Moves an entity along what `Grid:flow` returned, until it comes to a goal. It follows changes to the field, and waits where there is no way.", followFlow),
			changes("separate", "entity: Entity, radius?: number, options?: SeparateOptions",
				"Eases an entity away from the others that have a radius, with or without a course. With no radius, it stops. An entity with a body only pushes others.", separate),
			changes("set_speed", "entity: Entity, speed: number", "Changes the speed of its course, if it has one. At 0 it waits.", func(c script.Call) {
				speed := size(c.Arg(2))
				if course := sim.Courses.Of(c.Sim).Of(c.Arg(1).Entity()); course != nil {
					course.Speed = speed
				}
			}),
			changes("stop", "entity: Entity", "Ends its course, if it has one, with no event, and leaves it at rest.", func(c script.Call) {
				sim.Courses.Of(c.Sim).Stop(c.Arg(1).Entity())
			}),
			changes("face", "entity: Entity, toward?: Entity|false",
				"Sets flip_x after each move, for a sprite drawn facing right: towards another entity, or with none, the way it moves. `false` switches this off.", faceToward),
			changes("confine", `entity: Entity, x?: number, y?: number, w?: number, h?: number, edge?: "bounce"|"wrap"|"stop"`,
				"Keeps an entity's position within a rectangle: by default it bounces off the edges. With no rectangle, frees it.", confine),
			{Name: "remaining", Sig: "entity: Entity -> number?", When: script.Reads, Doc: "Returns the distance to the end of its course, or nil if it has none.",
				Call: func(c script.Call) int {
					e := c.Arg(1).Entity()
					course := sim.Courses.Of(c.Sim).Of(e)
					if course == nil {
						return c.Return(nil)
					}
					distance, points := course.Remaining(e.Position())
					c.Charge(points)
					return c.Return(distance)
				}},
		},
	})
}

func newCourse(c script.Call, r script.Record) steer.Course {
	course := steer.Course{Speed: size(c.Arg(3)), Turns: r.Get("turns").Bool(), Loop: r.Get("loop").Bool()}
	if done := r.Get("done"); !done.Nil() {
		course.Done = ownEvent(done)
	}
	return course
}

func followPath(c script.Call) {
	course := newCourse(c, c.Arg(4).Record(pathShape))
	course.Points = c.Arg(2).Points()
	if len(course.Points) == 0 || len(course.Points) > mostPathPoints {
		c.Fail("a path has from 1 to %d points, not %d", mostPathPoints, len(course.Points))
	}
	sim.Courses.Of(c.Sim).Start(c.Arg(1).Entity(), course)
}

// roomRadius reads the radius that an entity keeps in a crowd.
func roomRadius(a script.Arg) float64 { return a.Between(0.01, 1e6) }

func followFlow(c script.Call) {
	e, flow := c.Arg(1).Entity(), gridOf(c.Arg(2))
	r := c.Arg(4).Record(flowShape)
	course := newCourse(c, r)
	course.Stays = r.Get("stay").Bool()
	course.Follow(flow, e.Position())
	if radius := r.Get("separation"); !radius.Nil() {
		sim.Crowd.Of(c.Sim).Set(e, steer.Room{Radius: roomRadius(radius), Walls: flow, Blocked: []float64{paths.NoFlow}})
	}
	sim.Courses.Of(c.Sim).Start(e, course)
}

func separate(c script.Call) {
	e, crowd := c.Arg(1).Entity(), sim.Crowd.Of(c.Sim)
	if c.Arg(2).Nil() {
		crowd.Remove(e)
		return
	}
	room, r := steer.Room{Radius: roomRadius(c.Arg(2))}, c.Arg(3).Record(roomShape)
	if walls := r.Get("grid"); !walls.Nil() {
		room.Walls, room.Blocked = gridOf(walls), blockedValues(r)
	}
	crowd.Set(e, room)
}

func startHoming(c script.Call) {
	r := c.Arg(4).Record(homingShape)
	course := newCourse(c, r)
	course.Chase(c.Arg(2).Entity(), pair(r, "x", "y"))
	sim.Courses.Of(c.Sim).Start(c.Arg(1).Entity(), course)
}

func faceToward(c script.Call) {
	e, facings := c.Arg(1).Entity(), sim.Facings.Of(c.Sim)
	switch toward := c.Arg(2); toward.Value {
	case lua.LFalse:
		facings.Release(e)
	case lua.LNil:
		facings.Face(e, nil)
	default:
		facings.Face(e, toward.AnyEntity())
	}
}

func confine(c script.Call) {
	if areas := sim.Areas.Of(c.Sim); c.Arg(2).Nil() {
		areas.Remove(c.Arg(1).Entity())
	} else {
		areas.Set(c.Arg(1).Entity(), steer.Area{Rect: rect(c, 2), Edge: steer.Edge(c.Arg(6).Or("bounce").Choice(steer.EdgeNames))})
	}
}

package bindings

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/spatial"
	"perigee/engine/sim/world"
)

// mostWatches bounds the watches of one entity.
const mostWatches = 16

var (
	tagFilterShape = &script.Shape{Name: "TagFilter", Doc: "Narrows a search by tag.", Keys: []string{
		"with?: string -- Only entities that have this tag as well.", "without?: string -- Only entities that lack this tag.",
	}}
	searchShape = &script.Shape{Name: "SearchOptions", Extends: tagFilterShape, Keys: []string{"ignore?: Entity -- An entity to leave out."}}
	pointShape  = &script.Shape{Name: "Point", Doc: "A place in the world. Other keys are ignored.", Keys: []string{"x: number -- In pixels.", "y: number"}}
	watchShape  = &script.Shape{Name: "WatchOptions", Extends: tagFilterShape, Keys: []string{
		"leaving?: Entity -- Waits instead until this entity is out of range, no longer has the right tags, or is destroyed.",
	}}
)

func init() {
	register(script.Module{
		Name: "world", Shapes: []*script.Shape{tagFilterShape, searchShape, watchShape, pointShape},
		Funcs: []script.Func{
			{Name: "nearest", Sig: "x: number, y: number, radius: number, tag: string, options?: SearchOptions -> Entity?, number?", When: script.Reads, Call: searchNearest,
				Doc: "Returns the nearest entity with a tag within a radius, and its distance. At equal distances, the oldest wins."},
			{Name: "in_circle", Sig: "x: number, y: number, radius: number, tag: string, options?: SearchOptions -> Entity[]", When: script.Reads, Call: searchCircle,
				Doc: "Returns the entities with a tag within a radius, nearest first, then oldest first."},
			{Name: "toward", Sig: "from: Entity|Point, to: Entity|Point -> number, number, number", When: script.Reads,
				Doc: "Returns the direction from one place to another as an x and a y whose length is 1, and the distance. All are 0 if the places are the same.",
				Call: func(c script.Call) int {
					way := placeOf(c.Arg(2)).Sub(placeOf(c.Arg(1)))
					distance := way.Length()
					if distance == 0 {
						return c.Return(0, 0, 0)
					}
					return c.Return(way.X/distance, way.Y/distance, distance)
				}},
			{Name: "watch", Sig: "entity: Entity, radius: number, tag: string, event: string, delay?: number, options?: WatchOptions", When: script.Changes, KeepsFields: true, Call: startWatch,
				Doc: "Emits `event(entity, nearest)` once, at the start of the first tick after the delay in which another entity with the tag is within the radius. It replaces the entity's watch for the same event."},
			{Name: "unwatch", Sig: "entity: Entity, event?: string", When: script.Changes, KeepsFields: true, Doc: "Ends an entity's watch for an event, or all of its watches.",
				Call: func(c script.Call) int {
					sim.Search.Of(c.Sim).Stop(c.Arg(1).AnyEntity(), optional(c.Arg(2)))
					return 0
				}},
		},
	})
}

func placeOf(a script.Arg) geom.Vec {
	if !a.IsTable() {
		return a.Entity().Position()
	}
	r := a.Record(nil)
	return geom.Vec{X: r.Get("x").Number(), Y: r.Get("y").Number()}
}

func tagFilter(tag script.Arg, r script.Record) spatial.Filter {
	filter := spatial.Filter{Tag: tag.String()}
	if !r.Nil() {
		filter.With, filter.Without = optional(r.Get("with")), optional(r.Get("without"))
	}
	return filter
}

// runSearch runs a search from the call's arguments, and charges for it.
func runSearch[T any](c script.Call, run func(*spatial.Index, *spatial.Query) T) T {
	r, index := c.Arg(5).Record(searchShape), sim.Search.Of(c.Sim).Index
	q := spatial.Query{At: point(c, 1), Radius: size(c.Arg(3)), Filter: new(tagFilter(c.Arg(4), r))}
	if ignore := r.Get("ignore"); !ignore.Nil() {
		q.Ignore = ignore.AnyEntity()
	}
	index.Work = 0
	result := run(index, &q)
	c.Charge(index.Work / 4)
	return result
}

func searchNearest(c script.Call) int {
	if found := runSearch(c, (*spatial.Index).Nearest); found.Entity != nil {
		return c.Return(found.Entity, math.Sqrt(found.Squared))
	}
	return c.Return(nil)
}

func searchCircle(c script.Call) int {
	found := runSearch(c, (*spatial.Index).InRange)
	c.Charge(4 * len(found))
	entities := make([]*world.Entity, len(found))
	for i := range found {
		entities[i] = found[i].Entity
	}
	return c.Return(entities)
}

func startWatch(c script.Call) int {
	e, r := c.Arg(1).Entity(), c.Arg(6).Record(watchShape)
	w := spatial.Watch{Radius: size(c.Arg(2)), Filter: tagFilter(c.Arg(3), r), Event: ownEvent(c.Arg(4))}
	if leaving := r.Get("leaving"); !leaving.Nil() {
		w.Until(leaving.AnyEntity())
	}
	watches := sim.Search.Of(c.Sim)
	count := watches.Start(e, &w, size(c.Arg(5).Or(0)))
	if count > mostWatches {
		watches.Stop(e, w.Event)
		c.Fail("an entity can have %d watches at once", mostWatches)
	}
	return 0
}

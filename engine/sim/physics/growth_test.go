package physics_test

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// growthScene is a game of N bodies. spawn makes the body number i. In every tick, update runs once and each runs for every body e.
type growthScene struct{ name, setup, spawn, update, each string }

const (
	inColumn = `world.spawn { y = i * 30, vx = 5, body = { radius = 5 } }`
	inSquare = `world.spawn { x = i % SIDE * 30, y = math.floor(i / SIDE) * 30, vx = 5, body = { radius = 5 } }`
	shot     = `world.spawn { x = math.random() * SIDE * 60, y = math.random() * SIDE * 60, vx = 50, tags = { "shot" }, body = { radius = 3 } }`
	onFloor  = `physics.gravity_y = 500 world.spawn { y = 20, body = { type = "static", w = 1e6, h = 20 } }`
)

var growthScenes = []growthScene{
	{name: "column", spawn: inColumn},
	{name: "row", spawn: `world.spawn { x = i * 30, vy = 5, body = { radius = 5 } }`},
	{name: "diagonal", spawn: `world.spawn { x = i * 30, y = i * 30, vx = 5, body = { radius = 5 } }`},
	{name: "sizes", spawn: `world.spawn { x = i % SIDE * 300, y = math.floor(i / SIDE) * 300, vx = 5, body = { radius = 1 + i * 7 % 140 } }`},
	{name: "resting", setup: onFloor, spawn: `world.spawn { x = i * 40, body = { w = 10, h = 20 } }`},
	{name: "shuffled", setup: onFloor, spawn: `local k = i * 7919 % N world.spawn { x = math.floor(k / 5) * 40, y = 5 - k % 5 * 10, body = { radius = 5.05 } }`},
	{name: "fast", spawn: `world.spawn { y = i * 30, vx = 3000, body = { radius = 5, fast = true } }`},
	{name: "lattice", spawn: `world.spawn { x = i % 100 * 50, y = math.floor(i / 100) * 50, vx = 500, body = { radius = 3, fast = true } }`},
	// Bodies that fly about are fenced in. Otherwise a small crowd thins out sooner than a large one, and has fewer contacts for each body.
	{name: "swarm", spawn: `local size = SIDE * 30
		local e = world.spawn { x = math.random() * size, y = math.random() * size, vx = math.random(-99, 99), vy = math.random(-99, 99), body = { radius = 5 } }
		steer.confine(e, 0, 0, size, size, "bounce")`},
	{name: "crossfire", spawn: `local size = SIDE * 60
		local e = world.spawn { x = math.random() * size, y = math.random() * size, vx = math.random(-900, 900), vy = math.random(-900, 900), body = { radius = 3, bounce = 1, fast = i % 4 == 0 } }
		steer.confine(e, 0, 0, size, size, "bounce")`},
	{name: "chains", setup: `physics.gravity_y = 500 local above`, spawn: `local top = i % 10 == 1
		local e = world.spawn { x = math.ceil(i / 10) * 40, y = (i - 1) % 10 * 12, vx = i % 10, body = { radius = 4, type = top and "static" or "dynamic" } }
		if not top then physics.rod(above, e) end
		above = e`},
	{name: "churn", spawn: shot, update: `for _ = 1, N / 50 do world.first("shot"):destroy() ` + shot + ` end`},
	{name: "movers", setup: onFloor, spawn: `mover.add(world.spawn { x = i * 40, vx = 20, body = { type = "kinematic", w = 10, h = 20 } })`},
	{name: "ray", spawn: inColumn, each: `physics.ray(e.x, e.y + 10, e.x, e.y + 1e6)`},
	{name: "cast", spawn: inSquare, each: `physics.cast({ w = 4, h = 4 }, e.x + 10, e.y, e.x + 1e6, e.y)`},
	{name: "nearest", spawn: inSquare, each: `physics.nearest(e.x + 10, e.y, 1e6)`},
	{name: "in_circle", spawn: inSquare, each: `physics.in_circle(e.x, e.y, 40)`},
	{name: "touching", setup: onFloor, spawn: `world.spawn { x = i * 40, body = { w = 10, h = 20 } }`, each: `e:touching()`},
	{name: "first", spawn: `world.spawn { tags = { "a" } }`, each: `world.first("a"):destroy() world.spawn { tags = { "a" } }`},
}

func (g growthScene) write(t testing.TB, count int) (folder string) {
	source := fmt.Sprintf("local N = %d local SIDE = math.ceil(N ^ 0.5)\non('start', function() %s for i = 1, N do %s end end)\n", count, g.setup, g.spawn)
	if g.update != "" {
		source += fmt.Sprintf("on('update', function() %s end)\n", g.update)
	}
	if g.each != "" {
		source += fmt.Sprintf("on('update', function() for _, e in ipairs(world.all()) do %s end end)", g.each)
	}
	return testkit.Files{"main.lua": source}.Write(t, t.TempDir())
}

func median(values []float64) float64 {
	slices.Sort(values)
	return values[len(values)/2]
}

// timeTicks starts a game, and returns the seconds of its median tick and of all the timed ticks.
func timeTicks(b *testing.B, folder string) (middle, total float64) {
	project, err := testkit.NewEngine(b).Find(folder, nil)
	testkit.Must(b, err)
	s, err := project.Start(session.Options{})
	testkit.Must(b, err)
	defer s.Close()
	runtime.GC() // the last game's garbage is not this one's cost
	testkit.Idle(b, s, 10)
	var times []float64
	for range 31 {
		began := time.Now()
		testkit.Idle(b, s, 1)
		spent := time.Since(began).Seconds()
		times, total = append(times, spent), total+spent
	}
	return median(times), total
}

// BenchmarkGrowth reports how many times longer 5,000 bodies take than 500: in the median tick, and in all the ticks together.
// Only the second counts what happens in a few ticks, such as building an index again.
// Each round times one size right after the other, so that a slow spell of the machine falls on both. The figures are medians of the rounds.
func BenchmarkGrowth(b *testing.B) {
	for _, scene := range growthScenes {
		b.Run(scene.name, func(b *testing.B) {
			small, large := scene.write(b, 500), scene.write(b, 5000)
			var few, many, ratios, totalRatios []float64
			for b.Loop() {
				short, shortTotal := timeTicks(b, small)
				long, longTotal := timeTicks(b, large)
				few, many = append(few, short), append(many, long)
				ratios, totalRatios = append(ratios, long/short), append(totalRatios, longTotal/shortTotal)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(few)*1000, "ms/small")
			b.ReportMetric(median(many)*1000, "ms/large")
			b.ReportMetric(median(ratios), "times")
			b.ReportMetric(median(totalRatios), "times-in-all")
		})
	}
}

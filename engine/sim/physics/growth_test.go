package physics_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// growthScene is a game of N bodies. spawn makes the body number i, and each runs for every body e in every tick.
type growthScene struct{ name, setup, spawn, each string }

const (
	inColumn = `world.spawn { y = i * 30, vx = 5, body = { radius = 5 } }`
	inSquare = `world.spawn { x = i % SIDE * 30, y = math.floor(i / SIDE) * 30, vx = 5, body = { radius = 5 } }`
	onFloor  = `physics.gravity_y = 500 world.spawn { y = 20, body = { type = "static", w = 1e6, h = 20 } }`
)

var growthScenes = []growthScene{
	{name: "column", spawn: inColumn},
	{name: "row", spawn: `world.spawn { x = i * 30, vy = 5, body = { radius = 5 } }`},
	{name: "diagonal", spawn: `world.spawn { x = i * 30, y = i * 30, vx = 5, body = { radius = 5 } }`},
	{name: "sizes", spawn: `world.spawn { x = i % SIDE * 300, y = math.floor(i / SIDE) * 300, vx = 5, body = { radius = 1 + i * 7 % 140 } }`},
	{name: "resting", setup: onFloor, spawn: `world.spawn { x = i * 40, body = { w = 10, h = 20 } }`},
	{name: "fast", spawn: `world.spawn { y = i * 30, vx = 3000, body = { radius = 5, fast = true } }`},
	{name: "movers", setup: onFloor, spawn: `mover.add(world.spawn { x = i * 40, vx = 20, body = { type = "kinematic", w = 10, h = 20 } })`},
	{name: "ray", spawn: inColumn, each: `physics.ray(e.x, e.y + 10, e.x, e.y + 1e6)`},
	{name: "cast", spawn: inSquare, each: `physics.cast({ w = 4, h = 4 }, e.x + 10, e.y, e.x + 1e6, e.y)`},
	{name: "nearest", spawn: inSquare, each: `physics.nearest(e.x + 10, e.y, 1e6)`},
	{name: "in_circle", spawn: inSquare, each: `physics.in_circle(e.x, e.y, 40)`},
	{name: "touching", setup: onFloor, spawn: `world.spawn { x = i * 40, body = { w = 10, h = 20 } }`, each: `e:touching()`},
	{name: "first", spawn: `world.spawn { tags = { "a" } }`, each: `world.first("a"):destroy() world.spawn { tags = { "a" } }`},
}

// medianTick returns the time of a tick with a count of bodies, in seconds.
func (g growthScene) medianTick(b *testing.B, count int) float64 {
	source := fmt.Sprintf("local N = %d local SIDE = math.ceil(N ^ 0.5)\non('start', function() %s for i = 1, N do %s end end)\n", count, g.setup, g.spawn)
	if g.each != "" {
		source += fmt.Sprintf("on('update', function() for _, e in ipairs(world.all()) do %s end end)", g.each)
	}
	s := testkit.Start(b, testkit.Files{"main.lua": source}.Write(b, b.TempDir()), "", session.Options{})
	testkit.Idle(b, s, 10)
	var times []float64
	for range 31 {
		began := time.Now()
		testkit.Idle(b, s, 1)
		times = append(times, time.Since(began).Seconds())
	}
	slices.Sort(times)
	return times[len(times)/2]
}

// BenchmarkGrowth reports how many times longer a tick takes with 5,000 bodies than with 500.
func BenchmarkGrowth(b *testing.B) {
	for _, scene := range growthScenes {
		b.Run(scene.name, func(b *testing.B) {
			for b.Loop() {
				few, many := scene.medianTick(b, 500), scene.medianTick(b, 5000)
				b.ReportMetric(many/few, "times")
				b.ReportMetric(many*1000, "ms/tick")
			}
		})
	}
}

package sim_test

import (
	"math"
	"runtime"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

// The games of `perigee bench`, here so that they can be profiled.
func BenchmarkWorkload(b *testing.B) {
	for _, name := range []string{"sprites", "battle", "physics", "loop"} {
		b.Run(name, func(b *testing.B) {
			s := testkit.Start(b, "bench/"+name, "", session.Options{Seed: 1})
			testkit.Idle(b, s, 120)
			var list drawlist.List
			for b.Loop() {
				if s.Step(input.Frame{}); name == "sprites" {
					s.Scene(1).Finish(&list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
				}
			}
		})
	}
}

func TestASteadyTickWithNoLuaAllocatesNothing(t *testing.T) {
	for name, count := range map[string]string{"sprites": "20000", "physics": "300"} {
		s := testkit.Start(t, "bench/"+name, "", session.Options{Choices: session.Choices{Sets: map[string]string{"count": count}}})
		testkit.Idle(t, s, 300)
		if allocations := testing.AllocsPerRun(50, func() { s.Now.Runtime.Step(input.Frame{}) }); allocations != 0 {
			t.Errorf("%s: %v allocations a tick", name, allocations)
		}
	}
}

// Splitting loops among cores changes neither the game nor the picture, and a crowd draws what single sprites would.
func TestCoresChangeNothing(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var hashes []uint64
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		s := testkit.Start(t, "bench/sprites", "", session.Options{Choices: session.Choices{Sets: map[string]string{"count": "20000"}}})
		testkit.Idle(t, s, 30)
		testkit.Eval(t, s, `camera.x = 900 for i, e in ipairs(world.all()) do e.angle, e.flip_x, e.hidden, e.color = i % 3 * 20, i % 5 == 0, i % 7 == 0, "#ff8000c0" end`)
		hashes = append(hashes, s.Snapshot().Hash())
		var crowd, single drawlist.List
		scene := s.Scene(1)
		scene.Finish(&crowd, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
		single.Reset(crowd.Size, 1, s.Now.Sim.Catalog)
		single.View = scene.WorldView()
		for _, e := range s.Now.Sim.World.All() {
			if e.Visible() {
				single.Add(&e.Look, e.X, e.Y, e.Angle)
			}
		}
		if !slices.EqualFunc(crowd.Vertices, single.Vertices, func(a, b drawlist.Vertex) bool {
			near := math.Abs(float64(a.X-b.X))+math.Abs(float64(a.Y-b.Y)) < 1e-3
			a.X, a.Y = b.X, b.Y
			return near && a == b
		}) || len(crowd.Batches) != 1 {
			t.Errorf("on %d cores the crowd has %d vertices in %d batches, and single sprites %d", cores, len(crowd.Vertices), len(crowd.Batches), len(single.Vertices))
		}
	}
	if hashes[0] != hashes[1] {
		t.Error("the hash depends on the number of cores")
	}
}

// Worlds large enough for lanes of bodies and for searches on several cores go on the same from a save, on any number of cores.
func TestLargeWorldsGoOnExactly(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, count := range map[string]string{"physics": "4000", "battle": "50000"} {
		var hashes []uint64
		for _, cores := range []int{1, 4} {
			runtime.GOMAXPROCS(cores)
			s := testkit.Start(t, "bench/"+name, "", session.Options{Choices: session.Choices{Sets: map[string]string{"count": count, "same_density": "true"}}})
			if testkit.Idle(t, s, 40); cores > 1 {
				s.Rewind(10)
				testkit.Idle(t, s, 10)
			}
			hashes = append(hashes, s.Snapshot().Hash())
		}
		if hashes[0] != hashes[1] {
			t.Errorf("%s: the hashes are %x", name, hashes)
		}
	}
}

// BenchmarkLargeKeyframe is the longest pause that a large world has.
func BenchmarkLargeKeyframe(b *testing.B) {
	for _, name := range []string{"sprites", "battle", "physics"} {
		b.Run(name, func(b *testing.B) {
			s := testkit.Start(b, "bench/"+name, "", session.Options{Seed: 1})
			testkit.Idle(b, s, 120)
			for b.Loop() {
				s.Snapshot().Hash()
			}
		})
	}
}

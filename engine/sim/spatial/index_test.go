package spatial_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/base/geom"
	"perigee/engine/sim/event"
	"perigee/engine/sim/spatial"
	"perigee/engine/sim/world"
)

func plainSearch(w *world.World, q *spatial.Query) (found []*world.Entity) {
	squared := func(e *world.Entity) float64 { return math.Pow(e.X-q.At.X, 2) + math.Pow(e.Y-q.At.Y, 2) }
	for _, e := range w.All() {
		if e.Alive() && e != q.Ignore && e.HasTag(q.Tag) && !e.HasTag(q.Without) && squared(e) <= q.Radius*q.Radius {
			found = append(found, e)
		}
	}
	slices.SortStableFunc(found, func(a, b *world.Entity) int { return cmp.Compare(squared(a), squared(b)) })
	return found
}

func TestSearchesAgreeWithLookingAtEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := geom.Rand(rapid.Uint64().Draw(t, "seed"))
		pick := func(n int) int { return int(random.Between(0, float64(n))) }
		// Whole coordinates in a small field make ties, and points exactly on the circle, common.
		width, height := rapid.SampledFrom([]int{1, 12, 900}).Draw(t, "width"), rapid.SampledFrom([]int{1, 12, 900}).Draw(t, "height")
		place := func() (x, y float64) {
			if pick(50) == 0 {
				return -1e7, 1e6
			}
			return float64(pick(width)), float64(pick(height))
		}
		w := world.New()
		index := spatial.NewIndex(w)
		spawn := func() {
			e := w.Spawn("")
			w.SetTag(e, "a", true)
			e.X, e.Y = place()
			w.Moved(e)
		}
		for range rapid.SampledFrom([]int{1, 30, 300}).Draw(t, "count") {
			spawn()
		}
		for range 300 {
			switch e := w.All()[pick(len(w.All()))]; pick(7) {
			case 0:
				spawn()
			case 1:
				w.Destroy(e)
			case 2:
				w.SetTag(e, []string{"a", "b"}[pick(2)], pick(2) == 0)
			default:
				e.X, e.Y = place()
				w.Moved(e)
			}
			if pick(200) == 0 {
				index.Forget()
			}
			q := &spatial.Query{Filter: &spatial.Filter{Tag: "a", Without: []string{"", "b"}[pick(2)]}, Ignore: w.All()[pick(len(w.All()))]}
			q.At.X, q.At.Y = place()
			q.Radius = []float64{0, 1, 5, 60, 1e12}[pick(5)]
			want := plainSearch(w, q)
			if got := index.InRange(q); !slices.EqualFunc(got, want, func(f spatial.Found, e *world.Entity) bool { return f.Entity == e }) {
				t.Fatalf("%d in range, want %d, or another order", len(got), len(want))
			}
			if got := index.Nearest(q).Entity; got != append(want, nil)[0] {
				t.Fatalf("the nearest is %v, want the first of %v", got, want)
			}
		}
	})
}

// crowd returns one tick of two moving teams in which everyone watches for the other team, and watches again at once.
func crowd(t testing.TB, count int, delay float64) (tick func() (events int)) {
	w, queue, random := world.New(), &event.Queue{}, geom.Rand(1)
	watches := spatial.NewWatches(w, queue)
	teams := []string{"a", "b"}
	watch := func(e *world.Entity) {
		watches.Start(e, &spatial.Watch{Radius: 60, Filter: spatial.Filter{Tag: teams[1-e.ID%2]}, Event: "seen"}, random.Between(0, delay))
	}
	for range count {
		e := w.Spawn("")
		e.X, e.Y, e.VX, e.VY = random.Between(0, 4000), random.Between(0, 4000), random.Between(-4, 4), random.Between(-4, 4)
		w.SetTag(e, teams[e.ID%2], true)
		watch(e)
	}
	return func() (events int) {
		w.Move(1.0 / 60)
		watches.Forget()
		watches.Step(1)
		for e, more := queue.Pop(); more; e, more = queue.Pop() {
			watch(e.Subject)
			events++
		}
		return events
	}
}

func TestWatchingAllocatesNothing(t *testing.T) {
	tick := crowd(t, 10_000, 0)
	if events := tick(); events < 9000 {
		t.Fatalf("only %d of the crowd saw anyone", events)
	}
	if allocations := testing.AllocsPerRun(10, func() { tick() }); allocations > 0 {
		t.Fatalf("%v allocations in a tick", allocations)
	}
}

func BenchmarkWatches(b *testing.B) {
	for name, delay := range map[string]float64{"every_tick": 0, "after_a_delay": 2.8} {
		b.Run(name, func(b *testing.B) {
			tick := crowd(b, 10_000, delay)
			b.ReportAllocs()
			for b.Loop() {
				tick()
			}
		})
	}
}

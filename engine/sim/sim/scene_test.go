package sim_test

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

func startCrowd(t testing.TB, sets map[string]string) *session.Session {
	s := testkit.Start(t, "bench/crowd", "", session.Options{Choices: session.Choices{Sets: sets}})
	testkit.Idle(t, s, 1)
	return s
}

func finish(s *session.Session, list *drawlist.List) {
	s.Scene(0.5).Finish(list, sim.Picture{Scale: 1, Effects: &fx.Effects{}})
}

func TestMixedSheetsSortedByYAreOneBatch(t *testing.T) {
	list := drawlist.List{Pages: drawlist.NewPages()}
	finish(startCrowd(t, map[string]string{"count": "5000"}), &list)
	if len(list.Batches) != 1 || len(list.Vertices) != 4*5000 {
		t.Errorf("%d batches hold %d vertices", len(list.Batches), len(list.Vertices))
	}
}

// The scene keeps what it works out from each look. Whatever changes a look, and on any number of cores,
// a frame must be what sorting the entities and adding them one by one would give.
func TestAFrameIsItsEntitiesAddedOneByOne(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var hashes []uint64
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		s := testkit.Start(t, "testdata/games/restless", "", session.Options{Seed: 1})
		got := drawlist.List{Pages: drawlist.NewPages()}
		for tick := range testkit.Rounds(12, 200) {
			testkit.Idle(t, s, 1)
			if tick == 8 {
				got.Pages = drawlist.NewPages()
			}
			finish(s, &got)
			if difference := compareFrames(&got, oneByOne(s.Now.Sim, &got)); difference != "" {
				t.Fatalf("on %d cores, at tick %d: %s", cores, tick, difference)
			}
		}
		hashes = append(hashes, s.Snapshot().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("the hash depends on the number of cores")
	}
}

func oneByOne(s *sim.Sim, like *drawlist.List) *drawlist.List {
	layerOf := func(e *world.Entity) sim.Layer {
		if e.Screen {
			return sim.Layer{Order: math.Inf(1), Screen: true}
		}
		return s.Layers[cmp.Or(e.Layer, "ground")]
	}
	depth := func(e *world.Entity) []float64 {
		if layerOf(e).SortByY {
			return []float64{layerOf(e).Order, e.Order, e.Y}
		}
		return []float64{layerOf(e).Order, e.Order, 0}
	}
	list := &drawlist.List{Pages: like.Pages, FlashScale: 1}
	list.Reset(like.Size, 1, s.Catalog)
	for _, e := range slices.SortedStableFunc(slices.Values(s.World.All()), func(a, b *world.Entity) int { return slices.Compare(depth(a), depth(b)) }) {
		if e.Visible() && !layerOf(e).Hidden {
			pose := e.Between(0.5)
			list.View = s.Scene().View(layerOf(e))
			list.Add(e.Shown(), pose.X, pose.Y, pose.Angle)
		}
	}
	return list
}

type drawnQuad struct {
	drawlist.Material
	corners [4]drawlist.Vertex
}

// quadsOf lists in order the quads that reach onto the target. Culling may keep others that are near it.
func quadsOf(list *drawlist.List) (quads []drawnQuad) {
	for _, batch := range list.Batches {
		for q := range slices.Chunk(list.Vertices[batch.First:batch.End], 4) {
			left, right := min(q[0].X, q[1].X, q[2].X, q[3].X), max(q[0].X, q[1].X, q[2].X, q[3].X)
			top, bottom := min(q[0].Y, q[1].Y, q[2].Y, q[3].Y), max(q[0].Y, q[1].Y, q[2].Y, q[3].Y)
			if right > 0.01 && bottom > 0.01 && float64(left) < list.Size.X-0.01 && float64(top) < list.Size.Y-0.01 {
				quads = append(quads, drawnQuad{batch.Material, [4]drawlist.Vertex(q)})
			}
		}
	}
	return quads
}

// nudge allows for the rounding of a stamp's numbers.
func nudge(got *float32, want, by float32) {
	if max(*got-want, want-*got) < by {
		*got = want
	}
}

func compareFrames(gotList, wantList *drawlist.List) string {
	got, want := quadsOf(gotList), quadsOf(wantList)
	for i := range min(len(got), len(want)) {
		// A float32 has 24 bits, so a quad that is over 25,000 pixels across cannot be right to a hundredth of one.
		first, last := want[i].corners[0], want[i].corners[3]
		rounding := max(0.01, 4e-7*float32(math.Hypot(float64(last.X-first.X), float64(last.Y-first.Y))))
		for k := range 4 {
			a, b := &got[i].corners[k], want[i].corners[k]
			nudge(&a.X, b.X, rounding)
			nudge(&a.Y, b.Y, rounding)
			for channel := range 4 {
				nudge(&a.Color[channel], b.Color[channel], 1e-4)
			}
		}
		nudge(&got[i].Flash, want[i].Flash, 1.0/255)
		if got[i] != want[i] {
			return fmt.Sprintf("quad %d is\n%v, not\n%v", i, got[i], want[i])
		}
	}
	if len(got) != len(want) || len(got) < 1000 {
		return fmt.Sprintf("%d quads are drawn, of %d", len(got), len(want))
	}
	return ""
}

// BenchmarkOutOfView is a frame of 100,000 animated entities, none of which is in view.
func BenchmarkOutOfView(b *testing.B) {
	s := startCrowd(b, map[string]string{"count": "100000"})
	testkit.Eval(b, s, "camera.x = -5000 camera.snap()")
	var list drawlist.List
	for b.Loop() {
		b.StopTimer()
		testkit.Idle(b, s, 1)
		b.StartTimer()
		finish(s, &list)
	}
}

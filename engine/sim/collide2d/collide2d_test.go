package collide2d

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
)

// randomHull is a circle, a line or a polygon of up to 200 corners. Half lie on whole numbers, where sides are parallel and corners meet.
func randomHull(random *rand.Rand) Hull {
	whole := func(limit int) float64 { return float64(random.IntN(limit)) }
	at := vec{X: whole(12), Y: whole(12)}
	h := Hull{Radius: whole(2) * whole(4)}
	switch random.IntN(5) {
	case 0:
		h.Points = []vec{at}
	case 1:
		h.Points = []vec{at, at.Add(vec{X: 1 + whole(6)}.Rotate(45 * whole(8)))}
	case 2:
		size := vec{X: 1 + whole(6), Y: 1 + whole(6)}
		h.Points = []vec{at, at.Add(vec{X: size.X}), at.Add(size), at.Add(vec{Y: size.Y})}
	default:
		corners, radius, angle := []int{3, 4, 7, 200}[random.IntN(4)], 1+whole(6), 15*whole(24)
		for i := range corners {
			h.Points = append(h.Points, at.Add(vec{X: radius}.Rotate(angle+360*float64(i)/float64(corners))))
		}
	}
	return h
}

func shifted(h Hull, by vec) Hull {
	moved := Hull{Radius: h.Radius}
	for _, p := range h.Points {
		moved.Points = append(moved.Points, p.Add(by))
	}
	return moved
}

func TestTheGapIsTheWidestSeparationInAnyDirection(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var tester Tester
	for range 3000 {
		a, b := randomHull(random), randomHull(random)
		separation := func(direction vec) float64 { return -b.Reach(direction.Scale(-1)) - a.Reach(direction) }
		gap, normal := tester.Gap(a, b)
		if math.Abs(normal.Length()-1) > 1e-9 || math.Abs(separation(normal)-gap) > 1e-7 {
			t.Fatalf("%v and %v have a gap of %v along %v, where they are %v apart", a, b, gap, normal, separation(normal))
		}
		for angle := 0.0; angle < 360; angle += 7.5 {
			if wider := separation(vec{X: 1}.Rotate(angle)); wider > gap+1e-7 {
				t.Fatalf("%v and %v have a gap of %v, but of %v at %v degrees", a, b, gap, wider, angle)
			}
		}
		var contact Contact
		if gap < -1e-7 && !(tester.Collide(a, b, &contact) && math.Abs(contact.Depth()+gap) < 1e-6) {
			t.Fatalf("%v and %v overlap by %v, and have the contact %v", a, b, -gap, contact)
		}
	}
}

func TestACastStopsAtTheFirstTouch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	var tester Tester
	for range 3000 {
		fixed, moving := randomHull(random), randomHull(random)
		move := vec{X: float64(random.IntN(41) - 20), Y: float64(random.IntN(41) - 20)}
		hit, found := tester.Cast(fixed, moving, move)
		if found && math.Abs(hit.Normal.Length()-1) > 1e-9 {
			t.Fatalf("%v cast by %v at %v gives %v", moving, move, fixed, hit)
		}
		free := 1.0
		if found && hit.Start != Leaving {
			free = hit.Fraction
			if gap, _ := tester.Gap(fixed, shifted(moving, move.Scale(free))); gap > 1e-5 {
				t.Fatalf("%v cast by %v at %v stops %v short", moving, move, fixed, gap)
			}
		}
		for part := 0.0; part < free; part += 0.1 {
			if gap, _ := tester.Gap(fixed, shifted(moving, move.Scale(part))); gap < -1e-4 {
				t.Fatalf("%v cast by %v at %v gives %v, but overlaps by %v at %v", moving, move, fixed, hit, -gap, part)
			}
		}
	}
}

func TestConvexPartsFillTheirOutline(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for round := range 300 {
		var outline []vec
		count := 4 + random.IntN(40)
		for i := range count {
			if round%2 == 0 { // a star
				outline = append(outline, vec{X: 5 + 50*random.Float64()}.Rotate(360*float64(i)/float64(count)))
			} else { // a skyline, with many points in line
				height := float64(1 + random.IntN(3))
				outline = append(outline, vec{X: float64(i), Y: height}, vec{X: float64(i + 1), Y: height})
			}
		}
		if round%2 == 1 {
			outline = append(outline, vec{X: float64(count)}, vec{})
		}
		parts, err := Convex(Simplify(outline))
		if err != nil {
			t.Fatalf("%v: %v", outline, err)
		}
		area := 0.0
		for _, part := range parts {
			area += Area(part)
			for i := range part {
				if turn(part[i], part[(i+1)%len(part)], part[(i+2)%len(part)]) <= 0 {
					t.Fatalf("the part %v is not convex", part)
				}
			}
		}
		if math.Abs(area-math.Abs(Area(outline))) > 1e-6 {
			t.Fatalf("the parts of %v have an area of %v, not %v", outline, area, Area(outline))
		}
	}
	if _, err := Convex([]vec{{}, {X: 9, Y: 9}, {X: 9}, {Y: 5}}); err != ErrCrossed {
		t.Errorf("a bow tie gives %v", err)
	}
}

func TestTheIndexFindsWhatALookAtEveryEntryFinds(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	randomBox := func() Box {
		low := vec{X: float64(random.IntN(300)), Y: float64(random.IntN(300))}
		return Box{low, low.Add(vec{X: float64(random.IntN(1 << random.IntN(8))), Y: float64(random.IntN(20))})}
	}
	var index Index[int]
	entries, in := make([]Entry[int], 300), make([]bool, 300)
	for round := range 3000 {
		i := random.IntN(len(entries))
		switch {
		case !in[i]:
			entries[i], in[i] = Entry[int]{Box: randomBox(), Groups: Groups{Is: 1 << random.IntN(2), Collides: 3}, Item: i}, true
			index.Add(&entries[i])
		case round%50 == 0:
			for k := range entries {
				entries[k].Box = entries[k].Box.Shift(vec{X: float64(random.IntN(41) - 20)})
				entries[k].Show(&entries[k].Box)
			}
			index.Refit()
		case round/500%2 == 0:
			entries[i].Box = randomBox()
			index.Update(&entries[i])
		default:
			index.Remove(&entries[i])
			in[i] = false
		}
		if round%7 != 0 {
			continue
		}
		box := randomBox()
		var want, got []int
		nearest, pairs := math.MaxFloat64, 0
		for k := range entries {
			if in[k] && entries[k].Is == 1 {
				nearest = min(nearest, entries[k].Box.Distance(box.Low))
				if entries[k].Box.Meets(&box) {
					want = append(want, k)
				}
			}
			for other := range k {
				if in[k] && in[other] && entries[k].Box.Meets(&entries[other].Box) {
					pairs++
				}
			}
		}
		index.Overlaps(box, Wanted{Is: 1}, func(k int) { got = append(got, k) })
		slices.Sort(got)
		index.Pairs(func(_, _ int, _ bool) bool { pairs--; return true })
		found := index.Nearest(Wanted{Is: 1}, math.Inf(1), func(b *Box) float64 { return b.Distance(box.Low) }, func(_ int, d float64) float64 { return d })
		if !slices.Equal(got, want) || pairs != 0 || found != nearest {
			t.Fatalf("round %d: found %v for %v, missed %d pairs, and found a distance of %v for %v", round, got, want, pairs, found, nearest)
		}
	}
}

// The boxes that a search measures are counted, so no time is taken.
func TestSearchesStayShortInAnyArrangement(t *testing.T) {
	for name, place := range map[string]func(i int) Box{
		"a column":    func(i int) Box { return Around(vec{Y: float64(i) * 30}, 5) },
		"a diagonal":  func(i int) Box { return Around(vec{X: float64(i) * 30, Y: float64(i) * 30}, 5) },
		"two far off": func(i int) Box { return Around(vec{X: float64(i%2)*1e9 + float64(i%100)*3, Y: float64(i/100) * 3}, 1) },
		"widening":    func(i int) Box { return Around(vec{X: math.Pow(1.05, float64(i))}, 0.01) },
		"planks": func(i int) Box {
			low := vec{X: float64(i * 7919 % 5000), Y: float64(i) * 2}
			return Box{low, low.Add(vec{X: 1e5, Y: 1})}
		},
	} {
		var index Index[int]
		entries, measured := make([]Entry[int], 10_000), 0
		for i := range entries {
			entries[i] = Entry[int]{Box: place(i), Groups: Groups{Is: 1}}
			index.Add(&entries[i])
			point := place(i / 2).Low
			index.Nearest(Wanted{Is: 1}, 0, func(b *Box) float64 { measured++; return b.Distance(point) }, func(int, float64) float64 { return 0 })
		}
		if each := measured / len(entries); each > 50 {
			t.Errorf("in %s, a search measures %d boxes", name, each)
		}
	}
}

// Nodes that overlap are what makes a search for pairs dear.
func TestNoTwoChildrenOverlapInALattice(t *testing.T) {
	for _, rows := range []int{4, 25, 40, 63} {
		var index Index[int]
		entries := make([]Entry[int], 100*rows)
		for i := range entries {
			entries[i].Box = Around(vec{X: float64(i%100) * 50, Y: float64(i/100) * 50}, 3)
			index.Add(&entries[i])
		}
		index.settle()
		nodes := index.trees[len(index.trees)-1].nodes
		for i := 2; i < len(nodes); i += 2 {
			if nodes[i].box.Meets(&nodes[i+1].box) {
				t.Fatalf("with %d rows, %v overlaps %v", rows, nodes[i].box, nodes[i+1].box)
			}
		}
	}
}

// A tree that is kept after its entries have changed places has nodes that all overlap.
func TestATreeOutlastsADriftButNotAShuffle(t *testing.T) {
	const count = 2000
	kept := func(moved func(i int) vec) bool {
		var index Index[int]
		entries := make([]Entry[int], count)
		for i := range entries {
			entries[i].Box = Around(vec{X: float64(i) * 30}, 5)
			index.Add(&entries[i])
		}
		index.settle()
		for i := range entries {
			entries[i].Box = Around(moved(i), 5)
			entries[i].Show(&entries[i].Box)
		}
		index.Refit()
		return len(index.waiting) == 0
	}
	if !kept(func(i int) vec { return vec{X: float64(i) * 30, Y: float64(i%2) * 40} }) {
		t.Error("the tree was dropped after a small move")
	}
	if kept(func(i int) vec { return vec{X: float64(i*7919%count) * 30} }) {
		t.Error("the tree was kept after a shuffle")
	}
}

// The heap is too dense for a part of a shared search to keep its pairs.
func TestALargeIndexVisitsEachPairOnce(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	const row = 3 * forksInGrain
	for _, heap := range []int{0, 500} {
		var index Index[int]
		entries := make([]Entry[int], row+heap)
		for i := range entries {
			entries[i] = Entry[int]{Box: Around(vec{X: -100}, 1), Groups: Groups{Is: 1, Collides: 1}, Item: i}
			if i < row {
				entries[i].Box = Around(vec{X: float64(i) * 10}, 6)
			}
			index.Add(&entries[i])
		}
		seen := map[[2]int]bool{}
		index.Pairs(func(a, b int, meet bool) bool {
			key := [2]int{min(a, b), max(a, b)}
			if seen[key] || !meet || !entries[a].Box.Meets(&entries[b].Box) {
				t.Fatalf("%v is visited twice, or does not meet", key)
			}
			seen[key] = true
			return true
		})
		if want := row - 1 + heap*(heap-1)/2; len(seen) != want {
			t.Errorf("with a heap of %d there are %d pairs, not %d", heap, len(seen), want)
		}
		visits := 0
		if index.Pairs(func(int, int, bool) bool { visits++; return visits < 5 }) || visits != 5 {
			t.Errorf("a search that was stopped at 5 made %d visits", visits)
		}
	}
}

package tiles_test

import (
	"runtime"
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/session/session"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/tiles"
)

func TestLua(t *testing.T) { testkit.LuaTests(t, "testdata/games") }

func start(t *testing.T, main string) *session.Session {
	folder := testkit.Files{"main.lua": main, "sheet.png": testkit.PatternPNG(64*8, 8, 0)}.Write(t, t.TempDir())
	s := testkit.Start(t, folder, "", testkit.NoNotices(t))
	testkit.Idle(t, s, 1)
	return s
}

func TestKeyframesShareWhatHasNotChanged(t *testing.T) {
	s := start(t, `
		on("start", function() state.map = grid.new(1000, 1000):scatter(1, 0.5, 1):scatter(200, 0.1, 2) end)
		on("update", function() for _ = 1, 100 do state.map:set(math.random(0, 999), math.random(0, 999), 3) end end)`)
	testkit.Idle(t, s, 119)
	whole, before, hash := s.Snapshot().Size(), s.HistoryBytes(), s.Snapshot().Hash()
	testkit.Idle(t, s, 300)
	if each := (s.HistoryBytes() - before) / 5; each > whole/2 || 90*each > 64<<20 {
		t.Errorf("each keyframe adds %d bytes, and a whole one has %d", each, whole)
	}
	if s.Rewind(300); s.Snapshot().Hash() != hash {
		t.Error("the rewind gave another world")
	}
}

func TestGridsThatNothingRefersToAreFreed(t *testing.T) {
	s := start(t, `on("update", function()
		state.map = grid.new(500, 500, game.tick)
		state.map:show({ tiles = { "#fff" } }):destroy()
		state.map:solid():destroy()
		local unit = world.spawn {}
		steer.flow(unit, state.map, 1, { separation = 1 })
		unit:destroy()
	end)`)
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	before := heap()
	testkit.Idle(t, s, 70)
	if grown := heap() - before; grown > 40<<20 || len(s.Snapshot().Objects) != 1 {
		t.Errorf("70 grids of 2 MB left %d bytes, and %d are saved", grown, len(s.Snapshot().Objects))
	}
}

func TestAModPaysForItsOwnGridWork(t *testing.T) {
	for call, want := range map[string]string{
		"grid.new(5000, 5000)":                                    "limits.grid_cells",
		"while true do g:path(0, 0, 99, 99) end":                  "limits.work",
		"while true do g:flow({ 0, 0 }, { diagonal = true }) end": "limits.work",
		"while true do g:sight(50, 50, 1e9) end":                  "limits.work",
		"while true do g:noise { octaves = 16 } end":              "limits.work",
		"while true do g:flood(0, 0, 1 - g:get(0, 0)) end":        "limits.work",
	} {
		mod := testkit.Files{"m/main.lua": `on("update", function() local g = grid.new(100, 100) ` + call + " end)"}
		m := testkit.StartLimited(t, "[limits]\nwork = 200_000", "", mod)
		testkit.Idle(t, m.Session, 2)
		m.WantNotice("the mod m is stopped", want)
	}
}

// frames returns the frame of each quad that is drawn from sheet.png.
func frames(s *session.Session) (drawn []int) {
	for quad := range slices.Chunk(testkit.DrawnFrame(s).Vertices, 4) {
		drawn = append(drawn, int(quad[0].U)/8)
	}
	return drawn
}

func TestAutomaticTilesFollowTheirNeighbours(t *testing.T) {
	blob := func(sum int) int { return slices.Index(tiles.BlobSums, sum) }
	for auto, want := range map[string][]int{
		"none": {0, 0, 0, 0, 0},
		// The cells are a square of four, and one more to the right of its top.
		"sides": {1 + 2, 1 + 2 + 4, 4, 1 + 8, 4 + 8},
		"blob":  {blob(1 + 2 + 16), blob(1 + 2 + 4 + 32), blob(4), blob(1 + 8 + 128), blob(4 + 8 + 64)},
	} {
		s := start(t, `define("sheet", "s", { image = "sheet.png", w = 8, h = 8 })
			on("start", function() grid.from_text(".....\n.###.\n.##..\n....."):show { sheet = "s", tiles = { { frame = 0, auto = "`+auto+`" } } } end)`)
		if got := frames(s); !slices.Equal(got, want) || len(tiles.BlobSums) != 47 {
			t.Errorf("%s drew %v, want %v", auto, got, want)
		}
	}
}

func TestOnlyWhatIsInViewAndNotHiddenByFogIsDrawn(t *testing.T) {
	s := start(t, `on("start", function()
		state.fog = grid.new(1000, 1000, 1)
		grid.new(1000, 1000, 1):show { tiles = { "#fff" }, fog = state.fog, shades = { [0] = "#0000", [2] = "#800000" } }
	end)`)
	if quads := len(frames(s)); quads < 80*45 || quads > 81*46 {
		t.Errorf("a view of 80x45 cells drew %d", quads)
	}
	testkit.Eval(t, s, "state.fog:fill(0):set(3, 2, 2)")
	drawn := testkit.DrawnFrame(s).Vertices
	if len(drawn) != 4 || drawn[0].X != 48 || drawn[0].Y != 32 || drawn[0].Color != geom.Color(0x800000ff).Premultiplied(1) {
		t.Errorf("one shaded cell drew %v", drawn)
	}
}

func TestTinyCellsAreDrawnAsFewerLargerOnes(t *testing.T) {
	s := start(t, `on("start", function() grid.new(1001, 1001, 1):place({ size = 0.5 }):show { tiles = { "#fff" } } end)`)
	drawn := testkit.DrawnFrame(s).Vertices
	if last := drawn[len(drawn)-1]; len(drawn) != 4*251*251 || last.X != 500.5 || last.Y != 500.5 {
		t.Errorf("%d quads end at %v, %v", len(drawn)/4, last.X, last.Y)
	}
}

func TestTheOutlineOfSolidCellsHasNoInnerEdges(t *testing.T) {
	s := start(t, `on("start", function() grid.from_text("2###\n####"):place({ size = 10 }):solid { tiles = { [2] = "slope_up" } } end)`)
	var edges [][2]geom.Vec
	sim.Physics.Of(s.Now.Sim).CellEdges(geom.Rect{W: 100, H: 100}, func(e physics.CellEdge) { edges = append(edges, [2]geom.Vec{e.From, e.To}) })
	want := [][2]geom.Vec{{{Y: 10}, {X: 10}}, {{X: 10}, {X: 40}}, {{X: 40}, {X: 40, Y: 20}}, {{X: 40, Y: 20}, {Y: 20}}, {{Y: 20}, {Y: 10}}}
	if !slices.Equal(edges, want) {
		t.Errorf("got %v", edges)
	}
}

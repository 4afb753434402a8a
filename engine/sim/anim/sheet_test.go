package anim_test

import (
	"fmt"
	"testing"

	"perigee/engine/app/testkit"
	ase "perigee/engine/content/aseprite/asetest"
)

// swordsman has three frames, its pivot at its feet, and a blade in its second frame only.
func swordsman(hitFrame int) string {
	frames := [][][]byte{{
		ase.Layer{}.Chunk(), ase.Tag("swing", 0, 2, 0, 1), ase.Tag("idle", 2, 2, 0, 0),
		ase.Slice("pivot", [7]int32{0, 0, 0, 1, 1, 8, 16}), ase.Slice("blade", [7]int32{1, 10, 4, 6, 2, 6, 1}, [7]int32{2}),
	}, nil, nil}
	frames[hitFrame] = append(frames[hitFrame], ase.Cel{}.Pixels(1, 2, 3, 255), ase.Note("hit, shout"))
	return string(ase.File(16, 16, 32, ase.Frame(50, frames[0]...), ase.Frame(200, frames[1]...), ase.Frame(100, frames[2]...)))
}

const listener = `
state.heard = ""
on("clip_event", function(e, name) state.heard = state.heard .. name .. e.frame .. " " end)
on("clip_finished", function() state.heard = state.heard .. "end " end)
function joined(...) return table.concat({ ... }, " ") end`

func TestAnAsepriteFileGivesClipsEventsAndBoxesAndReloads(t *testing.T) {
	m := testkit.StartLimited(t, "", listener, testkit.Files{"m/a.aseprite": swordsman(1), "m/main.lua": `
		define("sheet", "a", { file = "a.aseprite" })
		define("clip", "late", { sheet = "a", tag = "swing", events = { hit = 2 } })`})
	testkit.Eval(t, m.Session, `state.e = world.spawn { x = 100, y = 100, scale = 2, flip_x = true, clip = "a.swing" }`)
	m.Want(`animation.box(state.e, "blade") == nil`, "true")
	m.Want(`asset.frame("a", "idle") == 2 and asset.frame("a", "swing") == 0 and not asset.frame("a", "none")`, "true")
	testkit.Idle(t, m.Session, 5)
	m.Want(`joined(animation.box(state.e, "blade")) == "84 76 12 4" and joined(animation.point(state.e, "blade")) == "84 78"`, "true")
	heard := func(ticks int, want string) {
		t.Helper()
		testkit.Idle(t, m.Session, ticks)
		m.Want(fmt.Sprintf("state.heard == %q or state.heard", want), "true")
	}
	heard(30, "hit1 shout1 end ")
	m.Want(`animation.point(state.e, "blade") == nil`, "true")
	testkit.Eval(t, m.Session, `state.heard = "" state.e:play("late")`)
	heard(30, "shout1 hit2 end ")

	m.Edit(testkit.Files{"m/a.aseprite": swordsman(2)})
	m.Edit(testkit.Files{"m/a.aseprite": swordsman(0)[:200]})
	m.WantNotice("a.aseprite", "cut short")
	testkit.Eval(t, m.Session, `state.heard = "" state.e:play("a.swing")`)
	heard(30, "hit2 shout2 end ")
}

func TestFramesOfAnAtlasAreDrawnAtTheirOwnSizeAndPivot(t *testing.T) {
	const atlas = `{"frames": {"small": {"frame": {"w": 2, "h": 2}}, "tall": {"frame": {"w": 4, "h": %d}, "pivot": {"x": 0, "y": 1}}}}`
	m := testkit.StartLimited(t, "", "", testkit.Files{"m/a.png": testkit.PatternPNG(8, 8, 0), "m/a.json": fmt.Sprintf(atlas, 6), "m/main.lua": `
		define("sheet", "a", { file = "a.json" })
		define("clip", "grow", { sheet = "a", frames = { "small", "tall" } })
		on("start", function() world.spawn { x = 100, y = 100, clip = "grow" } end)`})
	drawn := func(ticks int, want string) {
		t.Helper()
		testkit.Idle(t, m.Session, ticks)
		quad := testkit.DrawnFrame(m.Session).Vertices
		if got := fmt.Sprint(quad[0].X, quad[0].Y, quad[3].X, quad[3].Y); got != want {
			t.Errorf("drawn at %s, want %s", got, want)
		}
	}
	drawn(1, "99 99 101 101")
	drawn(10, "100 94 104 100")
	m.Want(`select(2, asset.size("a", asset.frame("a", "tall")))`, "6")
	m.Edit(testkit.Files{"m/a.json": fmt.Sprintf(atlas, 8)})
	drawn(1, "100 92 104 100")
	m.Edit(testkit.Files{"m/a.json": fmt.Sprintf(atlas, 9)})
	m.WantNotice("a.json:1", `"tall" lies outside`)
	drawn(1, "100 92 104 100")
}

func TestAClipRunsAcrossTheRowsOfASpacedSheet(t *testing.T) {
	m := testkit.StartLimited(t, "", "", testkit.Files{"m/a.png": testkit.PatternPNG(12, 12, 0), "m/main.lua": `
		define("sheet", "a", { image = "a.png", w = 4, h = 4, margin = 1, spacing = 2 })
		define("clip", "a", { sheet = "a", first = 1, frames = 3 })
		on("start", function() world.spawn { tags = { "a" }, clip = "a" } end)`})
	testkit.Idle(t, m.Session, 8)
	m.Want(`world.all("a")[1].frame`, "2")
	if sheet := m.Now.Sim.Catalog.Sheet("a"); sheet.Frames != 4 || fmt.Sprint(sheet.Frame(2)) != "{1 7 4 4}" {
		t.Errorf("it has %d frames, and the third is %v", sheet.Frames, sheet.Frame(2))
	}
}

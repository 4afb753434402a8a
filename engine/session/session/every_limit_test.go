package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/config"
	"perigee/engine/session/session"
)

// limitCase makes a mod that uses n of something. With its limit lowered, it fits at under and does not at over.
type limitCase struct {
	limit, under, over int
	mod                func(n int) testkit.Files
}

// doing is a mod that runs some Lua at the start, with a number in place of N.
func doing(lua string) func(int) testkit.Files {
	return func(n int) testkit.Files {
		return testkit.Files{"m/main.lua": `on("start", function() ` + strings.ReplaceAll(lua, "N", fmt.Sprint(n)) + " end)"}
	}
}

// holding is a mod with one more file, which some Lua uses.
func holding(name, lua string, content func(n int) string) func(int) testkit.Files {
	return func(n int) testkit.Files { return testkit.Files{"m/main.lua": lua, "m/" + name: content(n)} }
}

// withEmpty adds an empty file to a mod.
func withEmpty(name string, mod func(int) testkit.Files) func(int) testkit.Files {
	return func(n int) testkit.Files {
		files := mod(n)
		files["m/"+name] = ""
		return files
	}
}

func filler(n int) string { return strings.Repeat(" ", n) }

func numbered(n int) testkit.Files {
	all := testkit.Files{"m/main.lua": ""}
	for i := 1; i < n; i++ {
		all[fmt.Sprintf("m/%d.txt", i)] = ""
	}
	return all
}

func limitCases(t *testing.T) map[string]limitCase {
	return map[string]limitCase{
		"work":         {100_000, 90_000, 1e9, doing("local n = 0 for _ = 1, N / 3 do n = 1 end")},
		"engine_work":  {10_000, 10, 30, doing("for i = 1, N do world.spawn { x = i, body = { radius = 99 } } end")},
		"call_depth":   {200, 190, 1e6, doing("local function f(n) return n > 0 and 1 + f(n - 1) or 0 end f(N)")},
		"events":       {100, 100, 101, doing(`for _ = 1, N do emit("e") end`)},
		"string_bytes": {1000, 1000, 1001, doing(`local _ = ("x"):rep(N)`)},
		"entities":     {100, 100, 101, doing("for _ = 1, N do world.spawn {} end")},
		"timers":       {100, 100, 101, doing(`for _ = 1, N do after(9, "e") end`)},
		"tasks":        {100, 100, 101, doing(`for _ = 1, N do task.spawn(function() task.wait_for("e") end) end`)},
		"loops":        {10, 10, 11, withEmpty("a.wav", doing(`for _ = 1, N do audio.play("a.wav", { loop = true }) end`))},
		"lights":       {10, 10, 11, doing("for _ = 1, N do light.add(world.spawn {}, {}) end")},
		"filters":      {10, 10, 11, doing("for _ = 1, N do picture.filter(world.spawn {}, {}) end")},
		"views":        {3, 3, 4, doing("for _ = 1, N do picture.view(world.spawn {}, {}) end")},
		"saves":        {3, 3, 4, doing("for i = 1, N do game.save(i) end")},
		"contacts":     {45, 10, 11, doing("for i = 1, N do world.spawn { x = i, body = { radius = 99 } } end")},
		"state_values": {1000, 990, 1010, doing("for i = 1, N do state[i] = true end")},
		"source_bytes": {1000, 1000, 1001, func(n int) testkit.Files { return testkit.Files{"m/main.lua": filler(n)} }},
		"source_nesting": {20, 20, 21, func(n int) testkit.Files {
			return testkit.Files{"m/main.lua": strings.Repeat("do ", n) + strings.Repeat("end ", n)}
		}},
		"toml_bytes":   {1000, 1000, 1001, holding("tuning.toml", "", filler)},
		"toml_nesting": {4, 4, 5, holding("tuning.toml", "", func(n int) string { return strings.Repeat("a.", n) + "a = 1" })},
		"image_side":   {64, 64, 65, holding("a.png", `asset.size("a.png")`, func(n int) string { return testkit.PatternPNG(1, n, 0) })},
		"atlas_bytes": {1000, 1000, 1001, func(n int) testkit.Files {
			atlas := fmt.Sprintf("%*s", n, `{"frames": [{"frame": {"w": 1, "h": 1}}]}`)
			return testkit.Files{"m/main.lua": `define("sheet", "a", { file = "a.json" })`, "m/a.png": testkit.PatternPNG(1, 1, 0), "m/a.json": atlas}
		}},
		"font_bytes": {1000, 1000, 1001, func(n int) testkit.Files {
			font := "common lineHeight=1 base=1\npage id=0 file=a.png\nchar id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1\n"
			return testkit.Files{"m/main.lua": `define("font", "a", { file = "a.fnt" })`, "m/a.png": testkit.PatternPNG(1, 1, 0), "m/a.fnt": font + filler(n-len(font))}
		}},
		"map_tiles": {1096, 1000, 1001, holding("a.tmx", `on("start", function() tilemap.show("a.tmx") end)`, func(n int) string {
			return fmt.Sprintf(`<map width="%d" height="1" tilewidth="1" tileheight="1"><layer><data encoding="csv">%s0</data></layer></map>`, n, strings.Repeat("0,", n-1))
		})},
		"grid_cells": {1000, 10, 11, doing("for i = 1, N do state[i] = grid.new(10, 10) end")},
		"file_bytes": {100_000, 100_000, 100_001, holding("a.txt", `asset.text("a.txt")`, filler)},
		"files":      {200, 200, 201, numbered},
		"zip_bytes": {1000, 1000, 1001, func(n int) testkit.Files {
			return testkit.Files{"m.zip": testkit.Zipped(t, testkit.Files{"main.lua": filler(n)})}
		}},
		"zip_files": {10, 10, 11, func(n int) testkit.Files { return testkit.Files{"m.zip": testkit.Zipped(t, numbered(n))} }},
	}
}

func TestEachLimitHoldsJustWhereItSays(t *testing.T) {
	cases := limitCases(t)
	for field := range reflect.TypeFor[config.Limits]().Fields() {
		key := field.Tag.Get("toml")
		if key == "seconds" || key == "memory_mb" {
			continue // these are measured, not counted, and have their own tests
		}
		t.Run(key, func(t *testing.T) {
			c, listed := cases[key]
			if !listed {
				t.Fatal("this limit has no case")
			}
			for n, running := range map[int]string{c.under: "m", c.over: ""} {
				m := testkit.StartLimited(t, fmt.Sprintf("[limits]\nseconds = 60\n%s = %d", key, c.limit), testkit.ModdedGame, c.mod(n))
				testkit.Idle(t, m.Session, 2)
				m.Want("state.total", "2")
				if m.WantRunning(running); running == "" {
					m.WantNotice("the mod m is stopped", fmt.Sprintf("limits.%s = %d", key, c.limit))
				}
			}
		})
	}
}

func TestEachFixedLimitHolds(t *testing.T) {
	lines := func(format, between string) func(int) string {
		return func(n int) string {
			parts := make([]string, n)
			for i := range parts {
				parts[i] = strings.NewReplacer("I", fmt.Sprint(i+1), "H", fmt.Sprint(i)).Replace(format)
			}
			return strings.Join(parts, between)
		}
	}
	around := func(before string, middle func(int) string, after string) func(int) testkit.Files {
		return func(n int) testkit.Files { return testkit.Files{"m/main.lua": before + middle(n) + after} }
	}
	for cause, c := range map[string]limitCase{
		"1e12":                {under: 1e12, over: 1e12 + 1, mod: doing("world.spawn { x = N }")},
		"different constants": {under: 3000, over: 12001, mod: around("local _ = {", lines("I.5", ","), "}")},
		"5000 branches":       {under: 1000, over: 5001, mod: around("local x, y = 777 if ", lines("x == I then y = I", " elseif "), " end assert(y == 777)")},
		"nested":              {under: 180, over: 200, mod: doing("local function f(n) if n > 0 then assert(pcall(f, n - 1)) end end f(N)")},
		"extends":             {under: 30, over: 40, mod: around(`define("k", "d0", {}) `, lines(`define("k", "dI", { extends = "dH" })`, " "), "")},
		"categories":          {under: 62, over: 65, mod: doing(`for i = 1, N do world.spawn { x = 9 * i, body = { radius = 1, category = "c" .. i } } end`)},
		"100":                 {under: 100, over: 101, mod: doing("world.speed = N")},
	} {
		t.Run(cause, func(t *testing.T) {
			for n, running := range map[int]string{c.under: "m", c.over: ""} {
				m := testkit.StartLimited(t, "[limits]\nseconds = 60\nwork = 1e8", testkit.ModdedGame, c.mod(n))
				testkit.Idle(t, m.Session, 1)
				if m.WantRunning(running); running == "" {
					m.WantNotice(cause)
				}
			}
		})
	}
}

func TestAMapOfTooManyElementsIsRefusedBeforeItIsParsed(t *testing.T) {
	m := testkit.StartLimited(t, "[limits]\nmap_tiles = 3200", testkit.ModdedGame, testkit.Files{
		"m/main.lua": `on("start", function() tilemap.show("a.tmx") end)`, "m/a.tmx": "<map>" + strings.Repeat("<a/>", 100) + "&cut",
	})
	testkit.Idle(t, m.Session, 1)
	m.WantNotice("a.tmx:1:", "limits.map_tiles")
}

func TestASaveOverTheLimitIsRefusedByIt(t *testing.T) {
	root := testkit.Files{"engine.toml": "[limits]\nfile_bytes = 500"}.Write(t, t.TempDir())
	engine, err := session.NewEngine(nil, os.DirFS(testkit.Checkout), root, filepath.Join(root, "home"))
	testkit.Must(t, err)
	if _, err := engine.ReadSave(relic + ".save"); err == nil || !strings.Contains(err.Error(), "limits.file_bytes = 500") {
		t.Errorf("got %v", err)
	}
}

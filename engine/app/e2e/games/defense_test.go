package games_test

import (
	"strconv"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// pitchedBattle keeps 300 units fighting under the game's own rules, HUD and effects: 25 skirmishes of 12, with the dead replaced.
const pitchedBattle = `
local combat = require("lib.combat")
local PARTY = { "warrior", "warrior", "archer", "archer", "healer", "pyromancer", "goblin", "goblin", "goblin", "wolf", "witch", "ogre" }
state.blows = 0

local function enlist(id, x, y)
  local def = defs.unit[id]
  local from_x, from_y = x + (def.speed and -60 or def.blocks and 0 or 50), y + math.random(-14, 14)
  combat.spawn(def, from_x, from_y, { post_x = x, post_y = y }, def.speed and { x + 90, y })
end

on("start", function()
  require("defense.flow").start(defs.map.meadow)
  require("defense.waves").stop()
  for skirmish = 0, 24 do
    for _, id in ipairs(PARTY) do
      enlist(id, 140 + skirmish % 5 * 240, 90 + math.floor(skirmish / 5) * 125)
    end
  end
end)

local function replace(unit) enlist(unit.def.id, unit.post_x, unit.post_y) end
on("died", replace)
on("keep_hit", function(unit)
  game.state.base_health = 99
  replace(unit)
end)
on("damaged", function() state.blows = state.blows + 1 end)
`

func startBattle(t testing.TB) *session.Session {
	mods := testkit.Files{"battle.lua": pitchedBattle}.Write(t, t.TempDir())
	return testkit.Start(t, "defense", mods, session.Options{Seed: 1, Strict: true, Choices: session.Choices{Sets: map[string]string{"base_health": "99"}}})
}

func blowsStruck(t testing.TB, s *session.Session) float64 {
	if units := testkit.Eval(t, s, `world.count("unit")`); units != "300" {
		t.Fatalf("%s units are fighting", units)
	}
	shown, f := s.Eval("battle", "state.blows")
	if f != nil {
		t.Fatal(f.Detail())
	}
	blows, err := strconv.ParseFloat(shown, 64)
	testkit.Must(t, err)
	return blows
}

// In a long, crowded fight, a blocker and the enemy that it holds always refer to each other, and no unit gets stuck.
func TestDefenseBattleStaysConsistent(t *testing.T) {
	s := startBattle(t)
	rounds := testkit.Rounds(10, 30)
	for range rounds {
		testkit.Idle(t, s, 23)
		testkit.Eval(t, s, `for _, u in ipairs(world.all("unit")) do
			assert(u.hp > 0 and u.hp <= u.max_hp and (u.hp < u.max_hp) == (u.injured == true), "health")
			assert((u.ready and 1 or 0) + (u.locked and 1 or 0) + (u.cooling and 1 or 0) == 1, "not exactly one of ready, locked and cooling")
			assert(not (u.locked or u.blocker) or u.vx == 0 and u.vy == 0, "it moves while held")
			assert(#(u.held or {}) <= (u.blocks or 0), "over capacity")
			for _, enemy in ipairs(u.held or {}) do assert(enemy.blocker == u and not enemy.dead, "a slot is held by mistake") end
			local listed = 0
			for _, enemy in ipairs(u.blocker and u.blocker.held or {}) do listed = listed + (enemy == u and 1 or 0) end
			assert(listed == (u.blocker and 1 or 0), "its blocker does not list it once")
		end`)
	}
	if blows := blowsStruck(t, s); blows < float64(50*rounds) {
		t.Fatalf("only %v blows were struck", blows)
	}
}

// One operation is one tick, keyframes included.
func BenchmarkDefense300Units(b *testing.B) {
	s := startBattle(b)
	testkit.Idle(b, s, 120)
	before := blowsStruck(b, s)
	for b.Loop() {
		testkit.Idle(b, s, 1)
	}
	b.ReportMetric((blowsStruck(b, s)-before)/float64(b.N), "blows/tick")
}

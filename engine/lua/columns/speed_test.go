package columns_test

import (
	"fmt"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// BenchmarkRule times a tick with one rule on 10,000 entities, through world.each and in a Lua loop.
func BenchmarkRule(b *testing.B) {
	const ownFields = `e.heat = e.heat * 0.99 + state.sun if e.heat > 50 then e.hp = e.hp - dt end `
	for _, rule := range []struct{ name, body string }{
		{"engine_fields", `e.vx, e.vy = e.vx + (640 - e.x) * dt, e.vy + (360 - e.y) * dt`},
		{"own_fields", ownFields},
		{"emit_for_none", ownFields + `if e.turn == 100 then emit("hot", e) end`},
		{"emit_1_in_100", ownFields + `if e.turn == 0 then emit("hot", e) end`},
		{"emit_1_in_10", ownFields + `if e.turn % 10 == 0 then emit("hot", e) end`},
		{"emit_1_in_2", ownFields + `if e.turn % 2 == 0 then emit("hot", e) end`},
		{"never_compiled", `e.heat = math.random()`},
	} {
		for _, way := range [][2]string{{"each", `world.each("a", rule)`}, {"loop", `for _, e in ipairs(world.all("a")) do rule(e) end`}} {
			b.Run(rule.name+"/"+way[0], func(b *testing.B) {
				game := testkit.Files{"main.lua": fmt.Sprintf(`state.sun = 1
on("start", function() for i = 1, 10000 do world.spawn { x = i, heat = i %% 70, hp = 100, turn = i %% 100, tags = { "a" } } end end)
on("update", function(dt)
  local function rule(e) %s end
  %s
end)`, rule.body, way[1])}.Write(b, b.TempDir())
				s := testkit.Start(b, game, "", session.Options{})
				testkit.Idle(b, s, 2)
				for b.Loop() {
					testkit.Idle(b, s, 1)
				}
			})
		}
	}
}

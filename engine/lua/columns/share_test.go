package columns_test

import (
	"fmt"
	"runtime"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
)

// Each rule but the first meets something far into the loop that ends the sharing, when other cores are already past it.
const longLoops = `
local function move(e) e.x, e.heat, e.alpha = e.x + e.vx, e.heat * 0.5 + 1, e.heat % 1 if e.heat > 9 then e.vx = 2 end end
RULES = {
  move,
  function(e) move(e) if e.n == 700 then state.seen = { state.last.x, state.last.heat, state.last.alpha } end end,
  function(e) move(e) if e.n == 700 then e.y = state.last.x + state.first.x end end,
  function(e) move(e) if e.n == 700 then e.hidden = true end end,
  function(e) move(e) e.vx = e.vx + 1 if e.n == 700 then e.x = 1e13 end end,
}
function populate(count)
  for n = 1, count do
    state.last = world.spawn { n = n, x = n, vx = math.ceil(-0.5), heat = n % 40, tags = { "thing" } }
    if n == 1 then state.first = state.last end
  end
end
function findings() return state.seen end
function clear() for _, e in ipairs(world.all()) do e:destroy() end end
`

func TestLongLoopsGiveTheSameResultsOnAllCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	count := testkit.Rounds(1500, 20_000)
	game := testkit.Files{"main.lua": longLoops}.Write(t, t.TempDir())
	shared, plain := testkit.Start(t, game, "", session.Options{}), testkit.Start(t, game, "", session.Options{})
	shared.Now.Runtime.Entities.Loops.ShareAll = count < 20_000
	plain.Now.Runtime.Entities.Loops.Plain = true
	compare := func(rule int, work int64) outcome {
		call := fmt.Sprintf(`world.each("thing", RULES[%d])`, rule)
		got, want := try(t, shared, count, call, work), try(t, plain, count, call, work)
		if got != want {
			t.Errorf("rule %d with %d of work\nshared  %+v\nplainly %+v", rule, work, got, want)
		}
		return want
	}
	for rule := 2; rule <= 5; rule++ {
		compare(rule, plentyOfWork)
	}
	if whole := compare(1, plentyOfWork); compare(1, whole.work/2).failure == "" {
		t.Error("half the work was enough")
	}
}

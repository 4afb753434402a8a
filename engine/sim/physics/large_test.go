package physics_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/sim/sim"
)

// largeWorld is solved in two strips. The boxes of the first lie across the seams of a floor, and the balls of the second touch nothing.
const largeWorld = `
on("start", function()
  physics.gravity_y = 500
  for i = 1, 2100 do
    world.spawn { x = i * 20, y = 10, body = { type = "static", w = 20, h = 20 } }
    world.spawn { x = i * 20 + 10, y = -3.9, vx = 30, tags = { "box" }, body = { w = 8, h = 8 } }
    world.spawn { x = 50000 + i * 20, vx = i % 7 * 300, body = { radius = 2, fast = i % 3 == 0 } }
  end
end)
on("update", function()
  local box = world.first("box")
  box:destroy()
  world.spawn { x = box.x, y = box.y, tags = { "box" }, body = { radius = 4, fast = true } }
end)`

// longBridge is solved in two strips for its joints alone. Both have some of its posts.
const longBridge = `
on("start", function()
  local links = {}
  physics.gravity_y = 500
  for i = 1, 4601 do
    links[i] = world.spawn { x = i * 20, y = i % 10 == 1 and 0 or 15, body = { radius = 2, type = i % 10 == 1 and "static" or "dynamic" } }
    if i > 1 then physics.rod(links[i - 1], links[i]) end
  end
end)
on("update", function()
  state.sag = 0
  for _, link in ipairs(world.all()) do state.sag = math.max(state.sag, link.y) end
end)`

func TestStripsGoOnExactlyOnAnyCoresAndAfterARewind(t *testing.T) {
	t.Run("contacts", func(t *testing.T) { checkStrips(t, largeWorld, "physics.contacts > 4000") })
	t.Run("joints", func(t *testing.T) { checkStrips(t, longBridge, "state.sag > 15") })
}

func TestEveryJointOfALongBridgeHolds(t *testing.T) {
	m := testkit.StartLimited(t, "", longBridge, nil)
	testkit.Idle(t, m.Session, 40)
	m.Want("state.sag > 25 and state.sag < 50", "true") // a loose link would be at 120
}

func checkStrips(t *testing.T, source, proof string) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := testkit.StartLimited(t, "", source, nil)
	testkit.Idle(t, one.Session, 6)
	one.Want(proof, "true")
	if strips := sim.Physics.Of(one.Now.Sim).Strips(); strips != 2 {
		t.Fatalf("it is solved in %d strips", strips)
	}

	runtime.GOMAXPROCS(4)
	four := testkit.StartLimited(t, "", source, nil)
	testkit.Idle(t, four.Session, 3)
	testkit.Eval(t, four.Session, "state.unused = nil") // a change takes a keyframe, so the rewind restores bodies that have come and gone
	testkit.Idle(t, four.Session, 3)
	four.Rewind(2)
	testkit.Idle(t, four.Session, 2)
	if one.Snapshot().Hash() != four.Snapshot().Hash() {
		t.Error("the two games differ")
	}
}

// Some of these limits are enough for the whole step, but not for a strip that has only its share of them.
func TestALimitStopsTheStripsOrChangesNothing(t *testing.T) {
	outcomes := map[string]bool{}
	for _, limit := range []int{400_000, 900_000, 1_300_000, 1_900_000, 50_000_000} {
		m := testkit.StartLimited(t, fmt.Sprintf("[limits]\nengine_work = %d", limit), largeWorld, nil)
		m.Step(input.Frame{})
		if m.Failure == nil {
			outcomes[fmt.Sprint(m.Snapshot().Hash())] = true
		} else if strings.Contains(m.Failure.Error(), "takes too much work") {
			outcomes["stopped"] = true
		} else {
			t.Error(m.Failure)
		}
	}
	if len(outcomes) != 2 || !outcomes["stopped"] {
		t.Errorf("the outcomes are %v", outcomes)
	}
}

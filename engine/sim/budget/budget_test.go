package budget_test

import (
	"runtime"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

const limits = "[limits]\nseconds = 60\nengine_work = 200_000"

// loads each give a mod entities that cost one kind of work. COUNT is how many.
var loads = map[string]string{
	"colliding bodies": `for i = 1, COUNT do world.spawn { x = i / 99, body = { radius = 9 } } end`,
	"moving bodies": `local points = {} for i = 1, 200 do points[i] = i end
		for i = 1, COUNT do world.spawn { x = i * 999, body = { type = "kinematic", shape = "chain", points = points } } end`,
	"sweeping fast bodies": `for i = 1, COUNT do
		world.spawn { x = i * 9, body = { type = "static", radius = 1, sensor = true } }
		world.spawn { x = -i * 9, vx = 1e6, body = { radius = 1, fast = true, collides = { "" }, category = "shot" } } end`,
	"solving joints": `local a, b = world.spawn { body = { radius = 1 } }, world.spawn { x = 9, body = { radius = 1 } }
		for i = 1, COUNT * 8 do physics.rope(a, b) end`,
	"walking movers": `for i = 1, COUNT do
		world.spawn { x = i * 1e4, y = 2, body = { type = "static", w = 5000, h = 2 } }
		mover.add(world.spawn { x = i * 1e4, vx = 3000, body = { type = "kinematic", radius = 1 } }) end`,
	"searching for watches": `for i = 1, COUNT * 2 do world.watch(world.spawn { x = i, tags = { "unit" } }, 1e4, "unit", "seen", 0, { without = "unit" }) end`,
	"following courses": `local points = {} for i = 1, 2000 do points[i] = i % 3 end
		for i = 1, COUNT do steer.path(world.spawn {}, points, 1e9, { loop = true }) end`,
	"walking 3D movers": `for i = 1, COUNT do
		space.set(world.spawn {}, { model = "m:block", blocks = "all", x = 3 * i })
		space.set(world.spawn {}, { x = 3 * i, z = 9, vx = 1, mover = {} }) end`,
}

func modWith(load, count string) testkit.Files {
	return testkit.Files{"m/main.lua": `define("model", "m:block", { parts = { { w = 1, h = 1, d = 1 } } })
		on("start", function() ` + strings.ReplaceAll(load, "COUNT", count) + " end)"}
}

func TestEachKindOfWorkIsChargedToItsOwner(t *testing.T) {
	for task, load := range loads {
		t.Run(task, func(t *testing.T) {
			light := testkit.StartLimited(t, limits, testkit.ModdedGame, modWith(load, "2"))
			testkit.Idle(t, light.Session, 3)
			light.WantRunning("m")
			heavy := testkit.StartLimited(t, limits, testkit.ModdedGame, modWith(load, "400"))
			testkit.Idle(t, heavy.Session, 3)
			heavy.WantRunning("")
			heavy.WantNotice("the mod m is stopped", task, "limits.engine_work = 200000")
			heavy.Want("state.total", "3")
		})
	}
}

func TestAGameThatIsOverTheLimitFailsByName(t *testing.T) {
	game := `on("start", function() ` + strings.ReplaceAll(loads["colliding bodies"], "COUNT", "400") + " end)"
	m := testkit.StartLimited(t, limits, game, nil)
	m.Step(m.Now.Sim.Input.Now)
	m.WantNotice("colliding bodies takes too much work for the game's entities (limits.engine_work = 200000")
}

// Stopping a mod keeps its entities, so they must not go on costing the game.
func TestAStoppedModsEntitiesRestUntilItRunsAgain(t *testing.T) {
	const game = `on("start", function() state.ball = world.spawn { y = 999, vx = 60, body = { radius = 1 } } end)`
	const growing = `on("update", function() for i = 1, 20 do world.spawn { x = i, tags = { "heap" }, body = { radius = 99, sensor = true } } end end)`
	m := testkit.StartLimited(t, limits, game, testkit.Files{"m/main.lua": growing})
	testkit.Idle(t, m.Session, 30)
	m.WantRunning("")
	m.WantNotice("the mod m is stopped", "limits.engine_work")
	m.Want(`world.count("heap") > 0, physics.contacts, #physics.at_point(0, 0, { sensors = true }), state.ball.x > 28`, "true, 0, 0, true")

	m.Edit(testkit.Files{"m/main.lua": `on("reload", function() for i, e in ipairs(world.all("heap")) do e.x = 500 * i end end)`})
	testkit.Idle(t, m.Session, 2)
	m.WantRunning("m")
	m.Want(`#physics.at_point(500, 0, { sensors = true })`, "1")
}

func TestTheLimitIsReachedInTheSameTickOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	const growing = `on("update", function()
		for i = 1, 150 do world.watch(world.spawn { x = i, tags = { "unit" } }, 1e4, "unit", "seen", 0, { without = "unit" }) end end)`
	var counts []string
	for _, cores := range []int{1, 4} {
		runtime.GOMAXPROCS(cores)
		m := testkit.StartLimited(t, "[limits]\nseconds = 60\nengine_work = 3_000_000", testkit.ModdedGame, testkit.Files{"m/main.lua": growing})
		testkit.Idle(t, m.Session, 12)
		m.WantRunning("")
		counts = append(counts, testkit.Eval(t, m.Session, "world.count()"))
	}
	if counts[0] != counts[1] {
		t.Errorf("the mod had made %s entities on one core, and %s on four", counts[0], counts[1])
	}
}

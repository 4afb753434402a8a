package e2e

import (
	"testing"

	"perigee/engine/host"
	"perigee/engine/timeline"
)

// The files in testdata/format1 stand for those that players have. Never write them again: a change that fails here needs a new format.

func TestASaveOfFormat1Opens(t *testing.T) {
	save, err := newEngine(t).ReadSave("testdata/format1/relic.save")
	must(t, err)
	m := &modded{t: t, Session: start(t, relic, "", host.Options{Save: save, Notify: func(n host.Notice) { t.Error(n.Detail()) }})}
	m.want("game.tick, progress.runs, state.purse.coins, state.rings, world.count()", "90, 1, 90, 0, 2")
	m.want(`state.loop.again == state.loop, state.loop.third == 1 / 3, state.loop.bytes == "\0\255", state.loop.huge`, "true, true, true, inf")
	m.want(`state.crate.name == "箱", state.crate.weight, state.seen[world.first("crate")], state.loot == defs.unit.crate.loot`, "true, 3, true, true")
	idle(t, m.Session, 60)
	m.want("state.purse.coins, state.rings, state.bell:remaining(), state.crate.y < 90", "150, 5, nil, true")
}

func TestARecordingOfFormat1Opens(t *testing.T) {
	var r timeline.Recording
	must(t, timeline.Read(timeline.RecordingFile, "testdata/format1/relic.rec", 1<<20, &r))
	if len(r.Checks) != 2 || r.Checks[0].Tick != 110 || r.Checks[1].Tick != 150 {
		t.Errorf("its hashes are %v", r.Checks)
	}
	r.Checks = nil // they hold only for the build that wrote them
	replay, err := start(t, relic, "", host.Options{}).Replay(&r, host.Options{Notify: func(n host.Notice) { t.Error(n.Detail()) }})
	must(t, err)
	defer replay.Close()
	for !replay.Done() {
		replay.Advance()
	}
	must(t, replay.Difference)
	m := &modded{t: t, Session: replay.Session}
	// It has an override of 2 for 50 ticks, a console line that adds 1000, and then an edit to 3.
	m.want("game.tick, state.purse.coins, state.rings, tune.pay", "150, 1400, 5, 3")
	if pointer := replay.Now.Sim.Input.Now; r.Seed != 7 || pointer.X != 149 {
		t.Errorf("seed %d, pointer at %d", r.Seed, pointer.X)
	}
}

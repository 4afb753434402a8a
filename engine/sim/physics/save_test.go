package physics_test

import (
	"testing"

	"perigee/engine/app/testkit"
)

// Never write at_rest.save again: it stands for the saves that players have.
func TestAWorldAtRestInASaveOfFormat1StaysAtRest(t *testing.T) {
	save, err := testkit.NewEngine(t).ReadSave("testdata/format1/at_rest.save")
	testkit.Must(t, err)
	options := testkit.NoNotices(t)
	options.Save = save
	m := &testkit.Modded{T: t, Session: testkit.Start(t, "testdata/format1", "", options)}
	testkit.Eval(t, m.Session, `state.before = state.contacts for _, e in ipairs(world.all("still")) do e.x0, e.y0 = e.x, e.y end`)
	testkit.Idle(t, m.Session, 60)
	const moved = `(function() local most = 0
		for _, e in ipairs(world.all("still")) do most = math.max(most, math.abs(e.x - e.x0), math.abs(e.y - e.y0)) end
		return most end)()`
	m.Want(moved+" < 0.1, state.contacts - state.before", "true, 0")
	m.Want("physics.joint(state.pivot).kind, physics.joint(state.spring).kind, math.floor(physics.joint(state.pivot).force + 0.5)", `"pivot", "spring", 1200`)
}

package workbench_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/app/workbench"
	"perigee/engine/session/debugger"
)

type noEditor struct{}

func (noEditor) Stopped(*debugger.Stop) {}
func (noEditor) Continued()             {}
func (noEditor) Log(string)             {}

func TestAStoppedGameWaitsAndKeepsItsInput(t *testing.T) {
	p := designing(t)
	d := debugger.Attach(p.Game.Session, &debugger.Breakpoints{}, noEditor{})
	p.Tools = append(p.Tools, workbench.StopSign(d))
	work := func() {
		for d.Busy() {
			d.Work()
		}
	}
	work()
	d.Pause(debugger.Paused)
	p.Hold(20, "space")
	p.Wait(1)
	p.Sees("Stopped in tick 3, at main.lua:")
	p.Want("game.tick, state.n", "2, 0")
	d.Move(debugger.Continue)
	work()
	p.Want("game.tick, state.n", "3, 10")
	testkit.WantReplay(t, p.Game.Session, p.Game.Recording())
}

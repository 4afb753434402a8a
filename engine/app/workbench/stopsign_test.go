package workbench_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/app/workbench"
	"perigee/engine/session/debugger"
	"perigee/engine/session/session"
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

func TestAnErrorInDrawingStopsBeforeAnyoneIsBlamed(t *testing.T) {
	p := testkit.OpenLauncher(t, testkit.Files{"scripts/paint/main.lua": `on("draw", function()
  local tick = game.tick
  assert(tick < 2, "no paint")
end)`}.Write(t, t.TempDir()))
	testkit.Must(t, p.Play(p.Library.Card("paint").Project, session.Options{}))
	d := debugger.Attach(p.Game.Session, &debugger.Breakpoints{AtErrors: true}, noEditor{})
	p.Tools = append(p.Tools, workbench.StopSign(d))
	play := func() {
		for range 5 {
			for d.Busy() {
				d.Work()
			}
			p.Wait(1)
			p.Game.Scene(1)
		}
	}
	for _, how := range []debugger.Movement{debugger.StepBack, debugger.Continue, debugger.Continue} {
		play()
		p.Sees("Stopped in tick 2, at main.lua:3")
		if p.Game.Failure != nil {
			t.Fatal("the game has failed while it is stopped")
		}
		d.Move(how)
	}
	play()
	p.Sees("The game has stopped at an error", "no paint")
}

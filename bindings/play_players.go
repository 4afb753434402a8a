package bindings

import (
	"slices"

	"perigee/engine/content/input"
	"perigee/engine/lua/script"
)

func init() {
	does := func(name, sig, doc string, act func(script.Call)) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Always, Call: func(c script.Call) int {
			act(c)
			return 0
		}}
	}
	finger := func(a script.Arg) int { return a.Or(1).Int(1, 10) }
	register(script.Module{
		Name: "play", For: script.Tests,
		Funcs: []script.Func{
			does("player", "n: integer", "Makes a local player join or return. From now on, the functions that hold, press and release act for that player.",
				func(c script.Call) { testRun(c).ActFor(playerNumber(c.Arg(1))) }),
			does("unplug", "n: integer", "Unplugs a player's gamepad, until `player` names them again.",
				func(c script.Call) { testRun(c).Player(playerNumber(c.Arg(1))).Presence = input.Unplugged }),
			does("touch", "x: number, y: number, finger?: integer", "Puts a finger on the screen, or moves it. Fingers count from 1 to 10.", func(c script.Call) {
				testRun(c).Touch(input.Touch{ID: finger(c.Arg(3)), X: pixel(c.Arg(1)), Y: pixel(c.Arg(2))})
			}),
			does("tap", "x: number|string, y?: number", "Like `click`, with the first finger.", func(c script.Call) {
				const first = 1
				t := testRun(c)
				x, y := placeOnScreen(c)
				t.Touch(input.Touch{ID: first, X: x, Y: y})
				advance(c, t, 1)
				t.Lift(first)
				advance(c, t, 1)
			}),
			does("lift", "finger?: integer", "Takes a finger off the screen.", func(c script.Call) { testRun(c).Lift(finger(c.Arg(1))) }),
			{Name: "rumbles", Sig: "-> { player: integer?, strength: number, seconds: number }[]", When: script.Always,
				Doc: "Returns the rumbles asked for. One for everyone has no `player`.",
				Call: func(c script.Call) int {
					var rumbles []script.Table
					for _, cue := range slices.Concat(testRun(c).Cues, c.Sim.Cues) {
						if r, ok := cue.(input.Rumble); ok {
							rumbles = append(rumbles, script.Table{"player": orNil(r.Player), "strength": r.Strength, "seconds": r.Seconds})
						}
					}
					return c.Return(rumbles)
				}},
		},
	})
}

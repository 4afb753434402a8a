package bindings

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
)

// reader returns the actions that a call asks about: everyone's, or one player's.
type reader func(script.Call) *input.Presses

func everyone(c script.Call) *input.Presses { return &c.Sim.Input.Presses }

// deviceType is the type of what Device.String returns.
const deviceType = `"keyboard"|"mouse"|"gamepad"|"touch"`

func init() {
	register(script.Module{
		Name: "input", Doc: "The named actions of game.toml and mod.toml, and the pointer. In a game of several players, these functions hear them all.",
		Props: []script.Prop{
			{Name: "device", Type: deviceType, Doc: "What the player used last.",
				Get: func(c script.Call) lua.LValue { return lua.LString(c.Sim.Input.Now.Device.String()) }},
			{Name: "captured", Type: "boolean", Doc: "While true, the pointer is hidden and its movement goes to `look`, as does a finger's. The window releases the pointer when it is paused or loses the focus.",
				Get: func(c script.Call) lua.LValue { return lua.LBool(c.Sim.Captured) },
				Set: func(a script.Arg) { a.Sim.Captured = a.Bool() }},
		},
		Funcs: append(inputFuncs(everyone), script.Func{
			Name: "touches", Sig: "-> { id: integer, x: number, y: number, pressed: boolean }[]", When: script.Reads,
			Doc:  "Returns the fingers on the screen, oldest first, without those on the on-screen controls. `pressed` is true in a finger's first tick.",
			Call: func(c script.Call) int { return c.Return(fingers(everyone(c))) },
		}, script.Func{
			Name: "consume", When: script.Changes,
			Doc: "Uses up this tick's presses, as a widget does: from now on, `pressed` does not report them. Call it when a press has closed a menu.",
			Call: func(c script.Call) int {
				c.Sim.Input.Consume()
				return 0
			},
		}),
	})
}

// inputFuncs returns the functions that `input` and each player have.
func inputFuncs(read reader) []script.Func {
	asks := func(name, doc string, answer func(*input.Presses, string) bool) script.Func {
		return script.Func{Name: name, Sig: "action: string -> boolean", When: script.Reads, Doc: doc,
			Call: func(c script.Call) int { return c.Return(answer(read(c), action(c.Arg(1)))) }}
	}
	axis := func(c script.Call, first int) float64 {
		now := &read(c).Now
		return now.Value(action(c.Arg(first+1))) - now.Value(action(c.Arg(first)))
	}
	return []script.Func{
		asks("down", "Returns whether an action is held.", func(s *input.Presses, action string) bool { return s.Now.Down(action) }),
		asks("pressed", "Returns whether an action went down in this tick. A press that a widget has used is not reported after `ui`.", (*input.Presses).Pressed),
		asks("released", "Returns whether an action came up in this tick, unless a widget used its press.", (*input.Presses).Released),
		asks("double_tapped", "Returns true on the second of two presses within 0.2 s.", (*input.Presses).DoubleTapped),
		asks("single_tapped", "Returns true 0.2 s after a press, if no second one came.", (*input.Presses).SingleTapped),
		{Name: "value", Sig: "action: string -> number", When: script.Reads, Doc: "Returns how hard an action is held, from 0 to 1.",
			Call: func(c script.Call) int { return c.Return(read(c).Now.Value(action(c.Arg(1)))) }},
		{Name: "axis", Sig: "negative: string, positive: string -> number", When: script.Reads, Doc: "Returns the second action's value minus the first's.",
			Call: func(c script.Call) int { return c.Return(axis(c, 1)) }},
		{Name: "vector", Sig: "left: string, right: string, up: string, down: string -> number, number", When: script.Reads,
			Doc: "Returns two axes as a direction no longer than 1, so that diagonals are no faster.",
			Call: func(c script.Call) int {
				v := geom.Vec{X: axis(c, 1), Y: axis(c, 3)}
				v = v.Scale(1 / math.Max(1, v.Length()))
				return c.Return(v.X, v.Y)
			}},
		{Name: "pointer", Sig: "-> number, number", When: script.Reads, Doc: "Returns the pointer's place on screen. `camera.to_world` gives its place in the world.",
			Call: func(c script.Call) int { return c.Return(c.Sim.Input.Now.X, c.Sim.Input.Now.Y) }},
		{Name: "pointer_moved", Sig: "-> boolean", When: script.Reads, Doc: "Returns whether the pointer moved in this tick.",
			Call: func(c script.Call) int { return c.Return(c.Sim.Input.PointerMoved()) }},
		{Name: "look", Sig: "-> number, number", When: script.Reads, Doc: "Returns how far a captured pointer moved in this tick, in pixels times the player's sensitivity.",
			Call: func(c script.Call) int { return c.Return(c.Sim.Input.Now.LookX, c.Sim.Input.Now.LookY) }},
	}
}

func fingers(s *input.Presses) (list []script.Table) {
	for _, t := range s.Now.Touches {
		known := slices.ContainsFunc(s.Before.Touches, func(old input.Touch) bool { return old.ID == t.ID })
		list = append(list, script.Table{"id": t.ID, "x": t.X, "y": t.Y, "pressed": !known})
	}
	return list
}

func action(a script.Arg) string {
	name := a.String()
	if _, bound := a.Runtime.Actions[name]; !bound {
		a.Fail("%s; actions are named under [actions] in game.toml or mod.toml", fault.Unknown("action", name, a.Runtime.Actions.Actions()))
	}
	return name
}

// widgetAt returns the middle of the topmost widget with a label or id.
func widgetAt(a script.Arg) (x, y int, found bool) {
	name := english(a.String())
	for _, t := range slices.Backward(a.Sim.UI.Targets) {
		if seen := a.Sim.UI.Seen(&t); (t.Label == name || t.ID == name) && (t.In == "" || seen.H >= 1) {
			return portable.Int(seen.Center().X), portable.Int(seen.Center().Y), true
		}
	}
	return 0, 0, false
}

func pixel(a script.Arg) int { return portable.Int(math.Round(a.Between(-1e6, 1e6))) }

package bindings

import (
	"fmt"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

func testRun(c script.Call) *session.TestRun {
	t, _ := session.TestService.Of(c) // only tests can see these bindings
	return t
}

func init() {
	plays := func(name, sig, doc string, call func(script.Call, *session.TestRun) int) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Always, Call: func(c script.Call) int { return call(c, testRun(c)) }}
	}
	does := func(name, sig, doc string, act func(script.Call, *session.TestRun)) script.Func {
		return plays(name, sig, doc, func(c script.Call, t *session.TestRun) int {
			act(c, t)
			return 0
		})
	}
	register(script.Module{
		Name: "play", For: script.Tests,
		Doc: "The functions with which a test drives the game. A rewind, load, reload or edit builds the game again, so read entities and modules again afterwards.",
		Funcs: []script.Func{
			does("step", "ticks?: integer", "Runs one tick, or several.", func(c script.Call, t *session.TestRun) { advance(c, t, c.Arg(1).Or(1).Int(0, 1e6)) }),
			plays("wait", "condition: (fun(): any), ticks?: integer -> integer", "Runs ticks until the condition holds, and returns how many. It fails after `ticks` ticks (default 600). The condition should only read.", wait),
			does("hold", "action: string, strength?: number", "Holds an action until it is released.", func(c script.Call, t *session.TestRun) {
				t.Actions[action(c.Arg(1))] = c.Arg(2).Or(1).Between(0, 1)
			}),
			does("hold_control", "control: string, strength?: number", "Holds a key, button or stick direction, which acts through the game's bindings.", func(c script.Call, t *session.TestRun) {
				t.Controls[control(c.Arg(1), t)] = c.Arg(2).Or(1).Between(0, 1)
			}),
			does("release", "name?: string", "Releases an action or control, or all of them.", func(c script.Call, t *session.TestRun) {
				if c.Arg(1).Nil() {
					clear(t.Actions)
					clear(t.Controls)
					return
				}
				name, known := c.Arg(1).String(), slices.Concat(c.Runtime.Actions.Actions(), input.Controls)
				if !slices.Contains(known, name) {
					c.Fail("%s", fault.Unknown("action or control", name, known))
				}
				delete(t.Actions, name)
				delete(t.Controls, name)
			}),
			does("press", "action: string", "Holds an action for one tick, then runs one without it.", func(c script.Call, t *session.TestRun) { tap(c, t, t.Actions, action(c.Arg(1))) }),
			does("press_control", "control: string", "Like `press`, for a key or button.", func(c script.Call, t *session.TestRun) { tap(c, t, t.Controls, control(c.Arg(1), t)) }),
			does("point", "x: number|string, y?: number", "Moves the pointer to a place on screen, or to the widget with an English label or an id.", movePointer),
			does("click", "x: number|string, y?: number", "Like `point`, then presses the left button.", func(c script.Call, t *session.TestRun) {
				movePointer(c, t)
				tap(c, t, t.Controls, "mouse_left")
			}),
			does("look", "dx: number, dy: number", "Moves a captured pointer in the next tick.", func(c script.Call, t *session.TestRun) {
				t.Pointer.LookX, t.Pointer.LookY = pixel(c.Arg(1)), pixel(c.Arg(2))
			}),
			plays("events", "name: string -> any[][]", "Returns the arguments of each time an event was delivered.", func(c script.Call, t *session.TestRun) int {
				var events []any
				for _, args := range t.Log[c.Arg(1).String()] {
					values := make([]any, len(args))
					for i, arg := range args {
						values[i] = arg
					}
					events = append(events, values)
				}
				return c.Return(events)
			}),
			plays("sounds", "-> string[]", "Returns the paths of the sounds played.", func(c script.Call, t *session.TestRun) int {
				return c.Return(cuesOf(t, func(s sim.Sound) string { return s.Key }))
			}),
			plays("loops", "-> { path: string, volume: number, pitch: number, pan: number }[]",
				"Returns the looping sounds, oldest first, with the volume and pan that their places give them.", func(c script.Call, _ *session.TestRun) int {
					var loops []script.Table
					for _, h := range c.Sim.SoundScene().AppendHeard(nil) {
						loops = append(loops, script.Table{"path": h.Key, "volume": h.Volume * h.Gain, "pitch": h.Pitch, "pan": geom.Clamp(h.Pan+h.Side, -1, 1)})
					}
					return c.Return(loops)
				}),
			plays("bursts", "-> string[]", "Returns the ids of the particles thrown.", func(c script.Call, t *session.TestRun) int {
				return c.Return(cuesOf(t, func(b fx.Burst) string { return b.Recipe.ID }))
			}),
			plays("music", "-> string?", "Returns the path of the music.", func(c script.Call, _ *session.TestRun) int { return c.Return(orNil(c.Sim.Music.Key)) }),
			plays("warnings", "-> string[]", "Returns the warnings given.", func(c script.Call, t *session.TestRun) int {
				var warnings []string
				for _, notice := range t.Notices {
					warnings = append(warnings, notice.Error.Error())
				}
				return c.Return(warnings)
			}),
			does("forget", "", "Empties the lists of events, sounds and bursts.", func(_ script.Call, t *session.TestRun) {
				clear(t.Log)
				t.Cues = nil
			}),
			plays("texts", "-> string[]", "Returns the text of the widgets on screen, in English.", func(c script.Call, _ *session.TestRun) int {
				var texts []string
				for _, item := range c.Sim.UI.Items {
					if item.Text != "" {
						texts = append(texts, english(item.Text))
					}
				}
				return c.Return(texts)
			}),
			plays("hash", "-> string", "Returns the hash of all simulation state.", func(c script.Call, t *session.TestRun) int {
				commitChanges(c, t)
				return c.Return(fmt.Sprintf("%016x", t.Snapshot().Hash()))
			}),
			plays("save", "-> integer", "Saves the game, through the file format but in memory, and returns a number for `load`.", func(c script.Call, t *session.TestRun) int {
				commitChanges(c, t)
				save := &timeline.Save{}
				packed := timeline.Pack(timeline.SaveFile, t.NewSave())
				c.Check(timeline.Unpack(timeline.SaveFile, packed, c.Sim.Limits.FileBytes, save))
				t.Saves = append(t.Saves, save)
				return c.Return(len(t.Saves))
			}),
			does("load", "save: integer", "Loads a save and continues from it.", func(c script.Call, t *session.TestRun) {
				c.Check(t.Load(t.Saves[c.Arg(1).Int(1, len(t.Saves))-1], nil))
			}),
			does("rewind", "ticks: integer", "Goes back some ticks.", func(c script.Call, t *session.TestRun) { t.Rewind(c.Arg(1).Int(0, 1e6)) }),
			does("reload", "", "Reloads the game with the files that it has.", func(c script.Call, t *session.TestRun) {
				commitChanges(c, t)
				c.Check(t.ReloadSame())
			}),
			does("edit", "path: string, text?: string", "Reloads with one of the game's files replaced, or removed. The disk is not touched. A refused edit raises its error.", func(c script.Call, t *session.TestRun) {
				commitChanges(c, t)
				var content *string
				if !c.Arg(2).Nil() {
					content = new(c.Arg(2).String())
				}
				c.Check(t.Edit(c.Arg(1).String(), content))
			}),
			does("switch_mod", "name: string, on: boolean", "Turns a mod on or off in the running game.", func(c script.Call, t *session.TestRun) {
				commitChanges(c, t)
				t.Choose(func(choices *session.Choices) { choices.Switched[c.Arg(1).String()] = c.Arg(2).Bool() })
				c.Check(t.Trouble())
				if c.Arg(2).Bool() && t.Now.Mod(c.Arg(1).String()) == nil {
					c.Fail("there is no mod %q for this game", c.Arg(1).String())
				}
			}),
			does("set", "tunable: string, value: any", "Overrides a tunable in the running game.", func(c script.Call, t *session.TestRun) {
				commitChanges(c, t)
				c.Check(t.Now.CheckSet(c.Arg(1).String(), c.Arg(2).Value.String()))
				if f := t.Choose(func(choices *session.Choices) { choices.Sets[c.Arg(1).String()] = c.Arg(2).Value.String() }); f != nil {
					c.Check(f)
				}
			}),
		},
	})
}

// commitChanges records in the game's history the changes that the test has made directly.
func commitChanges(c script.Call, t *session.TestRun) {
	if f := t.Touched(); f != nil {
		c.Check(f)
	}
}

func advance(c script.Call, t *session.TestRun, ticks int) {
	commitChanges(c, t)
	for range ticks {
		c.Check(t.Advance())
	}
}

func wait(c script.Call, t *session.TestRun) int {
	commitChanges(c, t)
	condition := c.Arg(1).Func()
	most := c.Arg(2).Or(600).Int(0, 1e6)
	ticks := 0
	for ; lua.LVIsFalse(c.Invoke(condition)); ticks++ {
		if ticks == most {
			c.Fail("the condition did not come true in %d ticks", most)
		}
		c.Check(t.Advance())
	}
	return c.Return(ticks)
}

func tap(c script.Call, t *session.TestRun, held map[string]float64, name string) {
	held[name] = 1
	advance(c, t, 1)
	delete(held, name)
	c.Check(t.Advance())
}

func control(a script.Arg, t *session.TestRun) string {
	if !slices.Contains(input.Controls, a.String()) {
		a.Fail("%s", fault.Unknown("control", a.String(), input.Controls))
	}
	t.Pointer.Device = input.DeviceOf(a.String())
	return a.String()
}

func movePointer(c script.Call, t *session.TestRun) {
	t.Pointer.Device = input.Mouse
	t.Pointer.X, t.Pointer.Y = placeOnScreen(c)
}

// placeOnScreen reads an x and a y, or the label or id of a widget.
func placeOnScreen(c script.Call) (x, y int) {
	if c.Arg(1).Value.Type() != lua.LTString {
		return pixel(c.Arg(1)), pixel(c.Arg(2))
	}
	x, y, found := widgetAt(c.Arg(1))
	if !found {
		var ids []string
		for _, target := range c.Sim.UI.Targets {
			ids = append(ids, target.ID)
		}
		c.Fail("%s", fault.Unknown("widget", c.Arg(1).String(), ids))
	}
	return x, y
}

func cuesOf[T any](t *session.TestRun, name func(T) string) (names []string) {
	for _, cue := range slices.Concat(t.Cues, t.Now.Sim.Cues) {
		if cue, ok := cue.(T); ok {
			names = append(names, name(cue))
		}
	}
	return names
}

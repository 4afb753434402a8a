package bindings

import (
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/content/sign"
	"perigee/engine/lua/script"
)

// signWork is the cost of looking at one of the game's actions for a sign.
const signWork = 10

func init() {
	register(script.Module{Name: "input", Funcs: append(signFuncs(lastPlayer),
		script.Func{Name: "control_icon", Sig: "control: string -> string", When: script.Reads,
			Doc: "Returns text that is drawn as one key or button, whatever it is bound to.",
			Call: func(c script.Call) int {
				control := c.Arg(1).String()
				if !slices.Contains(input.Controls, control) {
					c.Arg(1).Fail("%s", fault.Unknown("control", control, input.Controls))
				}
				return c.Return(sign.Of(control, c.Sim.Outside.Layout).Icon())
			}},
		script.Func{Name: "hide_touch", Sig: "...: string", When: script.Changes,
			Doc: "Hides the on-screen controls of some actions, or of all, for this tick. The pause button stays.",
			Call: func(c script.Call) int {
				hidden := []string{""}
				if len(c.Rest(1)) > 0 {
					hidden = actionsFrom(c, action)
				}
				for _, name := range hidden {
					c.Sim.TouchHidden[name] = true
				}
				return 0
			}},
	)})
}

// lastPlayer stands for whoever used a device last.
func lastPlayer(c script.Call) input.Player { return input.Player{Device: c.Sim.Input.Now.Device} }

// signFuncs returns the functions that show a player's controls.
func signFuncs(who func(script.Call) input.Player) []script.Func {
	signs := func(c script.Call) []sign.Sign {
		actions := actionsFrom(c, actionOrMenu)
		c.Charge(signWork * len(actions) * len(c.Runtime.Actions))
		return sign.OfActions(c.Runtime.Scheme.With(c.Sim.Outside.Rebound), actions, who(c), c.Sim.Input.Now.Players, c.Sim.Outside.Layout)
	}
	return []script.Func{
		{Name: "icon", Sig: "action: string, ...: string -> string", When: script.Reads,
			Doc:  "Returns text that is drawn as the present controls of some actions, on the device in use. It is empty if they have none there. `\"ui_menu\"` gives what opens the pause menu.",
			Call: func(c script.Call) int { return c.Return(sign.Icons(signs(c))) }},
		{Name: "name", Sig: "action: string, ...: string -> string", When: script.Reads,
			Doc: "Like `icon`, in words. Show the result as you would that of `tr`.",
			Call: func(c script.Call) int {
				var names []string
				for _, each := range signs(c) {
					names = append(names, each.Name)
				}
				return c.Return(strings.Join(names, " / "))
			}},
		{Name: "control", Sig: "action: string -> string?", When: script.Reads,
			Doc: "Returns which control `icon` shows, such as `\"pad_a\"`, for a game that has icons of its own.",
			Call: func(c script.Call) int {
				if found := signs(c); len(found) > 0 {
					return c.Return(found[0].Control)
				}
				return c.Return(nil)
			}},
	}
}

// actionsFrom reads every argument, of which there must be one.
func actionsFrom(c script.Call, read func(script.Arg) string) (actions []string) {
	for i := range max(1, len(c.Rest(1))) {
		actions = append(actions, read(c.Arg(i+1)))
	}
	return actions
}

func actionOrMenu(a script.Arg) string {
	if a.String() == input.Menu {
		return input.Menu
	}
	return action(a)
}

package bindings

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/input"
	"perigee/engine/lua/script"
)

// longestRumble is in seconds. A gamepad cannot be told to stop once the game has closed.
const longestRumble = 5

func init() {
	has := func(name, kind, doc string, get func(n int, p input.Player) any) script.Prop {
		return script.Prop{Name: name, Type: kind, Doc: doc, When: script.Reads, Get: func(c script.Call) lua.LValue {
			return c.Runtime.ToLua(get(thisPlayer(c), c.Sim.Input.Now.Player(thisPlayer(c))))
		}}
	}
	register(script.Module{
		Name: "input",
		Props: []script.Prop{{Name: "players", Type: "integer", Doc: "How many local players the game allows: `players` in game.toml.",
			Get: func(c script.Call) lua.LValue { return lua.LNumber(c.Sim.Game.Players) }}},
		Funcs: []script.Func{
			{Name: "player", Sig: "n: integer -> Player", When: script.Always, Doc: "Returns the `input` functions for one local player, counted from 1.",
				Call: func(c script.Call) int {
					return c.Return(c.Runtime.Entities.NewHandle("Player", uint64(playerNumber(c.Arg(1)))))
				}},
			rumble("Shakes the gamepad or phone of every player.", func(script.Call) int { return 0 }),
		},
		Types: []script.Type{{
			Name: "Player", Dotted: true,
			Doc: "One local player. Call its functions with a dot or a colon. All players share the pointer. It can be kept in state.",
			Props: []script.Prop{
				has("number", "integer", "Which player it is.", func(n int, _ input.Player) any { return n }),
				has("joined", "boolean", "Whether the player is in the game. The first always is.", func(_ int, p input.Player) any { return p.Presence != input.Absent }),
				has("connected", "boolean", "Whether the player has joined, and has not unplugged their gamepad.", func(_ int, p input.Player) any { return p.Presence == input.Playing }),
				has("device", deviceType, "What the player used last.", func(_ int, p input.Player) any { return p.Device.String() }),
			},
			Methods: slices.Concat(
				inputFuncs(func(c script.Call) *input.Presses { return c.Sim.Input.Player(thisPlayer(c)) }),
				signFuncs(seatedOrNext),
				[]script.Func{
					rumble("Shakes this player's gamepad or phone.", thisPlayer),
					{Name: "leave", When: script.Changes, Doc: "Frees the player's place and device, from the next tick. The device can join again with its next press.",
						Call: func(c script.Call) int {
							c.Sim.Cue(input.Leave{Player: thisPlayer(c)})
							return 0
						}},
				},
			),
		}},
	})
}

func thisPlayer(c script.Call) int { return max(1, int(uint8(c.SelfID("Player")))) } // a damaged save can hold any id

// seatedOrNext gives a player who has not joined the controls to join with: their own keys, or else a gamepad's.
func seatedOrNext(c script.Call) input.Player {
	n := thisPlayer(c)
	p := c.Sim.Input.Now.Player(n)
	switch {
	case p.Presence != input.Absent:
		return p
	case c.Runtime.Share(n) != nil:
		return input.Player{Share: n}
	}
	return input.Player{Device: input.Gamepad}
}

func playerNumber(a script.Arg) int {
	n := a.Int(1, 1e6)
	if n > a.Sim.Game.Players {
		a.Fail("there is no player %d, since `players` in game.toml is %d", n, a.Sim.Game.Players)
	}
	return n
}

func rumble(doc string, whose func(script.Call) int) script.Func {
	return script.Func{
		Name: "rumble", Sig: "strength: number, seconds: number", When: script.Changes, Doc: doc + " The strength is from 0 to 1, and it lasts at most 5 s.",
		Call: func(c script.Call) int {
			c.Sim.Cue(input.Rumble{Player: whose(c), Strength: c.Arg(1).Between(0, 1), Seconds: c.Arg(2).Between(0, longestRumble)})
			return 0
		},
	}
}

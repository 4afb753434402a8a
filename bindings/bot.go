package bindings

import (
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "bot", For: script.Bots,
		Doc: "The input functions for bot.lua. Its `update` runs before each tick and says what is held in that tick. It reads `game.state`, and has a `state` and a random stream of its own.",
		Funcs: []script.Func{
			{Name: "hold", Sig: "action: string, strength?: number", When: script.InBot, Doc: "Holds an action for this tick. The default strength is 1. With 0 or less, nothing is held.",
				Call: func(c script.Call) int {
					c.Runtime.BotFrame.HoldFor(c.Runtime.BotPlayer, action(c.Arg(1)), c.Arg(2).Or(1).Number())
					return 0
				}},
			{Name: "press", Sig: "action: string -> boolean", When: script.InBot,
				Doc:  "Presses an action, unless it was down in the last tick. Returns whether it did.",
				Call: func(c script.Call) int { return c.Return(botPress(c, action(c.Arg(1)))) }},
			{Name: "player", Sig: "n: integer", When: script.InBot,
				Doc: "Makes `hold` and `press` act for a local player, for the rest of this tick. A player past the first is in the game in each tick that names them.",
				Call: func(c script.Call) int {
					c.Runtime.BotPlayer = playerNumber(c.Arg(1))
					if c.Runtime.BotPlayer > 1 {
						c.Runtime.BotFrame.Seat(c.Runtime.BotPlayer, input.Playing)
					}
					return 0
				}},
			{Name: "point", Sig: "x: number, y: number", When: script.InBot, Doc: "Moves the pointer to a place on screen.",
				Call: func(c script.Call) int {
					c.Runtime.BotFrame.X, c.Runtime.BotFrame.Y = pixel(c.Arg(1)), pixel(c.Arg(2))
					return 0
				}},
			{Name: "look", Sig: "dx: number, dy: number", When: script.InBot, Doc: "Moves a captured pointer.",
				Call: func(c script.Call) int {
					c.Runtime.BotFrame.LookX, c.Runtime.BotFrame.LookY = pixel(c.Arg(1)), pixel(c.Arg(2))
					return 0
				}},
			{Name: "click", Sig: "label: string -> boolean", When: script.InBot,
				Doc: "Clicks the widget with an English label or an id, if it is on screen. Returns whether it did.",
				Call: func(c script.Call) int {
					x, y, found := widgetAt(c.Arg(1))
					if found {
						c.Runtime.BotFrame.X, c.Runtime.BotFrame.Y = x, y
					}
					return c.Return(found && botPress(c, input.UIClick))
				}},
		},
	})
}

func botPress(c script.Call, action string) bool {
	if c.Sim.Input.Player(c.Runtime.BotPlayer).Now.Down(action) {
		return false
	}
	c.Runtime.BotFrame.HoldFor(c.Runtime.BotPlayer, action, 1)
	return true
}

package games_test

import (
	"slices"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

func TestALineOfAModThatReturnsWaitsItsTurnAndFitsASmallScreen(t *testing.T) {
	game := testkit.Files{"game.toml": "width = 480\nheight = 270", "main.lua": `local dialogue = require("lib.dialogue")
on("start", function() after(0.5, function() task.spawn(dialogue.ask, "Game", { "Yes", "No" }, { speaker = "Ann" }) end) end)`}.Write(t, t.TempDir())
	mods := testkit.Files{"m.lua": `local dialogue = require("lib.dialogue")
on("start", function() task.spawn(dialogue.say, "Mod") end)`}.Write(t, t.TempDir())
	s := testkit.Start(t, game, mods, testkit.NoNotices(t))
	for _, on := range []bool{true, false, true} {
		s.Choose(func(c *session.Choices) { c.Switched["m"] = on })
		testkit.Idle(t, s, 25)
	}
	shows := func(text string) bool {
		return slices.ContainsFunc(s.Now.Sim.UI.Items, func(item ui.Item) bool { return item.Text == text })
	}
	if !shows("Game") || shows("Mod") {
		t.Errorf("the game's line shows: %v; the mod's: %v", shows("Game"), shows("Mod"))
	}
	if first := s.Now.Sim.UI.Target("dialogue choice 1"); first == nil || first.Rect.Y < 0 {
		t.Errorf("the first choice is at %v", first)
	}
}

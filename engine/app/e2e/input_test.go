package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

// tally prints how often each action has been pressed when Enter is.
var tally = testkit.Files{
	"tally/game.toml": `[actions]
left = ["left"]
right = ["right"]
jump = ["space"]
shift = ["shift"]
control = ["control"]
wheel = ["wheel_down"]
report = ["enter"]
[touch]
stick = { left = "left", right = "right" }
buttons = [{ action = "jump", x = -100, y = -100 }]`,
	"tally/main.lua": `state.count, state.moves = {}, 0
on("update", function()
  local line = ""
  for _, action in ipairs { "shift", "control", "wheel", "jump", "right", "ui_click" } do
    state.count[action] = (state.count[action] or 0) + (input.pressed(action) and 1 or 0)
    line = line .. action .. "=" .. state.count[action] .. " "
  end
  state.moves = state.moves + (input.pointer_moved() and 1 or 0)
  if input.pressed("report") then
    print(line .. "moves=" .. state.moves .. " " .. input.device .. ".")
    state.moves = 0
  end
end)`,
}

func (w *xwindow) waitForTally(part string) {
	w.t.Helper()
	w.waitFor(fmt.Sprintf("a tally with %q", part), func() bool {
		w.key("Return")
		return strings.Contains(w.output(), part)
	})
}

func TestNoQuickPressIsLostAndAResizeMovesNoPointer(t *testing.T) {
	w := openWindow(t, tally.Write(t, t.TempDir()), "run", "./tally")
	for range 5 { // each is down for no time at all, and the report between two takes a frame at least
		w.do("key", "--delay", "0", "Shift_L", "Control_R")
		reports := strings.Count(w.output(), "\n")
		w.do("key", "Return")
		w.waitFor("a report", func() bool { return strings.Count(w.output(), "\n") > reports })
	}
	w.do("click", "--repeat", "12", "--delay", "0", "5")
	w.do("key", "--delay", "0", "space", "space", "space")
	w.waitForTally("shift=5 control=5 wheel=12 jump=3 ")

	w.moveTo(300, 300)
	w.key("Return")
	before := len(w.output())
	w.do("windowsize", w.id, "700", "600", "sleep", "0.5")
	w.key("Return")
	w.waitFor("a report", func() bool { return len(w.output()) > before })
	if after := w.output()[before:]; strings.Count(after, "moves=0") != strings.Count(after, "moves=") {
		t.Errorf("after a resize: %s", after)
	}
}

func TestRunWithTouchMakesTheMouseAFinger(t *testing.T) {
	w := openWindow(t, tally.Write(t, t.TempDir()), "run", "./tally", "--touch")
	w.click(744, 290)
	w.drag(88, 302, 160, 302)
	w.click(420, 100)
	w.waitForTally("jump=1 right=1 ui_click=1 moves=0 touch.")
}

package e2e_test

import (
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func TestTypedTextReachesAFieldInOrderAndReplays(t *testing.T) {
	folder := testkit.Files{"form.lua": `state.name = ""
on("ui", function()
  local confirmed
  state.name, confirmed = ui.text_field("Name", state.name, { w = 900, h = 90 })
  if confirmed then
    print("[" .. state.name .. "]")
    game.quit()
  end
end)`}.Write(t, t.TempDir())
	w := openWindow(t, folder, "run", "form.lua", "--record", "typed.rec")
	w.do("type", "--delay", "40", "`Wasd 1x")
	w.key("BackSpace", "shift+Left", "ctrl+x", "Home", "ctrl+v", "Return")
	const want = "[1`Wasd ]"
	w.waitForOutput("]")
	<-w.exited
	replayed := testkit.Perigee(t, folder, "replay", "typed.rec", "--headless")
	if replayed.Status != 0 || !strings.Contains(w.output(), want) || !strings.Contains(replayed.Out, want) {
		t.Errorf("want %s in the game and its replay:\n%s\n%s%s", want, w.output(), replayed.Out, replayed.Err)
	}
}

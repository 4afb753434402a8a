package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The main job: from the launcher into Breakout, a brick breaks, a rule is edited, and the same rally obeys it.
func TestLauncherToLiveEdit(t *testing.T) {
	needDisplay(t)
	folder := t.TempDir()
	must(t, os.CopyFS(filepath.Join(folder, "scripts/breakout"), os.DirFS(filepath.Join(checkout, "scripts/breakout"))))
	files{"mods/narrator.lua": `--[[mod
games = ["breakout"]
]]
on("start", function() print("breakout started") end)
on("phase_entered", print)
on("served", function() print("served") end)
on("brick_broken", function() print("brick broken") end)
on("paddle_hit", function(ball) print(("left at %.0f"):format(math.deg(math.atan2(ball.vx, -ball.vy)))) end)
wrap("paddle_width", function() return 880 end)
`}.write(t, folder)

	w := openWindow(t, folder)
	w.chooseGame("breakout")
	w.waitForOutput("breakout started")
	w.key("Return")
	w.waitForOutput("PLAYING")
	w.key("space")
	w.waitForOutput("brick broken")

	path := filepath.Join(folder, "scripts/breakout/bounce.lua")
	source, err := os.ReadFile(path)
	must(t, err)
	edited := strings.Replace(string(source), "return offset * tune.paddle.max_angle", `state.paddle.color, state.paddle.gradient = "#00ff00", nil return -37`, 1)
	must(t, os.WriteFile(path, []byte(edited), 0o644))
	w.waitForOutput("left at -37")
	w.waitForColor(0x00ff00, 5000)
	if count := strings.Count(w.output(), "served"); count != 1 {
		t.Errorf("the ball was served %d times, so the edit did not come in the same rally", count)
	}
}

// chooseGame starts a game from the launcher's first screen, by keyboard.
func (w *xwindow) chooseGame(id string) {
	for _, other := range newEngine(w.t).Games() {
		if other == id {
			break
		}
		w.key("Down")
	}
	w.key("Return")
}

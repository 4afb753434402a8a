package e2e_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

const brawlerStage = "stage/stage_01/"

// brawlerCopy returns a folder with the game in it, to be edited.
func brawlerCopy(t *testing.T) string {
	folder := t.TempDir()
	for _, part := range []string{"scripts/brawler", "scripts/lib", "assets/brawler"} {
		testkit.Must(t, os.CopyFS(filepath.Join(folder, part), os.DirFS(filepath.Join(testkit.Checkout, part))))
	}
	return folder
}

func editBrawlerMap(t *testing.T, folder, old, new string) {
	name := "assets/brawler/" + brawlerStage + "stage_01.tmx"
	text, err := os.ReadFile(filepath.Join(folder, name))
	if testkit.Must(t, err); !strings.Contains(string(text), old) {
		t.Fatalf("the map has no %s", old)
	}
	testkit.Files{name: strings.Replace(string(text), old, new, 1)}.Write(t, folder)
}

// `perigee check` reports ground that differs from its tiles, and a missing image.
func TestBrawlerCheckNamesWhatIsAmiss(t *testing.T) {
	t.Parallel()
	folder := brawlerCopy(t)
	if r := testkit.Perigee(t, folder, "check", "brawler"); r.Status != 0 {
		t.Fatalf("the stage as it is shipped: %+v", r)
	}
	editBrawlerMap(t, folder, `name="dock" x="2528" y="640"`, `name="dock" x="2528" y="646"`)
	editBrawlerMap(t, folder, "background/mid.png", "background/gone.png")
	r := testkit.Perigee(t, folder, "check", "brawler")
	for _, want := range []string{"x = 2532 to 3196: collision ground at y = 646", `stage_01.tmx:15: the asset "stage/stage_01/background/gone.png" is missing`} {
		if r.Status != 1 || !strings.Contains(r.Err, want) {
			t.Errorf("want %q in %+v", want, r)
		}
	}
}

// A zone is moved onto the player and saved, and the overlay shows the fight.
func TestBrawlerZoneMovedLiveUnderTheOverlay(t *testing.T) {
	testkit.Soak(t)
	needDisplay(t)
	folder := brawlerCopy(t)
	testkit.Files{"mods/narrator.lua": `on("zone_locked", function(zone) print(zone.id .. " locked from " .. zone.plan.room.x) end)`}.Write(t, folder)
	w := openWindow(t, folder, "run", "brawler")
	editBrawlerMap(t, folder, `name="zone_01_intro" color`, `name="zone_01_intro" offsetx="-440" color`)
	w.waitForOutput("zone_01_intro locked from 8")

	shows := func(want bool) func() bool { // the outline of the collision ground, below the HUD and the switches
		return func() bool {
			return want == (countPixels(w.shot(), image.Rect(0, 500, 1280, 720), func(r, g, b uint8) bool { return r == 0x4d && g == 0xff && b == 0x88 }) > 300)
		}
	}
	w.waitFor("a picture with no overlay", shows(false))
	w.key("F1")
	w.waitFor("the overlay", shows(true))
	w.click(1100, 36)
	w.waitFor("the first switch to hide collision", shows(false))
	w.waitForColor(0xf59a3c, 1000) // the zone is still marked
	w.click(1100, 36)
	w.waitFor("collision again", shows(true))
	w.key("F1")
	w.waitFor("the overlay to close", shows(false))
}

// The captured mouse turns the camera, and Esc leaves an interaction before it pauses.
func TestExploreInAWindow(t *testing.T) {
	w := openWindow(t, testkit.Files{"mods/narrator.lua": `
on("update", function()
  if orbit.yaw > -20 then print("turned right") end
  if game.state.chosen then print("near the " .. game.state.chosen) end
  if game.state.mode == "Free" and state.cancelled then state.cancelled = state.cancelled + 1 end
  if state.cancelled == 30 then print("still playing") end
end)
on("interaction_started", function() print("examining") end)
on("interaction_ended", function() state.cancelled = 0 end)
`}.Write(t, folderAtScale(t, 0.25)), "run", "explore")
	w.do("keydown", "w")
	w.waitForOutput("near the door")
	w.do("keyup", "w")
	w.waitFor("the camera to turn", func() bool {
		w.do("mousemove_relative", "30", "0")
		return strings.Contains(w.output(), "turned right")
	})
	w.key("e")
	w.waitForOutput("examining")
	w.key("Escape")
	w.waitForOutput("still playing")
}

// The mouse drags a stack from the backpack to the hotbar.
func TestDragAStack(t *testing.T) {
	needDisplay(t)
	folder := testkit.Files{"mods/porter.lua": `
on("start", function() inventory.add(game.state.player.backpack, "wood", 7) end)
on("inventory_opened", function() print("opened") end)
on("stack_moved", function(player)
  print(("backpack %d, hotbar slot 3 has %d"):format(inventory.count(player.backpack, "wood"), inventory.get(player.hotbar, 3).count))
end)
on("update", function() if ui.dragging() then print("dragging " .. ui.dragging()) end end)
`}.Write(t, t.TempDir())

	// The layout is the same with no window, so that says where the slots are.
	layout := testkit.Start(t, "harvest", "", session.Options{})
	testkit.Idle(t, layout, 1)
	layout.Step(input.Frame{Held: []input.Held{{Action: "inventory", Strength: 255}}})
	from, to := layout.Now.Sim.UI.Target("backpack:1").Rect.Center(), layout.Now.Sim.UI.Target("hotbar:3").Rect.Center()

	w := openWindow(t, folder, "run", "harvest")
	w.do("keydown", "Tab")
	w.waitForOutput("opened")
	w.do("keyup", "Tab")
	w.moveTo(int(from.X), int(from.Y))
	w.do("mousedown", "1", "sleep", "1")
	w.moveTo(int(to.X), int(to.Y))
	w.waitForOutput("dragging backpack:1")
	w.do("mouseup", "1")
	w.waitForOutput("backpack 0, hotbar slot 3 has 7")
}

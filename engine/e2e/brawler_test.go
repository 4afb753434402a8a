package e2e

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

const brawlerStage = "stage/stage_01/"

// brawlerCopy returns a folder with the game in it, to be edited.
func brawlerCopy(t *testing.T) string {
	folder := t.TempDir()
	for _, part := range []string{"scripts/brawler", "scripts/lib", "assets/brawler"} {
		must(t, os.CopyFS(filepath.Join(folder, part), os.DirFS(filepath.Join(checkout, part))))
	}
	return folder
}

func editBrawlerMap(t *testing.T, folder, old, new string) {
	name := "assets/brawler/" + brawlerStage + "stage_01.tmx"
	text, err := os.ReadFile(filepath.Join(folder, name))
	if must(t, err); !strings.Contains(string(text), old) {
		t.Fatalf("the map has no %s", old)
	}
	files{name: strings.Replace(string(text), old, new, 1)}.write(t, folder)
}

// quadsOf returns where an image of the stage is drawn.
func quadsOf(t *testing.T, s *session.Session, list *drawlist.List, name string) (quads [][]drawlist.Vertex) {
	picture, err := s.Now.Library.Image(brawlerStage + name)
	must(t, err)
	for _, batch := range list.Batches {
		if batch.Image == picture {
			quads = slices.AppendSeq(quads, slices.Chunk(list.Vertices[batch.First:batch.End], 4))
		}
	}
	return quads
}

// Rules 5 and 9: wherever the camera is, shaken, and at any size of window, each background covers the view with copies that share their edges.
func TestBrawlerBackgroundsCoverTheView(t *testing.T) {
	s, random := startedIdle(t, "brawler"), geom.Rand(1)
	view := sim.Camera.Of(s.Now.Sim)
	for range 500 {
		view.At = geom.Vec{X: random.Between(0, 3200), Y: random.Between(0, 768)}
		effects, list, scene := &fx.Effects{}, &drawlist.List{}, s.Scene(random.Float())
		effects.Start(fx.Shake{Pixels: 60, Seconds: 1})
		effects.Step(sim.TickSeconds, sim.TickSeconds)
		scene.Finish(list, sim.Picture{Scale: random.Between(0.5, 3), Effects: effects})
		if eye := scene.Eye; eye.X < 640 || eye.X > 3200-640 || eye.Y < 360 || eye.Y > 768-360 {
			t.Fatalf("the view about %v leaves the stage", eye)
		}
		for _, name := range []string{"far", "mid"} {
			quads := quadsOf(t, s, list, "background/"+name+".png")
			first, last := quads[0], quads[len(quads)-1]
			covered := first[0].X <= 0 && first[0].Y <= 1e-3 && last[3].X >= float32(list.Size.X) && last[3].Y >= float32(list.Size.Y)-1e-3
			for i := 1; i < len(quads); i++ {
				covered = covered && quads[i][0].X == quads[i-1][1].X
			}
			if !covered {
				t.Fatalf("about %v, the %s background leaves a gap: %v", scene.Eye, name, quads)
			}
		}
	}
}

// Rule 5: the layers move at their speeds.
func TestBrawlerParallax(t *testing.T) {
	s := startedIdle(t, "brawler")
	before := drawnFrame(s)
	sim.Camera.Of(s.Now.Sim).At.X += 100
	after := drawnFrame(s)
	for name, want := range map[string]float32{"background/far.png": 25, "background/mid.png": 55, "props/dumpster.png": 100, "props/crate.png": 100} {
		from, to := quadsOf(t, s, before, name)[0][0].X, quadsOf(t, s, after, name)[0][0].X
		if from-to != want {
			t.Errorf("%s moved %v, want %v", name, from-to, want)
		}
	}
}

// Rules 7 and 8: every picture is made of the same 2x2 pixels, and is filed and named as promised.
func TestBrawlerAssets(t *testing.T) {
	library, folders := startedIdle(t, "brawler").Now.Library, map[string]bool{}
	for _, key := range library.Keys() {
		if inside, staged := strings.CutPrefix(key, brawlerStage); staged {
			folders[filepath.Dir(inside)] = true
		}
		if strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789_./") != "" || strings.ContainsAny(key, " -") || key != strings.ToLower(key) {
			t.Errorf("%s is not in lower case with underscores", key)
		}
		if !asset.IsImage(key) {
			continue
		}
		picture, err := library.Image(key)
		must(t, err)
		pixels, err := picture.Pixels()
		must(t, err)
		for i := range picture.W * picture.H {
			if x, y := i%picture.W, i/picture.W; pixels.At(x, y) != pixels.At(x&^1, y&^1) {
				t.Fatalf("%s has a finer grain at %d, %d", key, x, y)
			}
		}
	}
	for _, folder := range []string{".", "background", "tiles", "props", "effects", "audio"} {
		if !folders[folder] || len(folders) != 6 {
			t.Errorf("the stage's folders are %v, and should include %s", folders, folder)
		}
	}
}

// Rules 4 and 6, as a designer meets them.
func TestBrawlerCheckNamesWhatIsAmiss(t *testing.T) {
	folder := brawlerCopy(t)
	if r := perigee(t, folder, "check", "brawler"); r.status != 0 {
		t.Fatalf("the stage as it is shipped: %+v", r)
	}
	editBrawlerMap(t, folder, `name="dock" x="2528" y="640"`, `name="dock" x="2528" y="646"`)
	editBrawlerMap(t, folder, "background/mid.png", "background/gone.png")
	r := perigee(t, folder, "check", "brawler")
	for _, want := range []string{"x = 2532 to 3196: collision ground at y = 646", `stage_01.tmx:14: the asset "stage/stage_01/background/gone.png" is missing`} {
		if r.status != 1 || !strings.Contains(r.err, want) {
			t.Errorf("want %q in %+v", want, r)
		}
	}
}

func TestMissingMapImageIsAPlaceholder(t *testing.T) {
	list := drawnFrame(startMap(t, files{"sets/ground.tsx": "<tileset " + strings.Replace(mapTileset, "%s", "gone.png", 1)}))
	if len(list.Vertices) != 5*4 || list.Batches[0].Image != asset.Placeholder() || list.Vertices[1].X-list.Vertices[0].X != 16 {
		t.Errorf("got %v", list.Vertices)
	}
}

// Rules 2 and 17, in a real window: a zone is moved onto the player and saved, and the overlay shows the fight.
func TestBrawlerZoneMovedLiveUnderTheOverlay(t *testing.T) {
	needDisplay(t)
	folder := brawlerCopy(t)
	files{"mods/narrator.lua": `on("zone_locked", function(zone) print(zone.id .. " locked from " .. zone.plan.room.x) end)`}.write(t, folder)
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

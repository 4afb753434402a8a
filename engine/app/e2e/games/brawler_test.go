package games_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

const brawlerStage = "stage/stage_01/"

// quadsOf returns where an image of the stage is drawn.
func quadsOf(t *testing.T, s *session.Session, list *drawlist.List, name string) (quads [][]drawlist.Vertex) {
	picture, err := s.Now.Library.Image(brawlerStage + name)
	testkit.Must(t, err)
	for _, batch := range list.Batches {
		if batch.Image == picture {
			quads = slices.AppendSeq(quads, slices.Chunk(list.Vertices[batch.First:batch.End], 4))
		}
	}
	return quads
}

// Each background covers the view with no gap between its copies, for any camera position, shake and window size.
func TestBrawlerBackgroundsCoverTheView(t *testing.T) {
	s, random := testkit.StartIdle(t, "brawler"), geom.Rand(1)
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

// Each layer scrolls at its own speed.
func TestBrawlerParallax(t *testing.T) {
	s := testkit.StartIdle(t, "brawler")
	before := testkit.DrawnFrame(s)
	sim.Camera.Of(s.Now.Sim).At.X += 100
	after := testkit.DrawnFrame(s)
	for name, want := range map[string]float32{"background/far.png": 25, "background/mid.png": 55, "props/dumpster.png": 100, "props/crate.png": 100} {
		from, to := quadsOf(t, s, before, name)[0][0].X, quadsOf(t, s, after, name)[0][0].X
		if from-to != want {
			t.Errorf("%s moved %v, want %v", name, from-to, want)
		}
	}
}

// Every picture is made of 2x2 pixel blocks, has a lower-case name, and is in one of the stage's six folders.
func TestBrawlerAssets(t *testing.T) {
	library, folders := testkit.StartIdle(t, "brawler").Now.Library, map[string]bool{}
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
		testkit.Must(t, err)
		pixels, err := picture.Pixels()
		testkit.Must(t, err)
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

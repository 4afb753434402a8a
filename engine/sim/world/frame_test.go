package world_test

import (
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/sim/world"
)

// A frame is kept in two places, and neither the scene nor a snapshot may ever get the older one.
func TestEveryReaderGetsTheLastFrameThatWasShown(t *testing.T) {
	frames := rapid.SampledFrom([]int{0, 1, 2, world.MostShownFrame, world.MostShownFrame + 2})
	rapid.Check(t, func(t *rapid.T) {
		w := world.New()
		e, sprite, frame := w.Spawn(""), "", 0
		want := func(reader string, e *world.Entity) {
			if e.Sprite != sprite || e.Look.Frame != frame {
				t.Fatalf("%s has frame %d of %q, not %d of %q", reader, e.Look.Frame, e.Sprite, frame, sprite)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"a clip goes on": func(t *rapid.T) {
				sprite, frame = "walk", frames.Draw(t, "frame")
				if !w.ShowNextFrame(e.Slot(), frame) {
					e.ShowFrame(sprite, frame)
				}
			},
			"a script sets the frame": func(t *rapid.T) {
				frame = frames.Draw(t, "frame")
				e.Shown().Frame = frame
				e.Restyle()
			},
			"a script sets the sprite": func(*rapid.T) {
				sprite, e.Sprite = "stand", "stand"
				e.Restyle()
			},
			"draw":    func(*rapid.T) { e.Drawn() },
			"look":    func(*rapid.T) { e.Shown(); want("the look", e) },
			"capture": func(*rapid.T) { want("a keyframe", w.Capture()().Entities[0]) },
			"save":    func(*rapid.T) { want("a save", w.Save().Entities[0]) },
			"": func(t *rapid.T) {
				if e.Frame() != frame || !e.Restyled() && frame <= world.MostShownFrame && int(e.ShownFrame()) != frame {
					t.Fatalf("the frame is %d and is drawn as %d, not %d", e.Frame(), e.ShownFrame(), frame)
				}
			},
		})
	})
}

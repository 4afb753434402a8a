package shell

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"

	"perigee/engine/base/geom"
	"perigee/engine/content/config"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

// Camera draws into a picture of some size, off the screen.
type Camera func(size image.Point, draw func(*drawlist.List, Canvas)) image.Image

// photograph returns a JPEG of a game's world, without its widgets. While there is no camera, it returns the last one taken.
func (s *Shell) photograph(g *Game) []byte {
	if s.Camera == nil {
		return g.picture
	}
	size := sim.SavePictureSize(g.Now.Sim.Size())
	picture := s.Camera(size, func(list *drawlist.List, canvas Canvas) {
		list.Locale = g.Locale()
		g.Scene(1).Finish(list, sim.Picture{Scale: float64(size.X) / g.Now.Sim.Size().X, Effects: g.Effects, Calm: true, NoWidgets: true})
		canvas(list, geom.Rect{W: float64(size.X), H: float64(size.Y)}, g.Now.Game.Background)
	})
	var file bytes.Buffer
	if jpeg.Encode(&file, picture, &jpeg.Options{Quality: 85}) == nil {
		g.picture = file.Bytes()
	}
	return g.picture
}

// TakeLastPicture is for the autosave that is written after the window has gone.
func (s *Shell) TakeLastPicture() {
	if s.Game != nil && s.Game.playedByPerson() && s.Game.Failure == nil {
		s.photograph(s.Game)
	}
}

// Save writes a slot for the player, and reports whether it could.
func (g *Game) Save(slot string) bool {
	return g.warned(g.SaveSlot(slot, ""))
}

func (g *Game) warned(err error) (ok bool) {
	if err != nil {
		g.Notices.Warn(err)
	}
	return err == nil
}

// keepAll writes the progress and the autosave, since the game may never run again.
func (g *Game) keepAll() {
	if !g.playedByPerson() || !g.hasPlayed {
		return
	}
	if g.StopAfter < 0 && g.Failure == nil && g.Announce(sim.ClosingEvent) {
		last := g.Now.Sim.Input.Now
		g.Step(input.Frame{X: last.X, Y: last.Y, Device: last.Device})
	}
	g.keepProgress()
	if g.StopAfter < 0 && g.Steps() > 0 && g.Now.Game.Shell.Autosave {
		g.warned(g.Autosave())
	}
}

// Offered reports whether the engine's own screens may load a slot. The game's own slots count as those of the pause menu.
func Offered(shell config.Shell, slot string) bool {
	switch {
	case slices.Contains(session.AutoSlots, slot):
		return shell.Autosave
	case slot == session.QuickSlot:
		return shell.QuickSave
	}
	return shell.Slots
}

// Continuable returns the slot that Continue loads: the newest save. It is "" if there is none.
func (c *Card) Continuable() string {
	if c.Program == nil || !c.Program.Game.Shell.Continue {
		return ""
	}
	var best sim.SaveInfo
	for _, save := range c.Saves() {
		if save.Problem != "" || !Offered(c.Program.Game.Shell, save.Slot) {
			continue
		}
		if best.Slot == "" || sim.NewestFirst(save, best) < 0 {
			best = save
		}
	}
	return best.Slot
}

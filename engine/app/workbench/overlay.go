package workbench

import (
	"slices"

	"perigee/engine/app/shell"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
)

// overlay draws what the player cannot see, such as collision shapes. Its switches are kept here, outside the simulation.
type overlay struct {
	open   bool
	off    map[string]bool
	screen *shell.Screen
	bench  *bench
}

// The ids of the engine's own parts have angle brackets, so that they do not clash with a script's ids.
var (
	collisionPart = sim.OverlayPart{ID: "<collision>", Label: text.Phrase("Collision"), Color: 0x4dff88ff}
	bodiesPart    = sim.OverlayPart{ID: "<bodies>", Label: text.Phrase("Moving bodies"), Color: 0xd8e0ffff}
	sensorsPart   = sim.OverlayPart{ID: "<sensors>", Label: text.Phrase("Sensors"), Color: 0xb48cffff}
	jointsPart    = sim.OverlayPart{ID: "<joints>", Label: text.Phrase("Joints"), Color: 0xffd166ff}
	contactsPart  = sim.OverlayPart{ID: "<contacts>", Label: text.Phrase("Contacts"), Color: 0xff7847ff}
	pathsPart     = sim.OverlayPart{ID: "<paths>", Label: text.Phrase("Paths"), Color: 0xfff27aff}
	fieldsPart    = sim.OverlayPart{ID: "<fields>", Label: text.Phrase("Flow fields"), Color: 0x7af0e0ff}
	cameraPart    = sim.OverlayPart{ID: "<camera>", Label: text.Phrase("Camera"), Color: 0xff9ad5ff}
)

func overlayParts(s *sim.Sim) []sim.OverlayPart {
	return slices.Concat([]sim.OverlayPart{collisionPart, bodiesPart, sensorsPart, jointsPart, contactsPart, pathsPart, fieldsPart, cameraPart}, sim.Overlay.Of(s).Defined)
}

func (o *overlay) Screen() *shell.Screen {
	if o.open {
		return o.screen
	}
	return nil
}

func (o *overlay) Tick(g *shell.Game, in *shell.Input) bool {
	if in.Pressed("f1") {
		o.open = !o.open
	}
	if o.open {
		o.screen.Run(in, func() { o.switches(overlayParts(g.Now.Sim), g.Locale()) })
	}
	return false
}

func (o *overlay) switches(parts []sim.OverlayPart, locale text.Locale) {
	const perColumn = 20
	u, anchor := o.screen, ui.TopRight
	if o.bench.docked != nil {
		anchor = ui.Left
	}
	u.Panel(ui.Box{ID: "overlay", Anchor: anchor, Direction: ui.Row, Align: ui.Start, Padding: 8, NoFocus: true}, u.Theme.Panel.Fade(0.85), u.Theme.Outline, func() {
		for column := range slices.Chunk(parts, perColumn) {
			u.Panel(ui.Box{}, 0, 0, func() {
				for _, part := range column {
					label := ui.Label{Text: locale.Show(part.Label), Size: 14, Color: part.Color} // the engine's screens lack the game's translations
					o.off[part.ID] = !u.Toggle(ui.Box{ID: part.ID, W: 300, H: 24}, label, !o.off[part.ID])
				}
			})
		}
	})
}

func (o *overlay) Paint(g *shell.Game, scene *sim.Scene) {
	if !o.open {
		return
	}
	s := g.Now.Sim
	top := scene.NewLayer(sim.Layer{Order: 1e17, Aid: true, Parallax: unitParallax})
	scene.Paint(top, 0, 0, func(list *drawlist.List) {
		pen := overlayPen{list, sim.Camera.Of(s).Zoom}
		o.paintCells(pen, s)
		o.paintCourses(pen, s, scene.Between)
		o.paintPhysics(pen, s, scene.Between)
		if !o.off[cameraPart.ID] {
			paintCamera(pen, s, scene.Eye)
		}
		for _, part := range sim.Overlay.Of(s).Defined {
			for _, mark := range scene.Marks {
				switch {
				case mark.Part != part.ID || o.off[part.ID]:
				case mark.Grid != nil:
					pen.values(mark.Grid, part.Color)
				case mark.Points != nil:
					pen.path(part.Color, mark.Points...)
				default:
					pen.mark(mark.Area, mark.Label, part.Color)
				}
			}
		}
	})
}

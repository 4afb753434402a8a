package workbench

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"perigee/engine/drawlist"
	"perigee/engine/fault"
	"perigee/engine/geom"
	"perigee/engine/script"
	"perigee/engine/sim"
	"perigee/engine/ui"
	"perigee/engine/world"
)

const fieldsShown = 16

type inspector struct {
	view  string // a global, "entities" for the list, or "" for the chosen entity
	steps []string
}

func (b *bench) choose(e *world.Entity) {
	b.chosen, b.inspector, b.scroll, b.oldPath, b.path = e.ID, inspector{}, 0, nil, nil
}

func (b *bench) inspectorPanel() {
	if b.chosen == 0 {
		b.view = cmp.Or(b.view, "state")
	}
	b.row(func() {
		for _, view := range []string{"state", "progress", "defs", "entities"} {
			if b.tab(view, b.view == view) {
				b.inspector, b.scroll = inspector{view: view}, 0
			}
		}
	})
	b.ownerChoice(ui.Box{ID: "inspector owner", H: rowHeight})
	if b.view == "entities" {
		b.entityList()
		return
	}
	root := script.Root{Mod: b.owner, Global: b.view}
	if b.view == "" {
		root.Entity = b.chosen
	}
	path := root.Lua() + strings.Join(b.steps, "")
	if b.field("(up)", path, "", len(b.steps) > 0) {
		b.steps, b.scroll = b.steps[:len(b.steps)-1], 0
	}
	children, found := b.game.Now.Runtime.Browse(root, b.steps)
	if !found {
		b.note("It is gone.")
		return
	}
	b.scrolled(len(children), fieldsShown, func(i int) {
		switch child := children[i]; {
		case !b.field(child.Step, strings.TrimPrefix(child.Step, "."), child.Shown, true):
		case child.Entity != nil:
			b.choose(child.Entity)
		case child.Literal == "":
			b.steps, b.scroll = append(b.steps, child.Step), 0
		default: // an edit is a line in the console, so it is recorded like any other
			b.consoleOpen, b.before, b.after = true, path+child.Step+" = "+child.Literal, ""
		}
	})
	b.note("Click a value to edit it, or anything in the game to inspect it.")
}

func (b *bench) field(id, name, value string, enabled bool) bool {
	_, clicked := b.screen.Cell(ui.Box{ID: id, Direction: ui.Row, Align: ui.Center, H: rowHeight - 3, Padding: 4, Disabled: !enabled}, 0x1d2440ff, func() {
		if value == "" {
			b.code(ui.Box{Grow: true, H: 17}, strings.Repeat("◄ ", count(enabled))+name, b.screen.Theme.Accent)
			return
		}
		b.code(ui.Box{W: 140, H: 17}, fault.Shorten(name, 20), b.screen.Theme.Muted)
		b.code(ui.Box{W: 250, H: 17}, fault.Shorten(value, 29), 0)
	})
	return clicked
}

func (b *bench) entityList() {
	entities := b.game.Now.Sim.World.All()
	b.scrolled(len(entities), fieldsShown, func(i int) {
		e, rt := entities[i], b.game.Now.Runtime
		about := cmp.Or(strings.Join(e.Tags, " "), e.Sprite, e.Text, strings.Join(rt.OwnFieldNames(e), " "), drawlist.ShapeNames[e.Shape])
		if name := fmt.Sprint("entity ", e.ID); b.field(name, name, about, true) {
			b.choose(e)
		}
	})
}

// extent returns the box around what is drawn of an entity, or else around its body.
func extent(s *sim.Sim, e *world.Entity) geom.Rect {
	w, h := e.W, e.H
	switch {
	case e.Shape == drawlist.Circle:
		w, h = 2*e.Radius, 2*e.Radius
	case e.Sprite != "":
		sheet := s.Catalog.Sheet(e.Sprite)
		w, h = cmp.Or(w, float64(sheet.W)), cmp.Or(h, float64(sheet.H))
	case w == 0 && sim.Physics.Of(s).Body(e) != nil:
		return sim.Physics.Of(s).Body(e).Bounds()
	}
	w, h = max(w*math.Abs(e.ScaleX), 12), max(h*math.Abs(e.ScaleY), 12)
	return geom.Rect{X: e.X - e.OriginX*w, Y: e.Y - e.OriginY*h, W: w, H: h}
}

// pick chooses the smallest entity under a click, so that a backdrop does not hide what stands on it.
func (b *bench) pick() {
	clicked := b.in.Pressed("mouse_left")
	if delete(b.in.Held, "mouse_left"); !clicked {
		return
	}
	s := b.game.Now.Sim
	onScreen := b.desk.PointerIn(s.Size(), b.in)
	under := slices.DeleteFunc(slices.Clone(s.World.All()), func(e *world.Entity) bool {
		at := sim.Camera.Of(s).ToWorld(onScreen)
		if e.Screen || s.Layers[e.Layer].Screen {
			at = onScreen
		}
		return !e.Visible() || sim.Attachments.Of(s).Parent(e) != nil || !extent(s, e).Inset(-4).Contains(at)
	})
	if len(under) > 0 {
		area := func(e *world.Entity) float64 { return extent(s, e).W * extent(s, e).H }
		b.choose(slices.MinFunc(under, func(x, y *world.Entity) int { return cmp.Compare(area(x), area(y)) }))
	}
}

// onTop paints in world coordinates, in front of every layer.
func onTop(scene *sim.Scene, look drawlist.Look, at geom.Vec) {
	scene.Paint(scene.NewLayer(sim.Layer{Order: 1e17, Parallax: geom.Vec{X: 1, Y: 1}}), 0, 0, func(list *drawlist.List) { list.Add(&look, at.X, at.Y, 0) })
}

func (b *bench) paintChosen(scene *sim.Scene) {
	if e := b.game.Now.Sim.World.Get(b.chosen); e != nil {
		box, look := extent(b.game.Now.Sim, e).Inset(-4), drawlist.NewLook()
		look.Shape, look.W, look.H, look.Radius, look.Color, look.Outline = drawlist.Rect, box.W, box.H, 4, 0, b.screen.Theme.Accent
		onTop(scene, look, box.Center())
	}
}

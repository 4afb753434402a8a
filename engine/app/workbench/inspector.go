package workbench

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

const fieldsShown = 16

type inspector struct {
	view  string // a global, "entities" for the list, or "" for the chosen entity
	steps []string
}

func (b *bench) choose(e *world.Entity) {
	b.chosen = e.ID
	b.inspector, b.scroll = inspector{}, 0
	b.oldPath, b.path = nil, nil
}

func (b *bench) inspectorPanel() {
	if b.chosen == 0 {
		b.view = cmp.Or(b.view, "state")
	}
	b.row(func() {
		for _, view := range []string{"state", "progress", "defs", script.TasksRoot, "entities"} {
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
	children, found := b.game.Now.Runtime.Inspector.Browse(root, b.steps)
	if !found {
		b.note("It is gone.")
		return
	}
	if e := b.game.Now.Sim.World.Get(root.Entity); e != nil && len(b.steps) == 0 {
		if at := spotOf(b.game.Now.Sim, e); at.inSpace {
			b.note(fmt.Sprintf("In space at %.2f, %.2f, %.2f", at.Vec[0], at.Vec[1], at.Vec[2]))
		}
	}
	rows := fieldsShown
	if b.inquiry != nil {
		rows -= 3 // to leave room for the answer
	}
	b.scrolled(len(children), rows, func(i int) {
		child, clicked := children[i], false
		field := script.FieldPath{Root: root, Steps: append(slices.Clone(b.steps), child.Step)}
		b.row(func() {
			width := fieldWidth - (whoWidth+4)*count(field.Watchable())
			clicked = b.fieldOfWidth(child.Step, strings.TrimPrefix(child.Step, "."), child.Shown, true, float64(width))
			if field.Watchable() {
				b.whoButton(field)
			}
		})
		switch {
		case !clicked:
		case child.Entity != nil:
			b.choose(child.Entity)
		case child.Literal == "":
			b.steps, b.scroll = append(b.steps, child.Step), 0
		case child.ReadOnly:
		default: // an edit is a line in the console, so it is recorded like any other
			b.consoleOpen = true
			b.before, b.after = path+child.Step+" = "+child.Literal, ""
		}
	})
	if b.inquiry != nil {
		b.answerPanel()
	} else {
		b.note(`Click a value to edit it, "who" to find what last changed it, or anything in the game to inspect it.`)
	}
}

func (b *bench) entityList() {
	entities := b.game.Now.Sim.World.All()
	b.scrolled(len(entities), fieldsShown, func(i int) {
		e, rt := entities[i], b.game.Now.Runtime
		about := cmp.Or(strings.Join(e.Tags, " "), e.Sprite, e.Text, strings.Join(rt.Entities.OwnFieldNames(e), " "), drawlist.ShapeNames[e.Shape])
		if name := fmt.Sprint("entity ", e.ID); b.field(name, name, about, true) {
			b.choose(e)
		}
	})
}

package workbench

import (
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/text"
	"perigee/engine/sim/ui"
)

const rowColor geom.Color = 0x1d2440ff

func (b *bench) row(body func()) {
	b.screen.Panel(ui.Box{Direction: ui.Row, Gap: 4, Align: ui.Center}, 0, 0, body)
}

func (b *bench) button(label string, enabled bool) bool {
	return b.screen.Button(ui.Box{Grow: true, Disabled: !enabled}, ui.Label{Text: label, Size: textSize, Font: text.Bold})
}

func (b *bench) tab(label string, current bool) bool {
	l := ui.Label{Text: label, Size: textSize, Font: text.Bold}
	if current {
		l.Color = b.screen.Theme.Accent
	}
	return b.screen.Button(ui.Box{Grow: true}, l)
}

func (b *bench) note(message string) {
	b.screen.Label(ui.Box{}, ui.Label{Text: message, Size: textSize - 1, Color: b.screen.Theme.Muted})
}

func (b *bench) code(box ui.Box, line string, color geom.Color) {
	b.screen.Label(box, ui.Label{Text: line, Size: textSize - 1, Font: text.Mono, Color: color})
}

// field is a row of a list, and reports a click. A row with no value is drawn as a "back" button.
func (b *bench) field(id, name, value string, enabled bool) bool {
	return b.fieldOfWidth(id, name, value, enabled, fieldWidth)
}

const fieldWidth = dockWidth - 20

func (b *bench) fieldOfWidth(id, name, value string, enabled bool, width float64) bool {
	const nameWidth, letterWidth = 140, 8.4
	valueWidth := width - nameWidth - 10
	_, clicked := b.screen.Cell(ui.Box{ID: id, W: width, Direction: ui.Row, Align: ui.Center, H: rowHeight - 3, Padding: 4, Disabled: !enabled}, rowColor, 0, func() {
		if value == "" {
			b.code(ui.Box{Grow: true, H: 17}, strings.Repeat("◄ ", count(enabled))+name, b.screen.Theme.Accent)
			return
		}
		b.code(ui.Box{W: nameWidth, H: 17}, fault.Shorten(name, 20), b.screen.Theme.Muted)
		b.code(ui.Box{W: valueWidth, H: 17}, fault.Shorten(value, int(valueWidth/letterWidth)), 0)
	})
	return clicked
}

// scrolled calls show for the rows that fit, from where the wheel has scrolled to.
func (b *bench) scrolled(rows, fit int, show func(i int)) {
	b.scroll = max(0, min(b.scroll, rows-fit))
	for i := b.scroll; i < min(rows, b.scroll+fit); i++ {
		show(i)
	}
	if rows > fit {
		b.row(func() {
			up, down := b.button("▲ Up", b.scroll > 0), b.button("▼ Down", b.scroll < rows-fit)
			b.scroll += fit * (count(down) - count(up))
		})
	}
}

// ownerChoice picks the game or a mod.
func (b *bench) ownerChoice(box ui.Box) {
	owners := b.game.Now.Runtime.Owners.All()
	names, current := make([]string, len(owners)), 0
	for i, o := range owners {
		names[i] = o.Name
		if o.ModName() == b.owner {
			current = i
		}
	}
	if len(owners) > 1 {
		current = b.screen.Choice(box, ui.Label{Text: "Owner", Size: textSize}, current, names)
	}
	b.owner = owners[current].ModName()
}

// count returns 1 for true and 0 for false.
func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

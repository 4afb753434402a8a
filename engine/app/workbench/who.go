package workbench

import (
	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/session/debugger"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

// question is "who changed this?", asked of one field.
type question struct {
	inquiry *debugger.Inquiry
	// asked and askedAt are the game when it was asked. It waits during the search.
	asked   *session.Machine
	askedAt int
}

// whoButton ends a field's row.
func (b *bench) whoButton(path script.FieldPath) {
	box := ui.Box{ID: "who " + path.Steps[len(path.Steps)-1], Direction: ui.Row, Align: ui.Center, W: whoWidth, H: rowHeight - 3, Padding: 4}
	if _, clicked := b.screen.Cell(box, rowColor, 0, func() { b.code(ui.Box{H: 17}, "who", b.screen.Theme.Accent) }); clicked {
		b.question = question{debugger.WhoChanged(b.game.Session, path), b.game.Now, b.game.Steps()}
	}
}

const whoWidth = 34

// inquire searches on, and reports whether the game must wait for that.
func (b *bench) inquire() (gameWaits bool) {
	if b.inquiry == nil || b.inquiry.Answer != "" {
		return false
	}
	if b.asked != b.game.Now || b.askedAt != b.game.Steps() {
		b.question = question{}
		return false
	}
	b.inquiry.Work()
	return true
}

func (b *bench) answerPanel() {
	u, inquiry := b.screen, b.inquiry
	if inquiry.Answer == "" {
		b.note("Looking back through the history...")
		return
	}
	u.Panel(ui.Box{Padding: 8, Gap: 4}, rowColor, u.Theme.Accent, func() {
		u.Label(ui.Box{}, ui.Label{Text: fault.Shorten(inquiry.Answer, 300), Size: textSize - 1})
		if inquiry.Source != "" {
			b.code(ui.Box{}, fault.Shorten(inquiry.Source, 90), u.Theme.Accent)
		}
		first, last := b.game.Reach()
		b.row(func() {
			if b.button("Go to that tick", inquiry.Step > first && inquiry.Step <= last) {
				b.timelineOpen = true
				b.seek(inquiry.Step)
			}
			if b.button("Close", true) {
				b.question = question{}
			}
		})
	})
}

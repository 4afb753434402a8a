package shell

import (
	"fmt"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
)

const (
	errorColor   geom.Color = 0xff7b8aff
	warningColor geom.Color = 0xffc857ff
)

// messageScreen lies over the game. It shows the error screen, a rejected edit and the notices.
type messageScreen struct {
	screen *Screen
	// besideTools is set while a tool is open. Tools are drawn on top, so messages move out of their way.
	besideTools bool
}

func (m *messageScreen) tick(in *Input, g *Game, showError bool, notices []shownNotice) {
	u := m.screen
	u.Run(in, func() {
		if showError {
			m.errorScreen(g)
		}
		if g.Rejected != nil {
			m.rejectedEdit(g.Rejected)
		}
		if g.rewinding {
			u.Label(ui.Box{Anchor: ui.Bottom}, ui.Label{Text: "◄◄ " + phrase("Rewinding"), Size: 30, Font: text.Bold, Color: warningColor, Outline: geom.Black})
		}
		for _, n := range notices {
			m.notice(n.Notice)
		}
	})
}

func (m *messageScreen) notice(n session.Notice) {
	u := m.screen
	outline := [...]geom.Color{u.Theme.Outline, warningColor, errorColor, errorColor}[n.Level]
	message := fault.Shorten(n.Error.Error(), 400)
	box := ui.Box{Anchor: ui.BottomRight, Padding: 10}
	if m.besideTools {
		box.Anchor = ui.Left
	}
	if len(message) > 70 {
		box.W = 640
	}
	u.Panel(box, u.Theme.Panel, outline, func() { u.Label(ui.Box{}, ui.Label{Text: message, Size: 16}) })
}

func (m *messageScreen) rejectedEdit(f *fault.Error) {
	u := m.screen
	u.Panel(m.avoidTools(ui.Box{Anchor: ui.Top, W: 1100, Padding: 14, Gap: 6}), u.Theme.Panel, errorColor, func() {
		u.Label(ui.Box{}, ui.Label{Text: phrase("That edit was not applied. The game goes on as it was."), Size: 17, Font: text.Bold, Color: errorColor})
		showFault(u.UI, f, 17)
	})
}

func (m *messageScreen) avoidTools(box ui.Box) ui.Box {
	if m.besideTools {
		box.Anchor, box.W = ui.Left, BesideTools
	}
	return box
}

func showFault(u *ui.UI, f *fault.Error, size float64) {
	u.Label(ui.Box{}, ui.Label{Text: fault.Shorten(f.Error(), 600), Size: size})
	if f.Source != "" {
		u.Panel(ui.Box{Padding: 10}, 0x00000070, 0, func() {
			u.Label(ui.Box{}, ui.Label{Text: fmt.Sprintf("%d | %s", f.Line, strings.TrimSpace(f.Source)), Size: size - 1, Font: text.Mono, Color: warningColor})
		})
	}
}

func (m *messageScreen) errorScreen(g *Game) {
	u := m.screen
	u.Panel(m.avoidTools(ui.Box{Anchor: ui.Middle, W: 1000, Padding: 28, Gap: 14, Modal: true}), u.Theme.Panel, errorColor, func() {
		u.Label(ui.Box{}, ui.Label{Text: phrase("The game has stopped at an error"), Size: 30, Font: text.Bold, Color: errorColor})
		showFault(u.UI, g.Failure, 20)
		if trace := g.Failure.Trace; len(trace) > 1 {
			calls := "at " + strings.Join(trace[:min(len(trace), 6)], "\nat ")
			u.Label(ui.Box{}, ui.Label{Text: fault.Shorten(calls, 700), Size: 15, Font: text.Mono, Color: u.Theme.Muted})
		}
		keys := []string{phrase("Backspace: rewind"), phrase("F5: restart"), phrase("Esc: menu")}
		if len(g.Now.Running) > 0 {
			keys = append(keys, phrase("F8: rewind and go on without mods"))
		}
		u.Label(ui.Box{}, ui.Label{Text: phrase("Save a fix, and the same tick runs again.") + "\n" + strings.Join(keys, "  ·  "), Size: 18})
		u.Label(ui.Box{}, ui.Label{Text: g.crashFile, Size: 14, Color: u.Theme.Muted})
	})
}

package shell

import (
	"fmt"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

const (
	mostNotices = 4

	errorColor   geom.Color = 0xff7b8aff
	warningColor geom.Color = 0xffc857ff
)

type noticeBoard struct {
	shown []shownNotice
	seen  map[string]bool
}

type shownNotice struct {
	session.Notice
	ticksLeft int
}

func (b *noticeBoard) firstTime(message string) bool {
	if b.seen == nil {
		b.seen = map[string]bool{}
	}
	defer func() { b.seen[message] = true }()
	return !b.seen[message]
}

func (b *noticeBoard) post(n session.Notice) {
	message := n.Error.Error()
	b.shown = slices.DeleteFunc(b.shown, func(old shownNotice) bool { return old.Error.Error() == message })
	b.shown = append(b.shown, shownNotice{n, world.TickRate + min(5*len(message), 9*world.TickRate)})
	b.shown = b.shown[max(0, len(b.shown)-mostNotices):]
}

// Notices returns the messages on screen, in English.
func (d *Desk) Notices() (messages []string) {
	for _, n := range d.notices.shown {
		messages = append(messages, text.Locale(nil).Show(n.Error.Error()))
	}
	return messages
}

// Refuse says why something that was asked for did not happen.
func (d *Desk) Refuse(err error) {
	d.notify(session.Notice{Level: session.Warning, Error: fault.From(err, "")})
}

// Report is Refuse for a fault that may be nil.
func (d *Desk) Report(f *fault.Error) {
	if f != nil {
		d.Refuse(f)
	}
}

func (d *Desk) showNotices(in *Input) {
	board, u := &d.notices, d.overlay
	board.shown = slices.DeleteFunc(board.shown, func(n shownNotice) bool { return n.ticksLeft == 0 })
	g := d.Game
	if g == nil || d.shell.Failure != nil && d.Paused {
		g = d.shell
	}
	u.Run(d, in, func() {
		if g.Failure != nil && (!d.Paused || g == d.shell) {
			d.errorScreen(g)
		}
		if g.Rejected != nil {
			u.Panel(d.clearOfTools(ui.Box{Anchor: ui.Top, W: 1100, Padding: 14, Gap: 6}), u.Theme.Panel, errorColor, func() {
				u.Label(ui.Box{}, ui.Label{Text: phrase("That edit was not applied. The game goes on as it was."), Size: 17, Font: text.Bold, Color: errorColor})
				showFault(u.UI, g.Rejected, 17)
			})
		}
		if g.rewinding {
			u.Label(ui.Box{Anchor: ui.Bottom}, ui.Label{Text: "◄◄ " + phrase("Rewinding"), Size: 30, Font: text.Bold, Color: warningColor, Outline: geom.Black})
		}
		for i := range board.shown {
			n := &board.shown[i]
			n.ticksLeft--
			box, outline := ui.Box{Anchor: ui.BottomRight, Padding: 10}, [...]geom.Color{u.Theme.Outline, warningColor, errorColor, errorColor}[n.Level]
			message := fault.Shorten(n.Error.Error(), 400)
			if len(message) > 70 {
				box.W = 640
			}
			u.Panel(box, u.Theme.Panel, outline, func() { u.Label(ui.Box{}, ui.Label{Text: message, Size: 16}) })
		}
	})
}

// clearOfTools moves a message to where the tools, which are drawn over it, leave room.
func (d *Desk) clearOfTools(box ui.Box) ui.Box {
	if d.toolOpen() {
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

func (d *Desk) errorScreen(g *Game) {
	u := d.overlay
	u.Panel(d.clearOfTools(ui.Box{Anchor: ui.Middle, W: 1000, Padding: 28, Gap: 14, Modal: true}), u.Theme.Panel, errorColor, func() {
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

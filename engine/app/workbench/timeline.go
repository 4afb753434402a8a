package workbench

import (
	"fmt"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

const oldPathColor geom.Color = 0x6fc8ffff

var slowdowns = []string{"1x", "1/2", "1/4", "1/8"}

type timeline struct {
	timelineOpen bool
	paused       bool
	stepping     bool // one tick is to run while paused
	slowdown     int  // an index into slowdowns
	waited       int

	marks   [2]int // the steps at which the stretch begins and ends
	stretch []input.Frame
	// looped is the program that the current pass of the loop began with; nil when there is no loop.
	looped        *session.Program
	path, oldPath []spot
	wholePath     []spot // of the last pass that reached its end
}

func (b *bench) timelinePanel() {
	u, g := b.screen, b.game
	first, last := g.Reach()
	if b.looped != nil {
		last = max(last, b.marks[1])
	}
	u.Panel(ui.Box{ID: timelineID, Anchor: ui.BottomLeft, W: consoleWidth, Padding: 10, Gap: 6, NoFocus: true}, u.Theme.Panel, u.Theme.Outline, func() {
		b.row(func() {
			label := "Pause"
			if b.paused {
				label = "Play"
			}
			if b.screen.Button(ui.Box{ID: "pause", W: 80}, ui.Label{Text: label, Size: textSize, Font: text.Bold}) {
				b.paused = !b.paused
			}
			if b.button("◄ Step", true) {
				b.seek(g.Steps() - 1)
			}
			forward := b.button("Step ►", true)
			if forward && g.Steps() < last && b.looped == nil {
				b.seek(g.Steps() + 1)
			} else if forward {
				b.paused, b.stepping = true, true
			}
			b.slowdown = u.Choice(ui.Box{W: 190, H: 30}, ui.Label{Text: "Speed", Size: textSize}, b.slowdown, slowdowns)
			b.loopButtons(first, last)
		})
		b.scrubber(first, last)
		about := fmt.Sprintf("Tick %d, %.1f s back. ", g.Now.Sim.Tick, float64(last-g.Steps())/world.TickRate)
		if b.looped != nil {
			b.note(about + "Each edit plays the same input again. The chosen entity's old path is blue, and its new one gold.")
		} else {
			b.note(about + "Mark a stretch and loop it. Click an entity to draw its path.")
		}
	})
}

func (b *bench) loopButtons(first, last int) {
	for i, label := range []string{"Mark start", "Mark end"} {
		if b.button(label, b.looped == nil) {
			b.marks[i] = b.game.Steps()
		}
	}
	usable := b.looped != nil || first <= b.marks[0] && b.marks[0] < b.marks[1] && b.marks[1] <= last
	label := "Loop"
	if b.looped != nil {
		label = "Stop loop"
	}
	if !b.screen.Button(ui.Box{ID: "loop", W: 100, Disabled: !usable}, ui.Label{Text: label, Size: textSize, Font: text.Bold}) {
		return
	}
	if b.looped != nil {
		b.looped = nil
		return
	}
	b.paused = false
	b.stretch, b.oldPath, b.wholePath = nil, nil, nil
	for step := b.marks[0]; step < b.marks[1]; step++ {
		b.stretch = append(b.stretch, b.game.PastInput(step))
	}
	b.beginPass()
}

func (b *bench) scrubber(first, last int) {
	u := b.screen
	place := func(r geom.Rect, step int) float64 {
		return r.X + r.W*geom.Clamp(float64(step-first)/float64(max(1, last-first)), 0, 1)
	}
	n, _ := u.Cell(ui.Box{ID: "scrubber", H: 22, Direction: ui.Row}, 0x00000070, 0, func() {
		u.Custom(ui.Box{Grow: true}, func(r geom.Rect) {
			if from, to := place(r, b.marks[0]), place(r, b.marks[1]); b.marks != [2]int{} {
				u.Fill(geom.Rect{X: from, Y: r.Y + 3, W: max(2, to-from), H: r.H - 6}, oldPathColor.Fade(0.6), 0, 3)
			}
			u.Fill(geom.Rect{X: place(r, b.game.Steps()) - 3, Y: r.Y - 2, W: 6, H: r.H + 4}, u.Theme.Accent, 0, 3)
		})
	})
	if bar := u.Target(n.ID); bar != nil && u.Held == n.ID {
		across := geom.Clamp((u.Pointer().X-bar.Rect.X)/bar.Rect.W, 0, 1)
		b.seek(first + int(across*float64(last-first)+0.5))
	}
}

func (b *bench) seek(step int) {
	b.paused, b.looped = true, nil
	b.game.Seek(step)
}

func (b *bench) beginPass() {
	if b.looped != nil && b.looped != b.game.Latest() && b.wholePath != nil {
		b.oldPath, b.wholePath = b.wholePath, nil
	}
	b.game.Seek(b.marks[0])
	b.looped, b.path = b.game.Latest(), nil
}

// controlTime reports whether the game must wait in this tick. In a loop it runs the tick itself, with the stretch's input.
func (b *bench) controlTime() (gameWaits bool) {
	b.waited++
	runs := b.stepping || !b.paused && b.waited%(1<<b.slowdown) == 0
	b.stepping = false
	if b.looped == nil {
		return !runs
	}
	g := b.game
	at := g.Steps() - b.marks[0]
	if at == len(b.stretch) {
		b.wholePath = b.path
	}
	if b.looped != g.Latest() || at < 0 || at >= len(b.stretch) {
		b.beginPass()
		at = g.Steps() - b.marks[0]
	}
	if at < 0 || at >= len(b.stretch) {
		b.looped = nil // its start has left the history
	} else if runs && g.Failure == nil {
		g.OverrideBot, g.Rehearsing = true, true
		g.Step(b.stretch[at])
		g.OverrideBot, g.Rehearsing = false, false
		b.looped = g.Latest()
		if e := g.Now.Sim.World.Get(b.chosen); e != nil {
			b.path = append(b.path, spotOf(g.Now.Sim, e))
		}
	}
	return true
}

func (b *bench) paintPaths(scene *sim.Scene) {
	if b.looped == nil {
		return
	}
	newest := b.path
	if len(b.wholePath) > len(newest) {
		newest = b.wholePath
	}
	b.paintPath(scene, b.oldPath, oldPathColor)
	b.paintPath(scene, newest, b.screen.Theme.Accent)
}

func (b *bench) paintPath(scene *sim.Scene, path []spot, color geom.Color) {
	look := drawlist.NewLook()
	look.Shape, look.LineWidth, look.Color = drawlist.Line, 3, color
	for _, at := range path {
		if point, seen := at.onScreen(b.game.Now.Sim); seen {
			look.Points = append(look.Points, point)
		} else if look.Points != nil { // it goes behind the camera
			onTop(scene, look, geom.Vec{})
			look.Points = nil
		}
	}
	onTop(scene, look, geom.Vec{})
}

package workbench

import (
	"perigee/engine/app/shell"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

const (
	dockWidth  = 420
	dockHeight = 688
	textSize   = 14
	rowHeight  = 26
)

// The ids of the panels.
const (
	dockID     = "(dock)"
	consoleID  = "(console)"
	timelineID = "(timeline)"
)

// dock is one of the tools that share the right side of the screen.
type dock struct {
	name, key string
	declare   func(*bench)
}

var docks = []dock{
	{"Tuning", "f2", (*bench).tuningPanel}, {"Inspector", "f3", (*bench).inspectorPanel},
	{"Trace", "f7", (*bench).tracePanel}, {"Profiler", "f10", (*bench).profilerPanel},
}

// bench holds the console, the timeline and the docks. They share a chosen entity and a chosen owner.
type bench struct {
	screen *shell.Screen
	game   *shell.Game
	in     *shell.Input

	docked *dock
	owner  string   // the mod that the console and inspector work as, or "" for the game
	chosen world.ID // the entity that the inspector shows and the timeline follows
	scroll int

	observer inspect.Observer
	attached *session.Machine

	tuning
	console
	inspector
	question
	timeline
	tracer
	profiler
}

func (b *bench) Screen() *shell.Screen {
	if b.docked == nil && !b.consoleOpen && !b.timelineOpen {
		return nil
	}
	return b.screen
}

func (b *bench) Tick(g *shell.Game, in *shell.Input) (gameWaits bool) {
	if b.game != g {
		*b = bench{screen: b.screen, console: console{history: b.history}}
	}
	b.game, b.in = g, in
	if !in.Typing || b.consoleOpen {
		b.switchTools()
	}
	if b.Screen() == nil {
		return false
	}
	wheel := count(in.Pressed("wheel_down")) - count(in.Pressed("wheel_up"))
	if b.consoleOpen {
		b.typeInConsole()
	}
	b.screen.Run(in, func() {
		if b.docked != nil {
			if b.screen.Hovered() != "" {
				b.scroll += 3 * wheel
			}
			b.dockPanel()
		}
		if b.consoleOpen {
			b.consolePanel()
		}
		if b.timelineOpen {
			b.timelinePanel()
		}
	})
	b.screen.Dock(dockID, shell.Right)
	b.screen.Dock(consoleID, shell.Top)
	b.screen.Dock(timelineID, shell.Bottom)
	if b.showing("Inspector") || b.timelineOpen {
		b.pick()
	}
	b.observe()
	return b.inquire() || b.timelineOpen && b.controlTime()
}

func (b *bench) showing(name string) bool { return b.docked != nil && b.docked.name == name }

func (b *bench) switchTools() {
	for i := range docks {
		if b.in.Pressed(docks[i].key) {
			b.toggle(&docks[i])
		}
	}
	if b.in.Pressed("f4") {
		b.timeline = timeline{timelineOpen: !b.timelineOpen}
	}
	if b.in.Pressed("backquote") || b.consoleOpen && b.in.Pressed("escape") {
		b.consoleOpen, b.in.Typed = !b.consoleOpen, ""
		delete(b.in.Held, "escape")
	}
}

func (b *bench) toggle(d *dock) {
	if b.docked == d {
		d = nil
	}
	b.docked, b.scroll = d, 0
	b.tracer, b.profiler, b.question = tracer{}, profiler{}, question{}
	b.stopObserving()
}

func (b *bench) observing() bool { return len(b.observer.Traced) > 0 || b.observer.Profile != nil }

func (b *bench) stopObserving() {
	if b.observing() {
		b.observer = inspect.Observer{}
		b.observer.Attach(b.game.Now)
		b.attached = nil
		if b.game.Adopt != nil {
			b.game.Adopt(b.game.Now) // the command line may be tracing too
		}
	}
}

// observe keeps the observer on whichever machine is current.
func (b *bench) observe() {
	if b.attached != b.game.Now && b.observing() {
		b.attached = b.game.Now
		b.observer.Attach(b.attached)
	}
}

func (b *bench) Paint(g *shell.Game, scene *sim.Scene) {
	if b.Screen() != nil && b.game == g {
		b.paintChosen(scene)
		b.paintPaths(scene)
	}
}

func (b *bench) dockPanel() {
	u := b.screen
	u.Panel(ui.Box{ID: dockID, Anchor: ui.TopRight, W: dockWidth, H: dockHeight, Padding: 10, Gap: 4, NoFocus: true}, u.Theme.Panel, u.Theme.Outline, func() {
		b.row(func() {
			for i := range docks {
				if b.tab(docks[i].name, b.docked == &docks[i]) && b.docked != &docks[i] {
					b.toggle(&docks[i])
				}
			}
		})
		b.docked.declare(b)
	})
}

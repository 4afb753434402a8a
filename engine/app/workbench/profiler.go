package workbench

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"perigee/engine/base/geom"
	"perigee/engine/session/inspect"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

const ticksGraphed = 130

// phaseColors follows the order of a tick.
var phaseColors = []geom.Color{0x6fc8ffff, 0xb48cffff, 0xffc857ff, 0x7de3a0ff, 0xff9a5cff, 0xff7bb8ff, 0x98a2ccff}

type profiler struct {
	showsLoops bool
	graph      [][]inspect.Cost
	lastTick   int
	shown      *inspect.Profile // the last whole second, so that the figures can be read
}

func (b *bench) profilerPanel() {
	if p := b.observer.Profile; p == nil || p.Ticks >= world.TickRate {
		b.shown = p
		b.observer.Profile, b.lastTick = &inspect.Profile{}, 0
		b.attached = nil // so that the new profile is attached
	} else if p.Ticks != b.lastTick {
		b.graph = append(b.graph, p.Last)
		b.graph = b.graph[max(0, len(b.graph)-ticksGraphed):]
		b.lastTick = p.Ticks
	}
	tallest := 100 * time.Microsecond
	for _, phases := range b.graph {
		var total time.Duration
		for _, phase := range phases {
			total += phase.Time
		}
		tallest = max(tallest, total)
	}
	b.note(fmt.Sprintf("Each bar is a tick; the top is %.2f ms. Below, ms a tick over the last second.", tallest.Seconds()*1000))
	b.screen.Custom(ui.Box{H: 90}, func(r geom.Rect) { b.paintGraph(r, tallest) })
	if b.loopsPage() {
		return
	}
	if b.shown != nil {
		frame, ms := b.shown.Frames.Mean(), inspect.Milliseconds
		b.note(fmt.Sprintf("A frame: %s ms, %d draw calls, %d quads", ms(frame.Time()), frame.DrawCalls, frame.Quads))
		b.code(ui.Box{H: 15}, fmt.Sprintf("%7s  draw, %s building, %s handing over", ms(frame.Scripts), ms(frame.Building), ms(frame.HandOver)), 0)
	}
	for group := 0; b.shown != nil && group < len(inspect.GroupNames); group++ {
		b.note(inspect.GroupNames[group])
		for _, cost := range b.shown.Top(group, []int{7, 3, 3, 4}[group]) {
			name, place, placed := strings.Cut(cost.Name, " at ")
			if placed {
				name += "  " + filepath.Base(place)
			}
			b.code(ui.Box{H: 15}, fmt.Sprintf("%7.3f  %s", b.shown.PerTick(cost), name), b.phaseColor(group, name))
		}
	}
}

func (b *bench) phaseColor(group int, name string) geom.Color {
	for i, phase := range b.shown.Last {
		if group == inspect.ByPhase && phase.Name == name {
			return phaseColors[i%len(phaseColors)]
		}
	}
	return 0
}

func (b *bench) paintGraph(r geom.Rect, tallest time.Duration) {
	b.screen.Fill(r, 0x00000070, 0, 4)
	for i, phases := range b.graph {
		bar := geom.Rect{X: r.X + r.W*float64(i)/ticksGraphed, Y: r.Y + r.H, W: r.W / ticksGraphed}
		for k, phase := range phases {
			bar.H = r.H * float64(phase.Time) / float64(tallest)
			bar.Y -= bar.H
			b.screen.Fill(bar, phaseColors[k%len(phaseColors)], 0, 0)
		}
	}
}

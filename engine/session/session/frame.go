package session

import (
	"time"

	"perigee/engine/content/drawlist"
	"perigee/engine/sim/sim"
)

// Frame says how to draw one frame.
type Frame struct {
	sim.Picture
	Between float64
	// Add may add to the scene, and HandOver gives the finished list to a renderer. Either may be nil.
	Add      func(*sim.Scene)
	HandOver func()
}

// Draw fills a list with a frame, and tells any profiler what that cost.
func (s *Session) Draw(list *drawlist.List, f Frame) {
	began := time.Now()
	scene := s.Scene(f.Between)
	scripted := time.Now()
	if f.Add != nil {
		f.Add(scene)
	}
	scene.Finish(list, f.Picture)
	built := time.Now()
	cost := sim.FrameCost{Scripts: scripted.Sub(began), Building: built.Sub(scripted)}
	if f.HandOver != nil {
		f.HandOver()
		cost.HandOver, cost.Shown = time.Since(built), built
	}
	if watch := s.Now.Sim.WatchFrame; watch != nil {
		cost.DrawCalls, cost.Quads = list.DrawCalls(), len(list.Vertices)/4
		watch(cost)
	}
}

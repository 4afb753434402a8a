package sim

import (
	"perigee/engine/content/input"
	"perigee/engine/sim/anim"
	"perigee/engine/sim/camera"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/space3d"
	"perigee/engine/sim/steer"
)

// The events of a tick's phases.
const (
	UIEvent         = "ui"
	UpdateEvent     = "update"
	LateUpdateEvent = "late_update"
	// ResumeTasks is heard by no handler. It wakes the tasks whose conditions have come true.
	ResumeTasks = "(tasks)"
)

// phase is one row of the tick: its systems run in order, then scripts hear its event, then the event queue drains.
type phase struct {
	name    string
	systems []system
	event   string
	// pauses skips the systems while the world's speed is 0. Otherwise they run with a dt of 0.
	pauses bool
	// after, when set, runs once the queue has drained.
	after func(s *Sim)
}

type system func(s *Sim, dt float64) error

// phases is the order of a tick, after its input has been read.
var phases = []phase{
	{name: "ui", event: UIEvent, after: endWidgets, systems: []system{
		beginWidgets,
		rememberCamera,
		step(Cameras, (*picture.Views).Begin),
		step(Space, (*space3d.Space).Begin),
		step(Physics, (*physics.Space).Begin),
		forgetPositions,
		runWatches, // before update, so that what they find is still true there
	}},
	{name: "timers", systems: []system{advanceTimers}},
	{name: "tasks", event: ResumeTasks},
	{name: "update", event: UpdateEvent},
	{name: "movement", pauses: true, systems: []system{
		step(Courses, (*steer.Courses).Aim),
		moveByVelocity,
		step(Space, (*space3d.Space).Move),
		step(Movers, (*physics.Movers).Prepare),
		carryAttached,
		step(Physics, (*physics.Space).Step),
		step(Movers, (*physics.Movers).Step),
		step(Areas, (*steer.Areas).Step),
		step(Courses, (*steer.Courses).Arrive),
		step(Crowd, (*steer.Crowd).Step),
		step(Facings, (*steer.Facings).Step),
		carryAttached,
		forgetPositions,
	}},
	{name: "late_update", event: LateUpdateEvent},
	{name: "animation", pauses: true, systems: []system{
		step(Tweens, (*anim.Tweens).Step),
		step(Clips, (*anim.Clips).Step),
		step(Space, (*space3d.Space).Animate),
		step(Lighting, (*picture.Lighting).Step),
		expireLifetimes,
		forgetPositions,
	}},
	{name: "cameras", systems: []system{
		carryAttached,
		step(Camera, (*camera.Camera).Step),
		step(Cameras, (*picture.Views).Step),
		step(Space, (*space3d.Space).Aim),
		forgetPositions,
	}},
}

// Scripts is what a tick needs of the script layer.
type Scripts interface {
	// Drain delivers queued events until there are none.
	Drain() error
	// Phase delivers one of the phase events, then drains.
	Phase(name string) error
}

// Step runs one tick. After an error the simulation is half way through a tick, and must be thrown away.
func (s *Sim) Step(frame input.Frame, scripts Scripts) error {
	s.Tick++
	s.Frozen, s.FreezeTicks = s.FreezeTicks > 0, max(0, s.FreezeTicks-1)
	s.Input.Advance(s.UI.Admit(s.Outside.withoutMuted(frame)))
	clear(s.TouchHidden)
	s.MenuHidden = nil
	s.World.Settle()
	s.World.Budget.Refill(s.Limits.EngineWork, s.Absent)
	if err := s.sendNews(scripts); err != nil {
		return err
	}
	for i := range phases {
		if s.Watch != nil {
			s.Watch(phases[i].name)
		}
		if err := phases[i].run(s, scripts); err != nil {
			return err
		}
	}
	if s.Watch != nil {
		s.Watch("")
	}
	return nil
}

func (p *phase) run(s *Sim, scripts Scripts) error {
	if s.Pace() > 0 || !p.pauses {
		for _, run := range p.systems {
			if err := run(s, s.DT()); err != nil {
				return err
			}
			if err := s.World.Budget.Check(); err != nil {
				return err
			}
		}
	}
	if p.after != nil {
		defer p.after(s)
	}
	if p.event != "" {
		return scripts.Phase(p.event)
	}
	return scripts.Drain()
}

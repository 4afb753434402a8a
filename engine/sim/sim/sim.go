// Package sim is one game's simulation without its scripts: the step function, the snapshot and the scene.
package sim

import (
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/sim/event"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

// The events of a tick's phases.
const (
	UIEvent         = "ui"
	UpdateEvent     = "update"
	LateUpdateEvent = "late_update"
)

// TickSeconds is the length of a tick.
const TickSeconds = 1.0 / world.TickRate

// Core is the lasting state that belongs to no other package.
type Core struct {
	Tick     int64
	Speed    float64
	Random   geom.Rand
	Input    input.State
	Music    Music
	Captured bool   `cbor:",omitempty"` // the pointer is hidden, and moves the view
	Outcome  string `cbor:",omitempty"` // "won" or "lost", once reported
}

// Music is the track that should be playing. It is state, so a loaded or rewound game has the right one.
type Music struct {
	Key    string  `cbor:",omitempty"`
	Volume float64 `cbor:",omitempty"`
}

// Sound is the cue that plays a sound once.
type Sound struct {
	Key           string
	Volume, Pitch float64
}

// Print is the cue that writes a line to standard output.
type Print string

// Warning is the cue that tells the game's maker of something amiss, once.
type Warning struct{ *fault.Error }

// Quit is the cue that leaves the game.
type Quit struct{}

// Sim is a whole simulation.
type Sim struct {
	Core
	World  *world.World
	Events event.Queue
	Timers *event.Timers
	UI     *ui.UI

	Game    config.Game
	Limits  config.Limits
	Catalog *drawlist.Catalog
	Layers  map[string]Layer
	// Absent names the mods whose data is kept while they do not run.
	Absent map[string]bool
	// Cues are what the tick wants done outside the simulation. They are acted on only if it ends well.
	Cues []any
	// Watch, when set, is told as each phase begins, and "" at the end of the tick.
	Watch func(phase string)

	parts []Part
	scene Scene
}

// New returns a simulation before its first tick.
func New(game config.Game, library *asset.Library, seed uint64) *Sim {
	s := &Sim{
		Core: Core{Speed: 1, Random: geom.Rand(seed)}, World: world.New(), Game: game, Limits: library.Limits,
		Catalog: &drawlist.Catalog{Library: library, Sheets: map[string]*drawlist.Sheet{}},
		Layers:  map[string]Layer{}, Absent: map[string]bool{},
	}
	s.Events.Heard = map[string]bool{}
	s.UI = ui.New(s.Size(), &s.Input)
	s.UI.Sound = func(key string) {
		if key != "" {
			s.Cue(Sound{key, 1, 1})
		}
	}
	s.Timers = event.NewTimers(s.World)
	for _, slot := range slots {
		s.parts = append(s.parts, slot.build(s))
	}
	return s
}

// Size returns the game's size on screen.
func (s *Sim) Size() geom.Vec { return geom.Vec{X: float64(s.Game.Width), Y: float64(s.Game.Height)} }

// Cue asks for something outside the simulation.
func (s *Sim) Cue(cue any) { s.Cues = append(s.Cues, cue) }

// DT returns the world time of one tick.
func (s *Sim) DT() float64 { return s.Speed * TickSeconds }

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
	s.Input.Advance(frame)
	s.World.Settle()
	for _, phase := range phases {
		if s.Watch != nil {
			s.Watch(phase.name)
		}
		if err := phase.run(s, scripts); err != nil {
			return err
		}
	}
	if s.Watch != nil {
		s.Watch("")
	}
	return nil
}

var phases = []struct {
	name string
	run  func(*Sim, Scripts) error
}{
	{"ui", func(s *Sim, scripts Scripts) error {
		s.UI.Begin()
		defer s.UI.End()
		return s.stage(Opening, scripts, UIEvent)
	}},
	{"timers", func(s *Sim, scripts Scripts) error {
		s.Timers.Advance(s.Speed, &s.Events, s.Absent)
		return scripts.Drain()
	}},
	{"update", func(s *Sim, scripts Scripts) error { return scripts.Phase(UpdateEvent) }},
	{"movement", func(s *Sim, scripts Scripts) error { return s.stage(Movement, scripts, "") }},
	{"late_update", func(s *Sim, scripts Scripts) error { return scripts.Phase(LateUpdateEvent) }},
	{"animation", func(s *Sim, scripts Scripts) error { return s.stage(Animation, scripts, "") }},
	{"cameras", func(s *Sim, scripts Scripts) error { return s.stage(Cameras, scripts, "") }},
}

// stage runs the systems of a stage, then a phase event if one is named, and drains the queue.
func (s *Sim) stage(stage Stage, scripts Scripts, event string) error {
	if s.Speed > 0 || stage == Opening || stage == Cameras {
		for _, system := range systems[stage] {
			if err := system.run(s, s.DT()); err != nil {
				return err
			}
		}
	}
	if event != "" {
		return scripts.Phase(event)
	}
	return scripts.Drain()
}

// Close ends a tick, telling gone of each entity destroyed in it. Snapshots are taken only after it.
func (s *Sim) Close(gone func(*world.Entity)) {
	Clips.Of(s).EndTick()
	s.World.Sweep(gone)
}

// Restart destroys everything in the world. The tick count, the input and the random stream go on.
func (s *Sim) Restart() {
	for _, e := range s.World.All() {
		s.World.Destroy(e)
	}
	s.Timers.Clear()
	s.Speed, s.Music, s.Outcome, s.Captured = 1, Music{}, "", false
	for _, part := range s.parts {
		if resetter, ok := part.(Resetter); ok {
			resetter.Reset()
		}
	}
}

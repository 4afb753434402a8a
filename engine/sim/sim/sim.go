// Package sim is one game's simulation without its scripts: the step function, the snapshot and the scene.
package sim

import (
	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/sim/event"
	"perigee/engine/sim/paths"
	"perigee/engine/sim/sound"
	"perigee/engine/sim/ui"
	"perigee/engine/sim/world"
)

// TickSeconds is the length of a tick.
const TickSeconds = 1.0 / world.TickRate

// Core is the lasting state that belongs to no other package.
type Core struct {
	Tick      int64
	Speed     float64
	Random    geom.Rand
	Input     input.State
	Music     sound.Music
	Captured  bool   `cbor:",omitempty"` // the pointer is hidden, and moves the view
	Outcome   string `cbor:",omitempty"` // "won" or "lost", once reported
	LastTween uint64 `cbor:",omitempty"`
	// Frozen is set in a tick in which the world stands still, and FreezeTicks counts those still to come.
	Frozen      bool `cbor:",omitempty"`
	FreezeTicks int  `cbor:",omitempty"`
	// MenuHidden names the entries of the pause menu that this tick has hidden. It is saved, since no tick follows a reload while paused.
	MenuHidden []string `cbor:",omitempty"`
}

// Print is the cue that writes a line to standard output.
type Print string

// Warning is the cue that shows a warning to the game's maker, once.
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
	Paths  paths.Finder
	// Roll numbers the grids and streams that are in use, while a snapshot is taken or restored.
	Roll codec.Roll

	Game    config.Game
	Limits  config.Limits
	Catalog *drawlist.Catalog
	Layers  map[string]Layer
	Menu    []MenuEntry
	Outside Outside
	// Began is the tick of the last restart. Snapshots keep it outside the hash.
	Began int64
	// Absent names the mods whose data is kept while they do not run.
	Absent map[string]bool
	// Cues are what the tick wants done outside the simulation. They are acted on only if it ends well.
	Cues []any
	// TouchHidden names the actions whose on-screen controls this tick has hidden. "" stands for all of them.
	TouchHidden map[string]bool
	// Watch, when set, is told as each phase begins, and "" at the end of the tick.
	Watch func(phase string)
	// WatchFrame, when set, is told of each frame by whoever draws it.
	WatchFrame func(FrameCost)

	parts   []Part
	scene   Scene
	copiers map[string]*codec.Copier
}

// New returns a simulation before its first tick.
func New(game config.Game, library *asset.Library, seed uint64) *Sim {
	s := &Sim{
		Core: Core{Speed: 1, Random: geom.Rand(seed)}, World: world.New(), Game: game, Limits: library.Limits,
		Catalog: &drawlist.Catalog{Library: library, Sheets: map[string]*drawlist.Sheet{}},
		Layers:  map[string]Layer{}, Absent: map[string]bool{}, TouchHidden: map[string]bool{},
	}
	s.Catalog.Supplied = s.savePicture
	s.Events.Heard = map[string]bool{}
	s.UI = ui.New(s.Size(), &s.Input)
	s.UI.Fonts, s.UI.WholePixels = &s.Catalog.Fonts, game.PixelPerfect
	s.UI.Sound = func(key string) {
		if key != "" {
			s.Cue(sound.Plain(key))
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

// Pace returns how many ticks of world time pass in this one.
func (s *Sim) Pace() float64 {
	if s.Frozen {
		return 0
	}
	return s.Speed
}

// DT returns the world time of one tick.
func (s *Sim) DT() float64 { return s.Pace() * TickSeconds }

// Close ends a tick, and calls gone for each entity destroyed in it. Snapshots are taken only after it.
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
	s.Began = s.Tick
	s.Speed, s.Music, s.Outcome, s.Captured = 1, sound.Music{}, "", false
	s.Frozen, s.FreezeTicks = false, 0
	for _, part := range s.parts {
		if resetter, ok := part.(Resetter); ok {
			resetter.Reset()
		}
	}
}

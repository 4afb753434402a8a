// Package shell is all that happens in the window, without the window: the launcher, the game that it starts,
// the pause menu, the engine's own keys, notices and the error screen.
package shell

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

// Speaker plays sound.
type Speaker interface {
	Play(f *vfs.File, volume, pitch float64)
	Music(f *vfs.File, volume float64)
	SetVolumes(sound, music float64)
}

// Watch starts watching paths. It returns a channel that says when to look at them again, and a function to stop.
type Watch func(paths []string) (changed <-chan struct{}, stop func())

// Tool is one of the designer's tools, drawn over a game.
type Tool interface {
	// Tick runs before the game's tick. It removes from the input what it uses, and reports whether the game must wait.
	Tick(d *Desk, in *Input) (holds bool)
	// Paint adds to the game's scene.
	Paint(d *Desk, scene *sim.Scene)
	// Screen returns its widgets, or nil.
	Screen() *Screen
}

// Desk is the state of the window.
type Desk struct {
	Engine   *session.Engine
	Settings *session.Settings
	Out, Err io.Writer
	Speaker  Speaker
	Watch    Watch
	Tools    []Tool
	// Mods are where mods are looked for.
	Mods []vfs.Mount
	// Size is the window's, in device pixels.
	Size geom.Vec
	// Alone is set when the desk was opened for one game, so that leaving the game closes it.
	Alone bool
	// Open shows a folder in the system's file manager.
	Open func(folder string) error

	// Game is nil while the launcher is showing.
	Game    *Game
	Paused  bool
	Closed  bool
	Clashes []Clash
	// Problem is why the last game or save could not be started.
	Problem *fault.Error

	shell   *Game // the launcher's scripts, which also draw the pause menu
	before  map[string]float64
	muted   map[string]bool // held since before the game had the input
	overlay *Screen
	notices noticeBoard
	later   struct {
		sync.Mutex
		notices []error
	}
	library
}

// Start reads the settings and loads the launcher.
func (d *Desk) Start() error {
	var err error
	if d.Settings, err = d.Engine.Home.ReadSettings(); err != nil {
		d.Warn(err)
	}
	d.overlay, d.muted = NewScreen(), map[string]bool{}
	d.changed, d.unwatch = d.Watch(append(d.Engine.GameFolders(), d.ModFolder()))
	project, err := d.Engine.Find(session.LauncherID, nil)
	if err == nil {
		d.shell, err = d.start(project, session.Options{Services: d, Seed: 1})
	}
	return err
}

// Shell returns the launcher's session.
func (d *Desk) Shell() *session.Session { return d.shell.Session }

// Warn shows a notice. It may be called from any goroutine.
func (d *Desk) Warn(err error) {
	d.later.Lock()
	defer d.later.Unlock()
	d.later.notices = append(d.later.notices, err)
}

// Tell shows a passing message.
func (d *Desk) Tell(message string) {
	d.notices.post(session.Notice{Level: session.Info, Error: &fault.Error{Message: message}})
}

func (d *Desk) notify(n session.Notice) {
	fmt.Fprintln(d.Err, n.Detail())
	if n.Level != session.Error {
		d.notices.post(n) // errors have screens of their own
	}
}

// Reload looks at the files of whatever has had them changed. It needs no tick, so a change shows in the next frame.
func (d *Desk) Reload() {
	select {
	case <-d.changed:
		d.forgetCards()
	default:
	}
	if d.shell.reloadIfChanged() {
		d.forgetCards()
	}
	if d.Game != nil && d.Game.reloadIfChanged() && d.Game.Rejected == nil {
		d.Tell(phrase("Reloaded"))
	}
}

// Tick runs a sixtieth of a second.
func (d *Desk) Tick(hardware input.Hardware) {
	in := &Input{hardware, d.before}
	d.before, in.Held = hardware.Held, cloned(hardware.Held)
	d.postWarnings()
	if in.Pressed("f11") || in.Down("alt") && in.Pressed("enter") {
		d.ChangeSettings(func(s *session.Settings) { s.Fullscreen = !s.Fullscreen })
		delete(in.Held, "enter")
		d.mute(hardware)
	}
	game, paused := d.Game, d.Paused
	if game != nil && !paused {
		d.tickGame(in)
	} else {
		d.tickShell(in)
	}
	if d.Game != game || d.Paused != paused {
		d.mute(hardware)
	}
	d.showNotices(in)
	d.sound()
}

func (d *Desk) postWarnings() {
	d.later.Lock()
	defer d.later.Unlock()
	for _, err := range d.later.notices {
		if d.notices.firstTime(err.Error()) {
			d.notify(session.Notice{Level: session.Warning, Error: fault.From(err, "")})
		}
	}
	d.later.notices = nil
}

func (d *Desk) tickShell(in *Input) {
	if !d.captureControl(in) {
		d.shell.Step(d.frame(d.shell.Now.Sources.Actions, d.shell.Now.Sim.Size(), in))
	}
	d.tickPreview()
	if d.shell.Quit {
		d.Closed = true
	}
}

func (d *Desk) sound() {
	d.Speaker.SetVolumes(d.Settings.Volume*d.Settings.SoundVolume, d.Settings.Volume*d.Settings.MusicVolume)
	from, loudness := d.shell, 1.0
	if d.Game != nil {
		from = d.Game
	}
	if d.Paused || from.Failure != nil || from.rewinding {
		loudness = 0.3
	}
	music := from.Now.Sim.Music
	d.Speaker.Music(from.Now.Library.File(music.Key), music.Volume*loudness)
}

// Captured reports whether the pointer should be held by the window.
func (d *Desk) Captured() bool {
	if d.Game == nil || d.Paused || d.Game.Failure != nil || d.Game.Replay != nil || d.Game.Bot {
		return false
	}
	return d.Game.Now.Sim.Captured && !d.toolOpen()
}

func (d *Desk) toolOpen() bool {
	return d.Game != nil && !d.Paused && slices.ContainsFunc(d.Tools, func(tool Tool) bool { return tool.Screen() != nil })
}

// ChangeSettings edits the settings and keeps them.
func (d *Desk) ChangeSettings(edit func(*session.Settings)) {
	edit(d.Settings)
	if err := d.Engine.Home.WriteSettings(d.Settings); err != nil {
		d.Warn(err)
	}
}

// Close leaves any game, saving it.
func (d *Desk) Close() {
	d.Leave()
	d.postWarnings()
	d.stopPreview()
	d.unwatch()
	d.shell.close()
	d.Closed = true
}

func cloned[V any](m map[string]V) map[string]V {
	own := make(map[string]V, len(m))
	maps.Copy(own, m)
	return own
}

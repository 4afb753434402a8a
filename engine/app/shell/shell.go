// Package shell is everything that the window does, with no display needed: the launcher, the game that it starts,
// the pause menu, the engine's own keys, notices and the error screen.
//
// Shell decides which session gets the input and is drawn. Its parts own their data, and none of them refers back to it.
package shell

import (
	"io"
	"maps"
	"runtime"

	"perigee/engine/app/share"
	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/sound"
)

// Speaker plays sound.
type Speaker interface {
	// Hear acts on a cue of the session that is heard, and Keep follows that session's state after each tick.
	Hear(scene sound.Scene, cue any)
	Keep(scene sound.Scene, loudness float64)
	// Play is for the pause menu's sounds, which are no part of that session.
	Play(f *vfs.File, tone sound.Tone)
	SetVolumes(sound, music float64)
}

// Watch starts watching paths. It returns a channel that says when to read them again, and a function that stops watching.
type Watch func(paths []string) (changed <-chan struct{}, stop func())

// Tool is one of the designer's tools, drawn over a game.
type Tool interface {
	// Tick runs before the game's tick. It removes from the input what it uses, and reports whether the game must wait.
	Tick(g *Game, in *Input) (gameWaits bool)
	// Paint adds to the game's scene.
	Paint(g *Game, scene *sim.Scene)
	// Screen returns the tool's widgets, or nil while it is closed.
	Screen() *Screen
}

// Config is what a shell needs from outside.
type Config struct {
	Engine  *session.Engine
	Notices *Notices
	// Out gets what scripts print.
	Out     io.Writer
	Speaker Speaker
	Watch   Watch
	Tools   []Tool
	// Mods are the places in which mods are looked for.
	Mods     []vfs.Mount
	Download share.Download
	// OpenFolder shows a folder in the system's file manager.
	OpenFolder func(folder string) error
}

// Shell is the state of the window.
type Shell struct {
	Engine      *session.Engine
	Notices     *Notices
	Preferences *Preferences
	Library     *Library
	Installer   *Installer
	Browser     *Browser
	Preview     *Preview
	Input       *InputFilter
	Tools       []Tool

	// Size is the size of the window, in device pixels.
	Size geom.Vec
	// SingleGame is set when the window was opened for one game, so that leaving the game closes it.
	SingleGame bool
	// ForPlayers is set for the launcher and for exports, but not for a designer's `perigee run`.
	ForPlayers bool
	OnWeb      bool
	// Camera is set while the window can draw.
	Camera Camera
	// Game is nil while the launcher is showing.
	Game   *Game
	Paused bool
	Prompt Prompt
	Closed bool
	// Problem is why the last game or save could not be started.
	Problem *fault.Error
	// Shakes are the rumbles that the last tick began.
	Shakes []input.Shake

	launcher        *Game // its scripts also draw the pause menu
	messages        *messageScreen
	touch           touchScreen
	out             io.Writer
	speaker         Speaker
	watch           Watch
	focused, hidden bool
}

// LauncherService gives the shell to the launcher's bindings.
var LauncherService script.Service[*Shell]

// New reads the settings and loads the launcher.
func New(c Config) (*Shell, error) {
	project, err := c.Engine.Find(session.LauncherID, nil)
	if err != nil {
		return nil, err
	}
	s := &Shell{
		Engine: c.Engine, Notices: c.Notices, Tools: c.Tools, Size: ScreenSize, ForPlayers: true, OnWeb: runtime.GOOS == "js",
		Preferences: readPreferences(c.Engine.Home, c.Notices, c.Watch), Input: newInputFilter(), messages: &messageScreen{screen: NewScreen()},
		out: c.Out, speaker: c.Speaker, watch: c.Watch,
	}
	s.Library = newLibrary(c, s.Preferences, func() *Game { return s.Game })
	s.Browser = newBrowser(c, s.Library, s.Preferences)
	s.Installer = newInstaller(c, s.Library, s.Browser)
	s.Preview = &Preview{library: s.Library, preferences: s.Preferences, notices: s.Notices}
	s.launcher, err = s.start(project, session.Options{Service: LauncherService.Provide(s), Seed: 1})
	if err != nil {
		s.Library.close()
		s.Preferences.close()
		return nil, err
	}
	s.Library.launcher = s.launcher
	return s, nil
}

// Launcher returns the session of the launcher's scripts.
func (s *Shell) Launcher() *session.Session { return s.launcher.Session }

// Reload reloads the launcher and the game if their files have changed. It needs no tick, so a change shows in the next frame.
func (s *Shell) Reload() {
	s.Library.forgetIfChanged()
	if s.Preferences.refresh() {
		s.Library.forget()
	}
	if s.launcher.reloadIfChanged() {
		s.Library.forget()
	}
	if s.Game != nil && s.Game.reloadIfChanged() && s.Game.Rejected == nil {
		s.Notices.Tell(phrase("Reloaded"))
	}
}

// Tick runs a sixtieth of a second.
func (s *Shell) Tick(hardware input.Hardware) {
	s.Shakes = nil
	hardware = s.readTouches(hardware)
	in := s.Input.begin(hardware, s.Size, s.Room())
	s.Notices.PostWarnings()
	if s.Browser.finishJob() && s.Game != nil && s.Game.Replay == nil {
		s.Game.Reload()
		s.ChangeChoices(s.Game.ID, func(*session.Settings) {})
	}
	in.Typing = s.typingInto() != nil
	if !in.Typing && (in.Pressed("f11") || in.Down("alt") && in.Pressed("enter")) {
		s.Preferences.Change(func(settings *session.Settings) { settings.Fullscreen = !settings.Fullscreen })
		delete(in.Held, "enter")
		s.Input.mute(hardware)
	}
	game, paused := s.Game, s.Paused
	if s.playing() {
		s.tickGame(in)
	} else {
		s.tickLauncher(in)
	}
	if s.Game != game || s.Paused != paused {
		s.Input.mute(hardware)
	}
	if !s.Paused {
		s.Prompt = ""
	}
	s.tickMessages(in)
	s.keepSound()
}

// playing reports whether a game has the input, and not the launcher or the pause menu.
func (s *Shell) playing() bool { return s.Game != nil && !s.Paused }

func (s *Shell) tickLauncher(in *Input) {
	if !s.Input.deliverCaptured(in) {
		now := s.launcher.Now
		s.dressLauncher()
		s.launcher.tellControls(in.Layout)
		s.launcher.Step(s.Input.frame(s.launcher, now.Sources.Scheme, in))
	}
	s.Preview.tick(uint64(s.launcher.Steps()))
	if s.launcher.Quit {
		s.Closed = true
	}
}

func (s *Shell) tickGame(in *Input) {
	g := s.Game
	waits := false
	for _, tool := range s.Tools {
		if tool.Tick(g, in) {
			waits = true
		}
	}
	if !in.Typing && (in.Pressed("pad_start") || in.Pressed("escape") && !g.usesEscape()) {
		s.pause(in)
		return
	}
	if !in.Typing && in.Pressed("f5") && g.Replay == nil {
		s.restartByKey(in)
	}
	g.tick(in, s.Input, waits || s.Paused)
	if g.Quit && g.Replay == nil {
		s.Leave()
	}
}

// restartByKey asks a player first. A designer, and anyone whose game has failed, has nothing to lose.
func (s *Shell) restartByKey(in *Input) {
	switch {
	case !s.ForPlayers || s.Game.Failure != nil:
		s.Game.restart()
	case s.Game.Now.Game.Shell.Restart:
		s.Prompt = PromptRestart
		s.pause(in)
	}
}

func (s *Shell) pause(in *Input) {
	s.Paused = true
	s.prepareToBeHidden()
	s.Input.mute(in.Hardware)
	// The menu gets a tick in which nothing is newly pressed, so that the first frame shows it.
	unchanged := *in
	unchanged.Before = in.Held
	s.tickLauncher(&unchanged)
}

func (s *Shell) tickMessages(in *Input) {
	g := s.Game
	if g == nil || s.launcher.Failure != nil && s.Paused {
		g = s.launcher
	}
	showError := g.Failure != nil && (!s.Paused || g == s.launcher)
	s.messages.besideTools = len(s.toolScreens()) > 0
	s.messages.tick(in, g, showError, s.Notices.tick())
}

func (s *Shell) keepSound() {
	settings := s.Preferences.Settings
	volume := settings.Volume
	if s.hidden && s.ForPlayers {
		volume = 0
	}
	s.speaker.SetVolumes(volume*settings.SoundVolume, volume*settings.MusicVolume)
	source, loudness := s.launcher, 1.0
	if s.Game != nil {
		source = s.Game
	}
	if s.Paused || source.Failure != nil || source.rewinding {
		loudness = 0.3
	}
	s.speaker.Keep(source.Now.Sim.SoundScene(), loudness)
}

// WantsPointer reports whether the window should capture the mouse pointer.
func (s *Shell) WantsPointer() bool {
	if !s.playing() || s.Game.Failure != nil || !s.Game.playedByPerson() || s.Input.last.Device == input.Touchscreen {
		return false
	}
	return s.Game.Now.Sim.Captured && len(s.toolScreens()) == 0
}

// toolScreens returns the screens of the tools that are showing.
func (s *Shell) toolScreens() (screens []*Screen) {
	if !s.playing() {
		return nil
	}
	for _, tool := range s.Tools {
		if screen := tool.Screen(); screen != nil {
			screens = append(screens, screen)
		}
	}
	return screens
}

// Close saves and leaves the game, if there is one, and closes the launcher.
func (s *Shell) Close() {
	s.closeGame()
	s.Browser.Cancel()
	s.Preferences.close()
	s.Notices.PostWarnings()
	s.Preview.stop()
	s.Library.close()
	s.launcher.close()
	s.Closed = true
}

// cloned copies a map. Unlike maps.Clone, it never returns nil.
func cloned[V any](m map[string]V) map[string]V {
	own := make(map[string]V, len(m))
	maps.Copy(own, m)
	return own
}

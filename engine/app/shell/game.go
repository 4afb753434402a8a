package shell

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"perigee/engine/base/codec"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// rewindSpeed is how many ticks go back for each one that the key is held.
const rewindSpeed = 2

// Game is a session in the window.
type Game struct {
	*session.Session
	// Replay is set when the input comes from a recording.
	Replay *session.Replay
	// StopAfter closes the desk once this many ticks have run, unless it is negative.
	StopAfter int
	// Leaving is called before the game is closed.
	Leaving func()

	desk      *Desk
	changed   <-chan struct{}
	stop      func()
	watched   []string
	rewinding bool
	still     bool   // no tick ran, so there is nothing to draw between
	crashFile string // the recording of the current failure
	language  struct {
		of     *session.Program
		name   string
		locale text.Locale
	}
}

func phrase(english string, values ...string) string { return text.Phrase(english, values...) }

// Options fills in how a game reaches the window.
func (d *Desk) Options(o session.Options, game **Game) session.Options {
	o.Effects, o.Notify = &fx.Effects{}, d.notify
	o.Hear = func(cue any) {
		switch cue := cue.(type) {
		case sim.Print:
			fmt.Fprintln(d.Out, text.Locale(nil).Show(string(cue)))
		case sim.Sound:
			if *game != nil {
				d.Speaker.Play((*game).Now.Library.File(cue.Key), cue.Volume, cue.Pitch)
			}
		case Request:
			cue(d)
		}
	}
	return o
}

// Request is the cue by which the launcher's scripts act on the desk, once their tick has ended well.
type Request func(*Desk)

func (d *Desk) start(project *session.Project, o session.Options) (game *Game, err error) {
	session, err := project.Start(d.Options(o, &game))
	if err == nil {
		game = d.NewGame(session)
	}
	return game, err
}

// NewGame wraps a session, and watches its files.
func (d *Desk) NewGame(session *session.Session) *Game {
	g := &Game{Session: session, desk: d, StopAfter: -1, stop: func() {}}
	g.watch()
	return g
}

func (g *Game) watch() {
	if paths := g.Watched(); !slices.Equal(paths, g.watched) {
		g.stop()
		g.changed, g.stop = g.desk.Watch(paths)
		g.watched = paths
	}
}

func (g *Game) reloadIfChanged() bool {
	select {
	case <-g.changed:
		defer g.watch()
		return g.Replay == nil && g.Reload()
	default:
		return false
	}
}

// Seek goes to a step of the past, leaving the particles of the present behind.
func (g *Game) Seek(step int) {
	if first, _ := g.Reach(); max(step, first) != g.Steps() || g.Failure != nil {
		g.Session.Seek(step)
		*g.Effects = fx.Effects{}
	}
}

func (g *Game) close() {
	g.stop()
	g.Close()
}

// Play starts a game with the player's progress.
func (d *Desk) Play(project *session.Project, o session.Options) error {
	if !o.Bot {
		progress, err := d.Engine.Home.ReadProgress(project.ID)
		if o.Progress = progress; err != nil {
			d.Warn(err)
		}
	}
	o.WatchHidden = len(d.Tools) > 0
	game, err := d.start(project, o)
	if err == nil {
		d.Game, d.Paused = game, false
		d.stopPreview()
	}
	return err
}

// keeps reports whether this run is the player's own, whose progress and autosave are kept.
func (g *Game) keeps() bool { return !g.Bot && g.Replay == nil }

// Leave closes the game, with an autosave.
func (d *Desk) Leave() {
	g := d.Game
	if g == nil {
		return
	}
	if g.Leaving != nil {
		g.Leaving()
	}
	if g.keeps() && g.Steps() > 0 {
		d.keepProgress()
		if g.StopAfter < 0 {
			d.SaveSlot(session.AutoSlot)
		}
	}
	g.close()
	d.Game, d.Paused, d.Closed = nil, false, d.Closed || d.Alone
	d.forgetCards()
}

func (d *Desk) keepProgress() {
	if err := d.Engine.Home.KeepProgress(d.Game.Session); err != nil {
		d.Warn(err)
	}
}

// SaveSlot saves the game, and reports whether it could.
func (d *Desk) SaveSlot(slot string) bool {
	save := d.Game.NewSave()
	save.Written = time.Now().Unix()
	err := d.Engine.Home.Write(timeline.SaveFile, d.Engine.Home.SavePath(d.Game.ID, slot), save)
	if err != nil {
		d.Warn(err)
	}
	d.forgetCards()
	return err == nil
}

// LoadSlot goes on from a save, keeping the progress made since. If it is refused, nothing has changed.
func (d *Desk) LoadSlot(slot string) error {
	save, err := d.Engine.ReadSave(d.Engine.Home.SavePath(d.Game.ID, slot))
	if err != nil {
		return err
	}
	var progress codec.Raw
	if kept, f := d.Game.Now.Runtime.SaveProgress(); f == nil {
		progress = kept
	}
	return d.Game.Load(save, progress)
}

func (d *Desk) tickGame(in *Input) {
	g := d.Game
	held := false
	for _, tool := range d.Tools {
		held = tool.Tick(d, in) || held
	}
	claimsBack := g.Now.Sim.UI.TakesBack && g.Failure == nil && g.keeps()
	if in.Pressed("pad_start") || in.Pressed("escape") && !claimsBack {
		d.Paused = true
		if runtime.GOOS == "js" && g.keeps() { // a page is closed with no warning
			d.keepProgress()
			d.SaveSlot(session.AutoSlot)
		}
		d.mute(in.Hardware)
		d.tickShell(&Input{Hardware: in.Hardware, Before: in.Held}) // so that the first frame shows the menu
		return
	}
	before := g.Steps()
	if g.Replay == nil {
		d.engineKeys(in)
	}
	switch {
	case held, g.rewinding, g.Steps() == g.StopAfter:
	case g.Replay != nil:
		g.Replay.Advance()
	default:
		g.Step(d.frame(d.Controls(g.ID, g.Now.Program), g.Now.Sim.Size(), in))
	}
	g.still = g.Steps() != before+1
	if !g.still && g.keeps() && g.Steps()%(5*world.TickRate) == 0 {
		d.keepProgress()
	}
	d.noteFailure()
	if g.Quit && g.Replay == nil {
		d.Leave()
	}
}

// Finished reports whether the run has had the ticks that it was started for.
func (g *Game) Finished() bool {
	if g.Replay != nil {
		return g.Replay.Done() && g.Failure == nil
	}
	return g.StopAfter >= 0 && (g.Steps() >= g.StopAfter || g.Failure != nil)
}

func (d *Desk) engineKeys(in *Input) {
	g := d.Game
	canRewind := g.Now.Game.Rewind || g.Failure != nil
	if g.rewinding = canRewind && (in.Down("backspace") || in.Down("pad_back")); g.rewinding {
		g.Seek(g.Steps() - rewindSpeed)
	}
	switch {
	case in.Pressed("f5"):
		d.Restart()
	case in.Pressed("f6") && d.SaveSlot(session.QuickSlot):
		d.Tell(phrase("Saved"))
	case in.Pressed("f9"):
		if err := d.LoadSlot(session.QuickSlot); err != nil {
			d.Refuse(err)
		} else {
			d.Tell(phrase("Loaded"))
		}
	case in.Pressed("f8") && g.Failure != nil && len(g.Now.Running) > 0:
		g.Rewind(3 * world.TickRate)
		d.Report(g.Choose(func(c *session.Choices) { c.Switched, c.OnlyMods = nil, true }))
	}
}

// noteFailure writes a recording of each new script error.
func (d *Desk) noteFailure() {
	g := d.Game
	if g.Failure == nil || g.Replay != nil {
		g.crashFile = ""
	} else if g.crashFile == "" {
		g.crashFile = g.RecordFailure()
		fmt.Fprintln(d.Err, g.crashFile)
	}
}

// Locale returns the translations for a game: the engine's own, then the game's.
func (g *Game) Locale() text.Locale {
	if l := &g.language; l.of != g.Now.Program || l.name != g.desk.Settings.Language {
		var err error
		l.of, l.name = g.Now.Program, g.desk.Settings.Language
		if l.locale, err = l.of.Locale(l.name); err != nil {
			g.desk.Warn(err)
		}
	}
	return g.language.locale
}

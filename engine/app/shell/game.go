package shell

import (
	"slices"

	"perigee/engine/content/input"
	"perigee/engine/content/sign"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/world"
)

// rewindSpeed is how many ticks the game goes back in each tick that the key is held.
const rewindSpeed = 2

// syncTicks is how often the progress is stored.
const syncTicks = 5 * world.TickRate

// Game is a session in the window, with its save slots and the engine's own keys.
type Game struct {
	*session.Session
	Notices *Notices
	// Replay is set when the input comes from a recording.
	Replay *session.Replay
	// StopAfter closes the window once this many ticks have run, unless it is negative.
	StopAfter int
	// Leaving is called before the game is closed.
	Leaving func()

	preferences *Preferences
	launcher    *Game // it translates the names of controls; nil in the launcher itself
	seats       input.Seats
	files       fileWatch
	picture     []byte // for saves
	hasPlayed   bool   // a tick has run, even if it has been rewound since
	sinceSync   int    // ticks since the progress was stored
	rewinding   bool
	still       bool   // no tick ran, so the frame must not be drawn between two ticks
	crashFile   string // names the recording of the current failure
	locale      cachedLocale
}

// cachedLocale is the translations of one program into one language.
type cachedLocale struct {
	program  *session.Program
	language string
	phrases  text.Locale
}

// fileWatch watches a list of paths that can change. Its zero value watches nothing.
type fileWatch struct {
	watch   Watch
	paths   []string
	changes <-chan struct{}
	cancel  func()
}

func (w *fileWatch) follow(paths []string) {
	if !slices.Equal(paths, w.paths) {
		w.stop()
		w.changes, w.cancel = w.watch(paths)
		w.paths = paths
	}
}

// changed reports whether a file may have changed since the last call.
func (w *fileWatch) changed() bool {
	select {
	case <-w.changes:
		return true
	default:
		return false
	}
}

func (w *fileWatch) stop() {
	if w.cancel != nil {
		w.cancel()
		w.cancel = nil
	}
}

func phrase(english string, values ...string) string { return text.Phrase(english, values...) }

// attach gives the game its session, and watches that session's files.
func (g *Game) attach(s *session.Session) {
	g.Session = s
	g.files.follow(s.Watched())
}

func (g *Game) reloadIfChanged() bool {
	if !g.files.changed() {
		return false
	}
	reloaded := g.Replay == nil && g.Reload()
	g.files.follow(g.Watched()) // the edit may borrow another game's assets
	return reloaded
}

// Seek goes to a past step, and clears the particles.
func (g *Game) Seek(step int) {
	first, _ := g.Reach()
	if max(step, first) != g.Steps() || g.Failure != nil {
		g.Session.Seek(step)
		*g.Effects = fx.Effects{}
	}
}

func (g *Game) restart() {
	if g.Replay == nil {
		g.Notices.Report(g.Restart())
	}
}

// playedByPerson reports whether the input is the player's. Only then are progress and the autosave written.
func (g *Game) playedByPerson() bool { return !g.Bot && g.Replay == nil }

// usesEscape reports whether Esc belongs to one of the game's own screens, and so does not open the pause menu.
func (g *Game) usesEscape() bool {
	return g.Now.Sim.UI.TakesBack && g.Failure == nil && g.playedByPerson()
}

// leave writes the progress and the autosave, and closes the game.
func (g *Game) leave() {
	g.keepAll()
	if g.Leaving != nil {
		g.Leaving()
	}
	g.close()
}

func (g *Game) close() {
	g.files.stop()
	g.Close()
}

func (g *Game) keepProgress() {
	g.sinceSync = 0
	g.warned(g.SyncProgress())
}

// tick handles the engine's own keys, and runs the game's next tick unless it has to wait.
func (g *Game) tick(in *Input, filter *InputFilter, waits bool) {
	before := g.Steps()
	if g.Replay == nil && !in.Typing {
		g.engineKeys(in)
	}
	switch {
	case waits, g.rewinding, g.Steps() == g.StopAfter:
	case g.Replay != nil:
		g.Replay.Advance()
	default:
		controls := g.preferences.Controls(g.ID, g.Now.Program)
		g.tellControls(in.Layout)
		g.Step(filter.frame(g, controls, in))
	}
	g.still = g.Steps() != before+1
	g.hasPlayed = g.hasPlayed || g.Steps() > 0
	g.sinceSync++
	if g.playedByPerson() && g.hasPlayed && g.sinceSync >= syncTicks {
		g.keepProgress()
	}
	g.recordNewFailure()
}

// Finished reports whether the run has had all the ticks that were asked for.
func (g *Game) Finished() bool {
	if g.Replay != nil {
		return g.Replay.Done() && g.Failure == nil
	}
	return g.StopAfter >= 0 && (g.Steps() >= g.StopAfter || g.Failure != nil)
}

func (g *Game) engineKeys(in *Input) {
	canRewind := g.Now.Game.Rewind || g.Failure != nil
	g.rewinding = canRewind && (in.Down("backspace") || in.Down("pad_back"))
	if g.rewinding {
		g.Seek(g.Steps() - rewindSpeed)
	}
	quickSaves := g.Now.Game.Shell.QuickSave
	switch {
	case in.Pressed("f6") && quickSaves:
		if g.Save(session.QuickSlot) {
			g.Notices.Tell(phrase("Saved"))
		}
	case in.Pressed("f9") && quickSaves:
		if err := g.LoadSlot(session.QuickSlot); err != nil {
			g.Notices.Refuse(err)
		} else {
			g.Notices.Tell(phrase("Loaded"))
		}
	case in.Pressed("f8") && g.Failure != nil && len(g.Now.Running) > 0:
		g.Rewind(3 * world.TickRate)
		g.Notices.Report(g.Choose(func(c *session.Choices) { c.Switched, c.OnlyMods = nil, true }))
	}
}

// recordNewFailure writes one recording for each script error.
func (g *Game) recordNewFailure() {
	if g.Failure == nil || g.Replay != nil {
		g.crashFile = ""
	} else if g.crashFile == "" {
		g.crashFile = g.RecordFailure()
		g.Notices.log(g.crashFile)
	}
}

// Locale returns the game's translations into the player's language.
func (g *Game) Locale() text.Locale {
	program, language := g.Now.Program, g.preferences.Language()
	if g.locale.program != program || g.locale.language != language {
		phrases, err := program.Locale(language)
		if err != nil {
			g.Notices.Warn(err)
		}
		for _, word := range sign.Words() {
			if g.launcher != nil && phrases != nil && phrases[word] == "" {
				phrases[word] = g.launcher.Locale()[word]
			}
		}
		g.locale = cachedLocale{program, language, phrases}
	}
	return g.locale.phrases
}

package shell

import (
	"fmt"
	"io/fs"
	"math/rand/v2"

	"perigee/engine/base/fault"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/sound"
)

// Request is a cue from the launcher's scripts. It acts on the shell once their tick has ended without an error.
type Request func(*Shell)

// Launch starts a game, from a save if a slot is named. If a game is paused, it loads the slot into that game.
// With matchMods, it first switches on exactly the mods that the save was made with. A failure is kept in Problem.
func (s *Shell) Launch(id, slot string, matchMods bool) {
	if err := s.launch(s.Library.Card(id), slot, matchMods); err != nil {
		s.Problem = fault.From(err, "")
		s.Notices.log(s.Problem.Detail())
		s.Library.forget()
	}
}

func (s *Shell) launch(card *Card, slot string, matchMods bool) error {
	if card.Problem != nil {
		return card.Problem
	}
	save, err := card.saveIn(slot)
	if err != nil {
		return err
	}
	if matchMods && save != nil {
		s.ChangeChoices(card.ID, func(settings *session.Settings) {
			for _, m := range card.Program.ModsInOrder() {
				_, wanted := save.Mods[m.Name]
				settings.Switch(card.ID, m.Name, wanted)
			}
		})
	}
	if s.Game != nil {
		err := s.Game.LoadSlot(slot)
		s.Paused = err != nil
		return err
	}
	return s.Play(card.Project, session.Options{Choices: s.Preferences.Settings.Choices(card.ID), Seed: rand.Uint64N(1e9), Save: save, FromSlot: slot})
}

// Play starts a game with the player's progress.
func (s *Shell) Play(project *session.Project, o session.Options) error {
	if !o.Bot {
		o.LastingProgress, o.Slots = true, s.Engine.Home.Slots(project.ID)
		var err error
		o.Progress, err = s.Engine.Home.ReadProgress(project.ID)
		if err != nil {
			s.Notices.Warn(err)
		}
	}
	o.WatchHidden = len(s.Tools) > 0
	game, err := s.start(project, o)
	if err != nil {
		return err
	}
	s.Game, s.Paused = game, false
	s.Preview.stop()
	return nil
}

// PlayRecording shows a recording as the window's only game, with no tools.
func (s *Shell) PlayRecording(project *session.Project, r *timeline.Recording) error {
	g := s.newGame()
	replay, err := project.Replay(r, s.connect(session.Options{}, g))
	if err != nil {
		return err
	}
	g.attach(replay.Session)
	g.Replay = replay
	s.Game, s.SingleGame, s.Tools = g, true, nil
	return nil
}

// Show makes a session that was started elsewhere the window's game.
func (s *Shell) Show(started *session.Session) {
	s.Game = s.newGame()
	s.Game.attach(started)
}

func (s *Shell) start(project *session.Project, o session.Options) (*Game, error) {
	g := s.newGame()
	started, err := project.Start(s.connect(o, g))
	if err != nil {
		return nil, err
	}
	g.attach(started)
	return g, nil
}

func (s *Shell) newGame() *Game {
	return &Game{Notices: s.Notices, StopAfter: -1, preferences: s.Preferences, launcher: s.launcher, files: fileWatch{watch: s.watch}}
}

// connect sends the cues and notices of a game's session to the window.
func (s *Shell) connect(o session.Options, g *Game) session.Options {
	o.Effects, o.Notify = &fx.Effects{}, s.Notices.notify
	o.Photograph = func() []byte { return s.photograph(g) }
	o.Hear = func(cue any) {
		switch cue := cue.(type) {
		case sim.Print:
			fmt.Fprintln(s.out, text.English(string(cue)))
		case sound.Sound, sound.Change, sound.MusicFade, sound.BusFade:
			s.hear(g, cue)
		case input.Rumble:
			s.rumble(g, cue)
		case input.Leave:
			g.seats.Leave(cue.Player)
		case Request:
			cue(s)
		}
	}
	return o
}

func (s *Shell) hear(g *Game, cue any) {
	switch {
	case g.Session == nil: // the game is still loading
	case g != s.launcher || s.Game == nil:
		s.speaker.Hear(g.Now.Sim.SoundScene(), cue)
	default:
		if once, isSound := cue.(sound.Sound); isSound && !once.Loop {
			if s.Game.Now.Sim.UI.Theme.Plays(once.Key) {
				g = s.Game // the pause menu wears its theme
			}
			s.speaker.Play(g.Now.Library.File(once.Key), once.Tone)
		}
	}
}

// Restart closes the pause menu and begins the game again.
func (s *Shell) Restart() {
	s.Paused = false
	s.Game.restart()
}

// Leave closes the game, with an autosave. A web page has nothing else to show, so there the game opens again.
func (s *Shell) Leave() {
	left := s.Game
	s.closeGame()
	if left == nil || !s.SingleGame {
		return
	}
	s.Closed = !s.OnWeb
	if s.OnWeb {
		s.Launch(left.ID, "", false)
	}
	if s.Game != nil {
		s.Paused, s.Prompt = true, PromptStart
	}
}

func (s *Shell) closeGame() {
	if s.Game != nil {
		s.Game.leave()
		s.Game, s.Paused = nil, false
		s.Library.forget()
	}
}

// ChooseEntry closes the pause menu, and tells the game which of its own entries was chosen.
func (s *Shell) ChooseEntry(id string) {
	s.Paused = false
	s.Game.Announce(sim.MenuEvent, id)
}

// ChangeChoices edits the settings for a game's mods or tunables, and applies them to the game if it is running.
func (s *Shell) ChangeChoices(id string, edit func(*session.Settings)) {
	s.Preferences.Change(edit)
	s.Library.forget()
	s.Preview.stop()
	if s.Game == nil || s.Game.ID != id || s.Game.Replay != nil {
		return
	}
	chosen := s.Preferences.Settings.Choices(id)
	s.Notices.Report(s.Game.Choose(func(c *session.Choices) {
		c.Switched, c.Settings, c.OnlyMods = chosen.Switched, chosen.Settings, false
	}))
}

// Dropped installs the mods that were dropped on the window. If the player must be asked about one, the game is paused.
func (s *Shell) Dropped(files fs.FS) {
	if s.OnWeb {
		s.Notices.Tell(phrase("A web page takes no mods"))
	} else if s.Installer.installAll(files) {
		s.Paused = s.Game != nil
	}
}

package shell

// Prompt is a screen that the pause menu shows in place of its usual one.
type Prompt string

const (
	PromptStart   Prompt = "start"   // Continue, or a new game
	PromptRestart Prompt = "restart" // the question before a restart
)

// OfferToContinue holds a game that has just started at the start screen, if it has a save to go on from.
func (s *Shell) OfferToContinue() {
	if s.Library.Card(s.Game.ID).Continuable() != "" {
		s.Paused, s.Prompt = true, PromptStart
	}
}

// SetFocused pauses a player's game as the window loses the focus. A designer's goes on, since the editor needs the focus.
func (s *Shell) SetFocused(focused bool) {
	if s.focused && !focused {
		s.pauseForAbsence()
	}
	s.focused = focused
}

// SetHidden silences a player's game while its window cannot be seen. A web page may then be closed with no warning, so its game is saved.
func (s *Shell) SetHidden(hidden bool) {
	if hidden == s.hidden {
		return
	}
	s.hidden = hidden
	if hidden {
		s.pauseForAbsence()
	}
	if hidden && s.OnWeb && s.Game != nil {
		s.Game.keepAll()
	}
	s.keepSound()
}

func (s *Shell) pauseForAbsence() {
	if s.ForPlayers && s.playing() && s.Game.playedByPerson() && s.Game.Failure == nil && len(s.toolScreens()) == 0 {
		s.prepareToBeHidden()
		s.Paused = true
	}
}

// prepareToBeHidden takes the picture for a web page's autosave at each pause, since a hidden page cannot draw.
func (s *Shell) prepareToBeHidden() {
	if s.OnWeb {
		s.TakeLastPicture()
	}
}

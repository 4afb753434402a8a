package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"perigee/engine/app/window"
	"perigee/engine/session/session"
)

func (a *app) launch() error {
	if a.Exported != nil {
		return a.PlayExported()
	}
	fmt.Fprintln(a.Out, "Mods are looked for in", strings.Join(absolute(a.Engine.ModFolders()), " and "))
	s, err := a.NewWindow(a.Engine.ModMounts(""))
	if err != nil {
		return err
	}
	return s.Run(window.Options{Title: "Perigee"})
}

func (a *app) runInWindow(project *session.Project, o session.Options, f runFlags) error {
	mounts, _ := f.mods.mounts(a.Engine) // checked when the project was found
	s, err := a.NewWindow(mounts)
	if err == nil {
		err = s.Play(project, o)
	}
	if err != nil {
		return err
	}
	g := s.Game
	s.Preferences.LanguageForNow = f.language
	s.SingleGame, s.ForPlayers, g.StopAfter = true, false, f.ticks
	var ending error
	g.Leaving = func() {
		ending = f.writeResults(g.Session)
		failed := g.Failure != nil || f.strict && g.Now.HasFaultyMod()
		if ending == nil && failed {
			ending = errReported
		}
	}
	err = s.Run(window.Options{Title: g.Now.Game.Title, Shot: f.shot, Touch: f.touch})
	return cmp.Or(err, ending)
}

// writeShot draws one frame of a session that ran with no window.
func (a *app) writeShot(finished *session.Session, shot, language string) error {
	s, err := a.NewWindow(nil)
	if err != nil {
		return err
	}
	s.Preferences.LanguageForNow = language
	s.Show(finished)
	defer s.Notices.PostWarnings() // no tick follows the frame, to report what could not be drawn
	if err := window.Run(s.Shell, window.Options{Title: finished.Now.Game.Title, Shot: shot, Still: true}); err != nil {
		return errors.New("--shot needs a display to draw with, such as xvfb-run gives: " + err.Error())
	}
	return nil
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"

	"github.com/pkg/browser"

	"perigee/engine/app/shell"
	"perigee/engine/app/window"
	"perigee/engine/app/workbench"
	"perigee/engine/base/vfs"
	"perigee/engine/platform/audio"
	"perigee/engine/platform/watch"
	"perigee/engine/session/session"
)

func watchPaths(paths []string) (<-chan struct{}, func()) {
	if runtime.GOOS == "js" {
		return nil, func() {} // a page has no disk
	}
	w := watch.New(paths)
	return w.Changed, w.Close
}

// newShell returns a shell, and its mixer, which is not yet connected to a sound device.
func (a *app) newShell(mods []vfs.Mount) (*shell.Shell, *audio.Mixer, error) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	notices := shell.NewNotices(a.err)
	mixer := audio.NewMixer(a.engine.Config.Audio.SampleRate, a.engine.Config.Audio.Voices, notices.Warn)
	config := shell.Config{Engine: a.engine, Notices: notices, Out: a.out, Speaker: mixer, Watch: watchPaths, Mods: mods, OpenFolder: browser.OpenFile}
	if a.exported == nil || a.exported.Workbench {
		config.Tools = workbench.Tools()
	}
	s, err := shell.New(config)
	return s, mixer, err
}

func (a *app) show(s *shell.Shell, mixer *audio.Mixer, o window.Options) error {
	go mixer.Connect(func(err error) { fmt.Fprintln(a.err, err) })
	stopped, release := onStopSignal()
	defer release()
	o.Stop = stopped
	defer s.Close()
	return window.Run(s, o)
}

func (a *app) launch() error {
	if a.exported != nil {
		return a.playExported()
	}
	fmt.Fprintln(a.out, "Mods are looked for in", strings.Join(absolute(a.engine.ModFolders()), " and "))
	s, mixer, err := a.newShell(a.engine.ModMounts(""))
	if err != nil {
		return err
	}
	return a.show(s, mixer, window.Options{Title: "Perigee"})
}

func (a *app) runInWindow(project *session.Project, o session.Options, f runFlags) error {
	mounts, _ := f.mods.mounts(a.engine) // checked when the project was found
	s, mixer, err := a.newShell(mounts)
	if err == nil {
		err = s.Play(project, o)
	}
	if err != nil {
		return err
	}
	g := s.Game
	s.SingleGame, s.ForPlayers, g.StopAfter = true, f.forPlayers, f.ticks
	if f.forPlayers {
		s.OfferToContinue()
	}
	var ending error
	g.Leaving = func() {
		ending = f.writeResults(g.Session)
		failed := g.Failure != nil || f.strict && g.Now.HasFaultyMod()
		if ending == nil && failed {
			ending = errReported
		}
	}
	err = a.show(s, mixer, window.Options{Title: g.Now.Game.Title, Shot: f.shot})
	return cmp.Or(err, ending)
}

// writeShot draws one frame of a session that ran with no window.
func (a *app) writeShot(finished *session.Session, shot string) error {
	s, _, err := a.newShell(nil)
	if err != nil {
		return err
	}
	s.Show(finished)
	if err := window.Run(s, window.Options{Title: finished.Now.Game.Title, Shot: shot, Still: true}); err != nil {
		return errors.New("--shot needs a display to draw with, such as xvfb-run gives: " + err.Error())
	}
	return nil
}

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

// newDesk returns a desk whose mixer nothing listens to yet.
func (a *app) newDesk(mods []vfs.Mount) (*shell.Desk, *audio.Mixer, error) {
	browser.Stdout, browser.Stderr = io.Discard, io.Discard
	d := &shell.Desk{Engine: a.engine, Out: a.out, Err: a.err, Watch: watchPaths, Mods: mods, Open: browser.OpenFile}
	if a.exported == nil || a.exported.Workbench {
		d.Tools = workbench.Tools()
	}
	mixer := audio.NewMixer(a.engine.Config.Audio.SampleRate, a.engine.Config.Audio.Voices, d.Warn)
	d.Speaker = mixer
	return d, mixer, d.Start()
}

func (a *app) show(d *shell.Desk, mixer *audio.Mixer, o window.Options) error {
	go mixer.Connect(func(err error) { fmt.Fprintln(a.err, err) })
	defer d.Close()
	return window.Run(d, o)
}

func (a *app) launch() error {
	if a.exported != nil {
		return a.playExported()
	}
	fmt.Fprintln(a.out, "Mods are looked for in", strings.Join(absolute(a.engine.ModFolders()), " and "))
	d, mixer, err := a.newDesk(a.engine.ModMounts(""))
	if err != nil {
		return err
	}
	return a.show(d, mixer, window.Options{Title: "Perigee"})
}

func (a *app) runInWindow(project *session.Project, o session.Options, f runFlags) error {
	mounts, _ := f.mods.mounts(a.engine) // checked when the project was found
	d, mixer, err := a.newDesk(mounts)
	if err == nil {
		err = d.Play(project, o)
	}
	if err != nil {
		return err
	}
	g := d.Game
	var ending error
	d.Alone, g.StopAfter = true, f.ticks
	g.Leaving = func() {
		if ending = f.writeResults(g.Session); ending == nil && (g.Failure != nil || f.strict && g.Now.HasFaultyMod()) {
			ending = errReported
		}
	}
	err = a.show(d, mixer, window.Options{Title: g.Now.Game.Title, Shot: f.shot})
	return cmp.Or(err, ending)
}

// still draws one frame of a session that ran with no window.
func (a *app) still(s *session.Session, shot string) error {
	d, _, err := a.newDesk(nil)
	if err != nil {
		return err
	}
	d.Game = d.NewGame(s)
	if err := window.Run(d, window.Options{Title: s.Now.Game.Title, Shot: shot, Still: true}); err != nil {
		return errors.New("--shot needs a display to draw with, such as xvfb-run gives: " + err.Error())
	}
	return nil
}

package cli

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"perigee/engine/app/adapter"
	"perigee/engine/app/player"
	"perigee/engine/app/window"
	"perigee/engine/app/workbench"
	"perigee/engine/content/input"
	"perigee/engine/platform/watch"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var install bool
		command := &cobra.Command{
			Use: "debug", Short: "Be an editor's debugger, by the Debug Adapter Protocol on standard input and output", Args: cobra.NoArgs,
			Example: "  perigee debug --install-vscode   once; then press F5 in a folder that `perigee new` or `perigee api` has set up",
			RunE: func(*cobra.Command, []string) error {
				if install {
					return a.installExtension()
				}
				a.debug()
				return nil
			},
		}
		command.Flags().BoolVar(&install, "install-vscode", false, "install the extension that tells VS Code of this debugger")
		return command
	})
}

// debugged is a game that an editor has launched.
type debugged struct {
	*app
	adapter *adapter.Adapter
	ticks   int            // or -1
	window  *player.Window // nil when it is headless
}

// brokenPipe is SIGPIPE. The web build has no name for it.
const brokenPipe = syscall.Signal(13)

// debug holds one conversation. How the game ended is told to the editor, and is not the exit status.
func (a *app) debug() {
	signal.Ignore(brokenPipe) // a write to a client that has gone is then an error, and does not kill the process
	d := &debugged{app: a}
	d.adapter = adapter.New(os.Stdin, a.Out, a.Engine.Config.Limits, d.start)
	a.Out, a.Err = d.adapter.Output("stdout"), d.adapter.Output("stderr")
	status := exitOK
	if d.adapter.WaitForLaunch() {
		status = d.play()
	}
	d.adapter.End(status)
}

func (d *debugged) start(l adapter.Launch) (*session.Session, *session.Replay, error) {
	d.ticks, d.window = -1, nil
	if l.Ticks != nil {
		d.ticks = *l.Ticks
	}
	if err := d.moveTo(l.Cwd); err != nil {
		return nil, nil, err
	}
	mods := modFlags{folder: l.Mods}
	mounts, err := mods.mounts(d.Engine)
	if err == nil && !l.Headless {
		d.window, err = d.NewWindow(mounts)
	}
	if err != nil {
		return nil, nil, err
	}
	if l.Recording != "" {
		replay, err := d.startReplay(l, mods)
		if err != nil {
			return nil, nil, err
		}
		return replay.Session, replay, nil
	}
	s, err := d.startGame(l, mods)
	return s, nil, err
}

// moveTo opens the engine again in a working folder, since an editor starts its debugger in any folder that it likes.
func (d *debugged) moveTo(folder string) error {
	if folder == "" {
		return nil
	}
	if err := os.Chdir(folder); err != nil {
		return err
	}
	before := d.Engine
	err := d.open(before.API, before.Embedded)
	if err != nil {
		d.Engine = before // the client may try another launch
	}
	return err
}

func (d *debugged) startGame(l adapter.Launch, mods modFlags) (*session.Session, error) {
	f := runFlags{seed: 1, bot: l.Bot}
	if l.Seed != nil {
		f.seed = *l.Seed
	} else if !l.Headless {
		f.seed = rand.Uint64N(1e9)
	}
	project, err := d.find(l.Game, mods)
	if err != nil {
		return nil, err
	}
	o, err := d.runOptions(project, f)
	if err != nil {
		return nil, err
	}
	if l.Headless {
		return project.Start((&console{app: d.app}).connect(o))
	}
	if err := d.window.Play(project, o); err != nil {
		return nil, err
	}
	return d.window.Game.Session, nil
}

func (d *debugged) startReplay(l adapter.Launch, mods modFlags) (*session.Replay, error) {
	var r timeline.Recording
	if err := timeline.Read(timeline.RecordingFile, l.Recording, d.Engine.Config.Limits.FileBytes, &r); err != nil {
		return nil, err
	}
	project, err := d.recordedGame(&r, l.Game, mods)
	if err != nil {
		return nil, err
	}
	if l.Headless {
		return project.Replay(&r, (&console{app: d.app}).connect(session.Options{}))
	}
	if err := d.window.PlayRecording(project, &r); err != nil {
		return nil, err
	}
	return d.window.Game.Replay, nil
}

// play returns the status that `perigee run` would have.
func (d *debugged) play() int {
	g := d.adapter.Debugger
	var err error
	if d.window != nil {
		err = d.playInWindow()
	} else {
		d.playHeadless()
	}
	if err == nil && g.Replay != nil {
		err = g.Replay.Difference
	}
	if err != nil {
		d.Report(err)
	}
	if err != nil || g.Failure != nil {
		return exitFault
	}
	return exitOK
}

func (d *debugged) playInWindow() error {
	w, g := d.window, d.adapter.Debugger
	w.SingleGame, w.ForPlayers, w.Game.StopAfter = true, false, d.ticks
	w.Tools = append(w.Tools, workbench.StopSign(g))
	return w.Run(window.Options{Title: g.Now.Game.Title + " (debugging)", EachFrame: func() (closes bool) {
		d.adapter.Poll()
		return d.adapter.Over()
	}})
}

func (d *debugged) playHeadless() {
	g := d.adapter.Debugger
	defer g.Close()
	watcher := watch.New(g.Watched())
	defer watcher.Close()
	for d.adapter.Poll(); !d.adapter.Over(); d.adapter.Poll() {
		changed := false
		switch {
		case g.Stop != nil:
			changed = d.adapter.Wait(watcher.Changed)
		case !g.Live():
		case g.Steps() == d.ticks || g.Replay != nil && g.Replay.Done() || g.Replay == nil && (g.Now.Sim.Outcome != "" || g.Quit || g.Failure != nil):
			if g.Failure != nil && g.Replay == nil {
				fmt.Fprintln(d.Err, g.RecordFailure())
			}
			d.summary(g.Session)
			return
		case g.Replay != nil:
			g.Replay.Advance()
		default:
			g.Step(input.Frame{})
		}
		select {
		case <-watcher.Changed:
			changed = true
		default:
		}
		if changed && g.Replay == nil && g.Reload() && g.Rejected == nil {
			fmt.Fprintln(d.Err, "reloaded")
		}
	}
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"perigee/engine/app/player"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/platform/watch"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// console prints a session's output and notices when there is no window.
type console struct {
	*app
	modFaults int
}

func (c *console) connect(o session.Options) session.Options {
	o.Hear = func(cue any) {
		if line, ok := cue.(sim.Print); ok {
			fmt.Fprintln(c.Out, text.English(string(line)))
		}
	}
	o.Notify = func(n session.Notice) {
		c.Report(n.Error)
		if n.Level == session.ModFault {
			c.modFaults++
		}
	}
	return o
}

// summary prints the last line of a headless run.
func (a *app) summary(s *session.Session) {
	hash := s.Snapshot().Hash()
	fmt.Fprintf(a.Out, "tick=%d hash=%016x outcome=%s\n", s.Now.Sim.Tick, hash, cmp.Or(s.Now.Sim.Outcome, "none"))
}

func (a *app) runHeadless(project *session.Project, o session.Options, f runFlags) error {
	c := &console{app: a}
	o = c.connect(o)
	if f.shot != "" || f.profile {
		o.Effects = &fx.Effects{}
	}
	s, err := project.Start(o)
	if err != nil {
		return err
	}
	defer s.Close()
	interrupted, release := player.OnStopSignal()
	defer release()
	going := func() bool {
		return s.Steps() != f.ticks && s.Now.Sim.Outcome == "" && !s.Quit && interrupted.Err() == nil
	}
	if f.realtime {
		a.runInRealTime(s, going)
	}
	list := drawlist.List{Pages: drawlist.NewPages()}
	for going() && s.Failure == nil {
		s.Step(input.Frame{})
		if f.profile {
			s.Draw(&list, session.Frame{Between: 1, Picture: sim.Picture{Scale: 1, Effects: o.Effects}})
		}
	}
	s.ReportHidden()
	s.Snapshot() // it sets Failure if the state cannot be saved
	if s.Failure != nil && !f.realtime {
		fmt.Fprintln(a.Err, s.RecordFailure())
	}
	err = f.writeResults(s)
	if f.shot != "" {
		err = errors.Join(err, a.writeShot(s, f.shot, f.language))
	}
	a.summary(s)
	if err == nil && (s.Failure != nil || f.strict && c.modFaults > 0) {
		return errReported
	}
	return err
}

// runInRealTime runs 60 ticks a second and reloads files. After an error it waits for a fix.
func (a *app) runInRealTime(s *session.Session, going func() bool) {
	watcher := watch.New(s.Watched())
	clock := time.NewTicker(time.Second / world.TickRate)
	defer watcher.Close()
	defer clock.Stop()
	s.Reload() // in case a file changed before the watching began
	for going() {
		select {
		case <-watcher.Changed:
			if s.Reload() && s.Rejected == nil {
				fmt.Fprintln(a.Err, "reloaded")
			}
		case <-clock.C:
			if s.Failure != nil {
				continue
			}
			s.Step(input.Frame{})
			if s.Failure != nil {
				fmt.Fprintln(a.Err, s.RecordFailure()+"\nwaiting for a fix")
			}
		}
	}
}

package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"perigee/engine/app/window"
	"perigee/engine/base/fault"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/input"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/sim/event"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

const (
	warmTicks  = 120
	timedTicks = 600
)

var workloads = []string{"sprites", "battle", "physics", "loop"}

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var sameDensity bool
		command := &cobra.Command{
			Use: "bench NAME [COUNT]", Short: "Time one of the games in scripts/bench: " + fault.Alternatives(workloads), Args: cobra.RangeArgs(1, 2),
			Example: "  perigee bench sprites 50000\n  perigee bench battle 100000 --same-density",
			RunE: func(_ *cobra.Command, args []string) error {
				if !slices.Contains(workloads, args[0]) {
					return usage("%s", fault.Unknown("benchmark", args[0], workloads))
				}
				sets := map[string]string{"same_density": fmt.Sprint(sameDensity)}
				if len(args) > 1 {
					sets["count"] = args[1]
				}
				return a.bench(args[0], sets)
			},
		}
		command.Flags().BoolVar(&sameDensity, "same-density", false, "for battle and physics: the field grows with the count")
		return command
	})
}

func (a *app) startBench(name string, sets map[string]string) (s *session.Session, count int, err error) {
	project, err := a.engine.Find(session.BenchFolder+"/"+name, nil)
	if err != nil {
		return nil, 0, err
	}
	program, err := plan(project, session.Choices{Sets: sets})
	if err != nil {
		return nil, 0, err
	}
	if text, given := sets["count"]; given {
		if _, err := strconv.Atoi(text); err != nil || program.CheckSet("count", text) != nil {
			return nil, 0, usage("COUNT must be a whole number from 1 to %d", a.engine.Config.Limits.Entities)
		}
	}
	_, tunables := program.Tunables()
	count = int(tunables["count"].Value.(float64))
	// The limits stay on. They grow with the count, which can be far larger than in a game.
	limits, scale := &a.engine.Config.Limits, 1+count/50000
	limits.Work *= int64(scale)
	limits.MemoryMB *= int64(scale)
	limits.Seconds *= float64(scale)
	s, err = project.Start(session.Options{Choices: session.Choices{Sets: sets}, Seed: 1})
	return s, count, err
}

// bench times whole ticks, with any keyframes that fall in them. For sprites it also times filling the vertices.
func (a *app) bench(name string, sets map[string]string) error {
	s, count, err := a.startBench(name, sets)
	if err != nil {
		return err
	}
	defer s.Close()
	var list drawlist.List
	var times []time.Duration
	picture := sim.Picture{Scale: 1, Effects: &fx.Effects{}}
	for range warmTicks + timedTicks {
		began := time.Now()
		s.Step(input.Frame{})
		if s.Failure != nil {
			return s.Failure
		}
		if name == "sprites" {
			s.Scene(1).Finish(&list, picture)
		}
		times = append(times, time.Since(began))
	}
	s.Now.Sim.Events.Push(event.Event{Name: script.CheckEvent})
	f := s.Now.Runtime.Settle()
	check, unreadable := s.Now.Runtime.Eval("", "state.check")
	if f := cmp.Or(f, unreadable); f != nil {
		return f
	}
	fmt.Fprintf(a.out, "%s %d %s check %s\n", name, count, percentiles(times[warmTicks:]), check)
	if name != "sprites" {
		return nil
	}
	if times, err := window.TimeHandOver(&list); err != nil {
		fmt.Fprintln(a.out, "handover is not timed, as it needs a display")
	} else {
		fmt.Fprintf(a.out, "handover %d %s\n", len(list.Vertices)/4, percentiles(times))
	}
	return nil
}

func percentiles(times []time.Duration) string {
	slices.Sort(times)
	ms := func(percent int) float64 { return times[len(times)*percent/100-1].Seconds() * 1000 }
	return fmt.Sprintf("median_ms %.3f p99_ms %.3f", ms(50), ms(99))
}

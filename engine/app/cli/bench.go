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
	// A large world has keyframes more often here than in play, so that the timed ticks hold this many.
	// Timing more ticks would not do: some workloads change as they go, and could not be compared between counts or engines.
	timedKeyframes = 3
)

var workloads = []string{"sprites", "battle", "physics", "loop", "rules", "crowd", "shapes", "text", "paths", "edits", "cave", "flow"}

// drawnWorkloads are timed with a frame after each tick, as far as its vertices.
var drawnWorkloads = []string{"sprites", "crowd", "shapes", "text", "edits"}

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
		command.Flags().BoolVar(&sameDensity, "same-density", false, "the field grows with the count")
		return command
	})
}

func (a *app) startBench(name string, sets map[string]string) (s *session.Session, count int, err error) {
	project, err := a.Engine.Find(session.BenchFolder+"/"+name, nil)
	if err != nil {
		return nil, 0, err
	}
	program, err := plan(project, session.Choices{Sets: sets})
	if err != nil {
		return nil, 0, err
	}
	if text, given := sets["count"]; given {
		if _, err := strconv.Atoi(text); err != nil || program.CheckSet("count", text) != nil {
			return nil, 0, usage("COUNT must be a whole number from 1 to %d", a.Engine.Config.Limits.Entities)
		}
	}
	_, tunables := program.Tunables()
	count = int(tunables["count"].Value.(float64))
	// The limits stay on. They grow with the count, which can be far larger than in a game.
	limits, scale := &a.Engine.Config.Limits, 1+count/50000
	limits.Work *= int64(scale)
	limits.MemoryMB *= int64(scale)
	limits.Seconds *= float64(scale)
	s, err = project.Start(session.Options{Choices: session.Choices{Sets: sets}, Seed: 1, KeyframeTicks: timedTicks / timedKeyframes})
	return s, count, err
}

// bench times whole ticks, with the keyframes that fall in them.
func (a *app) bench(name string, sets map[string]string) error {
	s, count, err := a.startBench(name, sets)
	if err != nil {
		return err
	}
	defer s.Close()
	b := benchRun{session: s, drawn: slices.Contains(drawnWorkloads, name), list: drawlist.List{Pages: drawlist.NewPages()}}
	for s.Steps() < warmTicks+timedTicks && s.Failure == nil {
		b.tick()
	}
	check, f := b.check()
	if f := cmp.Or(s.Failure, f); f != nil {
		return f
	}
	keyframe := fmt.Sprintf("keyframe_ms %.3f", percentile(b.keyframes, 50))
	fmt.Fprintf(a.Out, "%s %d %s check %s %s\n", name, count, percentiles(b.ticks), check, keyframe)
	if !b.drawn {
		return nil
	}
	times, err := window.TimeHandOver(&b.list)
	if err != nil {
		fmt.Fprintln(a.Err, "the hand-over to Ebitengine is not timed, as it needs a display")
		return nil
	}
	fmt.Fprintf(a.Out, "handover %d %s draw_calls %d %s\n", count, percentiles(times), b.list.DrawCalls(), keyframe)
	return nil
}

// benchRun holds the times of a benchmark's ticks, and again of those with a keyframe.
type benchRun struct {
	session          *session.Session
	drawn            bool
	list             drawlist.List
	effects          fx.Effects
	ticks, keyframes []time.Duration
}

func (b *benchRun) tick() {
	s, began := b.session, time.Now()
	s.Step(input.Frame{})
	if b.drawn {
		s.Scene(1).Finish(&b.list, sim.Picture{Scale: 1, Effects: &b.effects})
	}
	spent := time.Since(began)
	if s.Steps() <= warmTicks {
		return
	}
	b.ticks = append(b.ticks, spent)
	if s.AtKeyframe() {
		b.keyframes = append(b.keyframes, spent)
	}
}

// check returns the figure that shows that the work was done.
func (b *benchRun) check() (string, *fault.Error) {
	now := b.session.Now
	now.Sim.Events.Push(event.Event{Name: script.CheckEvent})
	f := now.Runtime.Settle()
	check, unreadable := now.Runtime.Eval("", "state.check")
	return check, cmp.Or(f, unreadable)
}

// percentile returns one of the times, in milliseconds.
func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return times[(len(times)*percent+99)/100-1].Seconds() * 1000
}

func percentiles(times []time.Duration) string {
	return fmt.Sprintf("median_ms %.3f p99_ms %.3f", percentile(times, 50), percentile(times, 99))
}

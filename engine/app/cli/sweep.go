package cli

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"perigee/engine/base/disk"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/world"
)

const (
	mostSweepValues = 1000
	mostSweepSeeds  = 10000
	// A game that has not ended in half an hour counts as not won.
	sweepTicks = 30 * 60 * world.TickRate
)

type sweepFlags struct {
	spec, csv, plot string
	seeds           int
}

func (s *sweepFlags) add(command *cobra.Command) {
	command.Flags().StringVar(&s.spec, "sweep", "", "with --bot: play each value of a tunable, as `a.b=FROM:TO:STEP` or a.b=X,Y,Z")
	command.Flags().IntVar(&s.seeds, "seeds", 0, "with --sweep: how many seeds to play for each value (default 10)")
	command.Flags().StringVar(&s.csv, "csv", "", "with --sweep: write the results to a CSV `file`")
	command.Flags().StringVar(&s.plot, "plot", "", "with --sweep: draw the results in a PNG `file`")
}

func (s *sweepFlags) wanted() bool { return *s != sweepFlags{} }

// sweepRow is the outcome of one value.
type sweepRow struct {
	value      string
	runs, wins int
	winSeconds float64 // of game time, summed over the wins
}

func (r sweepRow) winRate() float64 { return float64(r.wins) / float64(r.runs) }

// meanSeconds is NaN when there was no win.
func (r sweepRow) meanSeconds() float64 { return r.winSeconds / float64(r.wins) }

func sweepValues(spec string) ([]string, error) {
	parts := strings.Split(spec, ":")
	if len(parts) == 1 {
		return strings.Split(spec, ","), nil
	}
	var ends []float64
	for _, part := range parts {
		if n, err := strconv.ParseFloat(part, 64); err == nil {
			ends = append(ends, n)
		}
	}
	if len(parts) != 3 || len(ends) != 3 || !(ends[2] > 0 && ends[0] <= ends[1]) {
		return nil, fmt.Errorf("%q must be FROM:TO:STEP, going upwards", spec)
	}
	steps := math.Floor((ends[1]-ends[0])/ends[2] + 1e-9)
	if !(steps < mostSweepValues) {
		return nil, fmt.Errorf("%q is more than %d values", spec, mostSweepValues)
	}
	var values []string
	for i := range int(steps) + 1 {
		values = append(values, strconv.FormatFloat(ends[0]+float64(i)*ends[2], 'g', 10, 64))
	}
	return values, nil
}

func (a *app) planSweep(project *session.Project, o session.Options, f runFlags) (name string, values []string, err error) {
	name, spec, assigns := strings.Cut(f.sweep.spec, "=")
	switch {
	case !assigns || !f.bot:
		return "", nil, usage("a sweep needs --bot and --sweep NAME=FROM:TO:STEP")
	case f.sweep.seeds < 0 || f.sweep.seeds > mostSweepSeeds:
		return "", nil, usage("--seeds must be from 1 to %d", mostSweepSeeds)
	case f.record+f.save+f.shot != "" || f.realtime || f.profile || len(f.traces) > 0:
		return "", nil, usage("--record, --save, --shot, --realtime, --trace and --profile are for a single run, not a sweep")
	}
	program, err := plan(project, o.Choices)
	if err != nil {
		return "", nil, err
	}
	values, err = sweepValues(spec)
	for i := 0; err == nil && i < len(values); i++ {
		err = program.CheckSet(name, values[i])
	}
	if err != nil {
		return "", nil, usage("--sweep: %v", err)
	}
	return name, values, nil
}

func (a *app) sweep(project *session.Project, o session.Options, f runFlags) error {
	name, values, err := a.planSweep(project, o, f)
	if err != nil {
		return err
	}
	seeds, ticks := cmp.Or(f.sweep.seeds, 10), f.ticks
	if ticks < 0 {
		ticks = sweepTicks
	}
	progress := io.Discard
	if term.IsTerminal(int(os.Stderr.Fd())) {
		progress = a.Err
	}
	bar := progressbar.NewOptions(len(values)*seeds, progressbar.OptionSetWriter(progress), progressbar.OptionClearOnFinish(), progressbar.OptionShowCount())
	type outcome struct {
		wonAfter float64 // negative if it did not win
		err      error
	}
	rows := make([]sweepRow, len(values))
	results := inParallel(len(values)*seeds, func(i int) outcome {
		run := o
		run.Seed = o.Seed + uint64(i%seeds)
		run.WatchHidden = false
		run.Sets = maps.Clone(o.Sets)
		run.Sets[name] = values[i/seeds]
		seconds, err := playOut(project, run, ticks)
		return outcome{seconds, err}
	})
	for i, pending := range results {
		result := <-pending
		row := &rows[i/seeds]
		if result.err != nil {
			return fmt.Errorf("%w\n  with --set %s=%s --seed %d", result.err, name, values[i/seeds], o.Seed+uint64(i%seeds))
		}
		row.value = values[i/seeds]
		row.runs++
		if result.wonAfter >= 0 {
			row.wins++
			row.winSeconds += result.wonAfter
		}
		bar.Add(1) // it does not matter if the bar cannot be drawn
	}
	return a.writeSweep(name, rows, f.sweep)
}

func playOut(project *session.Project, o session.Options, ticks int) (wonAfter float64, err error) {
	s, err := project.Start(o)
	if err != nil {
		return 0, err
	}
	defer s.Close()
	for s.Steps() < ticks && s.Now.Sim.Outcome == "" && !s.Quit {
		s.Step(input.Frame{})
		if s.Failure != nil {
			return 0, s.Failure
		}
	}
	if s.Now.Sim.Outcome != "won" {
		return -1, nil
	}
	return float64(s.Steps()) / world.TickRate, nil
}

func (a *app) writeSweep(name string, rows []sweepRow, f sweepFlags) (err error) {
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	records := [][]string{{name, "runs", "wins", "win_rate", "mean_seconds_to_win"}}
	fmt.Fprintf(table, "%s\twins\twin rate\tmean time to win\n", name)
	for _, row := range rows {
		seconds, shown := "", "-"
		if row.wins > 0 {
			seconds = fmt.Sprintf("%.1f", row.meanSeconds())
			shown = seconds + " s"
		}
		fmt.Fprintf(table, "%s\t%d/%d\t%.0f%%\t%s\n", row.value, row.wins, row.runs, 100*row.winRate(), shown)
		records = append(records, []string{row.value, strconv.Itoa(row.runs), strconv.Itoa(row.wins), fmt.Sprintf("%.3f", row.winRate()), seconds})
	}
	table.Flush()
	if f.csv != "" {
		var data bytes.Buffer
		err = errors.Join(csv.NewWriter(&data).WriteAll(records), disk.Write(f.csv, data.Bytes()))
	}
	if f.plot != "" {
		err = errors.Join(err, disk.Write(f.plot, plotSweep(name, rows)))
	}
	return err
}

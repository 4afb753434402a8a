package cli

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/base/fault"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		var game, match string
		var verbose bool
		command := &cobra.Command{
			Use: "test [GAME or PATH]", Short: "Run the Lua tests of a game or mod, or of all of them", Args: cobra.MaximumNArgs(1),
			Example: "  perigee test breakout\n  perigee test mods/my_mod\n  perigee test scripts/breakout/tests/play.lua --match mouse",
			RunE: func(_ *cobra.Command, args []string) error {
				targets, err := a.targets(args, mods, game)
				if err != nil {
					return err
				}
				return a.runTests(findTests(targets, match), verbose)
			},
		}
		mods.add(command)
		command.Flags().StringVar(&game, "game", "", "take PATH as a mod, and test it with this `game`")
		command.Flags().StringVar(&match, "match", "", "run only the tests whose names contain this `text`")
		command.Flags().BoolVarP(&verbose, "verbose", "v", false, "name the tests that pass too")
		return command
	})
}

func findTests(targets []target, match string) (cases []session.TestCase) {
	for _, t := range targets {
		found, err := t.Tests(t.mod)
		if err != nil {
			failed := session.TestResult{File: t.String(), Failure: fault.From(err, "")}
			cases = append(cases, session.TestCase{Run: func() session.TestResult { return failed }})
		}
		for _, c := range found {
			inFile := t.only == "" || filepath.Base(c.File) == t.only
			matches := c.Name == "" || strings.Contains(c.Name, match)
			if inFile && matches {
				cases = append(cases, c)
			}
		}
	}
	return cases
}

// inParallel runs jobs on every core, and returns at once with a channel for each job's result.
func inParallel[T any](count int, job func(i int) T) []chan T {
	results, next := make([]chan T, count), make(chan int, count)
	for i := range results {
		results[i] = make(chan T, 1)
		next <- i
	}
	close(next)
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for i := range next {
				results[i] <- job(i)
			}
		}()
	}
	return results
}

func (a *app) runTests(cases []session.TestCase, verbose bool) error {
	failed := 0
	for _, pending := range inParallel(len(cases), func(i int) session.TestResult { return cases[i].Run() }) {
		result := <-pending
		for _, line := range result.Printed {
			fmt.Fprintln(a.Out, line)
		}
		if result.Failure != nil {
			failed++
			fmt.Fprintln(a.Out, strings.TrimSuffix("FAIL "+result.File+": "+result.Name, ": "))
			a.Report(result.Failure)
		} else if verbose {
			fmt.Fprintf(a.Out, "ok   %s: %s\n", result.File, result.Name)
		}
	}
	if len(cases) == 0 {
		fmt.Fprintln(a.Err, "no tests were found; they are the .lua files in a tests/ folder beside main.lua")
	}
	fmt.Fprintf(a.Out, "%d passed, %d failed\n", len(cases)-failed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}

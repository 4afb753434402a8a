package cli

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/base/fault"
	"perigee/engine/content/mod"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		var game string
		command := &cobra.Command{
			Use: "check [GAME or PATH...]", Short: "Find faults in games, mods, levels and assets", Args: cobra.ArbitraryArgs,
			Example: "  perigee check\n  perigee check breakout\n  perigee check mods/my_mod\n  perigee check mods/mine mods/theirs.zip",
			RunE: func(_ *cobra.Command, args []string) error {
				if len(args) > 1 {
					return a.checkTogether(args, mods, game)
				}
				targets, err := a.targets(args, mods, game)
				if err != nil {
					return err
				}
				return a.check(targets)
			},
		}
		mods.add(command)
		command.Flags().StringVar(&game, "game", "", "take PATH as a mod, and check it with this `game`")
		return command
	})
}

// check tries a game with the player's mods, and a mod with only what it depends on.
func (a *app) check(targets []target) error {
	settings, faults := a.settings(), 0
	results := inParallel(len(targets), func(i int) *inspect.Findings {
		t := targets[i]
		choices := settings.Choices(t.ID)
		if program, err := plan(t.Project, choices); t.mod != "" && err == nil {
			choices = program.Only(t.mod)
		} else if t.mod != "" {
			choices = session.Choices{}
		}
		findings := inspect.Check(t.Project, choices)
		if t.mod == "" && len(findings.Faults) > 0 {
			findings.Faults = append(findings.Faults, breakingMods(t.Project, choices, nil)...)
		}
		return findings
	})
	for i, pending := range results {
		findings := <-pending
		for _, f := range findings.Faults {
			a.Report(f)
		}
		for _, note := range findings.Notes {
			note.Message = "note: " + note.Message
			a.Report(note)
		}
		a.printLoops(findings.Loops[targets[i].mod])
		faults += len(findings.Faults)
		if len(findings.Faults) == 0 {
			fmt.Fprintf(a.Out, "%s: ok\n", targets[i])
		} else {
			fmt.Fprintf(a.Out, "%s: %d to mend\n", targets[i], len(findings.Faults))
		}
	}
	if faults > 0 {
		return errReported
	}
	return nil
}

// breakingMods returns the fault of mods that fail only together, if there is one. With no names, it tries those that run.
func breakingMods(project *session.Project, choices session.Choices, names []string) []*fault.Error {
	program, err := plan(project, choices)
	if err != nil {
		return nil // the plain check reports it
	}
	if names == nil {
		names = slices.Sorted(maps.Keys(program.Versions()))
	}
	if f := inspect.BreakingMods(project, program, names); f != nil {
		return []*fault.Error{f}
	}
	return nil
}

// checkTogether checks several mods: each alone, and then all those of one game at once.
func (a *app) checkTogether(paths []string, flags modFlags, game string) error {
	mounts, err := flags.mounts(a.Engine)
	if err != nil {
		return err
	}
	var mods []*mod.Mod
	for _, path := range paths {
		m, mount := a.modAt(filepath.Clean(path), true)
		if m == nil {
			return usage("%s: there is no mod here; several paths must all be mods", path)
		}
		mods, mounts = append(mods, m), append(mounts, mount)
	}
	var targets []target
	byGame := map[string][]string{}
	for _, m := range mods {
		own, err := a.modTargets(m, mounts, game)
		if err != nil {
			return err
		}
		for _, t := range own {
			targets, byGame[t.ID] = append(targets, t), append(byGame[t.ID], m.Name)
		}
	}
	err = a.check(targets)
	for _, t := range targets {
		names := byGame[t.ID]
		delete(byGame, t.ID)
		if len(names) < 2 {
			continue
		}
		if faults := breakingMods(t.Project, session.Choices{}, names); len(faults) > 0 {
			a.Report(faults[0])
			err = errReported
		} else if err == nil {
			fmt.Fprintf(a.Out, "%s together (with %s): ok\n", strings.Join(names, ", "), t.ID)
		}
	}
	return err
}

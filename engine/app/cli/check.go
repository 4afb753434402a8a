package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		var game string
		command := &cobra.Command{
			Use: "check [GAME or PATH]", Short: "Find faults in games, mods, levels and assets", Args: cobra.MaximumNArgs(1),
			Example: "  perigee check\n  perigee check breakout\n  perigee check mods/my_mod",
			RunE: func(_ *cobra.Command, args []string) error {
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
		return inspect.Check(t.Project, choices)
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

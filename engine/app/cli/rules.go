package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		command := &cobra.Command{
			Use: "rules GAME", Short: "List a game's rules, events and definitions, and what mods do to them", Args: cobra.ExactArgs(1),
			Example: "  perigee rules breakout",
			RunE: func(_ *cobra.Command, args []string) error {
				s, err := a.load(args[0], mods)
				if err != nil {
					return err
				}
				defer s.Close()
				a.printOverview(inspect.Of(s.Now))
				return nil
			},
		}
		mods.add(command)
		return command
	})
}

// load starts a game with the player's mods, and runs no tick.
func (a *app) load(game string, mods modFlags) (*session.Session, error) {
	project, err := a.find(game, mods)
	if err != nil {
		return nil, err
	}
	return project.Start(session.Options{Choices: a.settings().Choices(project.ID), Notify: func(n session.Notice) { a.Report(n.Error) }})
}

func (a *app) printOverview(s *inspect.Summary) {
	a.printEntries("Rules", s.Rules, true)
	a.printEntries("\nEvents", s.Events, true)
	a.printEntries("\nDefinitions", s.Definitions, false)
	if len(s.Overrides) > 0 {
		fmt.Fprintln(a.Out, "\nAssets")
	}
	for _, key := range slices.Sorted(maps.Keys(s.Overrides)) {
		fmt.Fprintf(a.Out, "  %s\n      replaced by %s\n", key, strings.Join(s.Overrides[key], ", then "))
	}
	if len(s.Clashes) > 0 {
		fmt.Fprintln(a.Out, "\nClashes")
	}
	for _, clash := range s.Clashes {
		fmt.Fprintf(a.Out, "  %v\n", clash)
	}
}

func (a *app) printEntries(heading string, entries []inspect.Entry, called bool) {
	fmt.Fprintln(a.Out, heading)
	for _, entry := range entries {
		name := entry.Name
		if called {
			name = entry.Call()
		}
		fmt.Fprintln(a.Out, "  "+name)
		if entry.Meaning != "" {
			fmt.Fprintln(a.Out, "      "+entry.Meaning)
		}
		for _, use := range entry.Uses {
			line := fmt.Sprintf("      %s by %s at %s: %s", use.Verb, use.Owner.Name, use.Place, use.Detail)
			fmt.Fprintln(a.Out, strings.TrimSuffix(line, ": "))
		}
	}
}

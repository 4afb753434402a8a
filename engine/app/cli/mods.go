package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"perigee/engine/base/fault"
	"perigee/engine/content/mod"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var mods modFlags
		var game string
		list := func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				game = args[0]
			}
			return a.listMods(game, mods)
		}
		command := &cobra.Command{
			Use: "mods [GAME]", Short: "List, switch, install and update mods", Args: cobra.MaximumNArgs(1), RunE: list,
			Example: "  perigee mods\n  perigee mods enable example_shield\n  perigee mods disable example_shield --game breakout",
		}
		command.PersistentFlags().StringVar(&mods.folder, "mods", "", "look for mods in this `folder` alone")
		command.PersistentFlags().StringVar(&game, "game", "", "only for this `game`")
		command.AddCommand(&cobra.Command{Use: "list [GAME]", Short: "List mods", Args: cobra.MaximumNArgs(1), RunE: list})
		for verb, on := range map[string]bool{"enable": true, "disable": false} {
			command.AddCommand(&cobra.Command{
				Use: verb + " NAME...", Short: "Switch mods " + string(onOrOff(on)), Args: cobra.MinimumNArgs(1),
				RunE: func(_ *cobra.Command, names []string) error { return a.switchMods(names, on, game, mods) },
			})
		}
		command.AddCommand((&sharing{app: a, mods: &mods, game: &game}).commands()...)
		return command
	})
}

func onOrOff(on bool) mod.Status {
	if on {
		return mod.On
	}
	return mod.Off
}

func (a *app) findMods(flags modFlags) ([]*mod.Mod, error) {
	mounts, err := flags.mounts(a.Engine)
	if err != nil {
		return nil, err
	}
	files, err := a.Engine.NewScanner(mounts).Scan()
	return mod.Find(files.Sub("mods"), a.Engine.Config.Limits), err
}

// listMods loads each game with its mods, since only that shows which of them are broken.
func (a *app) listMods(game string, flags modFlags) error {
	found, err := a.findMods(flags)
	if err != nil {
		return err
	}
	settings := a.settings()
	listed := map[string]bool{}
	games := a.Engine.Games()
	if game != "" {
		games = []string{game}
	}
	table := tabwriter.NewWriter(a.Out, 0, 0, 2, ' ', 0)
	for _, id := range games {
		project, err := a.find(id, flags)
		if err != nil {
			return err
		}
		s, err := project.Start(session.Options{Choices: settings.Choices(project.ID)})
		if err != nil {
			a.Report(err)
			continue
		}
		s.Close()
		fmt.Fprintf(table, "%s:\n", project.ID)
		for _, m := range s.Now.ModsInOrder() {
			listed[m.Entry] = true
			printMod(table, m, settings.Choices(project.ID))
		}
	}
	others := slices.DeleteFunc(found, func(m *mod.Mod) bool { return listed[m.Entry] })
	if game == "" && len(others) > 0 {
		fmt.Fprintln(table, "for other games:")
		for _, m := range others {
			fmt.Fprintf(table, "  %s\t%s\tfor %s\n", m.Name, m.Version, strings.Join(m.Games, ", "))
		}
	}
	table.Flush()
	fmt.Fprintln(a.Out, "\nMods are looked for in", cmp.Or(flags.folder, strings.Join(absolute(a.Engine.ModFolders()), " and ")))
	return nil
}

func printMod(table *tabwriter.Writer, m *mod.Mod, choices session.Choices) {
	why := strings.Join(strings.Fields(m.Description), " ")
	if _, switched := choices.Switched[m.Name]; m.Why != nil {
		why = m.Why.Error()
	} else if m.Status == mod.Off && switched {
		why = "(you switched it off) " + why
	} else if m.Status == mod.Off {
		why = "(until you enable it) " + why
	}
	fmt.Fprintf(table, "  %s\t%s\t%s\t%s\n", m.Name, m.Version, m.Status, why)
}

func absolute(paths []string) (full []string) {
	for _, path := range paths {
		whole, _ := filepath.Abs(path) // on failure it is shown as it is
		full = append(full, cmp.Or(whole, path))
	}
	return full
}

func (a *app) switchMods(names []string, on bool, game string, flags modFlags) error {
	found, err := a.findMods(flags)
	if err != nil {
		return err
	}
	var known []string
	for _, m := range found {
		known = append(known, m.Name)
	}
	scope := session.AnyGame
	if game != "" {
		project, err := a.find(game, flags)
		if err != nil {
			return err
		}
		scope = project.ID
	}
	settings := a.settings()
	for _, name := range names {
		if !slices.Contains(known, name) {
			return usage("%s", fault.Unknown("mod", name, known))
		}
		settings.Switch(scope, name, on)
	}
	if err := a.Engine.Home.SyncSettings(settings); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "%s: switched %s\n", strings.Join(names, ", "), onOrOff(on))
	return nil
}

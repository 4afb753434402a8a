package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/app/export"
	"perigee/engine/base/fault"
	"perigee/engine/session/session"
)

func init() { commands = append(commands, newCommand) }

func newCommand(a *app) *cobra.Command {
	var game string
	command := &cobra.Command{
		Use: "new game|mod NAME", Short: "Start a game or a mod, with a test and editor stubs", Args: cobra.ExactArgs(2),
		Example: "  perigee new game stars\n  perigee new mod clock --game breakout",
		RunE:    func(_ *cobra.Command, args []string) error { return a.scaffold(args[0], args[1], game) },
	}
	command.Flags().StringVar(&game, "game", "", "the `game` that a mod is for")
	return command
}

func (a *app) scaffold(kind, name, game string) error {
	folder, run := name, name
	var modded []*session.Project
	switch err := export.CheckName(name); {
	case err != nil:
		return usageError{err}
	case kind == "game" && slices.Contains(a.Engine.Games(), name):
		return fmt.Errorf("there is already a game called %s; nothing was written", name)
	case kind == "game":
	case kind != "mod":
		return usage("%s", fault.Unknown("kind of project", kind, []string{"game", "mod"}))
	case game == "":
		return usage("say which game the mod is for, with --game")
	default:
		project, err := a.Engine.Find(game, nil)
		if err != nil {
			return err
		}
		folder = filepath.Join(a.Engine.Config.Folders.Mods, name)
		run, game = game, project.ID
		modded = append(modded, project)
		if _, err := os.Stat(folder + ".lua"); err == nil {
			return fmt.Errorf("%s.lua is already there; nothing was written", folder)
		}
	}
	if err := export.Scaffold(kind, folder, game); err != nil {
		return err
	}
	if err := a.writeEditorFiles(folder, modded); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "Made %s. Its code is %s. Next:\n  perigee run %s\n  perigee test %s\n", folder, filepath.Join(folder, "main.lua"), quoted(run), quoted(folder))
	return nil
}

// quoted quotes a path for a command line. Go's own quoting would double the backslashes of Windows.
func quoted(path string) string {
	if strings.Contains(path, " ") {
		return `"` + path + `"`
	}
	return path
}

package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"perigee/engine/export"
	"perigee/engine/fault"
	"perigee/engine/host"
	"perigee/engine/vfs"
)

func init() { commands = append(commands, newCommand, packCommand, exportCommand) }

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
	switch err := export.CheckName(name); {
	case err != nil:
		return usageError{err}
	case kind == "game" && slices.Contains(a.engine.Games(), name):
		return fmt.Errorf("there is already a game called %s; nothing was written", name)
	case kind == "game":
	case kind != "mod":
		return usage("%s", fault.Unknown("kind of project", kind, []string{"game", "mod"}))
	case game == "":
		return usage("say which game the mod is for, with --game")
	default:
		project, err := a.engine.Find(game, nil)
		if err != nil {
			return err
		}
		folder, run, game = filepath.Join(a.engine.Config.Folders.Mods, name), game, project.ID
		if _, err := os.Stat(folder + ".lua"); err == nil {
			return fmt.Errorf("%s.lua is already there; nothing was written", folder)
		}
	}
	if err := export.Scaffold(kind, folder, game); err != nil {
		return err
	}
	if err := a.writeEditorFiles(folder); err != nil {
		return err
	}
	fmt.Fprintf(a.out, "\nMade %s. Next:\n  perigee run %q\n  perigee test %q\n", folder, run, folder)
	return nil
}

func packCommand(a *app) *cobra.Command {
	var game, output string
	command := &cobra.Command{
		Use: "pack PATH", Short: "Check a mod and write a zip of it to share", Args: cobra.ExactArgs(1), Example: "  perigee pack mods/clock",
		RunE: func(_ *cobra.Command, args []string) error { return a.pack(args[0], game, output) },
	}
	command.Flags().StringVar(&game, "game", "", "check it with this `game`")
	command.Flags().StringVarP(&output, "output", "o", "", "the zip `file` to write; default NAME.zip")
	return command
}

func (a *app) pack(path, game, output string) error {
	m, mount := a.modAt(filepath.Clean(path), true)
	if m == nil {
		return fmt.Errorf("%s: there is no mod here", path)
	}
	targets, err := a.modTargets(m, append(a.engine.ModMounts(""), mount), game)
	if err == nil {
		err = a.check(targets)
	}
	if err != nil {
		return err
	}
	output = cmp.Or(output, m.Name+".zip")
	data, err := vfs.Zip(m.Files.With(map[string]*vfs.File{filepath.Base(output): nil})) // not an earlier zip of itself
	if err == nil {
		err = atomic.WriteFile(output, bytes.NewReader(data))
	}
	if err == nil {
		fmt.Fprintln(a.out, "wrote", output)
	}
	return err
}

func exportCommand(a *app) *cobra.Command {
	var o export.Options
	command := &cobra.Command{
		Use: "export GAME", Short: "Write a game that friends can run with nothing installed", Args: cobra.ExactArgs(1),
		Example: "  perigee export breakout -o out\n  perigee export my_game/ --target web -o site",
		RunE: func(_ *cobra.Command, args []string) error {
			if !slices.Contains(export.Targets, o.Target) {
				return usage("--target: %s", fault.Unknown("target", o.Target, export.Targets))
			}
			if o.Folder == "" {
				return usage("say where to write it, with -o DIR")
			}
			project, err := a.engine.Find(args[0], nil)
			if err != nil {
				return err
			}
			s, err := project.Start(host.Options{})
			if err != nil {
				return err
			}
			defer s.Close()
			start, err := export.Game(project, s.Now.Program, o)
			if err == nil {
				fmt.Fprintln(a.out, "wrote", start)
			}
			return err
		},
	}
	command.Flags().StringVar(&o.Target, "target", export.ThisSystem(), "linux, windows, macos or web")
	command.Flags().StringVarP(&o.Folder, "output", "o", "", "the `folder` to write")
	command.Flags().StringVar(&o.Runtime, "runtime", "", "an engine `file` already built for the target")
	command.Flags().BoolVar(&o.Workbench, "workbench", false, "keep the designer's tools in")
	return command
}

// playExported is what an exported game does with no command.
func (a *app) playExported() error {
	return a.run(a.exported.Game, runFlags{seed: rand.Uint64N(1e9), ticks: -1})
}

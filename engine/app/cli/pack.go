package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"perigee/engine/base/disk"
	"perigee/engine/base/vfs"
)

func init() { commands = append(commands, packCommand) }

func packCommand(a *app) *cobra.Command {
	var game, output string
	command := &cobra.Command{
		Use: "pack PATH", Short: "Check a mod and write a zip of it to share", Args: cobra.ExactArgs(1), Example: "  perigee pack mods/clock",
		RunE: func(_ *cobra.Command, args []string) error { return a.pack(args[0], game, output) },
	}
	command.Flags().StringVar(&game, "game", "", "check it with this `game`")
	command.Flags().StringVarP(&output, "output", "o", "", "the zip `file` to write; default NAME.zip. In a folder, it is NAME-VERSION.zip")
	return command
}

func (a *app) pack(path, game, output string) error {
	m, mount := a.modAt(filepath.Clean(path), true)
	if m == nil {
		return fmt.Errorf("%s: there is no mod here", path)
	}
	targets, err := a.modTargets(m, append(a.Engine.ModMounts(""), mount), game)
	if err == nil {
		err = a.check(targets)
	}
	if err != nil {
		return err
	}
	if info, err := os.Stat(output); err == nil && info.IsDir() || output != "" && os.IsPathSeparator(output[len(output)-1]) {
		output = filepath.Join(output, m.Name+"-"+m.Version+".zip")
	}
	output = cmp.Or(output, m.Name+".zip")
	data, err := vfs.Zip(m.Files.With(map[string]*vfs.File{filepath.Base(output): nil})) // leave out the zip of an earlier run
	if err == nil {
		err = disk.Write(output, data)
	}
	if err == nil {
		fmt.Fprintln(a.Out, "wrote", output)
	}
	return err
}

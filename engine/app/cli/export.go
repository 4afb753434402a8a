package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"perigee/engine/app/export"
	"perigee/engine/base/fault"
	"perigee/engine/session/session"
)

func init() { commands = append(commands, exportCommand) }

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
			project, err := a.Engine.Find(args[0], nil)
			if err != nil {
				return err
			}
			s, err := project.Start(session.Options{})
			if err != nil {
				return err
			}
			defer s.Close()
			o.Warn = func(message string) { fmt.Fprintln(a.Err, "warning:", message) }
			start, err := export.Game(project, s.Now.Program, o)
			if err == nil {
				fmt.Fprintln(a.Out, "wrote", start)
			}
			return err
		},
	}
	command.Flags().StringVar(&o.Target, "target", export.ThisSystem(), fault.Alternatives(export.Targets))
	command.Flags().StringVarP(&o.Folder, "output", "o", "", "the `folder` to write")
	command.Flags().StringVar(&o.Runtime, "runtime", "", "an engine `file` already built for the target")
	command.Flags().BoolVar(&o.Workbench, "workbench", false, "keep the designer's tools in")
	return command
}

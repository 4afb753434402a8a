// Package cli is the command line.
package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/app/player"
	"perigee/engine/app/workbench"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

// Version is the version of the engine.
const Version = "1.1.0"

// The exit statuses.
const (
	exitOK    = 0
	exitFault = 1
	exitUsage = 2
)

// usageError is a mistake on the command line.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

// app is what every command has.
type app struct {
	player.Program
}

// commands is filled as the package loads, and never changes afterwards.
var commands []func(*app) *cobra.Command

// Main runs a command line and returns the exit status.
func Main(api *script.API, embedded fs.FS, args []string) int {
	defer runtime.KeepAlive(make([]byte, player.HeapFloor))
	a := &app{player.Program{Out: os.Stdout, Err: os.Stderr, Tools: workbench.Tools}}
	started := false
	cobra.MousetrapHelpText = "" // or a double click in Windows Explorer only says to use a terminal
	root := &cobra.Command{
		Use: "perigee", Short: "A game engine in which every rule is Lua that reloads while the game runs",
		Long: "Perigee is a game engine in which every rule is Lua that reloads while the game runs.\nWith no command, it opens the launcher.",
		Example: `  perigee                                 open the launcher
  perigee run breakout                    play one game; edit its files as it runs
  perigee run breakout --headless --bot   let its bot play, with no window
  perigee new mod curve --game breakout   start a mod`,
		Version: Version, Args: cobra.NoArgs, SilenceErrors: true, SilenceUsage: true,
		PersistentPreRunE: func(*cobra.Command, []string) error {
			started = true
			return a.open(api, embedded)
		},
		RunE: func(*cobra.Command, []string) error { return a.launch() },
	}
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	explainArguments(root)
	root.SetArgs(append([]string{}, args...))
	command, err := root.ExecuteC()
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return exitOK
	case !started || misused || errors.Is(err, session.ErrUnknownGame):
		fmt.Fprintf(a.Err, "perigee: %v\nSee `%s --help`.\n", err, command.CommandPath())
		return exitUsage
	case !errors.Is(err, errReported):
		a.Report(err)
	}
	return exitFault
}

func (a *app) open(api *script.API, embedded fs.FS) error {
	if err := a.Open(api, embedded); err != nil {
		return err
	}
	a.Engine.Amender = script.Amender
	return nil
}

// explainArguments makes each command show its form and examples when it gets the wrong number of arguments.
func explainArguments(parent *cobra.Command) {
	for _, command := range parent.Commands() {
		explainArguments(command)
		accepts := command.Args
		command.Args = func(command *cobra.Command, args []string) error {
			if accepts == nil || accepts(command, args) == nil {
				return nil
			}
			form := strings.TrimSuffix(command.UseLine(), " [flags]")
			if command.Example == "" {
				return fmt.Errorf("the form is `%s`", form)
			}
			return fmt.Errorf("the form is `%s`, as in\n%s", form, command.Example)
		}
	}
}

// modFlags say where mods come from.
type modFlags struct {
	folder string
	none   bool
}

func (m *modFlags) add(command *cobra.Command) {
	command.Flags().StringVar(&m.folder, "mods", "", "look for mods in this `folder` alone")
	command.Flags().BoolVar(&m.none, "no-mods", false, "load no mods")
}

func (m *modFlags) mounts(e *session.Engine) ([]vfs.Mount, error) {
	if m.none {
		return nil, nil
	}
	if info, err := os.Stat(m.folder); m.folder != "" && (err != nil || !info.IsDir()) {
		return nil, usage("--mods: %s is not a folder", m.folder)
	}
	return e.ModMounts(m.folder), nil
}

func (a *app) find(game string, mods modFlags) (*session.Project, error) {
	mounts, err := mods.mounts(a.Engine)
	if err != nil {
		return nil, err
	}
	return a.Engine.Find(game, mounts)
}

// settings reads the player's settings, warning if they cannot be used.
func (a *app) settings() *session.Settings {
	settings, err := a.Engine.Home.ReadSettings()
	if err != nil {
		a.Report(err)
	}
	return settings
}

// Package cli is the command line.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/app/export"
	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/lua/script"
	"perigee/engine/platform/audio"
	"perigee/engine/platform/render"
	"perigee/engine/session/session"
)

// Version is the version of the engine.
const Version = "1.0.0"

// The exit statuses.
const (
	exitOK    = 0
	exitFault = 1
	exitUsage = 2
)

// heapFloor is the size of a block that makes the heap look larger, so that the garbage collector runs less often in a small game.
// Nothing writes to the block, so it takes no real memory.
const heapFloor = 24 << 20

// usageError is a mistake on the command line.
type usageError struct{ error }

func usage(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends a command that has already said what is wrong.
var errReported = errors.New("reported")

// app is what every command has.
type app struct {
	engine   *session.Engine
	out, err io.Writer
	// exported is set when this program is an exported game.
	exported *export.Bundle
}

// commands is filled as the package loads, and never changes afterwards.
var commands []func(*app) *cobra.Command

// Main runs a command line and returns the exit status.
func Main(api *script.API, embedded fs.FS, args []string) int {
	defer runtime.KeepAlive(make([]byte, heapFloor))
	a := &app{out: os.Stdout, err: os.Stderr}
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
		fmt.Fprintf(a.err, "perigee: %v\nSee `%s --help`.\n", err, command.CommandPath())
		return exitUsage
	case !errors.Is(err, errReported):
		a.report(err)
	}
	return exitFault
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

func (a *app) open(api *script.API, embedded fs.FS) (err error) {
	root, home := ".", "perigee"
	a.exported, err = export.Beside()
	if err != nil {
		return err
	}
	var defaults []*vfs.File
	if a.exported != nil {
		builtIn, err := fs.ReadFile(embedded, "engine.toml")
		if err != nil {
			return err
		}
		defaults = append(defaults, vfs.NewFile("engine.toml", builtIn))
		embedded, root = a.exported.Files, a.exported.Root
		home = "perigee-" + a.exported.Game
	}
	a.engine, err = session.NewEngine(api, embedded, root, session.DefaultHome(home), defaults...)
	if err == nil {
		a.engine.CheckMedia = checkMedia
		a.engine.Home.ClearLeftovers()
	}
	return err
}

func (a *app) report(err error) {
	if f, ok := err.(*fault.Error); ok {
		fmt.Fprintln(a.err, f.Detail())
	} else {
		fmt.Fprintln(a.err, err)
	}
}

func checkMedia(name string, f *vfs.File) (err error) {
	if asset.IsSound(name) {
		err = audio.Check(f)
	} else if strings.EqualFold(path.Ext(name), ".kage") {
		_, err = render.CompileShader(f)
	}
	return err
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
	mounts, err := mods.mounts(a.engine)
	if err != nil {
		return nil, err
	}
	return a.engine.Find(game, mounts)
}

// settings reads the player's settings, warning if they cannot be used.
func (a *app) settings() *session.Settings {
	settings, err := a.engine.Home.ReadSettings()
	if err != nil {
		a.report(err)
	}
	return settings
}

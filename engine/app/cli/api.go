package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/app/apidoc"
	"perigee/engine/base/disk"
	"perigee/engine/base/vfs"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var markdown bool
		command := &cobra.Command{
			Use: "api [GAME...]", Short: "Write editor stubs, a .luarc.json and VS Code's launch.json into the current folder",
			Example: "  perigee api\n  perigee api breakout\n  perigee api --markdown",
			RunE: func(_ *cobra.Command, names []string) error {
				if markdown {
					fmt.Fprint(a.Out, apidoc.Markdown(a.Engine.API))
					return nil
				}
				games, err := a.gamesToDescribe(names)
				if err == nil {
					err = a.writeEditorFiles(".", games)
				}
				if err == nil {
					fmt.Fprintln(a.Out, "wrote", stubsFolder)
				}
				return err
			},
		}
		command.Flags().BoolVar(&markdown, "markdown", false, "print the API reference instead")
		return command
	})
}

const (
	stubsFolder = ".perigee"
	stubsMark   = "Written by `perigee api`"
)

// luarc names LuaJIT because that is the editor's only Lua 5.1 with goto. The stubs replace the libraries that differ here.
const luarc = `{
  "runtime.version": "LuaJIT",
  "runtime.builtin": {
    "io": "disable", "os": "disable", "debug": "disable", "bit": "disable", "utf8": "disable", "ffi": "disable",
    "jit": "disable", "jit.profile": "disable", "jit.util": "disable", "string.buffer": "disable", "table.clear": "disable", "table.new": "disable"
  },
  "diagnostics.disable": ["different-requires", "duplicate-set-field"],
  "workspace.library": [".perigee"]
}
`

// gamesToDescribe returns the games that are named. With no names, it depends on the working folder:
// a mod's folder gives the mod's games, a game's folder gives none, and any other gives all games.
func (a *app) gamesToDescribe(names []string) (games []*session.Project, err error) {
	if _, err := os.Stat("main.lua"); len(names) == 0 && err != nil {
		names = a.Engine.Games()
	} else if m, _ := a.modAt(".", false); len(names) == 0 && m != nil {
		names = m.Games
	}
	for _, name := range names {
		project, err := a.Engine.Find(name, nil)
		if err != nil {
			return nil, err
		}
		games = append(games, project)
	}
	return games, nil
}

// writeEditorFiles describes the engine and some games. Outside a checkout it copies their source and lib's too,
// which are otherwise only inside the program.
func (a *app) writeEditorFiles(folder string, games []*session.Project) error {
	err := a.writeUnlessUsers(filepath.Join(folder, ".luarc.json"), luarc)
	write := func(name, text string) {
		err = errors.Join(err, a.writeUnlessUsers(filepath.Join(folder, stubsFolder, name), text))
	}
	copySource := func(to string, files vfs.Set) {
		for _, name := range files.Names() {
			if path.Ext(name) == ".lua" && !strings.HasPrefix(name, "tests/") && !strings.HasPrefix(name, "mods/") && !a.Engine.Checkout() {
				text, readErr := files.Get(name).Text()
				err = errors.Join(err, readErr)
				write(path.Join(to, name), text+"\n-- "+stubsMark+", which replaces it. This copy is never run.\n") // at the end, so that line numbers stay the same
			}
		}
	}
	write("perigee.lua", apidoc.Stubs(a.Engine.API))
	if launcher, findErr := a.Engine.Find(session.LauncherID, nil); findErr == nil {
		if program, planErr := plan(launcher, session.Choices{}); planErr == nil {
			copySource("lib", program.Sources.Lib)
		}
	}
	var ids []string
	for _, game := range games {
		ids = append(ids, cmp.Or(game.Path, game.ID))
		s, startErr := game.Start(session.Options{})
		if startErr != nil {
			a.Report(startErr) // a game that does not load has nothing to describe
			continue
		}
		write("games/"+game.ID+".lua", apidoc.GameStubs(game.ID, inspect.Of(s.Now)))
		copySource(game.ID, s.Now.Sources.Game.Files)
		s.Close()
	}
	return errors.Join(err, a.writeDebugFiles(folder, ids))
}

// writeUnlessUsers writes a file, but never over one that the user wrote.
func (a *app) writeUnlessUsers(path, text string) error {
	old, err := os.ReadFile(path)
	if err == nil && string(old) == text {
		return nil
	}
	if err == nil && !strings.Contains(string(old), stubsMark) {
		fmt.Fprintf(a.Out, "kept %s, which is your own\n", path)
		return nil
	}
	return disk.Write(path, []byte(text))
}

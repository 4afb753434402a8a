package cli

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/app/apidoc"
	"perigee/engine/app/export"
	"perigee/engine/base/vfs"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var markdown bool
		command := &cobra.Command{
			Use: "api [GAME...]", Short: "Write editor stubs and a .luarc.json into the current folder",
			Example: "  perigee api\n  perigee api breakout\n  perigee api --markdown",
			RunE: func(_ *cobra.Command, names []string) error {
				if markdown {
					fmt.Fprint(a.out, apidoc.Markdown(a.engine.API))
					return nil
				}
				games, err := a.gamesToDescribe(names)
				if err == nil {
					err = a.writeEditorFiles(".", games)
				}
				if err == nil {
					fmt.Fprintln(a.out, "wrote", stubsFolder)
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

const luarc = `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "io": "disable", "os": "disable", "debug": "disable" },
  "diagnostics.disable": ["different-requires", "duplicate-set-field"],
  "workspace.library": [".perigee"]
}
`

// gamesToDescribe returns the games that are named. With none, it is those of the mod in the working folder,
// none in a game's folder, and otherwise all of them.
func (a *app) gamesToDescribe(names []string) (games []*session.Project, err error) {
	if _, err := os.Stat("main.lua"); len(names) == 0 && err != nil {
		names = a.engine.Games()
	} else if m, _ := a.modAt(".", false); len(names) == 0 && m != nil {
		names = m.Games
	}
	for _, name := range names {
		project, err := a.engine.Find(name, nil)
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
	err := a.writeUnlessOwn(filepath.Join(folder, ".luarc.json"), luarc)
	write := func(name, text string) {
		err = errors.Join(err, a.writeUnlessOwn(filepath.Join(folder, stubsFolder, name), text))
	}
	copySource := func(to string, files vfs.Set) {
		for _, name := range files.Names() {
			if path.Ext(name) == ".lua" && !strings.HasPrefix(name, "tests/") && !strings.HasPrefix(name, "mods/") && !a.engine.Checkout() {
				text, unread := files.Get(name).Text()
				err = errors.Join(err, unread)
				write(path.Join(to, name), text+"\n-- "+stubsMark+", which replaces it. This copy is never run.\n") // at the end, so that line numbers hold
			}
		}
	}
	write("perigee.lua", apidoc.Stubs(a.engine.API))
	if launcher, missing := a.engine.Find(session.LauncherID, nil); missing == nil {
		if program, unplanned := plan(launcher, session.Choices{}); unplanned == nil {
			copySource("lib", program.Sources.Lib)
		}
	}
	for _, game := range games {
		s, broken := game.Start(session.Options{})
		if broken != nil {
			a.report(broken) // a game that does not load has nothing to describe
			continue
		}
		write("games/"+game.ID+".lua", apidoc.GameStubs(game.ID, inspect.Of(s.Now)))
		copySource(game.ID, s.Now.Sources.Game.Files)
		s.Close()
	}
	return err
}

func (a *app) writeUnlessOwn(path, text string) error {
	if old, err := os.ReadFile(path); err == nil && !strings.Contains(string(old), stubsMark) {
		if string(old) != text {
			fmt.Fprintf(a.out, "kept %s, which is your own\n", path)
		}
		return nil
	}
	return export.WriteFile(path, []byte(text), 0o644)
}

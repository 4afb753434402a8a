package cli

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perigee/engine/export"
	"perigee/engine/reference"
	"perigee/engine/survey"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		var markdown bool
		command := &cobra.Command{
			Use: "api", Short: "Write editor stubs and a .luarc.json into the current folder", Args: cobra.NoArgs,
			RunE: func(*cobra.Command, []string) error {
				if markdown {
					fmt.Fprint(a.out, reference.Markdown(a.engine.API))
					return nil
				}
				return a.writeEditorFiles(".")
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

func (a *app) writeEditorFiles(folder string) error {
	files := map[string]string{".luarc.json": luarc, stubsFolder + "/perigee.lua": reference.Stubs(a.engine.API)}
	for _, id := range a.engine.Games() {
		if s, err := a.load(id, modFlags{none: true}); err == nil { // a game that does not load has nothing to describe
			files[stubsFolder+"/games/"+id+".lua"] = reference.GameStubs(id, survey.Of(s.Now))
			s.Close()
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(folder, name)
		if old, err := os.ReadFile(path); err == nil && !strings.Contains(string(old), stubsMark) {
			if string(old) != files[name] {
				fmt.Fprintf(a.out, "kept %s, which is your own\n", path)
			}
			continue
		}
		if err := export.WriteFile(path, []byte(files[name]), 0o644); err != nil {
			return err
		}
		fmt.Fprintln(a.out, "wrote", path)
	}
	return nil
}

package export

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"perigee/engine/base/disk"
)

//go:embed templates
var templates embed.FS

// plainName matches names that need no escaping in a path, a Lua string or a module's name.
var plainName = regexp.MustCompile(`^[\pL\pN_][\pL\pN_ -]*$`)

// CheckName refuses a name that a new game or mod cannot have.
func CheckName(name string) error {
	if !plainName.MatchString(name) || name == "lib" || name == "launcher" {
		return fmt.Errorf("%q cannot be a name: use letters, digits, spaces, _ and -, and neither lib nor launcher", name)
	}
	return nil
}

// Scaffold writes a small working "game" or "mod" into a folder that does not exist yet.
func Scaffold(kind, folder, game string) error {
	if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is already there; nothing was written", folder)
	}
	fill := strings.NewReplacer("__NAME__", filepath.Base(folder), "__GAME__", game)
	root := "templates/" + kind
	var files []disk.File
	err := fs.WalkDir(templates, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := templates.ReadFile(name)
		files = append(files, disk.File{Name: strings.TrimPrefix(name, root+"/"), Data: []byte(fill.Replace(string(content)))})
		return err
	})
	if err != nil {
		return err
	}
	return disk.WriteFolder(folder, files)
}

// Package export makes what is handed to others: new projects, packed mods and games that run on their own.
package export

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"perigee/engine/session/session"
)

// Targets are the systems that a game can be exported for.
var Targets = []string{"linux", "linux-arm64", "windows", "macos", "web"}

// Options say how to export a game.
type Options struct {
	Target, Folder string
	Runtime        string // an engine already built for the target
	Workbench      bool
	// Warn, if set, is told of problems that do not stop the export.
	Warn func(message string)
}

//go:embed index.html
var pageSource string

// Game writes a folder that plays a game with nothing installed, and returns the file to open.
func Game(project *session.Project, program *session.Program, o Options) (string, error) {
	if entries, _ := os.ReadDir(o.Folder); len(entries) > 0 && !isExport(o.Folder, project.ID) {
		return "", fmt.Errorf("%s is not empty, and holds no earlier export of this game; choose another folder", o.Folder)
	}
	data, err := bundle(project, program, o.Workbench)
	if err != nil {
		return "", err
	}
	engine, err := findRuntime(project.Engine, o)
	if err != nil {
		return "", err
	}
	if engine.warning != "" && o.Warn != nil {
		o.Warn(engine.warning)
	}
	files, start := map[string][]byte{}, project.ID
	switch o.Target {
	case "web":
		var page bytes.Buffer
		if err := template.Must(template.New("").Parse(pageSource)).Execute(&page, program.Game); err != nil {
			return "", err
		}
		start = "index.html"
		files[start] = page.Bytes()
		files["game.wasm"] = engine.program
		files["wasm_exec.js"] = engine.loader
		files[BundleName] = data
	case "macos":
		start += ".app"
		files[start+"/Contents/MacOS/"+project.ID] = engine.program
		files[start+"/Contents/Resources/"+BundleName] = data
		files[start+"/Contents/Info.plist"] = infoPlist(project.ID, program.Game.Title)
	case "windows":
		start += ".exe"
		fallthrough
	default:
		files[start], files[BundleName] = engine.program, data
	}
	if o.Target != "web" {
		files["mods/README.txt"] = []byte("Put mods here: .lua files, folders or zips. Switch them on and off in the pause menu (Esc).\n")
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		content := files[name]
		mode := fs.FileMode(0o644)
		if bytes.Equal(content, engine.program) {
			mode = 0o755
		}
		err = errors.Join(err, WriteFile(filepath.Join(o.Folder, name), content, mode))
	}
	return filepath.Join(o.Folder, start), err
}

func isExport(folder, id string) bool {
	for _, place := range []string{BundleName, id + ".app/Contents/Resources/" + BundleName} {
		if data, err := os.ReadFile(filepath.Join(folder, place)); err == nil {
			b, err := OpenBundle(data)
			return err == nil && b.Game == id
		}
	}
	return false
}

func infoPlist(id, title string) []byte {
	escape := template.HTMLEscapeString
	return fmt.Appendf(nil, `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>CFBundleExecutable</key><string>%s</string>
<key>CFBundleName</key><string>%s</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`, escape(id), escape(title))
}

// WriteFile writes a file, making its folder.
func WriteFile(path string, data []byte, mode fs.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, mode)
}

// ThisSystem returns the name, as a target, of the system that this program runs on.
func ThisSystem() string {
	if runtime.GOOS == "linux" && runtime.GOARCH == "arm64" {
		return "linux-arm64"
	}
	return strings.Replace(runtime.GOOS, "darwin", "macos", 1)
}

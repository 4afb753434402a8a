// Package export makes what is handed to others: new projects, packed mods and games that run on their own.
package export

import (
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"perigee/engine/app/bundle"
	"perigee/engine/base/disk"
	"perigee/engine/content/config"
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

// Game writes a folder that plays a game with nothing installed, and returns the file to open.
func Game(project *session.Project, program *session.Program, o Options) (string, error) {
	disk.ClearLeftovers(o.Folder)
	if entries, _ := os.ReadDir(o.Folder); len(entries) > 0 && !isExport(o.Folder, project.ID) {
		return "", fmt.Errorf("%s is not empty, and holds no earlier export of this game; choose another folder", o.Folder)
	}
	if o.Target == "web" {
		if err := checkShaders(project.Engine, program); err != nil {
			return "", err
		}
	}
	data, err := packGame(project, program, o)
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
	files, start, err := layOut(o.Target, project.ID, program.Game, engine, data)
	if err != nil {
		return "", err
	}
	return filepath.Join(o.Folder, start), disk.WriteFolder(o.Folder, files)
}

// checkShaders refuses a shader that could not be drawn. The engine for the web leaves some of that check out.
func checkShaders(e *session.Engine, program *session.Program) error {
	for _, name := range program.Files.Names() {
		if !strings.EqualFold(filepath.Ext(name), ".kage") {
			continue
		}
		if err := e.CheckMedia(name, program.Files.Get(name)); err != nil {
			return err
		}
	}
	return nil
}

// layOut returns the files of an export, and the one to open. The bundle is first, since it marks the folder as an export.
func layOut(target, id string, game config.Game, engine builtEngine, packed []byte) (files []disk.File, start string, err error) {
	mods := disk.File{Name: "mods/README.txt", Data: []byte("Put mods here: .lua files, folders or zips. Switch them on and off in the pause menu (Esc).\n")}
	switch target {
	case "web":
		start = "index.html"
		files, err = webFiles(game, engine, packed)
	case "macos":
		start = id + ".app"
		// macOS runs a downloaded app from a hidden place, where it cannot see this folder.
		mods.Data = fmt.Appendf(mods.Data, "If they do not appear, drop them on the game's window, or put them in ~/Library/Application Support/perigee-%s/mods.\n", id)
		files = []disk.File{
			{Name: start + "/Contents/Resources/" + bundle.Name, Data: packed},
			{Name: start + "/Contents/MacOS/" + id, Data: engine.program, Executable: true},
			{Name: start + "/Contents/Info.plist", Data: infoPlist(id, game.Title)},
			mods,
		}
	default:
		start = id
		if target == "windows" {
			start += ".exe"
		}
		files = []disk.File{{Name: bundle.Name, Data: packed}, {Name: start, Data: engine.program, Executable: true}, mods}
	}
	return files, start, err
}

func isExport(folder, id string) bool {
	for _, place := range []string{bundle.Name, id + ".app/Contents/Resources/" + bundle.Name} {
		if data, err := os.ReadFile(filepath.Join(folder, place)); err == nil {
			b, err := bundle.Open(data)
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
<key>CFbundle.Name</key><string>%s</string>
<key>CFBundlePackageType</key><string>APPL</string>
<key>NSHighResolutionCapable</key><true/>
</dict></plist>
`, escape(id), escape(title))
}

// ThisSystem returns the name, as a target, of the system that this program runs on.
func ThisSystem() string {
	if runtime.GOOS == "linux" && runtime.GOARCH == "arm64" {
		return "linux-arm64"
	}
	return strings.Replace(runtime.GOOS, "darwin", "macos", 1)
}

package export

import (
	"archive/zip"
	"encoding/json"
	"path"
	"strings"

	"perigee/engine/app/bundle"
	"perigee/engine/base/vfs"
	"perigee/engine/session/session"
)

func packGame(project *session.Project, program *session.Program, o Options) ([]byte, error) {
	launcher, err := project.Find(session.LauncherID, nil)
	if err != nil {
		return nil, err
	}
	launcherFiles, err := launcher.Scan()
	if err != nil {
		return nil, err
	}
	format := bundle.PlainFormat
	if o.Target == "web" {
		format = bundle.Format
	}
	manifest, _ := json.Marshal(bundle.Bundle{Format: format, Game: project.ID, Workbench: o.Workbench}) // these types always encode
	files := map[string]*vfs.File{bundle.ManifestName: vfs.NewFile("", manifest)}
	for i, f := range project.ConfigFiles {
		files[[]string{"engine.toml", session.OverridesName}[i]] = f
	}
	for id, set := range map[string]vfs.Set{project.ID: program.Files, session.LauncherID: launcherFiles} {
		for _, name := range set.Names() {
			switch top, rest, _ := strings.Cut(name, "/"); {
			case top == "game" && !strings.HasPrefix(rest, "tests/") && !strings.HasPrefix(rest, "mods/") && !insideExport(set, name):
				files["scripts/"+id+"/"+rest] = set.Get(name)
			case top == "lib":
				files["scripts/lib/"+rest] = set.Get(name)
			case top == "assets":
				files[name] = set.Get(name)
			}
		}
	}
	return vfs.ZipWith(vfs.NewSet(files), func(name string) uint16 {
		if format != bundle.PlainFormat && strings.EqualFold(path.Ext(name), ".wav") {
			return bundle.WaveMethod
		}
		return zip.Deflate
	})
}

// insideExport reports whether a file is part of an earlier export that was written into the game's own folder.
func insideExport(files vfs.Set, name string) bool {
	for folder := path.Dir(name); strings.Contains(folder, "/"); folder = path.Dir(folder) {
		if files.Get(folder+"/"+bundle.Name) != nil || strings.HasSuffix(folder, ".app") {
			return true
		}
	}
	return false
}

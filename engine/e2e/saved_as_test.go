package e2e

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
)

// An accented letter as it is typed, and as macOS keeps it in a file's name.
const typed, decomposed = "caf\u00e9", "cafe\u0301"

func TestNamesInAnySpellingGiveTheSameGame(t *testing.T) {
	root := files{
		decomposed + "/MAIN.lua":                             `require("` + typed + `")`,
		decomposed + "/" + decomposed + ".lua":               "state.loaded = true",
		decomposed + "/Assets/Levels/" + decomposed + ".txt": "one",
		decomposed + "/Locale/ZH.toml":                       `"Play" = "开始"`,
		decomposed + "/Tests/a.lua":                          `test("runs", function() end)`,
		"mods/m.zip":                                         zipped(t, files{"m/main.lua": header(`games = ["CAF` + "\u00c9" + `"]`), "m/ASSETS/" + decomposed + "/a.txt": "two"}),
	}.write(t, t.TempDir())
	m := &modded{t: t, Session: start(t, filepath.Join(root, decomposed), filepath.Join(root, "mods"), noNotices(t))}
	m.wantRunning("m")
	m.want(`game.id == "`+typed+`", state.loaded, asset.text("Levels/`+typed+`.txt"), #asset.list("levels"), asset.text("`+typed+`/a.txt")`, `true, true, "one", 1, "two"`)
	if locale, err := m.Now.Locale("zh"); locale["Play"] != "开始" {
		t.Errorf("the locale is %v, %v", locale, err)
	}
	if cases, err := m.Tests(""); len(cases) != 1 {
		t.Errorf("%d tests are found: %v", len(cases), err)
	}
}

func rawZip(t *testing.T, headers ...zip.FileHeader) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, h := range headers {
		_, err := archive.CreateRaw(&h)
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func TestASlipInSavingAModIsNamed(t *testing.T) {
	for want, mods := range map[string]files{
		"the name a.lua.txt has an ending too many":                                         {"a.lua.txt": ""},
		"no main.lua: the name Main.lua.rtf has":                                            {"a/Main.lua.rtf": "", "a/helper.lua": ""},
		"mod.toml.txt: it is not used":                                                      {"a/main.lua": "", "a/mod.toml.txt": ""},
		"a.lua:1: the mod a is stopped: this is rich text":                                  {"a.lua": `{\rtf1\ansi print(1)}`},
		"only a .zip is read as it is":                                                      {"a.rar": "Rar!"},
		"it has a password":                                                                 {"a.zip": rawZip(t, zip.FileHeader{Name: "main.lua", Flags: 1})},
		"not compressed with Deflate":                                                       {"a.zip": rawZip(t, zip.FileHeader{Name: "main.lua", Method: 9})},
		`the name "caf?.png" is not in UTF-8`:                                               {"a.zip": rawZip(t, zip.FileHeader{Name: "\xc4\xa3/main.lua"}, zip.FileHeader{Name: "\xc4\xa3/caf\x82.png"})},
		`it does not replace the game's "note.txt"`:                                         {"a/main.lua": "", "a/assets/Note.TXT": ""},
		`not installed (a mod is named "Base")`:                                             {"a.lua": header(`depends = { base = "*" }`), "Base.lua": ""},
		"story.txt:2: this line is not UTF-8":                                               {"a/main.lua": `asset.text("story.txt")`, "a/story.txt": "one\ncaf\xe9"},
		"a.lua:2: the mod a is stopped: Invalid token near '?'; the line has a curly quote": {"a.lua": "-- “fine”\nprint(“hi”)"},
		"a no-break space":                                                                  {"a.lua": "local\u00a0x = '…'"},
		`a full-width "，"`:                                                                  {"a.lua": `print("好：", 1，2)`},
		"a long dash":                                                                       {"a.lua": "— a comment"},
		`a curly quote (type a plain ")`:                                                    {"a.lua": header(`description = "half”`)},
		`write a path with "/"`:                                                             {"a/main.lua": "", "a/tuning.toml": `art = "C:\Users\me.png"`},
	} {
		t.Run(want, func(t *testing.T) {
			m := startModded(t, mods)
			idle(t, m.Session, 1)
			if m.wantNotice(want); len(m.notices) != 1 {
				t.Errorf("notices: %q", m.notices)
			}
		})
	}
}

func TestASlipInSavingAGameIsNamed(t *testing.T) {
	for want, folder := range map[string]files{
		"the name main.lua.txt has an ending too many":                  {"g/main.lua.txt": ""},
		"game.toml.txt: it is not used":                                 {"g/main.lua": "", "g/game.toml.txt": ""},
		`engine.toml:2: folders.mods is "Extras", and there is no such`: {"g/main.lua": "", "engine.toml": "[folders]\nmods = 'Extras'"},
		"a no-break space":                                              {"g/main.lua": "", "g/a.KAGE": "package main\nvar\u00a0A float"},
	} {
		if r := perigee(t, folder.write(t, t.TempDir()), "check", "g"); r.status != 1 || !strings.Contains(r.err, want) {
			t.Errorf("got %+v, want %q", r, want)
		}
	}
}

func TestMapsFromAnotherMachine(t *testing.T) {
	want := drawnFrame(startMap(t, nil)).Vertices
	if got := drawnFrame(startMap(t, mapWith("../sets/ground.tsx", `..\Sets\GROUND.tsx`))).Vertices; !slices.Equal(got, want) {
		t.Errorf("with a path in another case, it is drawn as %v", got)
	}
	for notice, changes := range map[string]files{
		"a.tmx:4: this line is not UTF-8":                  mapWith("door", "caf\xe9"),
		`the image "C:/art/ground.png" must be inside the`: mapWith("<objectgroup", `<imagelayer><image source="C:\art\ground.png"/></imagelayer><objectgroup`),
	} {
		m := &modded{t: t}
		m.Session = start(t, mapGame(t, changes), "", session.Options{Notify: func(n session.Notice) { m.notices = append(m.notices, n.Error.Error()) }})
		idle(t, m.Session, 1)
		m.wantNotice(notice)
	}
}

func TestAMapsTextIsDrawn(t *testing.T) {
	s := startMap(t, mapWith(mapObject, `<object x="100" y="40" width="200" height="90" opacity="0.5">`+
		`<text pixelsize="20" color="#ff0000" bold="1" halign="right">Exit</text></object>`))
	for _, batch := range drawnFrame(s).Batches {
		if run, isText := batch.Command.(drawlist.TextRun); isText {
			width := text.Lay("Exit", text.Bold, 20, 0)[0].Width
			if run.Text != "Exit" || run.Size != 20 || run.Color != geom.Color(0xff0000ff).Premultiplied(0.5) || run.At.X != 300-width || run.At.Y < 55 || run.At.Y > 65 {
				t.Errorf("it is drawn as %+v", run)
			}
			return
		}
	}
	t.Error("no text is drawn")
}

func TestADroppedFolderIsInstalled(t *testing.T) {
	p := sitDown(t, counting.write(t, t.TempDir()))
	p.Dropped(fstest.MapFS{"extra/main.lua": {Data: []byte("-- one")}, "extra/.DS_Store": {}, "notes.lua.txt": {}})
	p.wait(2)
	p.sees("Installed extra.zip", "an ending too many")
	archive, err := zip.OpenReader(filepath.Join(p.folder, "mods/extra.zip"))
	must(t, err)
	defer archive.Close()
	if _, err := os.Stat(filepath.Join(p.folder, "mods/notes.lua.txt")); len(archive.File) != 1 || archive.File[0].Name != "main.lua" || err == nil {
		t.Errorf("the zip holds %d files, and the slip gave %v", len(archive.File), err)
	}
}

package mod_test

import (
	"archive/zip"
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
)

func TestModsAsTheyReallyArrive(t *testing.T) {
	const adds = "wrap('gain', function(inner) return inner() + 1 end)\n"
	whole := testkit.Zipped(t, testkit.Files{"main.lua": adds})
	m := testkit.StartModded(t, testkit.Files{
		"a.zip":        whole,
		"b.ZIP":        testkit.Zipped(t, testkit.Files{"b-1.0/main.lua": `require("lib2.x")`, "b-1.0/lib2/x.lua": adds, "__MACOSX/b-1.0/._main.lua": "\x00", ".DS_Store": ""}),
		"c.zip":        testkit.Zipped(t, testkit.Files{`c\Main.LUA`: `require("sub.x")`, `c\sub\x.lua`: adds}),
		"d/d/main.lua": adds,
		"e.LUA":        "#!/usr/bin/env lua\r\n" + testkit.ModHeader(`name = "e2"`) + adds,
		"f 模组.lua":     "\xef\xbb\xbf" + strings.ReplaceAll(testkit.ModHeader(`version = "2"`)+adds, "\n", "\r\n"),
		"g.lua":        "\xff\xfe" + strings.Join(strings.Split(adds, ""), "\x00") + "\x00",
		"a.lua~":       "(", ".a.lua.swp": "(", "#a.lua#": "(", "a.lua.bak": "(", "README.txt": "(",
		"cut.zip":         whole[:len(whole)/2],
		"escape.zip":      testkit.Zipped(t, testkit.Files{"main.lua": "", "../out.lua": ""}),
		"empty/notes.txt": "",
	})
	testkit.Idle(t, m.Session, 1)
	m.WantRunning("a b c d e2 f 模组 g")
	m.Want("state.total", "8")
	m.WantNotice("cut.zip", "damaged")
	m.WantNotice("escape.zip", "leaves the zip")
	m.WantNotice("empty", "no main.lua")
	if len(m.Notices) != 3 {
		t.Errorf("notices: %q", m.Notices)
	}
}

// An accented letter as it is typed, and as macOS keeps it in a file's name.
const typed, decomposed = "caf\u00e9", "cafe\u0301"

func TestNamesInAnySpellingGiveTheSameGame(t *testing.T) {
	root := testkit.Files{
		decomposed + "/MAIN.lua":                             `require("` + typed + `")`,
		decomposed + "/" + decomposed + ".lua":               "state.loaded = true",
		decomposed + "/Assets/Levels/" + decomposed + ".txt": "one",
		decomposed + "/Locale/ZH.toml":                       `"Play" = "开始"`,
		decomposed + "/Tests/a.lua":                          `test("runs", function() end)`,
		"mods/m.zip":                                         testkit.Zipped(t, testkit.Files{"m/main.lua": testkit.ModHeader(`games = ["CAF` + "\u00c9" + `"]`), "m/ASSETS/" + decomposed + "/a.txt": "two"}),
	}.Write(t, t.TempDir())
	m := &testkit.Modded{T: t, Session: testkit.Start(t, filepath.Join(root, decomposed), filepath.Join(root, "mods"), testkit.NoNotices(t))}
	m.WantRunning("m")
	m.Want(`game.id == "`+typed+`", state.loaded, asset.text("Levels/`+typed+`.txt"), #asset.list("levels"), asset.text("`+typed+`/a.txt")`, `true, true, "one", 1, "two"`)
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
		testkit.Must(t, err)
	}
	testkit.Must(t, archive.Close())
	return data.String()
}

func TestASlipInSavingAModIsNamed(t *testing.T) {
	for want, mods := range map[string]testkit.Files{
		"the name a.lua.txt has an ending too many":                                         {"a.lua.txt": ""},
		"no main.lua: the name Main.lua.rtf has":                                            {"a/Main.lua.rtf": "", "a/helper.lua": ""},
		"mod.toml.txt: it is not used":                                                      {"a/main.lua": "", "a/mod.toml.txt": ""},
		"a.lua:1: the mod a is stopped: this is rich text":                                  {"a.lua": `{\rtf1\ansi print(1)}`},
		"only a .zip is read as it is":                                                      {"a.rar": "Rar!"},
		"it has a password":                                                                 {"a.zip": rawZip(t, zip.FileHeader{Name: "main.lua", Flags: 1})},
		"not compressed with Deflate":                                                       {"a.zip": rawZip(t, zip.FileHeader{Name: "main.lua", Method: 9})},
		`the name "caf?.png" is not in UTF-8`:                                               {"a.zip": rawZip(t, zip.FileHeader{Name: "\xc4\xa3/main.lua"}, zip.FileHeader{Name: "\xc4\xa3/caf\x82.png"})},
		`it does not replace the game's "note.txt"`:                                         {"a/main.lua": "", "a/assets/Note.TXT": ""},
		`not installed (a mod is named "Base")`:                                             {"a.lua": testkit.ModHeader(`depends = { base = "*" }`), "Base.lua": ""},
		"story.txt:2: this line is not UTF-8":                                               {"a/main.lua": `asset.text("story.txt")`, "a/story.txt": "one\ncaf\xe9"},
		"a.lua:2: the mod a is stopped: Invalid token near '?'; the line has a curly quote": {"a.lua": "-- “fine”\nprint(“hi”)"},
		"a no-break space":                                                                  {"a.lua": "local\u00a0x = '…'"},
		`a full-width "，"`:                                                                  {"a.lua": `print("好：", 1，2)`},
		"a long dash":                                                                       {"a.lua": "— a comment"},
		`a curly quote (type a plain ")`:                                                    {"a.lua": testkit.ModHeader(`description = "half”`)},
		`write a path with "/"`:                                                             {"a/main.lua": "", "a/tuning.toml": `art = "C:\Users\me.png"`},
	} {
		t.Run(want, func(t *testing.T) {
			m := testkit.StartModded(t, mods)
			testkit.Idle(t, m.Session, 1)
			if m.WantNotice(want); len(m.Notices) != 1 {
				t.Errorf("notices: %q", m.Notices)
			}
		})
	}
}

package cli_test

import (
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/app/testkit/modhost"
)

// modder runs commands in one folder, whose game prints the mods that run.
type modder struct {
	t      *testing.T
	folder string
}

func newModder(t *testing.T, gameTOML string) modder {
	t.Parallel()
	return modder{t, testkit.Files{
		"engine.toml":     "[downloads]\nstall_seconds = 2\n[limits]\nzip_bytes = 100000",
		"mods/README.txt": "",
		"g/game.toml":     gameTOML,
		"g/main.lua":      `on("start", function() for name, version in pairs(game.mods) do print(name .. "=" .. version) end end)`,
	}.Write(t, t.TempDir())}
}

func (m modder) run(line string) testkit.Result {
	return testkit.PerigeeAtHome(m.t, m.folder, filepath.Join(m.folder, "home"), strings.Fields(line)...)
}

func (m modder) wantMods(want string) {
	m.t.Helper()
	printed := strings.Fields(m.run("run g --headless --ticks 1 --strict").Out)
	if got := strings.Join(printed[:len(printed)-3], " "); got != want {
		m.t.Errorf("the mods are %q, want %q", got, want)
	}
}

func contents(t *testing.T, folder string) map[string]string {
	files := map[string]string{}
	testkit.Must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name] = testkit.ReadText(t, filepath.Join(folder, name))
		}
		return err
	}))
	return files
}

func TestAModIsInstalledWithWhatItNeedsThenUpdatedAndRemoved(t *testing.T) {
	host := modhost.Start(t)
	m := newModder(t, "mod_indexes = ['"+host.URL+"/']")
	host.Publish("base", "1.0.0", "", nil)
	host.Publish("base", "1.4.0", "", nil)
	host.Publish("base", "2.0.0", "", nil)
	host.Publish("base", "3.0.0-beta", "", nil)
	host.Publish("combo", "1.0.0", "enabled = false\ndepends = { base = '^1' }", nil)
	host.Publish("rival", "1.0.0", "depends = { base = '^2' }", nil)
	m.wantMods("")
	m.run("mods g").Want(t, 0)
	if host.Requests.Load() != 0 {
		t.Error("something was fetched unasked")
	}

	m.run("mods install combo --game g").Want(t, 0, "downloading combo 1.0.0", "installed base 1.4.0")
	m.wantMods("base=1.4.0 combo=1.0.0")
	m.run("mods install rival").Want(t, 1, "rival 1.0.0 needs base ^2, and combo 1.0.0 needs base ^1, but no version of base fits")
	m.run("mods install conbo").Want(t, 1, `did you mean "combo"`)
	m.run("mods update").Want(t, 0, "base 2.0.0 is held back")

	host.Publish("combo", "1.1.0", "depends = { base = '>=1' }", nil)
	m.run("mods update").Want(t, 0, "combo: 1.0.0 to 1.1.0", "base: 1.4.0 to 2.0.0")
	m.run("mods update").Want(t, 0, "up to date")
	m.run("mods revert base").Want(t, 0, "base: 2.0.0 to 1.4.0")
	m.wantMods("base=1.4.0 combo=1.1.0")

	m.run("mods remove base").Want(t, 1, "base is needed by combo")
	m.run("mods remove base combo").Want(t, 0)
	m.wantMods("")
	m.run("mods remove example_shield").Want(t, 1, "built in")
}

func TestAModIsInstalledFromAnAddressOrAFile(t *testing.T) {
	host, m := modhost.Start(t), newModder(t, "")
	host.Publish("base", "1.0.0", "", nil)
	host.Publish("a b#1", "1.0.0", "", nil)
	testkit.Files{"mods/base.lua": "", "mods/mine/main.lua": "", "mine.lua": "-- new", "top.lua": "--[[mod\ndepends = { 'a b#1' = '*' }\n]]"}.Write(t, m.folder)
	m.run("mods install "+host.URL+"/base-1.0.0.zip?download=1").Want(t, 0, "base: 0.0.0 to 1.0.0")
	m.run("mods install mine.lua").Want(t, 1, "somebody's own work")
	m.run("mods install top.lua").Want(t, 1, "no index has a b#1", "--from")
	m.run("mods sources add "+host.URL+"/index.json").Want(t, 0, host.URL+"\n")
	m.run("mods install top.lua").Want(t, 0)
	m.wantMods("a b#1=1.0.0 base=1.0.0 mine=0.0.0 top=0.0.0")
}

func TestAFailedInstallChangesNothing(t *testing.T) {
	host, m := modhost.Start(t), newModder(t, "")
	host.Publish("base", "1.0.0", "", nil)
	m.run("mods install base --from "+host.URL).Want(t, 0)
	host.Publish("base", "2.0.0", "", nil)
	host.Publish("top", "1.0.0", "depends = { base = '^2' }", nil)
	host.Publish("vast", "1.0.0", "depends = { base = '^2' }", testkit.Files{"a.txt": strings.Repeat("a", 100_001)})
	before := contents(t, filepath.Join(m.folder, "mods"))
	zip, index := testkit.ReadText(t, filepath.Join(host.Folder, "top-1.0.0.zip")), testkit.ReadText(t, filepath.Join(host.Folder, "index.json"))
	send := func(body string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, body) }
	}
	half := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(len(zip)))
		fmt.Fprint(w, zip[:len(zip)/2])
		w.(http.Flusher).Flush()
	}
	const ofZip, ofIndex = "/top-1.0.0.zip", "/index.json"
	for _, c := range []struct {
		path, cause string
		fault       http.HandlerFunc
	}{
		{ofZip, "checksum", send("X" + zip[1:])},
		{ofZip, "cut short", send(zip[:100])},
		{ofZip, "cut short", half},
		{ofZip, "stalled", func(w http.ResponseWriter, r *http.Request) {
			half(w, r)
			<-r.Context().Done()
		}},
		{ofZip, "larger than", send(strings.Repeat(zip, 1000))},
		{ofZip, "web page", send("<!doctype html>Log in")},
		{ofZip, "404 Not Found", http.NotFound},
		{ofIndex, "web page", send("<html>")},
		{ofIndex, "index.json:5: the index is damaged", send(index[:35])},
		{ofIndex, "newer Perigee", send(`{"format": 2, "mods": {}}`)},
		{ofIndex, "not a plain file name", send(strings.ReplaceAll(index, `"name": "top"`, `"name": "../top"`))},
		{ofIndex, "not inside the index's folder", send(strings.ReplaceAll(index, `"file": "top`, `"file": "../top`))},
		{ofIndex, "but it is top-1.0.0 1.0.0", send(strings.ReplaceAll(index, `"version": "1.0.0"`, `"version": "1.0.1"`))},
	} {
		host.Break(c.path, c.fault)
		m.run("mods install top").Want(t, 1, c.cause)
	}
	host.Break("", nil)
	m.run("mods install vast").Want(t, 1, "zip_bytes")
	if after := contents(t, filepath.Join(m.folder, "mods")); !maps.Equal(before, after) {
		t.Errorf("the folder had %d files, and has %d or others", len(before), len(after))
	}
}

func TestAnIndexIsReproducibleAndItsTextStaysText(t *testing.T) {
	host, m := modhost.Start(t), newModder(t, "")
	host.Publish("loud", "1.0.0", "title = \"Loud \\u001b[31m%s{1}\"\nauthor = 'Ann'\npicture = 'p.png'", testkit.Files{"p.png": testkit.PatternPNG(16, 9, 0)})
	before := contents(t, host.Folder)
	m.run("mods index "+host.Folder).Want(t, 0, "loud 1.0.0")
	if after := contents(t, host.Folder); !maps.Equal(before, after) || len(after) != 3 {
		t.Errorf("a second index differs, or lacks the picture: %d files", len(after))
	}
	m.run("mods search ann --from "+host.URL).Want(t, 0, "Loud [31m%s{1}")
	testkit.Files{"again/loud-1.0.0.zip": "", "loud_1.0.0.zip": before["loud-1.0.0.zip"]}.Write(t, host.Folder)
	m.run("mods index "+host.Folder).Want(t, 1, "are both loud 1.0.0")
}

func TestASaveARecordingAndAListFetchTheirVeryVersions(t *testing.T) {
	host, maker := modhost.Start(t), newModder(t, "")
	files := testkit.Files{"tuning.toml": "n = { value = 1, min = 1, max = 9, setting = true }", "main.lua": `on("start", function() print("n" .. tune.n) end)`}
	host.Publish("base", "1.0.0", "", files)
	maker.run("mods install base --from "+host.URL).Want(t, 0)
	maker.run("run g --headless --ticks 5 --save a.save --record a.rec").Want(t, 0)
	maker.run("mods export mine.toml --game g").Want(t, 0)
	host.Publish("base", "2.0.0", "", nil)
	for _, file := range []string{"a.save", "a.rec"} {
		maker.run("mods update").Want(t, 0, "1.0.0 to 2.0.0")
		maker.run("run g --headless --ticks 1 --load a.save").Want(t, 0, "perigee mods install a.save")
		maker.run("mods install "+file).Want(t, 0, "2.0.0 to 1.0.0")
	}
	maker.run("replay a.rec --headless").Want(t, 0)

	friend := modder{t, t.TempDir()}
	list := strings.Replace(testkit.ReadText(t, filepath.Join(maker.folder, "mine.toml")), "[settings]", "[settings]\n'base:n' = '7'", 1)
	testkit.Files{"mine.toml": list, "g/main.lua": testkit.ReadText(t, filepath.Join(maker.folder, "g/main.lua")), "mods/other.lua": ""}.Write(t, friend.folder)
	friend.run("mods install mine.toml --game breakout").Want(t, 1, `is for the game "g"`)
	friend.run("mods install mine.toml").Want(t, 0)
	friend.wantMods("base=1.0.0 n7")
}

func TestCheckNamesThePairOfModsThatBreaksAndAMisspeltTag(t *testing.T) {
	m := newModder(t, "")
	testkit.Files{
		"g/main.lua": `function rules.pay() return 1 end
on("start", function() world.spawn { tags = { "enemy" } } end)
on("update", function() rules.pay() end)`,
		"a.lua": `wrap("pay", function(inner) return inner() .. " coins" end)`,
		"b.lua": `on("update", function() world.count("enemie") end)`,
		"c.lua": `wrap("pay", function(inner) return inner() * 2 end)`,
	}.Write(t, m.folder)
	m.run("check a.lua b.lua --game g").Want(t, 0, "a, b together (with g): ok", `b.lua:1: note: world.count: no entity has the tag "enemie" (did you mean "enemy"?)`)
	m.run("check a.lua b.lua c.lua --game g").Want(t, 1, "the mods a and c each work alone, but not together: c.lua:1:")
	m.run("mods install a.lua b.lua c.lua").Want(t, 0)
	m.run("check g").Want(t, 1, "the mods a and c each work alone")
}

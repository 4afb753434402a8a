package shell_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
	"time"

	"perigee/engine/app/shell"
	"perigee/engine/app/testkit"
	"perigee/engine/app/testkit/modhost"
	"perigee/engine/platform/download"
)

func openOnline(t *testing.T, folder string) *testkit.Player {
	return testkit.OpenLauncher(t, folder, func(c *shell.Config) { c.Download = download.Client{Stall: time.Minute}.Get })
}

// finishDownload goes on ticking, as the window would.
func finishDownload(t *testing.T, p *testkit.Player) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		p.Wait(1)
		if _, busy := p.Browser.Busy(); !busy {
			p.Wait(3)
			return
		}
	}
	t.Fatal("the download never ended")
}

func multiplying(by string) testkit.Files {
	return testkit.Files{"main.lua": `wrap("step", function(inner) return inner() * ` + by + ` end)`}
}

func TestAPlayerBrowsesInstallsAndUpdatesInARunningGame(t *testing.T) {
	host := modhost.Start(t)
	host.Publish("times", "1.0.0", "title = 'Times [b]{1}'\nauthor = 'Ann'", multiplying("3"))
	host.Publish("zebra", "1.0.0", "title = 'Zebra'", nil)
	host.Publish("alien", "1.0.0", "title = 'Alien'\ngames = ['other']", nil)
	p := openOnline(t, counterWith(t, "", ""))
	p.Click("Play")
	p.Press("escape")
	p.Click("Mods", "Browse")
	finishDownload(t, p)
	p.Sees("No index offers")
	p.Click("Add an index", "Address")
	p.Type(host.URL)
	p.Click("Add")
	finishDownload(t, p)
	p.Sees("Times [b]{1}", "Zebra")
	p.Click("Search")
	p.Type("ann")
	p.Wait(2)
	wantNoText(t, p, "Zebra", "Alien")
	p.Click("get")
	finishDownload(t, p)
	p.Click("Back")
	p.Sees("Times [b]{1}")
	p.Press("pad_start", "space")
	p.Want("state.n", "3")

	host.Publish("times", "1.1.0", "", multiplying("5"))
	p.Press("escape")
	p.Click("Saves", "save 1", "Back", "Mods", "Browse")
	finishDownload(t, p)
	p.Sees("Update: 1.0.0 to 1.1.0")
	p.Click("Update all")
	finishDownload(t, p)
	p.Sees("Go back to 1.0.0")
	p.Click("Back", "Back", "Saves", "load 1", "Fetch those versions")
	finishDownload(t, p)
	p.Press("space")
	p.Want("state.n, game.mods.times", `6, "1.0.0"`)
}

func TestASlowHostBlocksNoFrameAndCanBeCancelled(t *testing.T) {
	host := modhost.Start(t)
	host.Publish("times", "1.0.0", "", nil)
	host.Break("/times-1.0.0.zip", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	folder := counterWith(t, "", "")
	testkit.Files{"scripts/a_counter/game.toml": "mod_indexes = ['" + host.URL + "']"}.Write(t, folder)
	p := openOnline(t, folder)
	p.Click("Mods")
	if host.Requests.Load() != 0 {
		t.Error("something was fetched unasked")
	}
	p.Click("Browse")
	finishDownload(t, p)
	p.Press("pad_a", "pad_a") // the first mod, and then Install
	p.Sees("Downloading")
	p.Press("pad_b")
	finishDownload(t, p)
	host.Break("/times-1.0.0.zip", http.NotFound)
	p.Click("get")
	finishDownload(t, p)
	p.Sees("404 Not Found")
	if _, err := os.Stat(filepath.Join(folder, "mods/times.zip")); err == nil {
		t.Error("it was installed")
	}
}

func TestAListWrittenByOnePlayerIsDroppedOnAnothersWindow(t *testing.T) {
	first := openOnline(t, counterWith(t, "", ""))
	first.Click("Mods", "mod ten", "ten:size", "Write my list")
	list := testkit.ReadText(t, filepath.Join(first.Folder, "mods/a_counter-mods.toml"))

	second := openOnline(t, counterWith(t, "", ""))
	second.Dropped(fstest.MapFS{"list.toml": {Data: []byte(list)}})
	finishDownload(t, second)
	second.Click("Play")
	second.Press("space")
	second.Want("state.n", "100")
}

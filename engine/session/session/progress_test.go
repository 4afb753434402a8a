package session_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"perigee/bindings"
	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// household is one game and one home, which several processes can open. Each has an engine of its own.
type household struct {
	t    *testing.T
	root string
}

func newHousehold(t *testing.T, game string) household {
	return household{t, testkit.Files{"game/main.lua": game}.Write(t, t.TempDir())}
}

func (h household) engine() *session.Engine {
	engine, err := session.NewEngine(bindings.API(), os.DirFS(testkit.Checkout), h.root, filepath.Join(h.root, "home"))
	testkit.Must(h.t, err)
	return engine
}

func (h household) project() (*session.Project, error) {
	engine := h.engine()
	return engine.Find(filepath.Join(h.root, "game"), engine.ModMounts(filepath.Join(h.root, "mods")))
}

// play starts the game as a window does.
func (h household) play(mods ...string) *testkit.Modded {
	project, err := h.project()
	testkit.Must(h.t, err)
	o := session.Options{Record: true, LastingProgress: true, Choices: session.Choices{OnlyMods: true, Switched: map[string]bool{}}}
	for _, name := range mods {
		o.Switched[name] = true
	}
	o.Progress, err = project.Home.ReadProgress(project.ID)
	testkit.Must(h.t, err)
	s, err := project.Start(o)
	testkit.Must(h.t, err)
	h.t.Cleanup(s.Close)
	testkit.Idle(h.t, s, 1)
	return &testkit.Modded{T: h.t, Session: s}
}

const earning = `progress.earned = 0
on("start", function() state.at_start = progress.earned end)
on("update", function() if game.tick == 30 then progress.earned = progress.earned + 1 end end)`

func TestProgressOutlastsARewindAndTheRunReplays(t *testing.T) {
	for name, next := range map[string]func(*session.Session){
		"play":    func(*session.Session) {},
		"reload":  (*session.Session).Rebuild,
		"restart": func(s *session.Session) { s.Restart() },
		"console": func(s *session.Session) { s.Eval("", "state.x = 1") },
		"again":   func(s *session.Session) { s.Rewind(5) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newHousehold(t, earning)
			m := h.play()
			testkit.Idle(t, m.Session, 40)
			m.Rewind(25)
			m.Want("progress.earned", "0") // the past is shown as it was
			next(m.Session)
			testkit.Must(t, m.SyncProgress())
			h.play().Want("progress.earned", "1")
			testkit.Idle(t, m.Session, 2)
			m.Want("progress.earned", "1")
			if name == "restart" {
				m.Want("state.at_start", "1")
			}
			testkit.WantReplay(t, m.Session, m.Recording())
		})
	}
}

func TestARewindDoesNotBringBackClearedProgress(t *testing.T) {
	m := newHousehold(t, `on("update", function() progress.key = game.tick == 5 or game.tick < 20 and progress.key or nil end)`).play()
	testkit.Idle(t, m.Session, 30)
	m.Rewind(20)
	testkit.Eval(t, m.Session, "state.x = 1")
	testkit.Idle(t, m.Session, 1)
	m.Want("progress.key", "nil")
}

func TestAConsoleLineInThePastChangesTheNewestProgress(t *testing.T) {
	m := newHousehold(t, earning).play()
	testkit.Idle(t, m.Session, 40)
	m.Rewind(25)
	testkit.Eval(t, m.Session, "progress.typed = 2")
	testkit.Idle(t, m.Session, 1)
	m.Want("progress.earned, progress.typed", "1, 2")
}

func TestARehearsalRepeatsThePastAndAddsNothing(t *testing.T) {
	m := newHousehold(t, earning).play()
	want := testkit.Play(t, m.Session, make([]input.Frame, 40))
	for range 3 {
		m.Rewind(25)
		m.Rehearsing = true
		if testkit.Play(t, m.Session, make([]input.Frame, 25)) != want {
			t.Fatal("the same ticks gave another state")
		}
		m.Rehearsing = false
	}
	testkit.Idle(t, m.Session, 1)
	m.Want("progress.earned", "1")
}

func TestTwoProcessesMergeProgressByKey(t *testing.T) {
	const game = `progress.best, progress.stars = 0, {}
Hero = class("Hero") function Hero:title() return "Sir " .. self.name end
define("item", "sword", { cost = 5 })`
	for _, c := range []struct{ name, before, first, second, look, want string }{
		{"an untouched default", "", "progress.best = 9", "progress.b = 2", "progress.best, progress.b", "9, 2"},
		{"one key", "", "progress.best = 9", "progress.best = 4", "progress.best", "4"},
		{"inside a table", "", "progress.stars.a = 1", "progress.stars.b = 2", "progress.stars.a, progress.stars.b", "1, 2"},
		{"a table that both make", "", "progress.t = { a = 1 }", "progress.t = { b = 2 }", "progress.t.a, progress.t.b", "1, 2"},
		{"removed keys", "progress.a, progress.b = 1, 2", "progress.a = nil", "progress.b = nil", "progress.a, progress.b", "nil, nil"},
		{"other items of a list", "progress.l = { 0, 0 }", "progress.l[1] = 3", "progress.l[2] = 2", "table.concat(progress.l)", `"32"`},
		{"a list that shrinks", "progress.l = { 1, 2, 3 }", "progress.l[4] = 4", "table.remove(progress.l, 1)", "#progress.l, progress.l[4]", "2, nil"},
		{"a list whose items move", "progress.l = { 5 }", "progress.l = { 6, 5, 1 }", "progress.l = { 7, 5 }", "table.concat(progress.l)", `"75"`},
		{"a cycle", "", "progress.t = { up = progress }", "progress.b = 2", "progress.t.up == progress", "true"},
		{"a shared table", "", "progress.x = {} progress.y = progress.x", "progress.b = 2", "progress.x ~= nil and progress.x == progress.y", "true"},
		{"an instance", "", `progress.h = setmetatable({ name = "A" }, Hero)`, "progress.b = 2", "progress.h:title()", `"Sir A"`},
		{"a definition", "", "progress.d = defs.item.sword", "progress.b = 2", "progress.d == defs.item.sword", "true"},
	} {
		t.Run(c.name, func(t *testing.T) {
			h := newHousehold(t, game)
			do := func(m *testkit.Modded, line string) {
				testkit.Eval(t, m.Session, line)
				testkit.Must(t, m.SyncProgress())
			}
			if c.before != "" {
				do(h.play(), c.before)
			}
			first, second := h.play(), h.play()
			do(first, c.first)
			do(second, c.second)
			testkit.Must(t, first.SyncProgress())
			for _, m := range []*testkit.Modded{first, second, h.play()} {
				testkit.Idle(t, m.Session, 1)
				m.Want(c.look, c.want)
				testkit.WantReplay(t, m.Session, m.Recording())
			}
		})
	}
}

func TestTheProgressOfAModThatRunsElsewhereIsKept(t *testing.T) {
	h := newHousehold(t, "")
	testkit.Files{"mods/m.lua": `on("start", function() progress.runs = (progress.runs or 0) + 1 end)`}.Write(t, h.root)
	with, without := h.play("m"), h.play()
	testkit.Must(t, with.SyncProgress())
	for i := range 2 {
		testkit.Eval(t, without.Session, fmt.Sprint("progress.n = ", i))
		testkit.Must(t, without.SyncProgress())
		testkit.Idle(t, without.Session, 1)
	}
	if runs, _ := h.play("m").Eval("m", "progress.runs"); runs != "2" {
		t.Errorf("the mod has run %s times", runs)
	}
}

func TestProgressDamagedDuringPlayIsWrittenAgainInFull(t *testing.T) {
	h := newHousehold(t, "")
	m := h.play()
	for _, line := range []string{"progress.a = 1", "progress.b = 2"} {
		testkit.Eval(t, m.Session, line)
		testkit.Must(t, m.SyncProgress())
	}
	testkit.Files{"home/saves/game/progress": "junk"}.Write(t, h.root)
	wantError(t, m.SyncProgress(), "kept as progress.damaged-1")
	h.play().Want("progress.a, progress.b", "1, 2")
}

func TestManyWritersLoseNothing(t *testing.T) {
	const writers, rounds = 4, 8
	h := newHousehold(t, "progress.keys = {}")
	var group sync.WaitGroup
	for writer := range writers {
		m := h.play()
		settings, err := m.Home.ReadSettings()
		testkit.Must(t, err)
		group.Go(func() {
			for round := range rounds {
				key := fmt.Sprintf("k%d_%d", writer, round)
				settings.Switch("game", key, true)
				m.Eval("", "progress.keys."+key+" = true")
				untilNotBusy(t, func() error { return m.Home.SyncSettings(settings) })
				untilNotBusy(t, m.SyncProgress)
			}
		})
	}
	group.Wait()
	h.play().Want("(function(n) for _ in pairs(progress.keys) do n = n + 1 end return n end)(0)", fmt.Sprint(writers*rounds))
	settings, err := h.engine().Home.ReadSettings()
	if err != nil || len(settings.Mods["game"]) != writers*rounds {
		t.Errorf("%d switches are left: %v", len(settings.Mods["game"]), err)
	}
}

// untilNotBusy tries again as a window does, so that a slow disk cannot fail the test.
func untilNotBusy(t *testing.T, store func() error) {
	err := store()
	for errors.Is(err, timeline.ErrBusy) {
		err = store()
	}
	if err != nil {
		t.Error(err)
	}
}

func TestASettingWaitsForALockedHome(t *testing.T) {
	t.Parallel()
	h := newHousehold(t, "")
	home := h.engine().Home
	settings, _ := home.ReadSettings()
	settings.Calm = true
	unlock, err := timeline.Lock(home.Dir)
	testkit.Must(t, err)
	wantError(t, home.SyncSettings(settings), "another Perigee has kept it locked")
	unlock()
	testkit.Must(t, home.SyncSettings(settings))
	if stored, _ := h.engine().Home.ReadSettings(); !stored.Calm {
		t.Error("the change was lost")
	}
}

func TestSettingsKeepKeysThatALaterReleaseAdded(t *testing.T) {
	home := newHousehold(t, "").engine().Home
	testkit.Must(t, timeline.Write(timeline.SettingsFile, home.SettingsPath(), map[string]any{"Volume": 0.25, "Later": "kept"}))
	settings, _ := home.ReadSettings()
	settings.Calm = true
	testkit.Must(t, home.SyncSettings(settings))
	var stored map[string]any
	testkit.Must(t, timeline.Read(timeline.SettingsFile, home.SettingsPath(), 1<<20, &stored))
	if got := fmt.Sprint(stored); got != "map[Calm:true Later:kept Volume:0.25]" {
		t.Error(got)
	}
}

func TestSettingsDamagedAnywhereGiveWayToTheOnesBefore(t *testing.T) {
	whole := timeline.Pack(timeline.SettingsFile, map[string]any{"Language": "zh"})
	damaged := [][]byte{timeline.Pack(timeline.SettingsFile, map[string]any{"Volume": "loud"}), timeline.Pack(timeline.SaveFile, 1), make([]byte, 64)}
	for length := 0; length < len(whole); length += 7 {
		damaged = append(damaged, whole[:length])
	}
	for _, data := range damaged {
		home := newHousehold(t, "").engine().Home
		testkit.Files{"settings": string(data), "settings.previous": string(whole)}.Write(t, home.Dir)
		settings, err := home.ReadSettings()
		wantError(t, err, "kept as settings.damaged-1, and the one before it is used")
		if settings.Language != "zh" || settings.Volume != 0.8 || testkit.ReadText(t, home.Dir, "settings.damaged-1") != string(data) {
			t.Errorf("%q gave %+v", data, settings)
		}
	}
}

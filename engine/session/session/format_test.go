package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/codec"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// The files in testdata/format1 stand for those that players have. Never write them again: a change that fails here needs a new format.

func TestASaveOfFormat1Opens(t *testing.T) {
	save, err := testkit.NewEngine(t).ReadSave("testdata/format1/relic.save")
	testkit.Must(t, err)
	m := &testkit.Modded{T: t, Session: testkit.Start(t, relic, "", session.Options{Save: save, Notify: func(n session.Notice) { t.Error(n.Detail()) }})}
	m.Want("game.tick, progress.runs, state.purse.coins, state.rings, world.count()", "90, 1, 90, 0, 2")
	m.Want(`state.loop.again == state.loop, state.loop.third == 1 / 3, state.loop.bytes == "\0\255", state.loop.huge`, "true, true, true, inf")
	m.Want(`state.crate.name == "箱", state.crate.weight, state.seen[world.first("crate")], state.loot == defs.unit.crate.loot`, "true, 3, true, true")
	testkit.Idle(t, m.Session, 60)
	m.Want("state.purse.coins, state.rings, state.bell:remaining(), state.crate.y < 90", "150, 5, nil, true")
}

func TestARecordingOfFormat1Opens(t *testing.T) {
	var r timeline.Recording
	testkit.Must(t, timeline.Read(timeline.RecordingFile, "testdata/format1/relic.rec", 1<<20, &r))
	if len(r.Checks) != 2 || r.Checks[0].Tick != 110 || r.Checks[1].Tick != 150 {
		t.Errorf("its hashes are %v", r.Checks)
	}
	m := testkit.ReplayInput(t, testkit.Start(t, relic, "", session.Options{}), &r)
	// It has an override of 2 for 50 ticks, a console line that adds 1000, and then an edit to 3.
	m.Want("game.tick, state.purse.coins, state.rings, tune.pay", "150, 1400, 5, 3")
	if pointer := m.Now.Sim.Input.Now; r.Seed != 7 || pointer.X != 149 {
		t.Errorf("seed %d, pointer at %d", r.Seed, pointer.X)
	}
}

const museum, keptHome = "testdata/format1/museum", "testdata/format1/home"

// wantNothingLost compares a kept file with what this build would write of it. New fields may appear, and empty ones may go.
// Decoding ignores unknown names, so without this test a renamed field would become zero unnoticed.
func wantNothingLost(t *testing.T, kind timeline.Kind, path string, read any) {
	t.Helper()
	var kept, again any
	testkit.Must(t, timeline.Read(kind, path, 1<<20, &kept))
	testkit.Must(t, codec.Decode(codec.Encode(read), &again))
	for _, loss := range losses(path, kept, again) {
		t.Error(loss)
	}
}

func losses(path string, kept, again any) (lost []string) {
	switch kept := kept.(type) {
	case map[any]any:
		fields, _ := again.(map[any]any)
		for name, v := range kept {
			lost = append(lost, losses(fmt.Sprintf("%s.%v", path, name), v, fields[name])...)
		}
	case []any:
		items, _ := again.([]any)
		items = append(items, make([]any, len(kept))...)
		for i, v := range kept {
			lost = append(lost, losses(fmt.Sprintf("%s[%d]", path, i), v, items[i])...)
		}
	default:
		if kept != nil && !reflect.DeepEqual(kept, again) && (again != nil || !reflect.ValueOf(kept).IsZero()) {
			lost = append(lost, fmt.Sprintf("%s was %v, and is %v", path, kept, again))
		}
	}
	return lost
}

func TestEveryPartOfASaveOfFormat1IsRead(t *testing.T) {
	save, err := testkit.NewEngine(t).ReadSave(museum + ".save")
	testkit.Must(t, err)
	o := testkit.NoNotices(t)
	o.Save, o.Bot = save, true
	m := &testkit.Modded{T: t, Session: testkit.Start(t, museum, "", o)}
	wantNothingLost(t, timeline.SaveFile, museum+".save", m.NewSave())
	testkit.Idle(t, m.Session, 60)
	m.Want(`game.tick, inventory.count(state.bag, "gem"), state.walker.clip, space.ground(state.hero) ~= nil`, `90, 7, "walk", true`)
}

func TestEveryPartOfARecordingOfFormat1IsRead(t *testing.T) {
	var r timeline.Recording
	testkit.Must(t, timeline.Read(timeline.RecordingFile, museum+".rec", 1<<20, &r))
	wantNothingLost(t, timeline.RecordingFile, museum+".rec", r)
	replay := testkit.ReplayInput(t, testkit.Start(t, museum, "", session.Options{}), &r)
	// It saves after 5 ticks, restarts, loads that save and plays 2 more.
	if replay.Steps() != 9 || replay.Now.Sim.Tick != 7 {
		t.Errorf("it ends at step %d, tick %d", replay.Steps(), replay.Now.Sim.Tick)
	}
}

func copyOfKeptHome(t *testing.T) *session.Home {
	home := testkit.NewEngine(t).Home
	testkit.Must(t, os.CopyFS(home.Dir, os.DirFS(keptHome)))
	return home
}

func TestSettingsAndProgressOfFormat1Open(t *testing.T) {
	home := copyOfKeptHome(t)
	settings, err := home.ReadSettings()
	testkit.Must(t, err)
	wantNothingLost(t, timeline.SettingsFile, keptHome+"/settings", settings)
	choices := settings.Choices("museum")
	if got := fmt.Sprint(settings.Volume, settings.Language, choices.Switched, settings.Controls["museum"]); got != "0.5zhmap[a:true b:false] map[jump:[j pad_x]]" {
		t.Errorf("the settings are %s", got)
	}
	o := testkit.NoNotices(t)
	o.Choices = choices
	o.Progress, err = home.ReadProgress("museum")
	testkit.Must(t, err)
	m := &testkit.Modded{T: t, Session: testkit.Start(t, museum, "", o)}
	m.Want(`tune.pace, progress.best.score, progress.best.names[1] == "箱"`, "3, 120, true")
	progress, _ := m.Now.Runtime.Store.SaveProgress()
	wantNothingLost(t, timeline.ProgressFile, keptHome+"/saves/museum/progress", progress)
}

// A player who tries an older release loses nothing of what a newer one wrote.
func TestFilesOfANewerFormatAreNeverReplaced(t *testing.T) {
	s := testkit.Start(t, museum, "", session.Options{})
	s.Step(input.Frame{})
	home := s.Home
	newer := testkit.Files{"settings": "perigee settings 9\nnew", "saves/museum/progress": "perigee progress 9\nnew", "saves/museum/auto.save": "perigee save 9\nnew"}
	newer.Write(t, home.Dir)
	settings, settingsErr := home.ReadSettings()
	_, progressErr := home.ReadProgress(s.ID)
	settings.Calm = true
	for i, err := range []error{
		settingsErr, progressErr, home.SyncSettings(settings), s.SyncProgress(), home.Write(timeline.SaveFile, home.SavePath(s.ID, session.AutoSlot), s.NewSave()),
	} {
		if err == nil || !strings.Contains(err.Error(), "format 9, from a newer Perigee") {
			t.Errorf("step %d gave %v", i, err)
		}
	}
	for name, want := range newer {
		if data, _ := os.ReadFile(filepath.Join(home.Dir, name)); string(data) != want {
			t.Errorf("%s holds %q", name, data)
		}
	}
}

func TestDamagedProgressFallsBackOnTheOneBefore(t *testing.T) {
	home := copyOfKeptHome(t)
	want, err := home.ReadProgress("museum")
	testkit.Must(t, err)
	path := filepath.Join(home.Dir, "saves/museum/progress")
	testkit.Must(t, home.Write(timeline.ProgressFile, path, codec.Raw(codec.Encode(map[string]any{}))))
	testkit.Must(t, os.Truncate(path, 25))
	got, err := home.ReadProgress("museum")
	if !reflect.DeepEqual(got, want) || err == nil || !strings.Contains(err.Error(), "cut short; it is kept as progress.damaged-1") {
		t.Errorf("got %x, %v", got, err)
	}
}

func TestDamagedSettingsGiveWayToTheOnesBefore(t *testing.T) {
	home := testkit.NewEngine(t).Home
	for _, volume := range []float64{0.25, 0.5} {
		testkit.Must(t, home.SyncSettings(&session.Settings{Volume: volume}))
	}
	testkit.Files{"settings": "perigee settings 1\nrubbish, and plenty of it"}.Write(t, home.Dir)
	settings, err := home.ReadSettings()
	if settings.Volume != 0.25 || err == nil || !strings.Contains(err.Error(), "settings.damaged-1") {
		t.Errorf("volume %v, error %v", settings.Volume, err)
	}
	if settings, err = home.ReadSettings(); settings.Volume != 0.25 || err != nil {
		t.Errorf("the next time: volume %v, error %v", settings.Volume, err)
	}
}

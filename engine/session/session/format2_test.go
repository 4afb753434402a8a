package session_test

import (
	"os"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// As with format 1, never write these files again.
const museum2, keptHome2 = "testdata/format2/museum", "testdata/format2/home"

func TestEveryPartOfASaveOfFormat2IsRead(t *testing.T) {
	const file = keptHome2 + "/saves/museum/kept.save"
	save, err := testkit.NewEngine(t).ReadSave(file)
	testkit.Must(t, err)
	o := testkit.NoNotices(t)
	o.Save = save
	m := &testkit.Modded{T: t, Session: testkit.Start(t, museum2, "", o)}
	again := m.NewSave()
	again.Written, again.Serial, again.Label, again.Picture = save.Written, save.Serial, save.Label, save.Picture
	wantNothingLost(t, timeline.SaveFile, file, again)
	m.Want("state.name, state.chapter, state.purse.coins, state.by_table[state.purse], state.count(), state.words()", `"ann", 1, 3, "mine", 11, "two"`)
	testkit.Eval(t, m.Session, `emit("knock", "who")`)
	testkit.Idle(t, m.Session, 90)
	m.Want("state.chapter, state.story:done(), state.purse.coins, state.heard, state.answered", `3, true, 7, "who", true`)
	m.Want(`state.cave:get(4, 5), tilemap.get("a.tmx", "a", 2, 0).id, physics.joint(state.rope) ~= nil, light.ceiling`, "2, 1, true, 1.5")
}

func TestEveryPartOfARecordingOfFormat2IsRead(t *testing.T) {
	var r timeline.Recording
	testkit.Must(t, timeline.Read(timeline.RecordingFile, museum2+".rec", 1<<20, &r))
	wantNothingLost(t, timeline.RecordingFile, museum2+".rec", r)
	m := testkit.ReplayInput(t, testkit.Start(t, museum2, "", session.Options{}), &r)
	m.Want("state.name, state.saves, game.saves()[1].label", `"ann", 1, "Ann's visit"`)
}

func TestProgressAndSlotsOfFormat2Open(t *testing.T) {
	home := testkit.NewEngine(t).Home
	testkit.Must(t, os.CopyFS(home.Dir, os.DirFS(keptHome2)))
	kept, err := home.ReadProgress("museum")
	testkit.Must(t, err)
	o := testkit.NoNotices(t)
	o.Progress, o.Slots = kept, home.Slots("museum")
	m := &testkit.Modded{T: t, Session: testkit.Start(t, museum2, "", o)}
	m.Want("progress.best.coins, type(progress.best.add)", `120, "function"`)
	progress, _ := m.Now.Runtime.Store.SaveProgress()
	wantNothingLost(t, timeline.ProgressFile, keptHome2+"/saves/museum/progress", progress)
	if saves := m.Saves(); len(saves) != 1 || saves[0].Label != "Ann's visit" || saves[0].Picture == nil || saves[0].Written == 0 {
		t.Errorf("the saves are %+v", saves)
	}
}

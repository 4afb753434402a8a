package session_test

import (
	"reflect"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

// countedSlots counts how often the saves are listed, which on the web reads them all.
type countedSlots struct {
	session.Slots
	listings int
}

func (s *countedSlots) List() []sim.SaveInfo {
	s.listings++
	return s.Slots.List()
}

func startWithSlots(t *testing.T, game string) (*testkit.Modded, *countedSlots) {
	slots := &countedSlots{Slots: testkit.NewEngine(t).Home.Slots("game")}
	o := testkit.NoNotices(t)
	o.Slots = slots
	return &testkit.Modded{T: t, Session: testkit.Start(t, testkit.Files{"main.lua": game}.Write(t, t.TempDir()), "", o)}, slots
}

func TestARehearsalRestartsAfterASaveAndWritesNothing(t *testing.T) {
	m, slots := startWithSlots(t, `on("start", function() state.began = game.tick end)
on("update", function() if game.tick == 30 then game.save("run") game.delete_save("other") game.restart() end end)`)
	want := testkit.Play(t, m.Session, make([]input.Frame, 40))
	testkit.Must(t, m.SaveSlot("other", ""))
	before := slots.List()
	m.Seek(15)
	m.Rehearsing = true
	if testkit.Play(t, m.Session, make([]input.Frame, 25)) != want {
		t.Error("the same ticks gave another state")
	}
	m.Want("state.began > 1", "true")
	if after := slots.List(); len(after) != 2 || !reflect.DeepEqual(after, before) {
		t.Errorf("the saves were %v, and are %v", before, after)
	}
}

func TestASaveListsTheSlotsOnce(t *testing.T) {
	m, slots := startWithSlots(t, `on("update", function() if game.tick == 10 then game.save("a", "first") end end)`)
	slots.listings = 0
	testkit.Idle(t, m.Session, 20)
	testkit.Must(t, m.Autosave())
	if slots.listings != 2 {
		t.Errorf("two saves listed the slots %d times", slots.listings)
	}
	if read := slots.List(); len(read) != 2 || !reflect.DeepEqual(m.Saves(), read) {
		t.Errorf("the game knows of %v, and the files hold %v", m.Saves(), read)
	}
}

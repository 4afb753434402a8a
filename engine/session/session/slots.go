package session

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

// Slots keeps one game's saves by name.
type Slots interface {
	// List describes each save, by slot.
	List() []sim.SaveInfo
	// Read's error for an empty slot matches fs.ErrNotExist.
	Read(slot string) (*timeline.Save, error)
	// Write returns what List will say of the save.
	Write(slot string, save *timeline.Save) (sim.SaveInfo, error)
	Delete(slot string) error
}

// The slots that the engine itself writes.
const (
	AutoSlot  = "auto" // further autosaves are auto2, auto3 and so on
	QuickSlot = "quick"
)

// MenuSlots are those that the pause menu offers.
var MenuSlots = []string{"1", "2", "3"}

// AutoSlots names the autosaves, in the order in which they are used.
var AutoSlots = []string{AutoSlot, "auto2", "auto3", "auto4", "auto5", "auto6", "auto7", "auto8", "auto9"}

// LongestSlot is the most characters in a slot's name.
const LongestSlot = 40

// ValidSlot reports whether a name can be a file's on every system, and differ from the others where case is ignored.
func ValidSlot(name string) bool {
	return name != "" && len(name) <= LongestSlot && strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
}

func describeSave(slot string, save *timeline.Save, written time.Time) sim.SaveInfo {
	info := sim.SaveInfo{
		Slot: slot, Label: save.Label, Serial: save.Serial, Played: save.Tick - save.Began, Outcome: save.Outcome, Mods: save.Mods,
		Written: written.Unix(), When: written.Format("2006-01-02 15:04"),
	}
	if len(save.Picture) > 0 {
		info.Picture = vfs.NewFile("the picture of the save "+slot, save.Picture)
	}
	return info
}

// homeSlots are a player's saves.
type homeSlots struct {
	home  *Home
	game  string
	known map[string]knownSave
}

// knownSave spares reading a file again while it has not changed.
type knownSave struct {
	stamp any
	info  sim.SaveInfo
}

// Slots returns a game's saves in this home.
func (h *Home) Slots(game string) Slots {
	return &homeSlots{home: h, game: game, known: map[string]knownSave{}}
}

func (s *homeSlots) List() (saves []sim.SaveInfo) {
	if s.home.Dir == "" {
		return nil
	}
	stamps := timeline.List(s.home.gameFile(s.game, ""))
	for name, stamp := range stamps {
		slot, isSave := strings.CutSuffix(name, saveEnding)
		if !isSave || !ValidSlot(slot) {
			continue
		}
		if s.known[slot].stamp != stamp {
			s.known[slot] = knownSave{stamp, s.describe(slot)}
		}
		saves = append(saves, s.known[slot].info)
	}
	slices.SortFunc(saves, bySlot)
	return saves
}

func (s *homeSlots) describe(slot string) sim.SaveInfo {
	save, err := s.Read(slot)
	if err != nil {
		return sim.SaveInfo{Slot: slot, Problem: err.Error()}
	}
	return describeSave(slot, save, time.Unix(save.Written, 0))
}

func (s *homeSlots) Read(slot string) (*timeline.Save, error) {
	save := &timeline.Save{}
	return save, timeline.Read(timeline.SaveFile, s.home.SavePath(s.game, slot), s.home.mostBytes, save)
}

func (s *homeSlots) Write(slot string, save *timeline.Save) (sim.SaveInfo, error) {
	dated := *save
	dated.Written = time.Now().Unix()
	delete(s.known, slot) // two writes can share a size and a time
	return describeSave(slot, save, time.Unix(dated.Written, 0)), s.home.Write(timeline.SaveFile, s.home.SavePath(s.game, slot), &dated)
}

func (s *homeSlots) Delete(slot string) error {
	path := s.home.SavePath(s.game, slot)
	if s.home.Dir == "" || !timeline.Exists(path) {
		return nil
	}
	return timeline.Retire(path)
}

const saveEnding = ".save"

// SavePath returns the file of a slot.
func (h *Home) SavePath(game, slot string) string {
	return h.gameFile(game, slot+saveEnding)
}

// memorySlots are the saves of a test, a bot or a run with no window.
// They are dated by the game's own clock, and go back with a rewind, so that such a run repeats.
type memorySlots struct {
	saves     []sim.SaveInfo // replaced, never edited
	mostBytes int64          // for all of them together
}

func (s *memorySlots) List() []sim.SaveInfo { return s.saves }

func (s *memorySlots) Read(slot string) (*timeline.Save, error) {
	at := slices.IndexFunc(s.saves, inSlot(slot))
	if at < 0 {
		return nil, fs.ErrNotExist
	}
	save := &timeline.Save{}
	return save, timeline.Unpack(timeline.SaveFile, s.saves[at].File, s.mostBytes, save)
}

func (s *memorySlots) Write(slot string, save *timeline.Save) (sim.SaveInfo, error) {
	info := describeSave(slot, save, time.Unix(save.Tick/world.TickRate, 0).UTC())
	info.File = timeline.Pack(timeline.SaveFile, save)
	saves, size := withSave(s.saves, info), 0
	for _, each := range saves {
		size += len(each.File)
	}
	if int64(size) > s.mostBytes {
		return info, errors.New(fault.OverEngineLimit("the saves kept in memory are too large", "file_bytes", s.mostBytes))
	}
	s.saves = saves
	return info, nil
}

func (s *memorySlots) Delete(slot string) error {
	s.saves = slices.DeleteFunc(slices.Clone(s.saves), inSlot(slot))
	return nil
}

// withSave returns a new list, in which a save takes the place of any in its slot.
func withSave(saves []sim.SaveInfo, save sim.SaveInfo) []sim.SaveInfo {
	saves = append(slices.DeleteFunc(slices.Clone(saves), inSlot(save.Slot)), save)
	slices.SortFunc(saves, bySlot)
	return saves
}

func inSlot(slot string) func(sim.SaveInfo) bool {
	return func(info sim.SaveInfo) bool { return info.Slot == slot }
}

func bySlot(a, b sim.SaveInfo) int { return strings.Compare(a.Slot, b.Slot) }

// ReadSlot is Read with a plain error for an empty slot.
func ReadSlot(slots Slots, slot string) (*timeline.Save, error) {
	save, err := slots.Read(slot)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("there is no save in the slot %s", slot)
	}
	return save, err
}

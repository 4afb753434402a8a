package bindings

import (
	"fmt"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

const (
	longestSaveLabel = 500
	// mostSavesInATick bounds the time that one tick can spend on the disk.
	mostSavesInATick = 8
)

var saveShape = &script.Shape{Name: "SaveInfo", Doc: "What is in a save slot.", Keys: []string{
	"slot: string -- Its name.",
	"label: string -- As given to `game.save`; empty for the engine's own saves.",
	"automatic: boolean -- It is one of the engine's autosaves.",
	"picture: string -- A sprite of the world as it was saved, which fits in 256x144; it is clear if the save was made with no window.",
	"seconds: integer -- The time played since the game began.",
	"written: integer -- When it was made, in seconds since 1970.",
	"when: string -- The same as `2027-01-31 18:05`, in the player's time zone.",
	`outcome?: "won"|"lost" -- What the game had reported.`,
	"problem?: string -- Why it cannot be loaded.",
}}

var menuEntryShape = &script.Shape{Name: "PauseEntry", Doc: "A button in the pause menu.", Keys: []string{
	"label: string -- Translated when it is shown.",
	"question?: string -- Asked before the entry takes effect.",
	"order?: number -- Lower comes first. Default 0.",
}}

func init() {
	register(script.Module{
		Name: "game", Shapes: []*script.Shape{saveShape},
		Kinds: []script.Kind{{Name: "pause_entry", Shape: menuEntryShape, Load: loadMenuEntry, Claims: menuEntryShape.Describes}},
		Funcs: []script.Func{
			{Name: "save", Sig: "slot: string|integer, label?: string", When: script.Changes, Call: saveGame,
				Doc: "Saves the game at the end of the tick. A slot's name is up to 40 of a to z, digits, `_` and `-`. Tests, bots and runs with no window keep their slots in memory."},
			{Name: "load", Sig: "slot: string|integer", When: script.Changes, Doc: "Goes on from a save at the end of the tick. Progress stays as it is now.",
				Call: func(c script.Call) int {
					return requestSave(c, sim.SaveRequest{Verb: sim.LoadSave, Slot: slotName(c.Arg(1))})
				}},
			{Name: "delete_save", Sig: "slot: string|integer", When: script.Changes, Doc: "Empties a slot at the end of the tick.",
				Call: func(c script.Call) int {
					return requestSave(c, sim.SaveRequest{Verb: sim.DeleteSave, Slot: slotName(c.Arg(1))})
				}},
			{Name: "hide_entry", Sig: "id: string", When: script.Changes, Call: hideMenuEntry,
				Doc: "Leaves a `pause_entry` out of the pause menu, for this tick. Call it in each tick in which the entry makes no sense."},
			{Name: "saves", Sig: "-> SaveInfo[]", When: script.Reads, Call: listSaves,
				Doc: "Returns the game's saves, newest first, with those that the engine made: `auto`, `auto2` and so on, `quick`, and `1` to `3`."},
		},
		Events: []script.Event{
			{Name: sim.SavedEvent, Sig: "slot: string", Doc: "In the tick after a slot was written."},
			{Name: sim.LoadedEvent, Doc: "As the first tick after a load begins, before `ui`."},
			{Name: sim.SaveErrorEvent, Sig: "slot: string, message: string", Doc: "`game.save`, `load` or `delete_save` has failed, and changed nothing. With no handler, the message is shown as a warning."},
			{Name: sim.ClosingEvent, Doc: "The player is leaving the game, or its web page has been hidden. The game gets this one more tick, in which it can save."},
			{Name: sim.MenuEvent, Sig: "id: string", Doc: "The player has chosen an entry that `define(\"pause_entry\", id, ...)` added to the pause menu, which has closed."},
		},
	})
}

func slotName(a script.Arg) string {
	name := a.Text()
	if !session.ValidSlot(name) {
		a.Want(fmt.Sprintf("1 to %d of the characters a to z, 0 to 9, _ and -", session.LongestSlot))
	}
	return name
}

// requestedSaves returns what this tick has asked of the slots so far.
func requestedSaves(c script.Call) (requests []sim.SaveRequest) {
	c.Charge(len(c.Sim.Cues))
	for _, cue := range c.Sim.Cues {
		if request, isRequest := cue.(sim.SaveRequest); isRequest {
			requests = append(requests, request)
		}
	}
	return requests
}

func requestSave(c script.Call, request sim.SaveRequest) int {
	slow := slices.DeleteFunc(requestedSaves(c), func(r sim.SaveRequest) bool { return r.Verb == sim.DeleteSave })
	if request.Verb != sim.DeleteSave && len(slow) >= mostSavesInATick {
		c.Fail("a tick can save or load at most %d times", mostSavesInATick)
	}
	place := c.Place()
	request.File, request.Line = place.File, place.Line
	c.Sim.Cue(request)
	return 0
}

// restartGame waits for any request of the slots, or else a save would hold the restarted game.
func restartGame(c script.Call) int {
	switch requests := requestedSaves(c); {
	case len(requests) == 0:
		c.Runtime.Restart()
	case requests[len(requests)-1].Verb != sim.RestartAfter:
		c.Sim.Cue(sim.SaveRequest{Verb: sim.RestartAfter})
	}
	return 0
}

func saveGame(c script.Call) int {
	request := sim.SaveRequest{Verb: sim.WriteSave, Slot: slotName(c.Arg(1)), Label: c.Arg(2).Or("").Text()}
	if len(request.Label) > longestSaveLabel {
		c.Arg(2).Want(fmt.Sprintf("at most %d bytes", longestSaveLabel))
	}
	used := map[string]bool{}
	for _, info := range c.Sim.Outside.Saves {
		used[info.Slot] = true
	}
	for _, earlier := range requestedSaves(c) {
		if earlier.Verb == sim.WriteSave {
			used[earlier.Slot] = true
		} else if earlier.Verb == sim.DeleteSave {
			delete(used, earlier.Slot)
		}
	}
	if most := c.Sim.Limits.Saves; !used[request.Slot] && len(used) >= most {
		c.Fail("%s", fault.OverLimit("there are too many save slots", "saves", most))
	}
	return requestSave(c, request)
}

func listSaves(c script.Call) int {
	saves := slices.Clone(c.Sim.Outside.Saves)
	c.Charge(50 * len(saves))
	slices.SortStableFunc(saves, sim.NewestFirst)
	listed := make([]script.Table, len(saves))
	for i, info := range saves {
		listed[i] = saveTable(info)
		listed[i]["picture"] = sim.SavePicturePrefix + info.Slot
	}
	return c.Return(listed)
}

func saveTable(info sim.SaveInfo) script.Table {
	return script.Table{
		"slot": info.Slot, "label": info.Label, "seconds": info.Played / world.TickRate, "written": info.Written, "when": info.When,
		"automatic": slices.Contains(session.AutoSlots, info.Slot), "outcome": orNil(info.Outcome), "problem": orNil(info.Problem),
	}
}

func loadMenuEntry(id string, r script.Record) {
	r.Sim.Menu = append(r.Sim.Menu, sim.MenuEntry{
		ID: id, Label: r.Get("label").Text(), Question: r.Get("question").Or("").Text(), Order: r.Get("order").Or(0).Number(),
	})
}

func hideMenuEntry(c script.Call) int {
	var known []string
	for _, entry := range c.Sim.Menu {
		known = append(known, entry.ID)
	}
	c.Charge(len(known))
	id := c.Arg(1).String()
	if !slices.Contains(known, id) {
		c.Fail("%s", fault.Unknown("pause_entry", id, known))
	}
	if !slices.Contains(c.Sim.MenuHidden, id) {
		c.Sim.MenuHidden = append(c.Sim.MenuHidden, id)
	}
	return 0
}

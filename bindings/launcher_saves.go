package bindings

import (
	"maps"
	"slices"

	"perigee/engine/app/shell"
	"perigee/engine/content/asset"
	"perigee/engine/content/mod"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
	"perigee/engine/sim/sim"
)

func init() {
	register(script.Module{
		Name: "launcher", For: script.Launcher,
		Funcs: []script.Func{
			launcherQuery("saves", "game: string -> table[]",
				"Returns the slots that the game offers. Each says whether it is `automatic` or `writable`, and a used one is as in `game.saves`, with the mods that differ from now.", slotList),
			{Name: "save_picture", Sig: "game: string, slot: string, w: number, h: number -> boolean", When: script.InUI, Call: savePicture,
				Doc: "Shows a save's picture as a widget, if it has one."},
			request("save", "slot: string", "Saves the paused game.", func(c script.Call) shell.Request {
				slot := slotName(c.Arg(1))
				return whilePlaying(func(s *shell.Shell) { s.Game.Save(slot) })
			}),
		},
	})
}

func slotList(c script.Call, s *shell.Shell) any {
	card := s.Library.Card(c.Arg(1).String())
	if card.Program == nil {
		return []script.Table{}
	}
	used := map[string]sim.SaveInfo{}
	for _, save := range card.Saves() {
		used[save.Slot] = save
	}
	engines := slices.Concat(session.AutoSlots, []string{session.QuickSlot}, session.MenuSlots)
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(used)), func(slot string) bool { return slices.Contains(engines, slot) })
	slots, continued := []script.Table{}, card.Continuable()
	for _, name := range slices.Concat(engines, own) {
		save, isUsed := used[name]
		automatic := slices.Contains(session.AutoSlots, name)
		if !shell.Offered(card.Program.Game.Shell, name) || automatic && !isUsed && name != session.AutoSlot {
			continue
		}
		slot := script.Table{"slot": name, "problem": orNil(save.Problem)}
		if isUsed && save.Problem == "" {
			slot = saveTable(save)
			slot["mods"] = differingMods(save.Mods, card.Program)
		}
		slot["automatic"], slot["writable"], slot["continues"] = automatic, slices.Contains(session.MenuSlots, name), name == continued
		slots = append(slots, slot)
	}
	return slots
}

func differingMods(then map[string]string, program *session.Program) (mods []script.Table) {
	now := program.Versions()
	both := maps.Clone(now)
	maps.Copy(both, then)
	for _, name := range slices.Sorted(maps.Keys(both)) {
		if then[name] != now[name] {
			present := slices.ContainsFunc(program.Mods, func(m *mod.Mod) bool { return m.Name == name && m.Version == then[name] })
			mods = append(mods, script.Table{"name": name, "saved": orNil(then[name]), "now": orNil(now[name]), "missing": then[name] != "" && !present})
		}
	}
	return mods
}

func savePicture(c script.Call) int {
	card, slot := shellOf(c).Library.Card(c.Arg(1).String()), c.Arg(2).String()
	for _, save := range card.Saves() {
		if save.Slot == slot && save.Picture != nil {
			picture, _ := asset.ReadImage(save.Picture, c.Sim.Limits.ImageSide) // a save with a damaged picture still loads
			return c.Return(showPicture(c, "(slot) "+card.ID+" "+slot, picture, 3))
		}
	}
	return c.Return(false)
}

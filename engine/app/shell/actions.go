package shell

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"perigee/engine/base/fault"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
)

// Launch starts a game, from a save if a slot is named; or loads that save into the paused game.
// With matchMods, the mods that the save was made with are switched on first, and the others off. A failure is kept in Problem.
func (d *Desk) Launch(id, slot string, matchMods bool) {
	card := d.Card(id)
	err := card.Problem
	o := session.Options{Seed: rand.Uint64N(1e9)}
	if save := d.Saves(card)[slot]; err == nil && slot != "" {
		if o.Save, err = save.Save, save.Problem; err == nil && save.Save == nil {
			err = fmt.Errorf("there is no save in the slot %s", slot)
		}
	}
	if err == nil && matchMods && o.Save != nil {
		d.changeChoices(id, func(s *session.Settings) {
			for _, m := range card.Program.ModsInOrder() {
				_, wanted := o.Save.Mods[m.Name]
				s.Switch(id, m.Name, wanted)
			}
		})
	}
	switch o.Choices = d.Settings.Choices(id); {
	case err != nil:
	case d.Game != nil:
		err = d.LoadSlot(slot)
		d.Paused = err != nil
	default:
		err = d.Play(card.Project, o)
	}
	if err != nil {
		d.Problem = fault.From(err, "")
		fmt.Fprintln(d.Err, d.Problem.Detail())
		d.forgetCards()
	}
}

// changeChoices edits the settings, and passes what changed in a game's mods and tunables on to it if it is running.
func (d *Desk) changeChoices(id string, edit func(*session.Settings)) {
	d.ChangeSettings(edit)
	d.forgetCards()
	d.stopPreview()
	if d.Game != nil && d.Game.ID == id && d.Game.Replay == nil {
		chosen := d.Settings.Choices(id)
		d.Report(d.Game.Choose(func(c *session.Choices) { c.Switched, c.Settings, c.OnlyMods = chosen.Switched, chosen.Settings, false }))
	}
}

// SwitchMod turns a mod on or off for a game.
func (d *Desk) SwitchMod(id, mod string, on bool) {
	d.changeChoices(id, func(s *session.Settings) { s.Switch(id, mod, on) })
}

// SetSetting changes a tunable that players may change.
func (d *Desk) SetSetting(id, name, value string) {
	d.changeChoices(id, func(s *session.Settings) {
		s.Tuning[id] = cloned(s.Tuning[id])
		s.Tuning[id][name] = value
	})
}

// Loaded returns a game's program as it is once loaded, which is what shows the mods that are broken.
func (d *Desk) Loaded(card *Card) *session.Program {
	if d.Game != nil && d.Game.ID == card.ID || card.Program == nil {
		return card.Program
	}
	if card.loaded == nil {
		card.loaded = card.Program
		if s, err := card.Project.Start(session.Options{Choices: d.Settings.Choices(card.ID)}); err == nil {
			card.loaded = s.Now.Program
			s.Close()
		}
	}
	return card.loaded
}

// ModChanges returns what a mod does to a game, by loading it with only what it depends on.
func (d *Desk) ModChanges(card *Card, mod string) []inspect.Change {
	changes, known := card.changes[mod]
	if !known && card.Program != nil {
		if s, err := card.Project.Start(session.Options{Choices: card.Program.Only(mod)}); err == nil {
			changes = inspect.Of(s.Now).Changes(s.Now, mod)
			s.Close()
		}
		card.changes = cloned(card.changes)
		card.changes[mod] = changes
	}
	return changes
}

// OpenMods shows the mods folder in the system's file manager.
func (d *Desk) OpenMods() {
	folder, _ := filepath.Abs(d.ModFolder()) // on failure, making it fails too
	if err := os.MkdirAll(folder, 0o755); err != nil {
		d.Refuse(err)
		return
	}
	d.Tell(folder)
	go func() { // some file managers do not return until they are closed
		if err := d.Open(folder); err != nil {
			d.Warn(fmt.Errorf("cannot open %s: %w", folder, err))
		}
	}()
}

// Restart begins the game afresh.
func (d *Desk) Restart() {
	if d.Paused = false; d.Game.Replay == nil {
		d.Report(d.Game.Restart())
	}
}

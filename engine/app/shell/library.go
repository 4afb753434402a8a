package shell

import (
	"cmp"
	"maps"
	"slices"

	"perigee/engine/content/asset"
	"perigee/engine/content/text"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
)

// Card is what the launcher shows of one game.
type Card struct {
	ID      string
	Project *session.Project
	// Program is nil when the game cannot even be planned; Problem then says why.
	Program *session.Program
	Problem error
	Cover   *asset.Image

	saves   map[string]SlotInfo
	loaded  *session.Program
	changes map[string][]inspect.Change
}

// SlotInfo is a save, or why it cannot be read.
type SlotInfo struct {
	*timeline.Save
	Problem error
}

// library is what the desk remembers for the launcher.
type library struct {
	cards   map[string]*Card
	ids     []string
	locale  text.Locale
	spoken  string // the language of locale
	preview preview
	capture func(control string)
	// changed says when a game or mod may have been added or edited.
	changed <-chan struct{}
	unwatch func()
}

// forgetCards makes the launcher read the games, mods and saves again.
func (d *Desk) forgetCards() { d.cards, d.ids, d.locale = nil, nil, nil }

// GameIDs returns the games that can be started.
func (d *Desk) GameIDs() []string {
	if d.ids == nil {
		d.ids = d.Engine.Games()
	}
	return d.ids
}

// Card returns a game's card. That of the running game describes it as it runs.
func (d *Desk) Card(id string) *Card {
	if d.cards == nil {
		d.cards = map[string]*Card{}
	}
	card := d.cards[id]
	running := d.Game != nil && d.Game.ID == id
	if card == nil && running {
		card = &Card{ID: id, Project: d.Game.Project}
	} else if card == nil {
		card = d.readCard(id)
	}
	if d.cards[id] == nil {
		d.locale = nil
	}
	if running {
		card.Program = d.Game.Latest()
	}
	d.cards[id] = card
	return card
}

func (d *Desk) readCard(id string) *Card {
	card := &Card{ID: id}
	if card.Project, card.Problem = d.Engine.Find(id, d.Mods); card.Problem != nil {
		return card
	}
	files, err := card.Project.Scan()
	if card.Problem = err; err != nil {
		return card
	}
	program, f := card.Project.Plan(files, d.Settings.Choices(id))
	if f != nil {
		card.Problem = f
		return card
	}
	if card.Program = program; program.Game.Cover != "" {
		if card.Cover, err = program.Library.Image(program.Game.Cover); err != nil {
			d.Warn(err)
		}
	}
	return card
}

// Saves returns a game's saves by slot.
func (d *Desk) Saves(card *Card) map[string]SlotInfo {
	if card.saves == nil {
		card.saves = map[string]SlotInfo{}
		for _, slot := range session.Slots {
			if path := d.Engine.Home.SavePath(card.ID, slot); timeline.Exists(path) {
				save, err := d.Engine.ReadSave(path)
				card.saves[slot] = SlotInfo{save, err}
			}
		}
	}
	return card.saves
}

// Language is one that a player can choose.
type Language struct{ Code, Name string }

// Languages returns English, and then those that the launcher, a game and its running mods have translations for.
// Each is named by its own translation of "English".
func (d *Desk) Languages(card *Card) []Language {
	programs, names := []*session.Program{d.shell.Now.Program}, map[string]string{}
	if card != nil && card.Program != nil {
		programs = append(programs, card.Program)
	}
	for _, p := range programs {
		for _, code := range p.LanguagesWith(p.Running) {
			locale, _ := p.Locale(code) // the game reports a broken file when it runs
			names[code] = cmp.Or(names[code], locale["English"])
		}
	}
	delete(names, "en")
	languages := []Language{{"en", "English"}}
	for _, code := range slices.Sorted(maps.Keys(names)) {
		languages = append(languages, Language{code, cmp.Or(names[code], code)})
	}
	return languages
}

// shellLocale adds the games' translations to the launcher's, for their titles, descriptions and controls.
func (d *Desk) shellLocale() text.Locale {
	if d.locale == nil || d.spoken != d.Settings.Language {
		d.locale, d.spoken = text.Locale{}, d.Settings.Language
		for _, id := range slices.Sorted(maps.Keys(d.cards)) {
			if program := d.cards[id].Program; program != nil {
				own, _ := program.LocaleWith(d.spoken, program.ModsInOrder()) // the game reports a broken file when it runs
				maps.Copy(d.locale, own)
			}
		}
		maps.Copy(d.locale, d.shell.Locale())
	}
	return d.locale
}

package shell

import (
	"cmp"
	"maps"
	"slices"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/text"
	"perigee/engine/session/inspect"
	"perigee/engine/session/session"
	"perigee/engine/session/timeline"
	"perigee/engine/sim/sim"
)

// Card is what the launcher shows of one game.
type Card struct {
	ID      string
	Project *session.Project
	// Program is nil when the game has files that cannot be read; Problem then says why.
	Program *session.Program
	Problem error
	Cover   *asset.Image

	slots   session.Slots
	saves   []sim.SaveInfo
	running *Game // nil unless this game is running
	loaded  *session.Program
	changes map[string][]inspect.Change
}

// Library is what the launcher knows of the games, their mods and their saves. It reads each when it is first needed.
type Library struct {
	engine      *session.Engine
	mods        []vfs.Mount
	preferences *Preferences
	notices     *Notices
	launcher    *Game
	running     func() *Game // returns nil when no game is running

	files    fileWatch
	cards    map[string]*Card
	ids      []string
	phrases  text.Locale
	language string // the language of phrases
}

func newLibrary(c Config, preferences *Preferences, running func() *Game) *Library {
	l := &Library{engine: c.Engine, mods: c.Mods, preferences: preferences, notices: c.Notices, running: running, files: fileWatch{watch: c.Watch}}
	l.files.follow(append(c.Engine.GameFolders(), modFolder(c)))
	return l
}

func (l *Library) close() { l.files.stop() }

// forget makes the library read the games, mods and saves again.
func (l *Library) forget() { l.cards, l.ids, l.phrases = nil, nil, nil }

func (l *Library) forgetIfChanged() {
	if l.files.changed() {
		l.forget()
	}
}

// GameIDs returns the games that can be started.
func (l *Library) GameIDs() []string {
	if l.ids == nil {
		l.ids = l.engine.Games()
	}
	return l.ids
}

// runningAs returns the running game if it has this id, or else nil.
func (l *Library) runningAs(id string) *Game {
	if g := l.running(); g != nil && g.ID == id {
		return g
	}
	return nil
}

// Card returns a game's card. The card of the running game describes the program that is running.
func (l *Library) Card(id string) *Card {
	card, g := l.cards[id], l.runningAs(id)
	if card == nil {
		if g != nil {
			card = &Card{ID: id, Project: g.Project}
		} else {
			card = l.readCard(id)
		}
		card.slots = l.engine.Home.Slots(id)
		l.cards = cloned(l.cards)
		l.cards[id] = card
		l.phrases = nil // the new card has translations too
	}
	if g != nil {
		card.Program, card.running, card.slots = g.Latest(), g, g.Slots
	}
	return card
}

func (l *Library) find(id string) (*session.Project, error) { return l.engine.Find(id, l.mods) }

func (l *Library) readCard(id string) *Card {
	project, err := l.find(id)
	if err != nil {
		return &Card{ID: id, Problem: err}
	}
	card := &Card{ID: id, Project: project}
	files, err := project.Scan()
	if err != nil {
		card.Problem = err
		return card
	}
	program, f := project.Plan(files, l.preferences.Settings.Choices(id))
	if f != nil {
		card.Problem = f
		return card
	}
	card.Program = program
	if program.Game.Cover != "" {
		card.Cover, err = program.Library.Image(program.Game.Cover)
		if err != nil {
			l.notices.Warn(err)
		}
	}
	return card
}

// Saves describes the game's saves.
func (c *Card) Saves() []sim.SaveInfo {
	if c.running != nil {
		return c.running.Saves()
	}
	if c.saves == nil {
		c.saves = append([]sim.SaveInfo{}, c.slots.List()...)
	}
	return c.saves
}

// saveIn returns the save in a slot, or nil when no slot is named.
func (c *Card) saveIn(slot string) (*timeline.Save, error) {
	if slot == "" {
		return nil, nil
	}
	return session.ReadSlot(c.slots, slot)
}

// Loaded returns a game's program after its scripts have been loaded. Only then is it known which mods are broken.
func (l *Library) Loaded(card *Card) *session.Program {
	if l.runningAs(card.ID) != nil || card.Program == nil {
		return card.Program
	}
	if card.loaded == nil {
		card.loaded = card.Program
		if s, err := card.Project.Start(session.Options{Choices: l.preferences.Settings.Choices(card.ID)}); err == nil {
			card.loaded = s.Now.Program
			s.Close()
		}
	}
	return card.loaded
}

// ModChanges returns what a mod does to the game, by loading it with only the mods that it depends on.
func (c *Card) ModChanges(mod string) []inspect.Change {
	changes, known := c.changes[mod]
	if !known && c.Program != nil {
		if s, err := c.Project.Start(session.Options{Choices: c.Program.Only(mod)}); err == nil {
			changes = inspect.Of(s.Now).Changes(s.Now, mod)
			s.Close()
		}
		c.changes = cloned(c.changes)
		c.changes[mod] = changes
	}
	return changes
}

// Language is one that a player can choose.
type Language struct{ Code, Name string }

// Languages returns English, and then those that the launcher, a game and its running mods have translations for.
// Each is named by its own translation of "English".
func (l *Library) Languages(card *Card) []Language {
	programs := []*session.Program{l.launcher.Now.Program}
	if card != nil && card.Program != nil {
		programs = append(programs, card.Program)
	}
	names := map[string]string{}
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

// locale adds the games' translations to the launcher's, for their titles, descriptions and controls.
func (l *Library) locale() text.Locale {
	if l.phrases == nil || l.language != l.preferences.Language() {
		l.phrases, l.language = text.Locale{}, l.preferences.Language()
		for _, id := range slices.Sorted(maps.Keys(l.cards)) {
			if program := l.cards[id].Program; program != nil {
				own, _ := program.LocaleWith(l.language, program.ModsInOrder()) // the game reports a broken file when it runs
				maps.Copy(l.phrases, own)
			}
		}
		maps.Copy(l.phrases, l.launcher.Locale())
	}
	return l.phrases
}

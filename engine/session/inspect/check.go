package inspect

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
	"perigee/engine/session/session"
	"perigee/engine/sim/world"
)

// checkedTicks is how long a game is played for: by its bot if it has one, and again at random.
const checkedTicks = 10 * world.TickRate

// Findings are what Check found. Notes are worth knowing, but are no faults.
type Findings struct {
	Faults, Notes []*fault.Error
	// Loops holds the uses of world.each in each mod, and under "" those in the game.
	Loops map[string][]Loop
	seen  map[string]bool
	tags  map[string]bool // that some entity has had
}

func (f *Findings) add(to *[]*fault.Error, err error) {
	if err != nil && !f.seen[err.Error()] {
		f.seen[err.Error()] = true
		*to = append(*to, fault.From(err, ""))
	}
}

func (f *Findings) fault(err error) { f.add(&f.Faults, err) }

// Check looks for faults in a game and its mods: in every file, and by playing a little.
func Check(project *session.Project, choices session.Choices) *Findings {
	f := &Findings{seen: map[string]bool{}, tags: map[string]bool{}, Loops: map[string][]Loop{}}
	o := session.Options{Choices: choices, Seed: 1, Strict: true, WatchHidden: true, Notify: func(n session.Notice) { f.fault(n.Error) }}
	s, err := project.Start(o)
	f.fault(err)
	if err != nil {
		return f
	}
	defer s.Close()
	f.checkFiles(s)
	f.checkNames(s.Now)
	f.checkHandlers(s.Now)
	f.checkRules(s.Now)
	f.checkCopies(s.Now)
	f.checkLocales(s.Now)
	for _, clash := range Of(s.Now).Clashes {
		f.add(&f.Notes, clash)
	}
	s.Step(input.Frame{})
	if s.Failure == nil {
		if _, failure := s.Eval("", `emit("`+script.CheckEvent+`")`); failure != nil {
			f.fault(failure)
		}
	}
	f.checkFields(s.Now)
	f.playOn(s)
	f.checkFields(s.Now)
	o.Bot = s.Now.Sources.Game.Files.Get("bot.lua") != nil
	if o.Bot {
		withBot, err := project.Start(o)
		f.fault(err)
		if err == nil {
			defer withBot.Close()
			f.playOn(withBot)
			f.checkFields(withBot.Now)
		}
	}
	f.checkTags(s.Now)
	return f
}

func (f *Findings) playOn(s *session.Session) {
	random, actions := geom.Rand(1), s.Now.Sources.Actions.Actions()
	var frame input.Frame
	for tick := 0; tick < checkedTicks && s.Failure == nil; tick++ {
		if tick%10 == 0 {
			f.noteTags(s.Now)
			frame = input.Frame{X: portable.Int(random.Between(0, s.Now.Sim.Size().X)), Y: portable.Int(random.Between(0, s.Now.Sim.Size().Y))}
			for range 3 {
				frame.Hold(actions[portable.Int(random.Between(0, float64(len(actions))))], 1)
			}
		}
		s.Step(frame)
	}
	f.checkLoops(s.Now)
	s.ReportHidden()
	s.Rewind(1) // runs the last ticks again, and warns if they go differently
}

// checkFiles reads every script and asset in full, whether or not the game has come to use it.
func (f *Findings) checkFiles(s *session.Session) {
	folders := slices.Clone(s.Now.Library.Game.Folders)
	for _, m := range s.Now.Running {
		folders = append(folders, m.Files)
	}
	for _, folder := range folders {
		for _, name := range folder.Names() {
			file := folder.Get(name)
			if err := checkFile(s, name, file); err != nil && mayBeArtistsSource(s.Now, name, file) {
				f.add(&f.Notes, err)
			} else {
				f.fault(err)
			}
		}
	}
}

// mayBeArtistsSource reports whether a file is an image that no sheet uses, of a type that often only lies beside a game.
func mayBeArtistsSource(m *session.Machine, name string, file *vfs.File) bool {
	for _, sheet := range m.Sim.Catalog.Sheets {
		if strings.Contains(sheet.Image.File, file.Shown) {
			return false
		}
	}
	return asset.IsImage(name) && !slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(name)))
}

func checkFile(s *session.Session, name string, file *vfs.File) error {
	if path.Ext(name) != ".lua" {
		return s.CheckFile(name, file, s.Now.Game.Limits)
	}
	_, err := vm.CompileFile(file, s.Now.Game.Limits)
	return err
}

// checkNames finds sounds and images that do not exist, in code that a short game may not reach.
func (f *Findings) checkNames(m *session.Machine) {
	for _, mention := range m.Runtime.Files.Mentions("audio.play", "audio.music", "ui.image", "draw.sprite", "asset.text") {
		if asset.IsSound(mention.Text) || asset.IsImage(mention.Text) || mention.Function == "asset.text" {
			if _, err := m.Library.Resolve(mention.Owner.ModName(), mention.Text); err != nil {
				f.fault(fault.At(mention.File, mention.Line, "%s: %v", mention.Function, err))
			}
		}
	}
}

// checkHandlers finds handlers of events that nothing seems to emit.
// A mod's handler may be for another game or an absent mod, so it is reported only if its name looks misspelt.
func (f *Findings) checkHandlers(m *session.Machine) {
	var raised []string
	for _, mention := range m.Runtime.Files.Mentions("emit", "after") {
		raised = append(raised, mention.Text)
	}
	for _, e := range m.Runtime.API.Events {
		raised = append(raised, e.Name)
	}
	handlers := m.Runtime.Events.Handlers()
	for _, name := range slices.Sorted(maps.Keys(handlers)) {
		if slices.Contains(raised, name) || len(handlers[name]) > 1 || m.Runtime.Files.Spelled(name) {
			continue
		}
		handler := handlers[name][0]
		if near := fault.Nearest(name, raised); near != "" {
			f.add(&f.Notes, fault.At(handler.File, handler.Line, "nothing emits %q (did you mean %q?)", name, near))
		} else if handler.Owner.ModName() == "" {
			f.add(&f.Notes, fault.At(handler.File, handler.Line, "nothing emits %q by that name; `perigee api --markdown` lists the engine's events", name))
		}
	}
}

// checkRules finds a mod's new rule that looks meant to replace one of the game's.
func (f *Findings) checkRules(m *session.Machine) {
	var games []string
	rules := m.Runtime.Rules.All()
	for _, r := range rules {
		if r.Bases[0].Owner.ModName() == "" {
			games = append(games, r.Name)
		}
	}
	for _, r := range rules {
		if base, near := r.Bases[0], fault.Typo(r.Name, games); near != "" && near != r.Name && base.Owner.ModName() != "" {
			f.add(&f.Notes, fault.At(base.File, base.Line, "the rule %q is new, and replaces nothing (did you mean %q?)", r.Name, near))
		}
	}
}

var storeIntoCopy = regexp.MustCompile(`^(.+)\.(body|uniforms)\.\w+$`)

// checkCopies finds assignments such as e.body.mass = 1. Reading such a field gives a copy, so the entity does not change.
func (f *Findings) checkCopies(m *session.Machine) {
	for _, store := range m.Runtime.Files.Mentions(vm.NestedStore) {
		if parts := storeIntoCopy.FindStringSubmatch(store.Text); parts != nil && parts[1] != "state" {
			f.add(&f.Notes, fault.At(store.File, store.Line, "if %s is an entity, this changes only a copy; put %[1]s.%[2]s in a local, change that, and set it again", parts[1], parts[2]))
		}
	}
}

// checkFields finds scripts' own fields that look like misspelt engine fields. A singular or plural of one is allowed.
func (f *Findings) checkFields(m *session.Machine) {
	const shortest = 5 // shorter words are too often near one another
	var engines []string
	for _, field := range m.Runtime.API.Fields {
		if len(field.Name) >= shortest {
			engines = append(engines, field.Name)
		}
	}
	own := map[string]bool{}
	for _, e := range m.Sim.World.All() {
		for _, name := range m.Runtime.Entities.OwnFieldNames(e) {
			own[name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(own)) {
		near := fault.Typo(name, engines)
		if name == "tag" {
			near = "tags" // a likely mistake, since every search takes a `tag`
		} else if name == near+"s" || near == name+"s" {
			near = ""
		}
		if near != "" {
			f.add(&f.Notes, fault.At("", 0, "an entity has a field %q, which the engine ignores (did you mean %q?)", name, near))
		}
	}
}

func (f *Findings) checkLocales(m *session.Machine) {
	for _, language := range m.Languages() {
		locale, err := m.Locale(language)
		f.fault(err)
		for _, mention := range m.Runtime.Files.Mentions("tr") {
			if locale[mention.Text] == "" {
				f.add(&f.Notes, fault.At(mention.File, mention.Line, "locale/%s.toml has no entry for %q", language, strings.TrimSpace(text.Locale(nil).Show(mention.Text))))
			}
		}
	}
}

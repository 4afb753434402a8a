// Package inspect describes a loaded game: its rules, events and definitions, and what each mod does to them.
package inspect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/content/asset"
	"perigee/engine/lua/script"
	"perigee/engine/session/session"
)

// Use is something that an owner does to an entry, such as "wrapped".
type Use struct {
	Verb string
	script.Place
	Detail string
}

// Entry is a rule, an event or a definition.
type Entry struct {
	Name, Meaning string
	Params        []string
	Annotations   []string // LuaCATS, from the comment above it
	Uses          []Use
}

// Call spells a rule or an event with its parameters, without the underscore that marks one as unused.
func (e Entry) Call() string {
	params := make([]string, len(e.Params))
	for i, param := range e.Params {
		params[i] = cmp.Or(strings.TrimPrefix(param, "_"), param)
	}
	return e.Name + "(" + strings.Join(params, ", ") + ")"
}

// Summary is all of a game's entries.
type Summary struct {
	Rules, Events, Definitions []Entry
	// Overrides are the game's assets that mods replace, with those mods in load order.
	Overrides map[string][]string
	// Clashes are where two mods replace the same thing, so that only the later one counts.
	Clashes []*fault.Error
}

// Of describes a machine.
func Of(m *session.Machine) *Summary {
	s := &Summary{Overrides: map[string][]string{}}
	s.addRules(m.Runtime)
	s.addEvents(m.Runtime)
	s.addDefinitions(m.Runtime)
	for _, key := range m.Library.Keys() {
		mods := m.Library.Overriders(key)
		if len(mods) == 0 || asset.Structural(key) {
			continue
		}
		s.Overrides[key] = mods
		if len(mods) > 1 {
			s.clash(script.Place{File: m.Library.File(key).Shown}, "the asset "+key, mods)
		}
	}
	return s
}

func (s *Summary) clash(place script.Place, what string, mods []string) {
	mods = slices.Compact(mods)
	if len(mods) > 1 {
		s.Clashes = append(s.Clashes, fault.At(place.File, place.Line, "the mods %s each replace %s; %s wins", strings.Join(mods, " and "), what, mods[len(mods)-1]))
	}
}

func (s *Summary) addRules(rt *script.Runtime) {
	for _, r := range rt.Rules.All() {
		entry := Entry{Name: r.Name, Params: r.Bases[0].Params()}
		entry.Meaning, entry.Annotations = rt.Files.Comment(r.Bases[0].Place)
		var replacers []string
		for i, base := range r.Bases {
			use := Use{Verb: "defined", Place: base.Place}
			if i > 0 {
				use.Verb = "replaced"
			}
			entry.Uses = append(entry.Uses, use)
			if base.Owner.ModName() != "" {
				replacers = append(replacers, base.Owner.Name)
			}
		}
		s.clash(r.Bases[len(r.Bases)-1].Place, "the rule "+r.Name, replacers)
		for _, wrapper := range r.Wrappers {
			use := Use{Verb: "wrapped", Place: wrapper.Place}
			if wrapper.Order != 0 {
				use.Detail = fmt.Sprint("order ", wrapper.Order)
			}
			entry.Uses = append(entry.Uses, use)
		}
		s.Rules = append(s.Rules, entry)
	}
}

func (s *Summary) addEvents(rt *script.Runtime) {
	events := map[string]*Entry{}
	entry := func(name string) *Entry {
		if events[name] == nil {
			events[name] = &Entry{Name: name}
		}
		return events[name]
	}
	for _, mention := range rt.Files.Mentions("emit", "after") {
		e := entry(mention.Text)
		e.Uses = append(e.Uses, Use{Verb: "emitted", Place: mention.Place})
		if e.Meaning == "" {
			e.Meaning, _ = rt.Files.Comment(mention.Place)
		}
		if len(mention.Arguments) > len(e.Params) {
			e.Params = mention.Arguments
		}
	}
	for name, places := range rt.Events.Handlers() {
		for _, place := range places {
			entry(name).Uses = append(entry(name).Uses, Use{Verb: "handled", Place: place})
		}
	}
	for _, builtIn := range rt.API.Events {
		if e := events[builtIn.Name]; e != nil {
			e.Meaning, e.Params = "From the engine. "+builtIn.Doc, nil
			params, _ := script.ParseSig(builtIn.Sig)
			for _, p := range params {
				e.Params = append(e.Params, p.Name)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(events)) {
		s.Events = append(s.Events, *events[name])
	}
}

func (s *Summary) addDefinitions(rt *script.Runtime) {
	for _, d := range rt.Definitions.All() {
		entry := Entry{Name: d.Kind + "." + d.ID, Uses: []Use{{Verb: "defined", Place: d.Place}}}
		entry.Meaning, _ = rt.Files.Comment(d.Place)
		for i, patch := range d.Patches {
			entry.Uses = append(entry.Uses, Use{"patched", patch.Place, strings.Join(patch.Paths, ", ")})
			for _, path := range patch.Paths {
				var mods []string
				for _, other := range d.Patches[:i+1] {
					if other.Owner.ModName() != "" && slices.ContainsFunc(other.Paths, func(p string) bool { return overlap(p, path) }) {
						mods = append(mods, other.Owner.Name)
					}
				}
				s.clash(patch.Place, "the field "+entry.Name+"."+path, mods)
			}
		}
		s.Definitions = append(s.Definitions, entry)
	}
	slices.SortStableFunc(s.Definitions, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
}

// overlap reports whether one field is the other, or inside it.
func overlap(a, b string) bool {
	return strings.HasPrefix(a+".", b+".") || strings.HasPrefix(b+".", a+".")
}

// Change is one kind of thing that a mod does, with the names that it does it to.
type Change struct {
	Verb  string
	Names []string
}

// Changes returns what a mod does to the game.
func (s *Summary) Changes(m *session.Machine, mod string) (changes []Change) {
	byVerb := map[string][]string{}
	for _, entry := range slices.Concat(s.Rules, s.Definitions) {
		for _, use := range entry.Uses {
			if use.Owner.ModName() == mod {
				byVerb[use.Verb] = append(byVerb[use.Verb], entry.Name)
			}
		}
	}
	for _, key := range m.Library.Keys() {
		if own, isOwn := strings.CutPrefix(key, mod+":"); isOwn {
			byVerb["defined"] = append(byVerb["defined"], own)
		} else if slices.Contains(s.Overrides[key], mod) {
			byVerb["replaced"] = append(byVerb["replaced"], key)
		}
	}
	for _, verb := range slices.Sorted(maps.Keys(byVerb)) {
		changes = append(changes, Change{verb, slices.Compact(byVerb[verb])})
	}
	return changes
}

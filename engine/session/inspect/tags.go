package inspect

import (
	"cmp"
	"maps"
	"slices"

	"perigee/engine/base/fault"
	"perigee/engine/session/session"
)

var searchesByTag = []string{
	"world.all", "world.each", "world.first", "world.count", "world.clear", "world.nearest", "world.in_circle", "world.watch", "has_tag",
}

func (f *Findings) noteTags(m *session.Machine) {
	for _, e := range m.Sim.World.All() {
		for _, tag := range e.Tags {
			f.tags[tag] = true
		}
	}
}

// checkTags finds a search for a tag that no entity had and that only searches spell, if it is close to one that exists.
func (f *Findings) checkTags(m *session.Machine) {
	mentions, spelled := m.Runtime.Files.Mentions(searchesByTag...), m.Runtime.Files.Strings()
	for _, mention := range mentions {
		spelled[mention.Text]--
	}
	maps.DeleteFunc(spelled, func(_ string, count int) bool { return count <= 0 })
	seen, written := slices.Sorted(maps.Keys(f.tags)), slices.Sorted(maps.Keys(spelled))
	for _, mention := range mentions {
		if f.tags[mention.Text] || spelled[mention.Text] > 0 {
			continue
		}
		if near := cmp.Or(fault.Nearest(mention.Text, seen), fault.Typo(mention.Text, written)); near != "" {
			f.add(&f.Notes, fault.At(mention.File, mention.Line, "%s: no entity has the tag %q (did you mean %q?)", mention.Function, mention.Text, near))
		}
	}
}

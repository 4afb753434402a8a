package inspect

import (
	"slices"
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/session/session"
)

// BreakingMods explains faults that need several mods at once: it names the fewest that work alone, but not together. It returns nil if there are none.
func BreakingMods(project *session.Project, program *session.Program, names []string) *fault.Error {
	firstFault := func(mods ...string) *fault.Error {
		if faults := Check(project, program.Only(mods...)).Faults; len(faults) > 0 {
			return faults[0]
		}
		return nil
	}
	if len(names) < 2 {
		return nil
	}
	sound := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return firstFault(name) != nil })
	if len(sound) < 2 {
		return nil
	}
	found := firstFault(sound...)
	if found == nil {
		return nil
	}
	for i := len(sound) - 1; i >= 0 && len(sound) > 2; i-- {
		fewer := slices.Delete(slices.Clone(sound), i, i+1)
		if f := firstFault(fewer...); f != nil {
			sound, found = fewer, f
		}
	}
	last := len(sound) - 1
	return fault.At("", 0, "the mods %s and %s each work alone, but not together: %v", strings.Join(sound[:last], ", "), sound[last], found)
}

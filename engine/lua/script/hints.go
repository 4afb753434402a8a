package script

import (
	"regexp"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

var (
	nilInState     = regexp.MustCompile(`nil.* \((?:.* or )?state\.(\w+)`)
	unknownTunable = regexp.MustCompile(`^tune: unknown tunable "(\w+)"`)
)

// explainFault names the owner of a fault in a script, and adds a hint if there is one.
func (rt *Runtime) explainFault(f *fault.Error) {
	if !f.Limit {
		f.Owner = rt.running.ModName()
	} else if rt.vm.OutOfMemory() {
		rt.blameForMemory(f)
	}
	if f.Owner != "" {
		f.Message += rt.modHint(f)
	}
}

// modHint returns advice for a mod that is written as if it were part of the game, or "".
func (rt *Runtime) modHint(f *fault.Error) string {
	if parts := nilInState.FindStringSubmatch(f.Message); parts != nil && rt.Owners.game.State.RawGetString(parts[1]) != lua.LNil {
		return "; a mod has a state of its own, and the game's value is game.state." + parts[1]
	}
	if parts := unknownTunable.FindStringSubmatch(f.Message); parts != nil && vm.Plain(rt.Owners.Tune(rt.Owners.game)).RawGetString(parts[1]) != lua.LNil {
		return "; a mod has tunables of its own, and the game's is game.tune." + parts[1]
	}
	for _, r := range rt.Rules.All() {
		if last := len(r.Bases) - 1; last > 0 && strings.HasPrefix(f.Message, "stack overflow") && r.Bases[last].holds(f) {
			return `; rules.` + r.Name + ` now means this function, so use wrap("` + r.Name + `", ...) to call the one before`
		}
	}
	return ""
}

func (link Link) holds(f *fault.Error) bool {
	return !link.fn.IsG && link.File == f.File && link.fn.Proto.LineDefined <= f.Line && f.Line <= link.fn.Proto.LastLineDefined
}

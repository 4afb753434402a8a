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

// modHint knows the mistakes that come of writing a mod as if it were part of the game.
func (rt *Runtime) modHint(f *fault.Error) string {
	if parts := nilInState.FindStringSubmatch(f.Message); parts != nil && rt.game.State.RawGetString(parts[1]) != lua.LNil {
		return "; a mod has a state of its own, and the game's value is game.state." + parts[1]
	}
	if parts := unknownTunable.FindStringSubmatch(f.Message); parts != nil && vm.Plain(rt.Tune(rt.game)).RawGetString(parts[1]) != lua.LNil {
		return "; a mod has tunables of its own, and the game's is game.tune." + parts[1]
	}
	for _, r := range rt.Rules() {
		if last := len(r.Bases) - 1; last > 0 && strings.HasPrefix(f.Message, "stack overflow") && r.Bases[last].holds(f) {
			return `; rules.` + r.Name + ` now means this function, so use wrap("` + r.Name + `", ...) to call the one before`
		}
	}
	return ""
}

func (link Link) holds(f *fault.Error) bool {
	return !link.fn.IsG && link.File == f.File && link.fn.Proto.LineDefined <= f.Line && f.Line <= link.fn.Proto.LastLineDefined
}

package script

import (
	"strings"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// consoleName stands for the file in errors from Eval.
const consoleName = "console"

// Eval runs a line of Lua as the game or a mod, and returns its values in readable form. Call Settle afterwards.
func (rt *Runtime) Eval(mod, line string) (string, *fault.Error) {
	chunk, err := vm.Compile(consoleName, "return "+line, rt.Sim.Limits)
	if err != nil {
		chunk, err = vm.Compile(consoleName, line, rt.Sim.Limits)
		if err != nil {
			return "", fault.From(err, consoleName)
		}
	}
	rt.refill()
	o := rt.Owners.visitor(mod, Everyone)
	o.visiting.own.ForEach(o.globals.RawSet)
	results, f := rt.call(o.visiting, rt.vm.Load(chunk, o.globals))
	shown := make([]string, len(results))
	for i, result := range results {
		shown[i] = rt.Inspector.Inspect(result)
	}
	return strings.Join(shown, ", "), f
}

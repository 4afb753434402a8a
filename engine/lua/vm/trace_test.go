package vm_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// Each random program passes its variables to see, which compares them with those that a debugger would list.
func TestTracedProgramsDoTheSameAndShowTheRightVariables(t *testing.T) {
	const frame = `local out, later, t = {}, {}, {}; local function two(x, y) return y, x end; local function n(x) return x and 1 or 0 end;` +
		` local function log(x) out[#out + 1] = tostring(x) end; local a, b, c = 1, false, "c";` +
		` <@stat> <@stat> <@stat> see(a, b, c); log(a); log(b); log(c); return table.concat(out, " ")`
	grammar := maps.Clone(programs)
	grammar["stat"] = append(slices.Clone(grammar["stat"]), "see(a, b, c);", "<@stat> see(a, b, c);", "for <@l> = 1, 2 do <@stat> see(a, b, c); end",
		"do <@stat> if <@expr> then goto on end do <@stat> end ::on:: end")
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		source := strings.NewReplacer("(function() return", "(function(...) return", "; ", ";\n").Replace(expand(random, grammar, frame, 4))
		chunk, err := vm.CompileFile(vfs.NewFile("case.lua", []byte(source)), limits)
		if err != nil {
			t.Fatalf("%v\n%s", err, source)
		}
		run := func(traced bool) (result string, work int64) {
			s := newState(t)
			see := func(*lua.LState) int { return 0 }
			if traced {
				trace := vm.NewTrace(s.VM)
				trace.Hear = func(vm.Event) {}
				see = func(L *lua.LState) int {
					f, shown := trace.Frames(1)[0], map[string]lua.LValue{}
					for _, v := range slices.Concat(f.Locals, f.Upvalues) {
						shown[v.Name] = v.Value
					}
					if shown["a"] != L.Get(1) || shown["b"] != L.Get(2) || shown["c"] != L.Get(3) {
						t.Errorf("line %d shows %v, not %v\n%s", f.Line, shown, vm.Arguments(L, 1), source)
					}
					return 0
				}
			}
			s.globals.RawSetString("see", s.L.NewFunction(see))
			work = limits.Work
			results, f := s.Call(&work, s.Load(chunk, s.globals))
			if f != nil {
				return f.Error(), work
			}
			return results[0].String(), work
		}
		want, wantWork := run(false)
		if got, work := run(true); got != want || work != wantWork {
			t.Fatalf("traced, it gives %q with %d work left, not %q with %d\n%s", got, work, want, wantWork, source)
		}
	}
}

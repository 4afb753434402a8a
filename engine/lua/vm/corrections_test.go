package vm_test

import (
	"fmt"
	"reflect"
	"runtime"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func (s state) result(t *testing.T, source string) string {
	t.Helper()
	fn, err := s.load(source)
	if err != nil {
		t.Fatal(err)
	}
	results, err := s.call(50*limits.Work, fn)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(results)
}

// Lua 5.1 has no goto, so these answers are Lua 5.2's rules.
func TestGotoClosesOnlyTheVariablesThatItLeaves(t *testing.T) {
	for source, want := range map[string]string{
		`local n = 0; local function add() n = n + 1 end
		 for i = 1, 2 do if i == 1 then goto continue end local z = 1 ::continue:: end
		 add(); return n`: "[1]",
		`local n = 0; local function add() n = n + 1 end; goto here; ::here:: add(); return n`: "[1]",
		`local made, i = {}, 1
		 ::again:: local own = i; made[i] = function() own = own + 10; return own, i end
		 i = i + 1; if i < 3 then goto again end
		 return made[1](), made[2]()`: "[11 12 3]",
		`local made = {}
		 for i = 1, 2 do do local own = i; made[i] = function() return own end; goto next end ::next:: local other = 9 end
		 return made[1](), made[2]()`: "[1 2]",
		`local n = 0; repeat n = n + 1; local stop = n > 2; goto test; ::test:: until stop; return n`: "[3]",
	} {
		if got := newState(t).result(t, source); got != want {
			t.Errorf("%s\n got %s, want %s", source, got, want)
		}
	}
}

func TestAKeyThatIsAddedAgainComesLast(t *testing.T) {
	for _, remove := range []string{"t[a] = nil", "local none; t[a] = none", "rawset(t, a, nil)", "t[a], t.x = nil, nil", "t[a] = t.x and 1"} {
		got := newState(t).result(t, `local a, b, t = {}, {}, {}; t[a] = "a"; t[b] = "b"; `+remove+`; t[a] = "a"
			local order = ""; for _, v in pairs(t) do order = order .. v end; return order, (select(2, next(t)))`)
		if got != "[ba b]" {
			t.Errorf("after %s, the order is %s", remove, got)
		}
	}
}

func liveBytes() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// Each kind of key leaked about 100 bytes, so 50,000 of them would show as megabytes.
func TestRemovedKeysAreFreed(t *testing.T) {
	for _, key := range []string{`"key" .. i`, "i + 0.5", "-i", "i + 1e9", "{}", "function() return i end"} {
		s := newState(t)
		before := liveBytes()
		got := s.result(t, `kept = { stays = true }
			local last
			for i = 1, 50000 do
			  local key = `+key+`
			  kept[key] = true
			  if last then kept[last] = nil end
			  last = key
			end
			local count = 0; for _ in pairs(kept) do count = count + 1 end; return count, kept[last], kept.stays`)
		if grown := liveBytes() - before; grown > 500_000 || got != "[2 true true]" {
			t.Errorf("with the keys %s, memory grew by %d bytes and the table holds %s", key, grown, got)
		}
		runtime.KeepAlive(s)
	}
}

// tableFields is cast from lua.LTable.
func TestGopherLuaKeepsTheFieldsOfATable(t *testing.T) {
	var fields string
	for field := range reflect.TypeFor[lua.LTable]().Fields() {
		fields += fmt.Sprintf("%s %v; ", field.Name, field.Type)
	}
	const want = "Metatable lua.LValue; array []lua.LValue; dict map[lua.LValue]lua.LValue; strdict map[string]lua.LValue; " +
		"keys []lua.LValue; k2i map[lua.LValue]int; "
	if fields != want {
		t.Errorf("the fields are %s", fields)
	}
}

// catalogue.tag finds prototypes by their last line, and flattener.standIn relies on the order of upvalues.
func TestGopherLuaGivesAPrototypeItsLastLineAndUpvaluesInOrderOfUse(t *testing.T) {
	inner := stockFunction(t, stockState(t), "local a, b\nreturn function()\nreturn b, a\nend").Proto.FunctionPrototypes[0]
	if got := fmt.Sprint(inner.LastLineDefined, inner.DbgUpvalues); got != "4 [b a]" {
		t.Errorf("its last line and upvalues are %s", got)
	}
}

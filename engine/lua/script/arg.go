package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// Largest bounds every number given to the engine, so that sums and squares of them stay finite.
const Largest = 1e12

// Arg is a value from a script on its way into the engine. Each reader checks it, and fails with its name and line.
type Arg struct {
	Call
	Value        lua.LValue
	within, name string
}

func (a Arg) path() string {
	if a.within == "" || strings.HasPrefix(a.name, "[") {
		return a.within + a.name
	}
	return a.within + "." + a.name
}

// Fail raises an error at the line that supplied the value.
func (a Arg) Fail(format string, args ...any) {
	where := vm.Where(a.L, 1)
	if a.place != nil {
		place := a.place(a.rootKey())
		a.Runtime.blamed, where = place.Owner, place.String()+": "
	}
	vm.Throw(a.L, lua.LString(where+a.site.name+": "+fmt.Sprintf(format, args...)))
}

func (a Arg) rootKey() string {
	path := a.path()
	if end := strings.IndexAny(path, ".["); end >= 0 {
		return path[:end]
	}
	return path
}

// Check fails on an error. One that names a line of its own, such as a map's, keeps it.
func (a Arg) Check(err error) {
	if f, placed := errors.AsType[*fault.Error](err); placed && f.Line > 0 {
		vm.Throw(a.L, lua.LString(f.Error()))
	} else if err != nil {
		a.Fail("%v", err)
	}
}

// Want fails, saying what the value should have been.
func (a Arg) Want(what string) { a.Fail("%s must be %s, not %s", a.path(), what, Describe(a.Value)) }

// Describe words a value for a message.
func Describe(v lua.LValue) string {
	switch v := v.(type) {
	case lua.LString:
		return strconv.Quote(fault.Shorten(string(v), 60))
	case lua.LNumber:
		return vm.FormatNumber(float64(v))
	case *lua.LNilType, lua.LBool:
		return v.String()
	case *lua.LUserData:
		return fmt.Sprint(v.Value)
	}
	return "a " + v.Type().String()
}

// Nil reports whether the value is absent.
func (a Arg) Nil() bool { return a.Value == lua.LNil }

// Number returns a finite number.
func (a Arg) Number() float64 {
	n, ok := a.Value.(lua.LNumber)
	if !ok || !geom.Finite(float64(n)) {
		a.Want("a finite number")
	}
	if math.Abs(float64(n)) > Largest {
		a.Want("between -1e12 and 1e12")
	}
	return float64(n)
}

// Between returns a number in a closed range. Pass Largest for no upper bound.
func (a Arg) Between(low, high float64) float64 {
	n := a.Number()
	if n < low && high == Largest {
		a.Want(fmt.Sprintf("at least %v", low))
	} else if n < low || n > high {
		a.Want(fmt.Sprintf("from %v to %v", low, high))
	}
	return n
}

// Int returns a whole number in a closed range.
func (a Arg) Int(low, high int) int {
	n := a.Between(float64(low), float64(high))
	if n != math.Trunc(n) {
		a.Want("a whole number")
	}
	return portable.Int(n)
}

// Or returns the argument, or one holding a default when it is absent.
func (a Arg) Or(absent any) Arg {
	if !a.Nil() {
		return a
	}
	if name, isName := absent.(string); isName {
		a.Value = a.Runtime.constant(name)
	} else {
		a.Value = a.Runtime.ToLua(absent)
	}
	return a
}

// constant boxes a binding's default once, since widgets ask for the same ones in every tick.
func (run *runner) constant(name string) lua.LValue {
	boxed, known := run.constants[name]
	if !known {
		boxed = lua.LString(name)
		if len(run.constants) < 256 {
			run.constants[name] = boxed
		}
	}
	return boxed
}

// Bool returns true or false; nil is false.
func (a Arg) Bool() bool {
	if _, ok := a.Value.(lua.LBool); !ok && !a.Nil() {
		a.Want("true or false")
	}
	return a.Value == lua.LTrue
}

// String returns a string.
func (a Arg) String() string {
	s, ok := a.Value.(lua.LString)
	if !ok {
		a.Want("a string")
	}
	a.Charge(len(s) / 32)
	return string(s)
}

// Text returns a string, or a number as Lua prints it.
func (a Arg) Text() string {
	if n, ok := a.Value.(lua.LNumber); ok {
		return vm.FormatNumber(float64(n))
	}
	text := a.String()
	a.Charge(len(text))
	return text
}

// LuaNumber reads a number as Lua's own library does: of any size, and from a string too.
func (a Arg) LuaNumber() float64 {
	if text, isText := a.Value.(lua.LString); isText {
		a.Charge(len(text) / 8)
	}
	n, ok := vm.ToNumber(a.Value)
	if !ok {
		a.Want("a number")
	}
	return n
}

// LuaString reads a string as Lua's own library does, which takes a number too. The caller charges for what it reads of it.
func (a Arg) LuaString() string {
	text, ok := vm.ToText(a.Value)
	if !ok {
		a.Want("a string")
	}
	return text
}

// Choice returns the index of a name.
func (a Arg) Choice(names []string) int {
	at := slices.Index(names, a.String())
	if at < 0 {
		a.Fail("%s", fault.Unknown(a.path(), a.String(), names))
	}
	return at
}

// Key returns a string that is a key of m, and its value; what names the kind of thing.
func Key[T any](a Arg, what string, m map[string]T) (string, T) {
	key := a.String()
	found, ok := m[key]
	if !ok {
		a.Runtime.Definitions.refuseUnclaimed(a, what, key)
		a.Fail("%s", fault.Unknown(what, key, slices.Collect(maps.Keys(m))))
	}
	return key, found
}

// Color returns a colour; nil is none.
func (a Arg) Color() geom.Color {
	if a.Nil() {
		return 0
	}
	text, _ := a.Value.(lua.LString)
	color, ok := geom.ParseColor(string(text))
	if !ok {
		a.Want(`a colour such as "#ff8800" or "#ff880080"`)
	}
	return color
}

// Func returns a function.
func (a Arg) Func() *lua.LFunction {
	fn, ok := a.Value.(*lua.LFunction)
	if !ok {
		a.Want("a function")
	}
	return fn
}

// Table returns a table for reading.
func (a Arg) Table() *lua.LTable {
	t, ok := a.Value.(*lua.LTable)
	if !ok {
		a.Want("a table")
	}
	return vm.Plain(t)
}

// IsTable reports whether the value is a table.
func (a Arg) IsTable() bool { return a.Value.Type() == lua.LTTable }

// AnyEntity returns an entity, alive or not.
func (a Arg) AnyEntity() *world.Entity {
	h := handleIn(a.Value)
	if h == nil {
		a.Want("an entity")
	}
	return h.entity
}

// Entity returns an entity that is alive, or was earlier in this tick.
func (a Arg) Entity() *world.Entity {
	e := a.AnyEntity()
	handleIn(a.Value).mustExist(a.L)
	return e
}

// Asset returns the key of an asset's path.
func (a Arg) Asset() string {
	key, err := a.Sim.Catalog.Library.Resolve(a.Owner().ModName(), a.String())
	a.Check(err)
	return key
}

// List returns the items of a list; nil is an empty one.
func (a Arg) List() []Arg {
	if a.Nil() {
		return nil
	}
	if !a.IsTable() {
		a.Want("a list")
	}
	t := a.Table()
	if t.Len() == 0 && !vm.IsEmpty(t) {
		a.Fail("%s must be a list, not a table of named keys", a.path())
	}
	a.Charge(t.Len() * callWork)
	items := make([]Arg, t.Len())
	for i := range items {
		items[i] = Arg{a.Call, t.RawGetInt(i + 1), a.path(), "[" + strconv.Itoa(i+1) + "]"}
	}
	return items
}

// Strings returns a list of strings.
func (a Arg) Strings() (texts []string) {
	for _, item := range a.List() {
		texts = append(texts, item.String())
	}
	return texts
}

// Points returns a list of x, y, x, y...
func (a Arg) Points() (points []geom.Vec) {
	items := a.List()
	if len(items)%2 != 0 {
		a.Fail("%s must be a list of x, y, x, y..., and has %d numbers", a.path(), len(items))
	}
	for i := 0; i < len(items); i += 2 {
		points = append(points, geom.Vec{X: items[i].Number(), Y: items[i+1].Number()})
	}
	return points
}

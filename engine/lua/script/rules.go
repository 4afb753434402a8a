package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/lua/vm"
)

// Link is a rule's base or one of its wrappers.
type Link struct {
	Place
	Order float64
	fn    *lua.LFunction
}

// Rule is a named function that mods can replace and wrap.
type Rule struct {
	Name string
	// Bases are its definitions in load order. The last one counts.
	Bases []Link
	// Wrappers are innermost first.
	Wrappers []Link
	chain    *lua.LFunction
	inners   map[builtin]*lua.LFunction
}

func (r *Rule) links() []Link { return slices.Concat(r.Bases, r.Wrappers) }

// Rules holds every rule, and builds the chain of wrappers round each.
type Rules struct {
	*runner

	lib      vfs.Set
	byName   map[string]*Rule
	entries  *lua.LTable // what rules.name gives
	view     *lua.LTable
	newWraps []*Rule
	// names lets a snapshot hold a rule, or a wrapper's `inner`, and get the chain of the program that restores it.
	names map[*lua.LFunction]builtin
	// calls says what each Go function of a chain calls.
	calls map[*lua.LFunction]linkedCall
}

// All returns every rule, by name.
func (rs *Rules) All() (rules []*Rule) {
	for _, name := range sortedKeys(rs.byName) {
		rules = append(rules, rs.byName[name])
	}
	return rules
}

// Table returns the global `rules`.
func (rs *Rules) Table() *lua.LTable { return rs.view }

func newRules(run *runner, lib vfs.Set) *Rules {
	rs := &Rules{runner: run, lib: lib, byName: map[string]*Rule{}, entries: vm.Plain(run.strictView("rules", "rule"))}
	rs.names, rs.calls = map[*lua.LFunction]builtin{}, map[*lua.LFunction]linkedCall{}
	s := rs.newSite("rules", nil)
	rs.view = rs.vm.View("rules", rs.entries, rs.entries, rs.vm.L.NewFunction(func(L *lua.LState) int {
		c := Call{L, s}
		c.Require(TopLevel)
		name := Arg{Call: c, Value: L.Get(2), name: "a rule's name"}.String()
		rs.define(c, name, Arg{Call: c, Value: L.Get(3), name: name}.Func())
		return 0
	}))
	return rs
}

func (rs *Rules) named(name string) *Rule {
	if rs.byName[name] == nil {
		rs.byName[name] = &Rule{Name: name}
	}
	return rs.byName[name]
}

func (rs *Rules) define(c Call, name string, fn *lua.LFunction) {
	r, place := rs.named(name), c.Place()
	if place.Owner.audience == Bots {
		c.Fail("a bot cannot define rules")
	}
	if !fn.IsG && fn.Proto.SourceName == place.File {
		place.Line = fn.Proto.LineDefined
	}
	for _, earlier := range r.Bases {
		if earlier.Owner == place.Owner && !rs.inLib(earlier.File) && !rs.inLib(place.File) {
			c.Fail("the rule %q is already defined at %s", name, earlier.Place)
		}
	}
	if rs.inLib(place.File) {
		r.Bases = slices.Insert(r.Bases, 0, Link{Place: place, fn: fn}) // lib's rule is only a default, even if it loads later
	} else {
		r.Bases = append(r.Bases, Link{Place: place, fn: fn})
	}
	r.chain = nil
	// Top levels get a function that finds the chain at each call, so a copy kept in a local still runs later wrappers.
	entry := rs.vm.L.NewFunction(func(L *lua.LState) int {
		if r.chain == nil {
			rs.link(r)
		}
		L.Insert(r.chain, 1)
		L.Call(L.GetTop()-1, lua.MultRet)
		return L.GetTop()
	})
	rs.entries.RawSetString(name, entry)
	rs.names[entry] = builtin{Kind: ruleBuiltin, Name: name}
}

func (rs *Rules) inLib(shown string) bool {
	return slices.ContainsFunc(rs.lib.Names(), func(name string) bool { return rs.lib.Get(name).Shown == shown })
}

// Wrap adds a wrapper. The rule must exist by the end of its owner's top level.
func (rs *Rules) Wrap(place Place, name string, fn *lua.LFunction, order float64) {
	r := rs.named(name)
	at := len(r.Wrappers)
	for at > 0 && r.Wrappers[at-1].Order > order {
		at--
	}
	r.Wrappers, r.chain = slices.Insert(r.Wrappers, at, Link{place, order, fn}), nil
	rs.newWraps = append(rs.newWraps, r)
}

func (rs *Rules) checkWraps() *fault.Error {
	for _, r := range rs.newWraps {
		if len(r.Bases) == 0 {
			return r.Wrappers[0].fault("wrap: %s", fault.Unknown("rule", r.Name, keyNames(rs.entries)))
		}
	}
	rs.newWraps = nil
	return nil
}

// linkAll builds each chain. A rule that no mod touches is then called with no Go in between.
func (rs *Rules) linkAll() {
	for _, name := range sortedKeys(rs.byName) {
		rs.entries.RawSetString(name, rs.link(rs.byName[name]))
	}
}

func (rs *Rules) link(r *Rule) *lua.LFunction {
	base := r.Bases[len(r.Bases)-1]
	r.chain = base.fn
	if base.Owner.isMod || len(r.Wrappers) > 0 || rs.observer != nil {
		r.chain = rs.linkCall("rule", r.Name, base, nil)
	}
	r.inners = map[builtin]*lua.LFunction{}
	counts := map[*Owner]int{}
	for _, wrapper := range r.Wrappers {
		counts[wrapper.Owner]++
		inner := builtin{Owner: wrapper.Owner.key(), Kind: innerBuiltin, Name: r.Name, Number: counts[wrapper.Owner]}
		rs.names[r.chain], r.inners[inner] = inner, r.chain
		r.chain = rs.linkCall("wrapper", r.Name, wrapper, r.chain)
	}
	rs.names[r.chain] = builtin{Kind: ruleBuiltin, Name: r.Name}
	return r.chain
}

// function is the reverse of names. It may return nil.
func (rs *Rules) function(name builtin) lua.LValue {
	if name.Kind == ruleBuiltin {
		return rs.entries.RawGetString(name.Name)
	}
	if r := rs.byName[name.Name]; r != nil && r.inners[name] != nil {
		return r.inners[name]
	}
	return nil
}

type linkedCall struct {
	fn, inner *lua.LFunction
	rule      string
}

// outermost returns the script's function that a rule or an `inner` calls first, and the arguments that go before the caller's.
// Any other function is returned as it is.
func (rs *Rules) outermost(fn *lua.LFunction) (*lua.LFunction, []lua.LValue) {
	if name, isRule := rs.names[fn]; isRule && fn.IsG && name.Kind == ruleBuiltin {
		fn = rs.byName[name.Name].chain
	}
	switch call, isLink := rs.calls[fn]; {
	case !isLink:
		return fn, nil
	case call.inner == nil:
		return call.fn, nil
	default:
		return call.fn, []lua.LValue{call.inner}
	}
}

// linkCall returns a function that runs one link as its owner. After an error that owner stays the running one, so that it is blamed.
func (rs *Rules) linkCall(kind, name string, link Link, inner *lua.LFunction) *lua.LFunction {
	call := rs.vm.L.NewFunction(func(L *lua.LState) int {
		var leave func([]lua.LValue)
		if rs.observer != nil {
			leave = rs.observer.Enter(kind, name, link.Place, vm.Arguments(L, 1))
		}
		outer, count := rs.running, L.GetTop()
		rs.running = cmp.Or(link.Owner, outer)
		L.Push(link.fn)
		if inner != nil {
			L.Push(inner)
		}
		for i := 1; i <= count; i++ {
			L.Push(L.Get(i))
		}
		rs.vm.Charge(L, callWork)
		L.Call(L.GetTop()-count-1, lua.MultRet)
		rs.running = outer
		if leave != nil {
			leave(vm.Arguments(L, count+1))
		}
		return L.GetTop() - count
	})
	rs.calls[call] = linkedCall{link.fn, inner, name}
	return call
}

// Params returns the names of the function's parameters.
func (l Link) Params() (names []string) {
	if l.fn.IsG {
		return []string{"..."}
	}
	for _, local := range l.fn.Proto.DbgLocals[:l.fn.Proto.NumParameters] {
		names = append(names, local.Name)
	}
	if l.fn.Proto.IsVarArg != 0 {
		names = append(names, "...")
	}
	return names
}

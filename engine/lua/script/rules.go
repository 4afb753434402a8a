package script

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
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
}

func (r *Rule) links() []Link { return slices.Concat(r.Bases, r.Wrappers) }

type ruleBook struct {
	rules     map[string]*Rule
	entries   *lua.LTable // what rules.name gives
	rulesView *lua.LTable
	newWraps  []*Rule
}

// Rules returns every rule, by name.
func (rt *Runtime) Rules() (rules []*Rule) {
	for _, name := range sortedKeys(rt.rules) {
		rules = append(rules, rt.rules[name])
	}
	return rules
}

// RulesTable returns the global `rules`.
func (rt *Runtime) RulesTable() *lua.LTable { return rt.rulesView }

func (rt *Runtime) openRules() {
	rt.rules, rt.entries = map[string]*Rule{}, vm.Plain(rt.strictView("rules", "rule"))
	s := rt.newSite("rules", nil)
	rt.rulesView = rt.vm.View("rules", rt.entries, rt.entries, rt.vm.L.NewFunction(func(L *lua.LState) int {
		c := Call{L, s}
		c.Require(TopLevel)
		name := Arg{Call: c, Value: L.Get(2), name: "a rule's name"}.String()
		rt.defineRule(c, name, Arg{Call: c, Value: L.Get(3), name: name}.Func())
		return 0
	}))
}

func (rt *Runtime) rule(name string) *Rule {
	if rt.rules[name] == nil {
		rt.rules[name] = &Rule{Name: name}
	}
	return rt.rules[name]
}

func (rt *Runtime) defineRule(c Call, name string, fn *lua.LFunction) {
	r, place := rt.rule(name), c.Place()
	if place.Owner == rt.bot {
		c.Fail("a bot cannot define rules")
	}
	if !fn.IsG && fn.Proto.SourceName == place.File {
		place.Line = fn.Proto.LineDefined
	}
	for _, earlier := range r.Bases {
		if earlier.Owner == place.Owner && !rt.inLib(earlier.File) && !rt.inLib(place.File) {
			c.Fail("the rule %q is already defined at %s", name, earlier.Place)
		}
	}
	if rt.inLib(place.File) {
		r.Bases = slices.Insert(r.Bases, 0, Link{Place: place, fn: fn}) // a default, whenever it is required
	} else {
		r.Bases = append(r.Bases, Link{Place: place, fn: fn})
	}
	r.chain = nil
	// Top levels get a function that finds the chain at each call, so a copy kept in a local still runs later wrappers.
	rt.entries.RawSetString(name, rt.vm.L.NewFunction(func(L *lua.LState) int {
		if r.chain == nil {
			rt.link(r)
		}
		L.Insert(r.chain, 1)
		L.Call(L.GetTop()-1, lua.MultRet)
		return L.GetTop()
	}))
}

func (rt *Runtime) inLib(shown string) bool {
	return slices.ContainsFunc(rt.Lib.Names(), func(name string) bool { return rt.Lib.Get(name).Shown == shown })
}

// Wrap adds a wrapper. The rule must exist by the end of its owner's top level.
func (rt *Runtime) Wrap(place Place, name string, fn *lua.LFunction, order float64) {
	r := rt.rule(name)
	at := len(r.Wrappers)
	for at > 0 && r.Wrappers[at-1].Order > order {
		at--
	}
	r.Wrappers, r.chain = slices.Insert(r.Wrappers, at, Link{place, order, fn}), nil
	rt.newWraps = append(rt.newWraps, r)
}

func (rt *Runtime) checkWraps() *fault.Error {
	for _, r := range rt.newWraps {
		if len(r.Bases) == 0 {
			return r.Wrappers[0].fault("wrap: %s", fault.Unknown("rule", r.Name, keyNames(rt.entries)))
		}
	}
	rt.newWraps = nil
	return nil
}

// linkRules builds each chain. A rule that no mod touches is then called with no Go in between.
func (rt *Runtime) linkRules() {
	for _, name := range sortedKeys(rt.rules) {
		rt.entries.RawSetString(name, rt.link(rt.rules[name]))
	}
}

func (rt *Runtime) link(r *Rule) *lua.LFunction {
	base := r.Bases[len(r.Bases)-1]
	if r.chain = base.fn; base.Owner.isMod || len(r.Wrappers) > 0 || rt.observer != nil {
		r.chain = rt.linkCall("rule", r.Name, base, nil)
	}
	for _, wrapper := range r.Wrappers {
		r.chain = rt.linkCall("wrapper", r.Name, wrapper, r.chain)
	}
	return r.chain
}

// linkCall returns a function that runs one link as its owner. After an error the owner is left as it is, for blame.
func (rt *Runtime) linkCall(kind, name string, link Link, inner *lua.LFunction) *lua.LFunction {
	return rt.vm.L.NewFunction(func(L *lua.LState) int {
		var leave func([]lua.LValue)
		if rt.observer != nil {
			leave = rt.observer.Enter(kind, name, link.Place, vm.Arguments(L, 1))
		}
		outer, count := rt.running, L.GetTop()
		rt.running = cmp.Or(link.Owner, outer)
		L.Push(link.fn)
		if inner != nil {
			L.Push(inner)
		}
		for i := 1; i <= count; i++ {
			L.Push(L.Get(i))
		}
		rt.vm.Charge(L, callWork)
		L.Call(L.GetTop()-count-1, lua.MultRet)
		if rt.running = outer; leave != nil {
			leave(vm.Arguments(L, count+1))
		}
		return L.GetTop() - count
	})
}

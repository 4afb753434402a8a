package columns

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

const (
	deepestCall = 8
	// mostCalls bounds the calls of Lua functions in one batch.
	mostCalls = 256
)

// frame is one call of a Lua function, in all the lanes that make it.
type frame struct {
	function *lua.LFunction
	locals   []localValue
	returns  []returned
	depth    int
	// countMatters says that the caller can tell a result of nil from no result.
	countMatters bool
}

type returned struct {
	values []value
	lanes  lanes
}

// list is some expressions. If the last is a call, all its results count.
type list struct {
	fixed []expression
	open  *call
}

func (l *list) evaluate(b *batch, lanes lanes, countMatters bool) []value {
	values := b.newList()
	for _, e := range l.fixed {
		*values = append(*values, e.value(b, lanes))
	}
	if l.open != nil {
		*values = append(*values, l.open.results(b, lanes, countMatters)...)
	}
	return *values
}

func (b *batch) newList() *[]value {
	values := b.lists.take()
	*values = (*values)[:0]
	return values
}

type call struct {
	*site
	callee    expression
	arguments list
}

func (e *call) value(b *batch, lanes lanes) value { return nth(e.results(b, lanes, false), 0) }

func (e *call) results(b *batch, lanes lanes, countMatters bool) []value {
	// A callee that cannot be read is best reported as a call too.
	b.calling = e.site
	fn, _ := e.callee.value(b, lanes).same.(*lua.LFunction)
	b.calling = nil
	if fn != nil && !fn.IsG {
		return e.callLua(b, Link{Target: fn}, lanes, countMatters)
	}
	k, isMath := mathKernels[cmp.Or(b.running.StandardName(fn), b.home.StandardName(fn))]
	if !isMath {
		if link := b.host.Link(fn); link.Target != nil {
			return e.callLua(b, link, lanes, countMatters)
		}
		b.stopAll(lanes, stop{e.site, callsOther})
		return nil
	}
	arguments := e.arguments.evaluate(b, lanes, k.folds)
	result := nth(arguments, 0)
	switch {
	case k.folds && len(arguments) > 1:
		for _, next := range arguments[1:] {
			result = b.calculate(e.site, k.kernel, result, next, lanes)
		}
	default:
		result = b.calculate(e.site, k.kernel, result, nth(arguments, k.arguments-1), lanes)
	}
	results := b.newList()
	*results = append(*results, result)
	return *results
}

// Link is a call of a Lua function by way of Go, as each base and wrapper of a wrapped rule has.
type Link struct {
	Target *lua.LFunction
	// Inner, if not nil, goes before the caller's arguments.
	Inner *lua.LFunction
	Work  int
}

func (e *call) callLua(b *batch, link Link, lanes lanes, countMatters bool) []value {
	caller := b.frame
	if caller.depth == deepestCall || b.frames.used > mostCalls || b.columns.used+b.laneLists.used > mostColumns {
		b.stopAll(lanes, stop{e.site, "calls too many functions"})
		return nil
	}
	arguments := e.arguments.evaluate(b, lanes, false)
	if link.Inner != nil {
		longer := b.newList()
		*longer = append(append(*longer, value{same: link.Inner}), arguments...)
		arguments = *longer
	}
	if link.Work > 0 {
		meter(link.Work).run(b, lanes)
	}
	callee := b.frames.take()
	callee.depth, callee.countMatters = caller.depth+1, countMatters
	b.enter(callee, link.Target, arguments, lanes)
	b.frame = caller
	return b.mergeReturns(callee, e.site)
}

// enter runs a Lua function in a frame.
func (b *batch) enter(f *frame, fn *lua.LFunction, arguments []value, lanes lanes) {
	code := b.codeOf(vm.FunctionOf(fn))
	f.function, f.returns = fn, f.returns[:0]
	f.locals = slices.Grow(f.locals[:0], code.locals)[:code.locals]
	for i := range code.parameters {
		f.locals[i] = localValue{nth(arguments, i), len(lanes)}
	}
	b.frame = f
	if lanes = b.run(code.body, lanes); len(lanes) > 0 {
		f.returns = append(f.returns, returned{nil, lanes})
	}
}

func (b *batch) mergeReturns(f *frame, place *site) []value {
	if len(f.returns) == 1 {
		return f.returns[0].values
	}
	count := 0
	for _, r := range f.returns {
		count = max(count, len(r.values))
	}
	results := b.newList()
	for i := range count {
		result := b.newValue()
		for _, r := range f.returns {
			b.put(&result, nth(r.values, i), r.lanes)
			if f.countMatters && i == len(r.values) {
				b.stopAll(r.lanes, stop{place, "gets fewer results from %s for some entities than for others"})
			}
		}
		*results = append(*results, result)
	}
	return *results
}

// Package bindings declares everything that Lua can call, one file to a module.
// Each function checks its arguments, calls the engine and returns the results.
package bindings

import (
	"sync"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/lua/script"
)

// modules is filled as the package loads, and never changes afterwards.
var modules []script.Module

func register(m script.Module) { modules = append(modules, m) }

// API returns every binding.
var API = sync.OnceValue(func() *script.API { return script.NewAPI(modules) })

// point reads two arguments as x and y.
func point(c script.Call, first int) geom.Vec {
	return geom.Vec{X: c.Arg(first).Number(), Y: c.Arg(first + 1).Number()}
}

// rect reads four arguments as x, y, w and h.
func rect(c script.Call, first int) geom.Rect {
	at := point(c, first)
	return geom.Rect{X: at.X, Y: at.Y, W: size(c.Arg(first + 2)), H: size(c.Arg(first + 3))}
}

// optionalRect reads a list of x, y, w and h, or nil.
func optionalRect(a script.Arg) *geom.Rect {
	if a.Nil() {
		return nil
	}
	items := a.List()
	if len(items) != 4 {
		a.Want("{ x, y, w, h }")
	}
	return &geom.Rect{X: items[0].Number(), Y: items[1].Number(), W: size(items[2]), H: size(items[3])}
}

func isFalse(a script.Arg) bool { return a.Value == lua.LFalse }

// size reads a number that cannot be negative.
func size(a script.Arg) float64 { return a.Between(0, script.Largest) }

// pair reads two keys of a record, with 0 for each that is absent.
func pair(r script.Record, x, y string) geom.Vec {
	return geom.Vec{X: r.Get(x).Or(0).Number(), Y: r.Get(y).Or(0).Number()}
}

// orNil turns a zero value into nil.
func orNil[T comparable](v T) any {
	if v == *new(T) {
		return nil
	}
	return v
}

// optional reads a string, with "" for nil.
func optional(a script.Arg) string { return a.Or("").String() }

// flat returns points as x, y, x, y...
func flat(points []geom.Vec) (numbers []float64) {
	for _, p := range points {
		numbers = append(numbers, p.X, p.Y)
	}
	return numbers
}

// oneOrMany reads either one value or a list of values.
func oneOrMany(a script.Arg) []script.Arg {
	if a.IsTable() {
		return a.List()
	}
	return []script.Arg{a}
}

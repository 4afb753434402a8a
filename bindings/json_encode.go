package bindings

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/lua/script"
	"perigee/engine/lua/vm"
)

// jsonWriter writes as it walks, so that tables which share their parts meet the limits before they fill the memory.
type jsonWriter struct {
	script.Call
	out     bytes.Buffer
	scalars *json.Encoder
	indent  int
	path    []lua.LValue  // the keys that lead to the value being written
	open    []*lua.LTable // the tables along that path
}

func encodeJSON(c script.Call) int {
	w := &jsonWriter{Call: c, indent: c.Arg(2).Record(jsonOptions).Get("indent").Or(0).Int(0, 8)}
	w.scalars = json.NewEncoder(&w.out)
	w.scalars.SetEscapeHTML(false)
	w.value(c.Arg(1).Value)
	c.FitString(w.out.Len())
	return c.Return(w.out.String())
}

func (w *jsonWriter) refuse(problem string) {
	path := "value"
	for _, key := range w.path {
		path += script.KeyPath(key)
	}
	w.Fail("%s %s", fault.Shorten(path, 200), problem)
}

func (w *jsonWriter) scalar(v any) {
	w.Check(w.scalars.Encode(v))
	w.out.Truncate(w.out.Len() - 1) // the encoder ends each value with a new line
}

func (w *jsonWriter) value(v lua.LValue) {
	w.Charge(jsonValueWork + len(w.open))
	w.FitString(w.out.Len())
	switch v := v.(type) {
	case *lua.LNilType:
		w.out.WriteString("null")
	case lua.LBool:
		w.out.WriteString(v.String())
	case lua.LNumber:
		if !geom.Finite(float64(v)) {
			w.refuse("is " + script.Describe(v) + ", which JSON cannot hold")
		}
		w.scalar(float64(v))
	case lua.LString:
		w.Charge(len(v) / 4)
		if !utf8.ValidString(string(v)) {
			w.refuse("is not UTF-8 text")
		}
		w.scalar(string(v))
	case *lua.LTable:
		w.table(vm.Plain(v))
	default:
		w.refuse("is " + script.Describe(v) + ", which JSON cannot hold")
	}
}

func (w *jsonWriter) table(t *lua.LTable) {
	if slices.Contains(w.open, t) {
		w.refuse("leads back to a table that contains it")
	}
	if len(w.open) == deepestJSON {
		w.refuse("is too far down: " + tooDeep)
	}
	keys := vm.Keys(t)
	isObject := len(keys) > 0 && keys[0].Type() == lua.LTString
	brackets := "{}"
	if !isObject {
		brackets, keys = "[]", w.positions(keys)
	}
	w.out.WriteByte(brackets[0])
	w.open = append(w.open, t)
	for i, key := range keys {
		if i > 0 {
			w.out.WriteByte(',')
		}
		w.newLine()
		if isObject {
			w.name(key)
		}
		w.path = append(w.path, key)
		w.value(t.RawGet(key))
		w.path = w.path[:len(w.path)-1]
	}
	w.open = w.open[:len(w.open)-1]
	if len(keys) > 0 {
		w.newLine()
	}
	w.out.WriteByte(brackets[1])
}

// positions returns 1 to n for a list. A list may have some gaps, which become null.
func (w *jsonWriter) positions(keys []lua.LValue) (all []lua.LValue) {
	const spareGaps = 100
	last := 0.0
	for _, key := range keys {
		n, isNumber := key.(lua.LNumber)
		if !isNumber || n < 1 || float64(n) != math.Trunc(float64(n)) || float64(n) > float64(2*len(keys)+spareGaps) {
			w.refuseKey(key)
		}
		last = max(last, float64(n))
	}
	for i := range portable.Int(last) {
		all = append(all, lua.LNumber(i+1))
	}
	return all
}

func (w *jsonWriter) refuseKey(key lua.LValue) {
	w.refuse("has the key " + script.Describe(key) + "; a table must be a list, or have only string keys")
}

func (w *jsonWriter) name(key lua.LValue) {
	if key.Type() != lua.LTString {
		w.refuseKey(key)
	}
	w.value(key)
	w.out.WriteByte(':')
	if w.indent > 0 {
		w.out.WriteByte(' ')
	}
}

func (w *jsonWriter) newLine() {
	if w.indent > 0 {
		w.out.WriteString("\n" + strings.Repeat(" ", w.indent*len(w.open)))
	}
}

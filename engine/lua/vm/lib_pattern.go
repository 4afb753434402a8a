package vm

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) newMatcher(L *lua.LState) *matcher {
	return &matcher{vm: vm, L: L, subject: checkString(L, 1), pattern: checkString(L, 2)}
}

// cutAnchor removes a leading "^", and reports whether there was one.
func (m *matcher) cutAnchor() (found bool) {
	m.pattern, found = strings.CutPrefix(m.pattern, "^")
	return found
}

// capture returns capture i. With no captures, the first is the whole match.
func (m *matcher) capture(i int, whole span) lua.LValue {
	switch {
	case i == 0 && len(m.captures) == 0:
		return partOf(m.subject, m.subject[whole.start:whole.end])
	case i < len(m.captures) && m.captures[i].end == positionCapture:
		return lua.LNumber(m.captures[i].start + 1)
	case i < len(m.captures) && m.captures[i].end == openCapture:
		Raise(m.L, "unfinished capture")
	}
	return partOf(m.subject, m.captureText(i))
}

func (m *matcher) values(whole span, atLeast int) []lua.LValue {
	values := make([]lua.LValue, max(atLeast, len(m.captures)))
	for i := range values {
		values[i] = m.capture(i, whole)
	}
	return values
}

// find serves string.find, which also returns the place, and string.match.
func (vm *VM) find(L *lua.LState, withPlace bool) int {
	m := vm.newMatcher(L)
	start := position(optInt(L, 3, 1), len(m.subject)) - 1
	start = min(max(0, start), len(m.subject))
	if withPlace && (lua.LVAsBool(L.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-")) {
		at := strings.Index(m.subject[start:], m.pattern)
		if at < 0 {
			vm.Charge(L, (len(m.subject)-start)/32)
			return Return(L, lua.LNil)
		}
		vm.Charge(L, (at+len(m.pattern))/32)
		return Return(L, lua.LNumber(start+at+1), lua.LNumber(start+at+len(m.pattern)))
	}
	anchored := m.cutAnchor()
	for ; start <= len(m.subject); start++ {
		end := m.matchAt(start)
		switch {
		case end != noMatch && withPlace:
			return Return(L, lua.LNumber(start+1), lua.LNumber(end)) + Return(L, m.values(span{start, end}, 0)...)
		case end != noMatch:
			return Return(L, m.values(span{start, end}, 1)...)
		case anchored:
			return Return(L, lua.LNil)
		}
	}
	return Return(L, lua.LNil)
}

func (vm *VM) gmatch(L *lua.LState) int {
	return Return(L, NewIterator(&matches{matcher: *vm.newMatcher(L)}))
}

// matches is the iterator of gmatch.
type matches struct {
	matcher
	start int
}

func (m *matches) Next(L *lua.LState) int {
	m.L, m.depth = L, 0
	for ; m.start <= len(m.subject); m.start++ {
		if end := m.matchAt(m.start); end != noMatch {
			whole := span{m.start, end}
			m.start = max(end, m.start+1)
			return Return(L, m.values(whole, 1)...)
		}
	}
	return 0
}

func (m *matches) Parts() (string, []lua.LValue) {
	return "gmatch", []lua.LValue{lua.LString(m.subject), lua.LString(m.pattern), lua.LNumber(m.start)}
}

func restoreMatches(vm *VM, parts []lua.LValue) Iterator {
	if len(parts) != 3 {
		return nil
	}
	m := &matches{matcher: matcher{vm: vm, subject: lua.LVAsString(parts[0]), pattern: lua.LVAsString(parts[1])}}
	m.start, _ = indexPart(parts[2], len(m.subject)+1)
	return m
}

func (vm *VM) gsub(L *lua.LState) int {
	m, replacement := vm.newMatcher(L), L.Get(3)
	if kind := replacement.Type(); kind != lua.LTString && kind != lua.LTNumber && kind != lua.LTTable && kind != lua.LTFunction {
		badArgument(L, 3, "string/function/table expected")
	}
	var out strings.Builder
	most := optInt(L, 4, len(m.subject)+1)
	anchored := m.cutAnchor()
	count, at := 0, 0
	for count < most {
		end := m.matchAt(at)
		if end != noMatch {
			count++
			m.replace(&out, span{at, end}, replacement)
		}
		if end > at {
			at = end
		} else if at < len(m.subject) {
			out.WriteByte(m.subject[at])
			at++
		} else {
			break
		}
		if anchored {
			break
		}
	}
	vm.fitString(L, out.Len()+len(m.subject)-at)
	return Return(L, lua.LString(out.String()+m.subject[at:]), lua.LNumber(count))
}

func (m *matcher) replace(out *strings.Builder, whole span, replacement lua.LValue) {
	write := func(text string) {
		m.vm.checkLength(m.L, out.Len()+len(text))
		m.vm.Charge(m.L, 1)
		out.WriteString(text)
	}
	matched := m.subject[whole.start:whole.end]
	if template, ok := ToText(replacement); ok {
		for {
			literal, rest, escaped := strings.Cut(template, "%")
			write(literal)
			if !escaped || rest == "" {
				return
			}
			template = rest[1:]
			switch {
			case rest[0] == '0':
				write(matched)
			case isDigit(rest[0]):
				text, _ := ToText(m.capture(int(rest[0]-'1'), whole))
				write(text)
			default:
				write(rest[:1])
			}
		}
	}
	var result lua.LValue
	if replacement.Type() == lua.LTTable {
		result = m.L.GetTable(replacement, m.capture(0, whole))
	} else {
		result = invoke(m.L, replacement, m.values(whole, 1)...)
	}
	if text, ok := ToText(result); ok {
		matched = text
	} else if lua.LVAsBool(result) {
		Raise(m.L, "invalid replacement value (a %s)", result.Type())
	}
	write(matched)
}

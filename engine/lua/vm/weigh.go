package vm

import (
	"strings"
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Rough sizes in bytes, which are enough to tell who holds the most.
const (
	valueBytes    = 48
	tableBytes    = 1000
	functionBytes = 100
	// codeBytes is what one byte of source takes once it is compiled.
	codeBytes = 20
	// sharedString is the length from which a string is counted once, however often it is used.
	sharedString = 256
)

// Scale estimates how much memory each of several holders keeps alive. A value counts for the first holder that reaches it.
type Scale[Holder comparable] struct {
	Bytes map[Holder]int

	vm *VM
	// holderOf says whose a function is. What the function has captured counts for that holder, whoever keeps the function.
	holderOf func(fn *lua.LFunction) (Holder, bool)
	seen     map[any]bool
	pending  []heldValue[Holder]
}

type heldValue[Holder comparable] struct {
	holder Holder
	value  lua.LValue
}

// NewScale returns a Scale with nothing on it.
func NewScale[Holder comparable](vm *VM, holderOf func(*lua.LFunction) (Holder, bool)) *Scale[Holder] {
	return &Scale[Holder]{Bytes: map[Holder]int{}, vm: vm, holderOf: holderOf, seen: map[any]bool{}}
}

// Add counts some values, and all that they reach.
func (s *Scale[Holder]) Add(holder Holder, values ...lua.LValue) {
	for _, v := range values {
		s.reach(holder, v)
	}
	for len(s.pending) > 0 {
		next := s.pending[len(s.pending)-1]
		s.pending = s.pending[:len(s.pending)-1]
		s.open(next.holder, next.value)
	}
}

func (s *Scale[Holder]) isNew(key any) bool {
	seen := s.seen[key]
	s.seen[key] = true
	return !seen
}

func (s *Scale[Holder]) reach(holder Holder, v lua.LValue) {
	s.Bytes[holder] += valueBytes
	switch v := v.(type) {
	case lua.LString:
		if len(v) < sharedString || s.isNew(unsafe.StringData(string(v))) {
			s.Bytes[holder] += len(v)
		}
	case *lua.LTable, *lua.LFunction, *lua.LUserData, *lua.LState:
		if s.isNew(v) {
			s.pending = append(s.pending, heldValue[Holder]{holder, v})
		}
	}
}

func (s *Scale[Holder]) open(holder Holder, v lua.LValue) {
	var parts []lua.LValue
	switch v := v.(type) {
	case *lua.LTable:
		if viewOf(v) != nil {
			return
		}
		s.Bytes[holder] += tableBytes + 16*v.Len() // the gaps in a list take room too
		v.ForEach(func(key, item lua.LValue) {
			s.reach(holder, key)
			s.reach(holder, item)
		})
		parts = append(parts, v.Metatable)
	case *lua.LFunction:
		s.openFunction(holder, v)
	case *lua.LUserData:
		if _, isProxy := v.Value.(proxy); isProxy {
			parts = append(parts, v.Metatable)
		} else if iterator, has := v.Value.(interface{ Parts() (string, []lua.LValue) }); has {
			_, parts = iterator.Parts()
		} else if bulky, has := v.Value.(interface{ Bytes() int }); has {
			s.Bytes[holder] += bulky.Bytes()
		}
	case *lua.LState:
		if co := s.vm.coroutines[v]; co != nil {
			parts = append(s.vm.stackValues(co.yielder), co.body)
		}
	}
	for _, part := range parts {
		s.reach(holder, part)
	}
}

func (s *Scale[Holder]) openFunction(holder Holder, fn *lua.LFunction) {
	if own, known := s.holderOf(fn); known {
		holder = own
	}
	s.Bytes[holder] += functionBytes
	for _, upvalue := range fn.Upvalues {
		if upvalue != nil {
			s.reach(holder, upvalue.Value())
		}
	}
	if chunk := ChunkOf(fn); chunk != nil {
		s.reach(holder, fn.Env)
		if s.isNew(chunk) {
			s.Bytes[holder] += tableBytes + codeBytes*len(chunk.Source)
		}
	}
}

// stackValues returns the locals of the functions on a thread, and on the threads that wait for it in a pcall.
func (vm *VM) stackValues(L *lua.LState) (values []lua.LValue) {
	for ; L != nil; L = vm.callers[L] {
		for _, frame := range Stack(L, framesSearched) {
			values = append(values, frame.Function)
			for n := 1; ; n++ {
				name, v := L.GetLocal(frame.debug, n)
				if name == "" {
					break
				}
				values = append(values, v)
			}
		}
	}
	return values
}

// TakeFailedStack returns the locals of the call that ran out of memory, and forgets them.
func (vm *VM) TakeFailedStack() []lua.LValue {
	values := vm.failedStack
	vm.failedStack = nil
	return values
}

func isCopied(whole, part string) bool { return len(whole) >= sharedString && len(part) < len(whole)/2 }

// partOf copies a short part of a long string. Go would keep the whole string in memory for the sake of the part.
func partOf(whole, part string) lua.LString {
	if isCopied(whole, part) {
		return lua.LString(strings.Clone(part))
	}
	return lua.LString(part)
}

package vm

import (
	"math"
	"unsafe"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// shortcuts is how compiled code reaches Go without the cost of a call. To compare two values, gopher-lua asks each for its Type.
// This value's Type looks at the next instruction. If it can do that one more quickly, it does, and steps over it.
// Otherwise gopher-lua runs the instruction as usual, so each error and metamethod is still gopher-lua's.
type shortcuts VM

func (s *shortcuts) String() string { return "shortcuts" }

func (s *shortcuts) Type() lua.LValueType {
	const unlikeTheOtherConstant = lua.LTChannel
	vm := (*VM)(s)
	if !vm.active.runsLua() {
		vm = vm.partner
		if vm == nil || !vm.active.runsLua() {
			return unlikeTheOtherConstant
		}
	}
	frame, registers := vm.active.frame, vm.active.registers
	code, constants := frame.function.Proto.Code, frame.function.Proto.Constants
	operand := func(index int) lua.LValue {
		if index >= constantBit {
			return constants[index-constantBit]
		}
		return registers.values[frame.base+index]
	}
	for {
		instruction := code[frame.pc]
		a, b, c := frame.base+operandA(instruction), operandB(instruction), operandC(instruction)
		done := true
		switch op := opcode(instruction); op {
		case lua.OP_NOP:
			vm.left -= int64(instruction & operandMask)
			if vm.needsCheck() && !vm.check() {
				Raise((*lua.LState)(unsafe.Pointer(vm.active)), "%v", vm.broken)
			}
		case lua.OP_GETTABLEKS, lua.OP_SELF:
			object := operand(b)
			v := vm.field(object, operand(c))
			if done = v != nil; done {
				registers.set(a, v)
				if op == lua.OP_SELF {
					registers.set(a+1, object)
				}
			}
		case lua.OP_SETTABLEKS:
			done = vm.setField(registers.values[a], operand(b), operand(c))
		case lua.OP_SETTABLE:
			done = vm.setItem(registers.values[a], operand(b), operand(c))
		case lua.OP_TFORLOOP:
			done = vm.iterate(frame, registers, a, c)
		case lua.OP_LOADBOOL: // only traced code has one here
			vm.tracer.reach(frame)
		default:
			left, leftOK := operand(b).(lua.LNumber)
			right, rightOK := operand(c).(lua.LNumber)
			if done = leftOK && rightOK; done && op == lua.OP_MOD {
				registers.set(a, vm.Box(Modulo(float64(left), float64(right))))
			} else if done {
				registers.set(a, vm.Box(Square(float64(left)))) // rewriter.power leaves no other exponent
			}
		}
		if !done {
			return unlikeTheOtherConstant
		}
		frame.pc++
		if code[frame.pc] != takeShortcut {
			return unlikeTheOtherConstant
		}
		frame.pc++
	}
}

// Objects gives the fields of one kind of userdata more quickly than its metamethods do. It raises no error.
type Objects interface {
	// ReadQuickly returns nil to leave the read to the metamethod.
	ReadQuickly(object *lua.LUserData, name string) lua.LValue
	// WriteQuickly returns false, having changed nothing, to leave the write to the metamethod.
	WriteQuickly(object *lua.LUserData, name string, v lua.LValue) bool
}

// field returns object.key, or nil if that takes a metamethod or is an error.
func (vm *VM) field(object, key lua.LValue) lua.LValue {
	const longestChain = 8
	name, _ := key.(lua.LString)
	for range longestChain {
		t, isTable := object.(*lua.LTable)
		if !isTable {
			if userdata, isUserdata := object.(*lua.LUserData); isUserdata && vm.Objects != nil {
				return vm.Objects.ReadQuickly(userdata, string(name))
			}
			return nil
		}
		if v := fieldsOf(t).strings[string(name)]; v != nil {
			return v
		}
		object = metamethod(t, "__index")
		if object == nil {
			return lua.LNil
		}
	}
	return nil
}

// metamethod returns nil if a table has none for an event.
func metamethod(t *lua.LTable, event string) lua.LValue {
	if meta, has := t.Metatable.(*lua.LTable); has {
		return fieldsOf(meta).strings[event]
	}
	return nil
}

// iterate does one turn of a loop over ipairs or pairs. The loop's registers begin at first, and it has some variables.
func (vm *VM) iterate(frame *frameFields, registers *registerFields, first, variables int) bool {
	loop := registers.values[first:]
	if variables > 2 || len(loop) < 5 {
		return false
	}
	var key, v lua.LValue
	if fn, _ := loop[0].(*lua.LFunction); fn == ipairsStep {
		t, isTable := loop[1].(*lua.LTable)
		last, isNumber := loop[2].(lua.LNumber)
		index := portable.Int(last)
		if !isTable || !isNumber || index < 0 || index >= len(fieldsOf(t).array) {
			return false
		}
		key, v = vm.Box(float64(index+1)), fieldsOf(t).array[index]
	} else if c := cursorOf(fn); c != nil {
		c.seek(loop[2])
		key, v = c.advance()
	} else {
		return false
	}
	registers.top = first + 3 + variables
	frame.pc++ // to the jump back, which is followed here or stepped over
	if isNil(v) {
		loop[3], loop[4] = lua.LNil, lua.LNil
		return true
	}
	loop[2], loop[3], loop[4] = key, key, v
	frame.pc += int(frame.function.Proto.Code[frame.pc]&bxMask) - jumpBias
	return true
}

func isNil(v lua.LValue) bool {
	_, yes := v.(*lua.LNilType)
	return yes
}

// Modulo is the % operator. Like all of gopher-lua's arithmetic, it never gives a negative zero.
func Modulo(a, b float64) float64 {
	const exact = 1 << 53
	var rest float64
	if whole, divisor := portable.Int(a), portable.Int(b); float64(whole) == a && float64(divisor) == b && divisor != 0 && math.Abs(a) < exact && math.Abs(b) < exact {
		rest = float64(whole % divisor)
	} else {
		rest = math.Mod(a, b)
	}
	if b > 0 && rest < 0 || b < 0 && rest > 0 {
		rest += b
	}
	return rest + 0
}

// Square is n ^ 2.
func Square(n float64) float64 {
	if math.Abs(n) > 1e-150 {
		return float64(n * n)
	}
	fraction, exponent := math.Frexp(n) // as Go's math.Pow does it, which rounds a tiny result twice
	return math.Ldexp(fraction*fraction, 2*exponent)
}

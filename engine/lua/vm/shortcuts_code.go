package vm

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// The rest of the layout of an instruction. Operands B and C name a register, or a constant if constantBit is set.
const (
	cShift      = 9
	bcMask      = 1<<cShift - 1
	constantBit = 1 << 8
	jumpBias    = bxMask / 2
)

func operandA(instruction uint32) int { return int(instruction & aMask >> aShift) }
func operandB(instruction uint32) int { return int(instruction & bcMask) }
func operandC(instruction uint32) int { return int(instruction >> cShift & bcMask) }

// takeShortcut compares a function's first two constants, and ignores the answer. See shortcuts.
const takeShortcut = uint32(lua.OP_EQ)<<opShift | (constantBit|1)<<cShift | constantBit

// unbound stands for the shortcuts in compiled code, which belongs to no state yet.
var unbound lua.LValue = &lua.LUserData{}

// addShortcuts puts takeShortcut before each meter and each instruction that has a shortcut.
// A meter becomes an instruction that does nothing, with its work as the operand.
func addShortcuts(p *lua.FunctionProto, meters []*meter) {
	if !slices.ContainsFunc(p.DbgSourcePositions, func(line int) bool { return line >= firstMeter }) {
		return // it is never called; see userOf
	}
	p.Constants[0] = unbound
	dropped := foldKeys(p.Code)
	dropped[0], dropped[1] = true, true // these only reserved the constants
	var code []uint32
	var lines []int
	starts := make([]int, len(p.Code)+1) // where the code for each old instruction begins
	for pc, instruction := range p.Code {
		starts[pc] = len(code)
		line := p.DbgSourcePositions[pc]
		switch {
		case dropped[pc]:
		case line >= firstMeter:
			m := meters[line-firstMeter]
			if m.point != nil {
				m.point.pc = len(code) + 1
			} else {
				instruction = uint32(lua.OP_NOP)<<opShift | uint32(m.work)
			}
			code = append(code, takeShortcut, instruction)
			lines = append(lines, m.line, m.line)
		case hasShortcut(instruction):
			code, lines = append(code, takeShortcut, instruction), append(lines, line, line)
		default:
			code, lines = append(code, instruction), append(lines, line)
		}
	}
	starts[len(p.Code)] = len(code)
	moveJumps(p.Code, code, starts)
	for i, named := range p.DbgCalls {
		p.DbgCalls[i].Pc = starts[named.Pc+1] - 1
	}
	for _, variable := range p.DbgLocals {
		variable.StartPc, variable.EndPc = starts[min(variable.StartPc, len(p.Code))], starts[max(0, min(variable.EndPc, len(p.Code)))]
	}
	p.Code, p.DbgSourcePositions = code, lines
}

func hasShortcut(instruction uint32) bool {
	switch opcode(instruction) {
	case lua.OP_GETTABLEKS, lua.OP_SELF, lua.OP_SETTABLEKS, lua.OP_SETTABLE, lua.OP_MOD, lua.OP_POW, lua.OP_TFORLOOP:
		return true
	}
	return false
}

// foldKeys makes each a.b = c take its key straight from the constants. It returns the loads that are then not needed.
func foldKeys(code []uint32) (dropped []bool) {
	dropped = make([]bool, len(code))
	var lastLoad [constantBit]int // by register
	for pc, instruction := range code {
		key := operandB(instruction)
		if opcode(instruction) == lua.OP_LOADK {
			lastLoad[operandA(instruction)] = pc
		} else if opcode(instruction) == lua.OP_SETTABLEKS && key < constantBit {
			if constant := code[lastLoad[key]] & bxMask; constant < constantBit {
				code[pc] = instruction&^bcMask | constantBit | constant
				dropped[lastLoad[key]] = true
			}
		}
	}
	return dropped
}

// moveJumps makes the jumps of the new code lead where those of the old did.
func moveJumps(old, code []uint32, starts []int) {
	for pc, instruction := range old {
		if op := opcode(instruction); op != lua.OP_JMP && op != lua.OP_FORLOOP && op != lua.OP_FORPREP {
			continue
		}
		distance := starts[pc+1+int(instruction&bxMask)-jumpBias] - starts[pc+1]
		if distance < -jumpBias || distance > jumpBias {
			panic("a loop or a branch is too long; split it into functions")
		}
		code[starts[pc]] = instruction&^bxMask | uint32(distance+jumpBias)
	}
}

// bind returns a copy of compiled code that takes this state's shortcuts. The instructions are shared.
func (vm *VM) bind(chunk *Chunk, shared *lua.FunctionProto) *lua.FunctionProto {
	if own := vm.bound[shared]; own != nil {
		return own
	}
	own := new(*shared)
	if shared.Constants[0] == unbound {
		own.Constants = slices.Clone(shared.Constants)
		own.Constants[0] = (*shortcuts)(vm)
		if vm.tracer != nil {
			vm.tracer.adapt(own, shared)
		}
	}
	own.FunctionPrototypes = make([]*lua.FunctionProto, len(shared.FunctionPrototypes))
	for i, inner := range shared.FunctionPrototypes {
		own.FunctionPrototypes[i] = vm.bind(chunk, inner)
	}
	if chunk.IsFile { // a script can load any number of other chunks
		vm.bound[shared] = own
	}
	return own
}

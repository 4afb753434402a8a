package vm

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// gopher-lua's goto closes every upvalue of its function, so closures stop sharing variables that are still in scope.
// To correct that, each label is followed by a marker that is loaded into the first free register.
// After compiling, each goto is changed to close only from that register on.
const labelMarker = "(label)"

// markLabel also gives a backward jump something to land on.
func markLabel(label ast.Stmt) ast.Stmt {
	marker := local(label, []string{labelMarker}, at(label, &ast.StringExpr{Value: labelMarker}))
	return at(label, &ast.DoBlockStmt{Stmts: []ast.Stmt{marker}})
}

func trailingLabels(statements []ast.Stmt) (count int) {
	for count < len(statements) {
		if _, isLabel := statements[len(statements)-1-count].(*ast.LabelStmt); !isLabel {
			break
		}
		count++
	}
	return count
}

// withLabelsMarked adds the markers to a block.
// A label at the end of a block is outside the scope of its locals, unless an `until` follows.
func withLabelsMarked(statements []ast.Stmt, untilFollows bool) (marked []ast.Stmt) {
	scopeEnd := len(statements) - trailingLabels(statements)
	for i, s := range statements {
		if i == scopeEnd && !untilFollows {
			marked = []ast.Stmt{at(s, &ast.DoBlockStmt{Stmts: marked})}
		}
		marked = append(marked, s)
		if _, isLabel := s.(*ast.LabelStmt); isLabel {
			marked = append(marked, markLabel(s))
		}
	}
	return marked
}

// The layout of an instruction's operands.
const (
	aShift = 18
	aMask  = 0xff << aShift
	bxMask = 1<<aShift - 1
)

func opcode(instruction uint32) int { return int(instruction >> opShift) }

// correctGotos changes each "close, then jump to a label" to close only the variables that the jump leaves.
func correctGotos(proto *lua.FunctionProto) {
	code := proto.Code
	for pc := 0; pc+2 < len(code); pc++ {
		if opcode(code[pc]) != lua.OP_CLOSE {
			continue
		}
		target := pc + 2 // a jump to the next instruction is compiled to a NOP
		if opcode(code[pc+1]) == lua.OP_JMP {
			target += int(code[pc+1]&bxMask) - bxMask/2
		} else if opcode(code[pc+1]) != lua.OP_NOP {
			continue
		}
		if landed := code[target]; opcode(landed) == lua.OP_LOADK && proto.Constants[landed&bxMask] == lua.LString(labelMarker) {
			code[pc] = code[pc]&^aMask | landed&aMask
		}
	}
}

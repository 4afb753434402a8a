package vm

import (
	"strconv"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/portable"
)

// power turns a ^ b into a call of our own function. gopher-lua uses math.Pow, both when it runs and when it folds constants.
// That is not exact, and differs between processors.
func (r *rewriter) power(e *ast.ArithmeticOpExpr) ast.Expr {
	exponent, fixedExponent := literalNumber(e.Rhs)
	if base, fixedBase := literalNumber(e.Lhs); fixedBase && fixedExponent {
		return r.number(at(e, &ast.NumberExpr{Value: strconv.FormatFloat(portable.Pow(base, exponent), 'e', -1, 64)}))
	}
	if fixedExponent && exponent == 2 {
		return e // math.Pow only multiplies for this, and the instruction is quicker than a call
	}
	return call(e, powerName, single(e.Lhs), single(e.Rhs))
}

func literalNumber(e ast.Expr) (float64, bool) {
	if literal, isNumber := e.(*ast.NumberExpr); isNumber {
		return ParseNumber(literal.Value)
	}
	return 0, false
}

// power is the ^ operator. Strings reach portable.Pow through their metatable.
func power(L *lua.LState) int {
	left, right := L.Get(1), L.Get(2)
	base, baseIsNumber := left.(lua.LNumber)
	exponent, exponentIsNumber := right.(lua.LNumber)
	if baseIsNumber && exponentIsNumber {
		return Return(L, lua.LNumber(portable.Pow(float64(base), float64(exponent))))
	}
	for _, operand := range [2]lua.LValue{left, right} {
		if method := L.GetMetaField(operand, "__pow"); method != lua.LNil {
			return Return(L, invoke(L, method, left, right))
		}
	}
	// These are gopher-lua's words for its other operators, which stockErrors improves.
	L.RaiseError("cannot perform pow operation between %s and %s", left.Type(), right.Type())
	return 0
}

package columns

import (
	"cmp"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/portable"
	"perigee/engine/lua/vm"
)

func (c *compiler) expression(source ast.Expr) expression {
	if !c.count(source) {
		return nothing
	}
	switch e := source.(type) {
	case *ast.NilExpr:
		return nothing
	case *ast.TrueExpr:
		return constant{lua.LTrue}
	case *ast.FalseExpr:
		return constant{lua.LFalse}
	case *ast.StringExpr:
		return constant{lua.LString(e.Value)}
	case *ast.NumberExpr:
		n, _ := vm.ParseNumber(e.Value)
		return c.number(e, n)
	case *ast.IdentExpr:
		return c.name(e)
	case *ast.AttrGetExpr:
		return &index{c.site(e, vm.Outline(e)), c.expression(e.Object), c.expression(e.Key)}
	case *ast.ArithmeticOpExpr:
		return c.arithmetic(e)
	case *ast.UnaryMinusOpExpr:
		operand := c.expression(e.Expr)
		if n, isNumber := numberIn(operand); isNumber {
			return c.number(e, -n)
		}
		return &arithmetic{c.site(e, ""), negate, operand, constant{lua.LNumber(0)}}
	case *ast.RelationalOpExpr:
		return c.comparison(e)
	case *ast.UnaryNotOpExpr:
		return &negation{c.expression(e.Expr)}
	case *ast.LogicalOpExpr:
		left := c.expression(e.Lhs)
		c.branches++
		defer func() { c.branches-- }()
		return &logic{e.Operator == "and", left, c.expression(e.Rhs)}
	case *ast.FuncCallExpr:
		return c.call(e)
	case *ast.TableExpr:
		return c.halt(e, "makes a table", "")
	case *ast.FunctionExpr:
		return c.halt(e, makesFunction, "")
	case *ast.UnaryLenOpExpr:
		return c.halt(e, "takes a length with #", "")
	}
	return c.halt(source, usesVarargs, "")
}

func (c *compiler) number(place ast.Expr, n float64) expression {
	if portable.Bits(n) == 1<<63 {
		c.refuse(place, "has a constant that is -0") // gopher-lua keeps only one of 0 and -0 among a function's constants
	}
	return constant{lua.LNumber(n)}
}

func numberIn(e expression) (float64, bool) {
	fixed, _ := e.(constant)
	n, isNumber := fixed.LValue.(lua.LNumber)
	return float64(n), isNumber
}

func (c *compiler) name(e *ast.IdentExpr) expression {
	if slot, isLocal := c.lookUp(e.Value); isLocal {
		return local(slot)
	}
	if e.Value == "arg" && c.function.Proto.IsVarArg != 0 {
		return c.halt(e, usesVarargs, "")
	}
	if at := slices.Index(c.function.Proto.DbgUpvalues, e.Value); at >= 0 {
		return upvalue(at)
	}
	return &global{c.site(e, e.Value), lua.LString(e.Value)}
}

func (c *compiler) arithmetic(e *ast.ArithmeticOpExpr) expression {
	left, right := c.expression(e.Lhs), c.expression(e.Rhs)
	a, leftIsFixed := numberIn(left)
	b, rightIsFixed := numberIn(right)
	if leftIsFixed && rightIsFixed {
		return c.number(e, folded(e.Operator, a, b))
	}
	return &arithmetic{c.site(e, ""), operators[e.Operator], left, right}
}

// folded is the constant that gopher-lua's compiler makes of an operator. Unlike the running operator, it can be -0.
func folded(operator string, a, b float64) float64 {
	switch operator {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return float64(a * b)
	case "/":
		return a / b
	case "^":
		return vm.Square(a)
	}
	if rest := math.Mod(a, b); rest == 0 {
		return rest
	}
	return vm.Modulo(a, b)
}

func (c *compiler) comparison(e *ast.RelationalOpExpr) expression {
	place, left, right := c.site(e, ""), c.expression(e.Lhs), c.expression(e.Rhs)
	switch e.Operator {
	case "==":
		return &equality{place, left, right}
	case "~=":
		return &negation{&equality{place, left, right}}
	case ">", ">=":
		left, right = right, left
	}
	return &order{place, strings.HasSuffix(e.Operator, "="), left, right}
}

func (c *compiler) call(e *ast.FuncCallExpr) expression {
	if e.Func == nil {
		return c.halt(e, callsOther, vm.Outline(e.Receiver)+":"+e.Method)
	}
	name := vm.Outline(e.Func)
	if name == vm.PowerName {
		return &arithmetic{c.site(e, ""), mathKernels["math.pow"].kernel, c.expression(e.Args[0]), c.expression(e.Args[1])}
	}
	if purpose := vm.HelperPurpose(name); purpose != "" {
		return c.halt(e, reason(purpose), "")
	}
	place, callee := c.site(e, name), c.expression(e.Func)
	c.noteCall(place, callee)
	return &call{place, callee, c.list(e.Args)}
}

// noteCall guesses from its name whether a callee is numeric. The guess is only for reports on code that has not run.
func (c *compiler) noteCall(place *site, callee expression) {
	if _, isMath := mathKernels[place.text]; isMath {
		return
	}
	if member, isMember := callee.(*index); isMember {
		callee = member.object
	}
	root, isGlobal := callee.(*global)
	if isGlobal && root.text != "rules" && c.function.Chunk.Declared[root.text] == 0 {
		c.obstacles = append(c.obstacles, stop{place, callsOther})
	} else {
		c.doubts = append(c.doubts, stop{place, callsOther})
	}
}

// firstObstacle returns the first that every entity meets, or else the first of all. There must be one.
func (c *code) firstObstacle() stop {
	return slices.MinFunc(c.obstacles, func(a, b stop) int {
		if a.inBranch == b.inBranch {
			return cmp.Compare(a.line, b.line)
		} else if a.inBranch {
			return 1
		}
		return -1
	})
}

package vm

import "github.com/yuin/gopher-lua/ast"

// GlobalUse is a set of the things that a chunk does with one global.
// The host uses it to tell a test for a global that may be absent from a misspelt name.
type GlobalUse uint8

const (
	// Needed is an index or a call, which fails on nil.
	Needed GlobalUse = 1 << iota
	// Tested is a use that expects nil: `if X`, `X or y`, `X == nil`, `type(X)` or `local X = X`.
	Tested
	// Passed is any other read, such as an argument.
	Passed
	Assigned
)

// markUse records how a parent uses an expression, if that is a global.
func (r *rewriter) markUse(expression ast.Expr, how GlobalUse) {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		r.uses[e] = how
	case *ast.LogicalOpExpr:
		if how == Tested {
			r.markUse(e.Rhs, Tested) // the left side is always a test
		}
	}
}

// markCopy treats `local X = X` and `{ X = X }` as tests, since they only hand the value on under its own name.
func (r *rewriter) markCopy(name string, value ast.Expr) {
	if read, isName := value.(*ast.IdentExpr); isName && read.Value == name {
		r.markUse(read, Tested)
	}
}

// isGlobal reports whether an expression is a global, or a chain of globals such as `a or b`.
func (r *rewriter) isGlobal(expression ast.Expr) bool {
	if chain, isChain := expression.(*ast.LogicalOpExpr); isChain {
		expression = chain.Rhs
	}
	read, isName := expression.(*ast.IdentExpr)
	return isName && r.locals[read.Value] == 0
}

// noteGlobals is called for each expression, before its parts.
func (r *rewriter) noteGlobals(expression ast.Expr) {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		how, marked := r.uses[e]
		delete(r.uses, e)
		if !marked {
			how = Passed
		}
		if r.isGlobal(e) {
			r.chunk.Globals[e.Value] |= how
		}
	case *ast.AttrGetExpr:
		r.markUse(e.Object, Needed)
	case *ast.FuncCallExpr:
		r.markUse(e.Func, Needed)
		r.markUse(e.Receiver, Needed)
		if spell(e.Func) == "type" && len(e.Args) == 1 {
			r.markUse(e.Args[0], Tested)
		}
	case *ast.LogicalOpExpr:
		r.markUse(e.Lhs, Tested)
		if e.Operator == "or" && r.isGlobal(e.Lhs) {
			r.markUse(e.Rhs, Tested) // as in `bit32 or bit`, where both may be absent
		}
	case *ast.UnaryNotOpExpr:
		r.markUse(e.Expr, Tested)
	case *ast.RelationalOpExpr:
		r.markComparison(e)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if key, named := field.Key.(*ast.StringExpr); named {
				r.markCopy(key.Value, field.Value)
			}
		}
	}
}

// markComparison counts a comparison with nil, true or false as a test. In `hp == MAX_HQ`, the name is still a mistake.
func (r *rewriter) markComparison(e *ast.RelationalOpExpr) {
	if isNilOrBoolean(e.Rhs) {
		r.markUse(e.Lhs, Tested)
	}
	if isNilOrBoolean(e.Lhs) {
		r.markUse(e.Rhs, Tested)
	}
}

func isNilOrBoolean(expression ast.Expr) bool {
	switch expression.(type) {
	case *ast.NilExpr, *ast.TrueExpr, *ast.FalseExpr:
		return true
	}
	return false
}

// condition rewrites the condition of an if or a loop.
func (r *rewriter) condition(e ast.Expr) ast.Expr {
	r.markUse(e, Tested)
	return r.expression(e)
}

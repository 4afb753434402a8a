package vm

import (
	"hash/fnv"
	"reflect"

	"github.com/yuin/gopher-lua/ast"
)

// operandsOf returns where an expression holds its operands, in the order that they are evaluated. A function has none.
func operandsOf(expression ast.Expr) (operands []*ast.Expr) {
	switch e := expression.(type) {
	case *ast.AttrGetExpr:
		return []*ast.Expr{&e.Object, &e.Key}
	case *ast.LogicalOpExpr:
		return []*ast.Expr{&e.Lhs, &e.Rhs}
	case *ast.RelationalOpExpr:
		return []*ast.Expr{&e.Lhs, &e.Rhs}
	case *ast.ArithmeticOpExpr:
		return []*ast.Expr{&e.Lhs, &e.Rhs}
	case *ast.StringConcatOpExpr:
		return []*ast.Expr{&e.Lhs, &e.Rhs}
	case *ast.UnaryMinusOpExpr:
		return []*ast.Expr{&e.Expr}
	case *ast.UnaryNotOpExpr:
		return []*ast.Expr{&e.Expr}
	case *ast.UnaryLenOpExpr:
		return []*ast.Expr{&e.Expr}
	case *ast.FuncCallExpr:
		if e.Func == nil {
			return append([]*ast.Expr{&e.Receiver}, placesIn(e.Args)...)
		}
		return append([]*ast.Expr{&e.Func}, placesIn(e.Args)...)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if field.Key != nil {
				operands = append(operands, &field.Key)
			}
			operands = append(operands, &field.Value)
		}
	}
	return operands
}

func placesIn(list []ast.Expr) []*ast.Expr {
	places := make([]*ast.Expr, len(list))
	for i := range list {
		places[i] = &list[i]
	}
	return places
}

// partsOf returns a statement's own expressions, some of which may be nil, and the blocks inside it.
func partsOf(statement ast.Stmt) (expressions []ast.Expr, blocks [][]ast.Stmt) {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		return append(s.Lhs[:len(s.Lhs):len(s.Lhs)], s.Rhs...), nil
	case *ast.LocalAssignStmt:
		return s.Exprs, nil
	case *ast.FuncCallStmt:
		return []ast.Expr{s.Expr}, nil
	case *ast.ReturnStmt:
		return s.Exprs, nil
	case *ast.FuncDefStmt:
		return []ast.Expr{s.Func}, nil
	case *ast.DoBlockStmt:
		return nil, [][]ast.Stmt{s.Stmts}
	case *ast.WhileStmt:
		return []ast.Expr{s.Condition}, [][]ast.Stmt{s.Stmts}
	case *ast.RepeatStmt:
		return []ast.Expr{s.Condition}, [][]ast.Stmt{s.Stmts}
	case *ast.IfStmt:
		return []ast.Expr{s.Condition}, [][]ast.Stmt{s.Then, s.Else}
	case *ast.NumberForStmt:
		return []ast.Expr{s.Init, s.Limit, s.Step}, [][]ast.Stmt{s.Stmts}
	case *ast.GenericForStmt:
		return s.Exprs, [][]ast.Stmt{s.Stmts}
	}
	return nil, nil
}

// functionsIn returns every function in some code, in an order that depends only on the source.
// It does not recurse, since it runs before the limit on nesting is checked.
func functionsIn(statements []ast.Stmt) (functions []*ast.FunctionExpr) {
	for blocks := [][]ast.Stmt{statements}; len(blocks) > 0; blocks = blocks[1:] {
		var pending []ast.Expr
		for _, s := range blocks[0] {
			expressions, inner := partsOf(s)
			pending = append(pending, expressions...)
			blocks = append(blocks, inner...)
		}
		for ; len(pending) > 0; pending = pending[1:] {
			if function, isFunction := pending[0].(*ast.FunctionExpr); isFunction {
				functions = append(functions, function)
				blocks = append(blocks, function.Stmts)
			}
			for _, operand := range operandsOf(pending[0]) {
				pending = append(pending, *operand)
			}
		}
	}
	return functions
}

// textHash sums up some code. It ignores comments, spaces and line numbers, and is the same on every machine.
type textHash uint32

func (h *textHash) add(texts ...string) {
	for _, text := range texts {
		sum := fnv.New32a()
		sum.Write([]byte(text))
		h.mix(sum.Sum32())
	}
}

func (h *textHash) mix(n uint32) { *h = (*h<<5|*h>>27^textHash(n))*0x9e3779b1 + 1 }

// addNode adds one statement or expression, without its operands and blocks.
func (h *textHash) addNode(node any) {
	if node == nil {
		return
	}
	h.add(reflect.TypeOf(node).Elem().Name())
	switch n := node.(type) {
	case *ast.IdentExpr:
		h.add(n.Value)
	case *ast.StringExpr:
		h.add(n.Value)
	case *ast.NumberExpr:
		h.add(n.Value)
	case *ast.FuncCallExpr:
		h.add(n.Method)
	case *ast.LogicalOpExpr:
		h.add(n.Operator)
	case *ast.RelationalOpExpr:
		h.add(n.Operator)
	case *ast.ArithmeticOpExpr:
		h.add(n.Operator)
	case *ast.LocalAssignStmt:
		h.add(n.Names...)
	case *ast.GenericForStmt:
		h.add(n.Names...)
	case *ast.NumberForStmt:
		h.add(n.Name)
	}
}

// sketchDepth is how deep into an expression a sketch looks.
const sketchDepth = 6

// sketch returns a hash of an expression, or of a statement's first line. The bodies of functions are left out.
func sketch(node any) textHash {
	h := textHash(1)
	var add func(e ast.Expr, depth int)
	add = func(e ast.Expr, depth int) {
		h.addNode(e)
		if depth < sketchDepth {
			for _, operand := range operandsOf(e) {
				add(*operand, depth+1)
			}
		}
	}
	switch n := node.(type) {
	case ast.Expr:
		add(n, 0)
	case ast.Stmt:
		h.addNode(n)
		expressions, _ := partsOf(n)
		for _, e := range expressions {
			add(e, 0)
		}
	}
	return h
}

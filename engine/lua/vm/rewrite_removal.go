package vm

import "github.com/yuin/gopher-lua/ast"

// mayRemoveKey reports whether t[key] = value could remove one of an endless number of keys. See tableFields for why that matters.
func mayRemoveKey(key, value ast.Expr) bool {
	switch k := key.(type) {
	case ast.ConstExpr:
		return false
	case *ast.ArithmeticOpExpr:
		if _, appends := k.Lhs.(*ast.UnaryLenOpExpr); appends {
			return false
		}
	}
	switch value.(type) {
	case *ast.NilExpr, *ast.IdentExpr, *ast.AttrGetExpr, *ast.FuncCallExpr, *ast.LogicalOpExpr, *ast.Comma3Expr:
		return true
	}
	return false
}

// storeOrRemove follows a store with a call of keyRemoved, if the value turns out to be nil or false.
func (r *rewriter) storeOrRemove(place ast.Stmt, field *ast.AttrGetExpr, value ast.Expr) ast.Stmt {
	var steps []ast.Stmt
	// once returns a name for an expression, so that it can be used twice. A local has one already.
	once := func(e ast.Expr, temporary string) string {
		if variable, isName := e.(*ast.IdentExpr); isName && r.locals[variable.Value] > 0 {
			return variable.Value
		}
		steps = append(steps, local(place, []string{temporary}, e))
		return temporary
	}
	table, key := once(field.Object, "(table)"), once(field.Key, "(key)")
	field.Object, field.Key = name(field, table), name(field, key)
	removed := at(place, &ast.FuncCallStmt{Expr: call(place, removedName, name(place, table), name(place, key))})
	if _, clears := value.(*ast.NilExpr); clears {
		steps = append(steps, assign(place, field, value), removed)
	} else {
		stored := once(value, "(value)")
		isAbsent := at(place, &ast.UnaryNotOpExpr{Expr: name(place, stored)})
		steps = append(steps, assign(place, field, name(place, stored)), at(place, &ast.IfStmt{Condition: isAbsent, Then: []ast.Stmt{removed}}))
	}
	return at(place, &ast.DoBlockStmt{Stmts: steps})
}

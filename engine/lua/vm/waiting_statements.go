package vm

import (
	"maps"
	"math"
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

func (fl *flattener) block(statements []ast.Stmt) {
	defer fl.leave(len(fl.scope))
	fl.statements(statements)
}

func (fl *flattener) statements(statements []ast.Stmt) {
	outerLabels, outerAround := fl.labels, fl.around
	defer func() { fl.labels, fl.around = outerLabels, outerAround }()
	fl.labels = map[string]string{}
	maps.Copy(fl.labels, outerLabels)
	// The sketches are taken first, since rewriting a statement changes it.
	sketches := []textHash{outerAround.Text + 1}
	for _, s := range statements {
		sketches = append(sketches, sketch(s))
		if label, isLabel := s.(*ast.LabelStmt); isLabel {
			fl.labels[label.Name] = fl.newLabel()
		}
	}
	sketches = append(sketches, outerAround.Text+2)
	for i, s := range statements {
		fl.around = Mark{Before: sketches[i], Text: sketches[i+1], After: sketches[i+2]}
		first, before := len(fl.out), slices.Clone(fl.scope)
		fl.statement(s)
		if fl.marker != nil {
			fl.marker.flattened(s, fl.out[first:], before, fl.scope)
		}
	}
}

func (fl *flattener) statement(statement ast.Stmt) {
	if s, declares := statement.(*ast.LocalAssignStmt); declares {
		fl.localStatement(s)
		return
	}
	defer fl.leave(len(fl.scope))
	switch s := statement.(type) {
	case *ast.AssignStmt:
		fl.assignment(s)
	case *ast.FuncDefStmt:
		target := s.Name.Func
		if target == nil {
			target = at(s, &ast.AttrGetExpr{Object: s.Name.Receiver, Key: at(s, &ast.StringExpr{Value: s.Name.Method})})
		}
		fl.emit(assign(s, fl.expression(target), fl.standIn(s.Func)))
	case *ast.FuncCallStmt:
		s.Expr = fl.expression(s.Expr)
		fl.emit(s)
	case *ast.ReturnStmt:
		fl.operands(placesIn(s.Exprs))
		fl.returnFrom(s, 0, s.Exprs...)
	case *ast.DoBlockStmt:
		fl.block(s.Stmts)
	case *ast.IfStmt:
		fl.branches(s)
	case *ast.WhileStmt:
		fl.loop(s, func() {
			fl.require(s, s.Condition, fl.loopEnd)
			fl.block(s.Stmts)
		})
	case *ast.RepeatStmt:
		fl.loop(s, func() {
			fl.statements(s.Stmts)
			fl.require(s.Condition, at(s.Condition, &ast.UnaryNotOpExpr{Expr: s.Condition}), fl.loopEnd)
		})
	case *ast.NumberForStmt:
		fl.numericFor(s)
	case *ast.GenericForStmt:
		fl.genericFor(s)
	case *ast.BreakStmt:
		fl.emit(jump(s, fl.loopEnd))
	case *ast.GotoStmt:
		fl.emit(jump(s, fl.labels[s.Label]))
	case *ast.LabelStmt:
		fl.placeLabel(s, fl.labels[s.Name])
		for _, v := range fl.scope {
			v.lastUse = math.MaxInt // a goto may come back here from any later wait
		}
	}
}

func (fl *flattener) localStatement(s *ast.LocalAssignStmt) {
	if s.LastLine() > 0 { // `local function f`, whose body can see f
		targets := fl.newLocals(s, s.Names...)
		fl.emit(assign(s, targets[0], fl.expression(s.Exprs[0])))
		return
	}
	mark := len(fl.scope)
	fl.operands(placesIn(s.Exprs))
	fl.leave(mark)
	fl.assignAll(s, fl.newLocals(s, s.Names...), s.Exprs)
}

func (fl *flattener) assignment(s *ast.AssignStmt) {
	var operands []*ast.Expr
	for i, target := range s.Lhs {
		if _, isField := target.(*ast.AttrGetExpr); isField {
			operands = append(operands, operandsOf(target)...)
		} else {
			operands = append(operands, &s.Lhs[i])
		}
	}
	fl.operands(append(operands, placesIn(s.Rhs)...))
	fl.emit(s)
}

// require jumps to a label unless a condition of the script's holds.
func (fl *flattener) require(place ast.PositionHolder, condition ast.Expr, label string) {
	defer fl.leave(len(fl.scope))
	fl.jumpUnless(place, fl.expression(condition), label)
}

func (fl *flattener) branches(s *ast.IfStmt) {
	otherwise, end := fl.newLabel(), fl.newLabel()
	fl.require(s, s.Condition, otherwise)
	fl.block(s.Then)
	fl.emit(jump(s, end))
	fl.placeLabel(s, otherwise)
	fl.block(s.Else)
	fl.placeLabel(s, end)
}

// loop repeats what body emits, until that jumps to fl.loopEnd.
func (fl *flattener) loop(place ast.Stmt, body func()) {
	start, outerEnd := fl.newLabel(), fl.loopEnd
	firstStep, mark := fl.step, len(fl.scope)
	fl.loopEnd = fl.newLabel()
	fl.placeLabel(place, start)
	body()
	fl.leave(mark)
	fl.emit(jump(place, start))
	fl.placeLabel(place, fl.loopEnd)
	fl.loopEnd = outerEnd
	fl.step++
	for _, v := range fl.scope {
		if v.lastUse > firstStep {
			v.lastUse = max(v.lastUse, fl.step) // the next round uses it again
		}
	}
}

// loopVariables evaluates a loop's header into three hidden variables, and returns a function that names each.
func (fl *flattener) loopVariables(place ast.Stmt, variable string, header []ast.Expr, roles ...string) func(int) ast.Expr {
	mark := len(fl.scope)
	fl.operands(placesIn(header))
	fl.leave(mark)
	var upvalues []string
	for _, role := range roles {
		upvalues = append(upvalues, fl.declareHidden(role+" of the loop over "+variable).upvalue)
	}
	nth := func(i int) ast.Expr { return name(place, upvalues[i]) }
	fl.assignAll(place, []ast.Expr{nth(0), nth(1), nth(2)}, header)
	return nth
}

func (fl *flattener) numericFor(s *ast.NumberForStmt) {
	const counter, limit, step = 0, 1, 2
	if s.Step == nil {
		s.Step = integer(s.Limit, 1)
	}
	v := fl.loopVariables(s, s.Name, []ast.Expr{s.Init, s.Limit, single(s.Step)}, "counter", "limit", "step")
	zero := func() ast.Expr { return integer(s.Limit, 0) }
	update := func(target int, operator string, by ast.Expr) {
		fl.emit(assign(s, v(target), at(s, &ast.ArithmeticOpExpr{Lhs: v(target), Operator: operator, Rhs: by})))
	}
	logical := func(left ast.Expr, operator string, right ast.Expr) ast.Expr {
		return at(s, &ast.LogicalOpExpr{Lhs: left, Operator: operator, Rhs: right})
	}
	// Adding 0 turns a string into a number, and refuses anything else.
	update(limit, "+", zero())
	update(step, "+", zero())
	update(counter, "-", v(step))
	fl.loop(s, func() {
		update(counter, "+", v(step))
		up := logical(compare(s, v(step), ">", zero()), "and", compare(s, v(counter), "<=", v(limit)))
		down := logical(compare(s, v(step), "<=", zero()), "and", compare(s, v(counter), ">=", v(limit)))
		fl.jumpUnless(s, logical(up, "or", down), fl.loopEnd)
		fl.assignAll(s, fl.newLocals(s, s.Name), []ast.Expr{v(counter)})
		fl.block(s.Stmts)
	})
}

func (fl *flattener) genericFor(s *ast.GenericForStmt) {
	const iterator, subject, position = 0, 1, 2
	// Loops are told apart by their nesting, so that naming a loop's `_` does not lose a task's place in it.
	v := fl.loopVariables(s, "its items", s.Exprs, "iterator", "subject", "position")
	fl.loop(s, func() {
		targets := fl.newLocals(s, s.Names...)
		first := targets[0].(*ast.IdentExpr).Value
		next := at(s, &ast.FuncCallExpr{Func: v(iterator), Args: []ast.Expr{v(subject), v(position)}})
		fl.assignAll(s, targets, []ast.Expr{next})
		fl.jumpUnless(s, compare(s, name(s, first), "~=", at(s, &ast.NilExpr{})), fl.loopEnd)
		fl.emit(assign(s, v(position), name(s, first)))
		fl.block(s.Stmts)
	})
}

// expression emits the waits in an expression, and returns what is left to evaluate after the last of them.
func (fl *flattener) expression(expression ast.Expr) ast.Expr {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		return name(e, fl.use(e.Value))
	case *ast.FunctionExpr:
		return fl.standIn(e)
	case *ast.Comma3Expr:
		return at(e, &ast.FuncCallExpr{Func: name(e, unpackName), Args: []ast.Expr{name(e, fl.code.varargs)}, AdjustRet: e.AdjustRet})
	case *ast.FuncCallExpr:
		if fl.isWait(e) {
			return fl.wait(e)
		}
	case *ast.LogicalOpExpr:
		if fl.hasWait(e.Rhs) {
			return fl.shortCircuit(e)
		}
	}
	fl.operands(operandsOf(expression))
	return expression
}

func (fl *flattener) isWait(e *ast.FuncCallExpr) bool {
	return waitKind(e) != "" && fl.lookUp(taskModule) == nil && !slices.Contains(fl.function.Proto.DbgUpvalues, taskModule)
}

func (fl *flattener) hasWait(expression ast.Expr) bool {
	if e, isCall := expression.(*ast.FuncCallExpr); isCall && fl.isWait(e) {
		return true
	}
	return slices.ContainsFunc(operandsOf(expression), func(operand *ast.Expr) bool { return fl.hasWait(*operand) })
}

// operands rewrites expressions that are evaluated in order. Those before a wait are kept in hidden variables.
func (fl *flattener) operands(operands []*ast.Expr) {
	lastWait := -1
	for i, operand := range operands {
		if fl.hasWait(*operand) {
			lastWait = i
		}
	}
	var readLater []*ast.Expr
	for i, operand := range operands {
		_, isName := (*operand).(*ast.IdentExpr)
		_, isConstant := (*operand).(ast.ConstExpr)
		switch {
		case i >= lastWait:
			*operand = fl.expression(*operand)
		case isName || isConstant:
			readLater = append(readLater, operand)
		default:
			*operand = name(*operand, fl.hold(fl.expression(*operand)))
		}
	}
	for _, operand := range readLater {
		*operand = fl.expression(*operand)
	}
}

func (fl *flattener) hold(value ast.Expr) (upvalue string) {
	upvalue = fl.declareHidden("earlier part of the line").upvalue
	fl.emit(assign(value, name(value, upvalue), value))
	return upvalue
}

// shortCircuit rewrites an `and` or `or` whose right side waits.
func (fl *flattener) shortCircuit(e *ast.LogicalOpExpr) ast.Expr {
	result, end := fl.hold(fl.expression(e.Lhs)), fl.newLabel()
	needsRight := name(e, result)
	if e.Operator == "or" {
		needsRight = at(e, &ast.UnaryNotOpExpr{Expr: needsRight})
	}
	fl.jumpUnless(e, needsRight, end)
	fl.emit(assign(e, name(e, result), fl.expression(e.Rhs)))
	fl.placeLabel(e, end)
	return name(e, result)
}

func (fl *flattener) wait(e *ast.FuncCallExpr) ast.Expr {
	point := waitPoint{kind: waitKind(e), line: e.Line(), mark: fl.around}
	point.mark.Text = sketch(e)
	mark := len(fl.scope)
	fl.operands(placesIn(e.Args))
	fl.leave(mark)
	point.step, point.locals = fl.step, slices.Clone(fl.scope)
	fl.code.waits = append(fl.code.waits, point)
	number := len(fl.code.waits)

	fl.emit(at(e, &ast.FuncCallStmt{Expr: call(e, pauseName, append([]ast.Expr{e.Func}, e.Args...)...)}))
	fl.returnFrom(e, number)
	fl.placeLabel(e, waitLabel(number))
	return at(e, &ast.FuncCallExpr{Func: name(e, waitResultsName), AdjustRet: e.AdjustRet})
}

package vm

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// Work is counted by meters: statements that charge for the stretch of code after them.
// One unit is an operator, a call, a store, or the read of a field or a global.
// Each function, turn of a loop and label begins with a meter, so no script runs for long without passing one.
const (
	// A branch with less work than smallWork has no meter, and is free.
	smallWork = 12
	// longestStretch is the work after which a list of statements gets another meter.
	longestStretch = 64
	// mostSlowSteps is how many steps of one statement may be slow, as comparing two long strings is, before each looks at the limits.
	mostSlowSteps = 32

	// A meter is compiled as one instruction whose line is firstMeter plus its number. addShortcuts replaces that.
	firstMeter = 1 << 29
)

type meter struct {
	line, work int
	point      *point // set if it is no meter, but a place where a debugger can stop
}

// stretch is the code since the last meter.
type stretch struct {
	meter   *meter
	length  int  // its work, with that of the free branches
	mayLeft bool // it holds a return, break or goto, so the rest may not run
}

// meters adds the meters to a chunk's functions.
type meters struct {
	list        []*meter
	byStatement map[ast.Stmt]*meter
	slowSteps   int // in the statement being weighed
	exits       int // counts return, break and goto
}

func (m *meters) newMeter(place ast.PositionHolder, work int) (ast.Stmt, stretch) {
	value := at(place, &ast.TrueExpr{})
	value.SetLine(firstMeter + len(m.list))
	statement := at(place, &ast.DoBlockStmt{Stmts: []ast.Stmt{local(place, []string{"(work)"}, value)}})
	added := &meter{line: place.Line(), work: work}
	m.list, m.byStatement[statement] = append(m.list, added), added
	return statement, stretch{meter: added}
}

// function meters a function's body. It also takes the first two constants, for addShortcuts. No other constant is ever equal to NaN.
func (m *meters) function(place ast.PositionHolder, body []ast.Stmt) []ast.Stmt {
	reserved := local(place, []string{"(shortcut)", "(shortcut)"}, at(place, &ast.NumberExpr{Value: "NaN"}), at(place, &ast.NumberExpr{Value: "NaN"}))
	return slices.Insert(m.metered(place, body, 2), 0, ast.Stmt(at(place, &ast.DoBlockStmt{Stmts: []ast.Stmt{reserved}})))
}

// metered begins a block with a meter, which also charges some work that was done on the way there.
func (m *meters) metered(place ast.PositionHolder, block []ast.Stmt, work int) []ast.Stmt {
	first, current := m.newMeter(place, work)
	return slices.Insert(m.continued(block, &current), 0, first)
}

// continued adds a block to a stretch.
func (m *meters) continued(block []ast.Stmt, current *stretch) (out []ast.Stmt) {
	restart := func(place ast.Stmt) {
		var statement ast.Stmt
		statement, *current = m.newMeter(place, 1)
		out = append(out, statement)
	}
	afterLabel := false
	for i, s := range block {
		_, isLabel := s.(*ast.LabelStmt)
		if !isLabel && !afterLabel && (current.length > longestStretch || current.mayLeft && workIn(block[i:]) >= smallWork) {
			restart(s)
		}
		exits := m.exits
		m.statement(s, current)
		current.mayLeft = current.mayLeft || m.exits != exits
		out = append(out, s)
		if afterLabel { // s is the label's marker
			restart(s)
		}
		afterLabel = isLabel
	}
	return out
}

func (m *meters) statement(statement ast.Stmt, current *stretch) {
	m.slowSteps = 0
	work := m.ownWork(statement)
	switch s := statement.(type) {
	case *ast.DoBlockStmt:
		s.Stmts = m.continued(s.Stmts, current)
	case *ast.IfStmt:
		current.length += m.branches(s)
	case *ast.WhileStmt:
		s.Stmts = m.metered(s, s.Stmts, 1+work)
	case *ast.RepeatStmt:
		s.Stmts = m.metered(s, s.Stmts, 1+work)
	case *ast.NumberForStmt:
		s.Stmts = m.metered(s, s.Stmts, 2)
	case *ast.GenericForStmt:
		s.Stmts = m.metered(s, s.Stmts, 2)
	case *ast.ReturnStmt, *ast.BreakStmt, *ast.GotoStmt:
		m.exits++
	}
	current.meter.work += work
	current.length += work
}

// branches meters a chain of elseif, and returns the most work that it can do with no meter.
// Each branch pays for the conditions before it, apart from the first.
func (m *meters) branches(s *ast.IfStmt) (free int) {
	branch := func(block []ast.Stmt, tested int) []ast.Stmt {
		if work := tested + workIn(block); work < smallWork {
			free = max(free, work)
			return m.continued(block, &stretch{meter: &meter{}})
		}
		if len(block) > 0 {
			return m.metered(block[0], block, tested)
		}
		return m.metered(s, block, tested)
	}
	for tested := 0; ; tested += m.ownWork(s) {
		slowSteps := m.slowSteps
		s.Then = branch(s.Then, tested)
		next := elseIf(s)
		if next == nil {
			s.Else = branch(s.Else, tested)
			return free
		}
		s, m.slowSteps = next, slowSteps
	}
}

func elseIf(s *ast.IfStmt) (next *ast.IfStmt) {
	if len(s.Else) == 1 {
		next, _ = s.Else[0].(*ast.IfStmt)
	}
	return next
}

// ownWork returns the work of a statement without its blocks, and makes its slow steps check the limits if there are many.
func (m *meters) ownWork(s ast.Stmt) int {
	return statementWork(s, func(operand *ast.Expr) {
		m.slowSteps++
		if m.slowSteps > mostSlowSteps {
			*operand = call(*operand, checkedName, *operand)
		}
	})
}

// workIn returns the work in a block and those inside it. It stops counting at smallWork.
func workIn(block []ast.Stmt) (work int) {
	for blocks := [][]ast.Stmt{block}; len(blocks) > 0; blocks = blocks[1:] {
		for _, s := range blocks[0] {
			work += statementWork(s, func(*ast.Expr) {})
			if work >= smallWork {
				return work
			}
			_, inner := partsOf(s)
			blocks = append(blocks, inner...)
		}
	}
	return work
}

// statementWork calls slow with one operand of each step that can be slow.
func statementWork(s ast.Stmt, slow func(operand *ast.Expr)) (work int) {
	expressions, blocks := partsOf(s)
	for _, e := range expressions {
		work += expressionWork(e, slow)
	}
	if _, isCondition := s.(*ast.IfStmt); isCondition || blocks == nil {
		return max(1, work)
	}
	return work
}

func expressionWork(expression ast.Expr, slow func(operand *ast.Expr)) int {
	work := 1
	switch e := expression.(type) {
	case nil, ast.ConstExpr, *ast.IdentExpr:
		return 0
	case *ast.TableExpr:
		work += len(e.Fields)
	}
	for _, operand := range operandsOf(expression) {
		work += expressionWork(*operand, slow)
	}
	for _, operand := range slowOperands(expression) {
		if !isShortLiteral(*operand) && !multiple(*operand) {
			slow(operand)
		}
	}
	return work
}

// slowOperands returns the operands that make a step slow when they are large.
func slowOperands(expression ast.Expr) (operands []*ast.Expr) {
	switch e := expression.(type) {
	case *ast.AttrGetExpr:
		return []*ast.Expr{&e.Key}
	case *ast.UnaryLenOpExpr:
		return []*ast.Expr{&e.Expr}
	case *ast.RelationalOpExpr:
		if !isShortLiteral(e.Rhs) {
			return []*ast.Expr{&e.Lhs}
		}
	case *ast.FuncCallExpr:
		return placesIn(e.Args[:min(1, len(e.Args))])
	case *ast.TableExpr:
		for _, field := range e.Fields {
			if field.Key != nil {
				operands = append(operands, &field.Key)
			}
		}
	}
	return operands
}

func isShortLiteral(expression ast.Expr) bool {
	const short = 1000
	if n, isNumber := literalNumber(expression); isNumber {
		return n <= short
	}
	if text, isText := expression.(*ast.StringExpr); isText {
		return len(text.Value) <= short
	}
	_, isLiteral := expression.(ast.ConstExpr)
	return isLiteral
}

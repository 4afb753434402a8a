package columns

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/lua/vm"
)

// mostNodes bounds the statements and expressions of one function. Each may need a column of its own.
const mostNodes = 2000

// code is a compiled function. It holds no value of any Lua state, so all states share it.
type code struct {
	body       []statement
	parameters int
	locals     int // with the parameters
	// obstacles are the stops that the source shows, and doubts are its calls of functions that may be numeric.
	obstacles, doubts []stop
}

// site is a place in the source.
type site struct {
	file     string
	line     int
	text     string // a short form of what is there
	inBranch bool   // some entities may not come here
}

type compiler struct {
	*code
	function *vm.Function
	syntax   *vm.Syntax
	scope    []variable
	nodes    int
	branches int  // how many are open
	mayLeave bool // a return has been passed
	refusal  *halt
}

type variable struct {
	name string
	slot int
}

func codeOf(f *vm.Function) *code { return f.Derive(compile).(*code) }

func compile(f *vm.Function) any {
	c := &compiler{code: &code{}, function: f, syntax: f.Syntax()}
	start := &ast.Node{}
	start.SetLine(max(1, f.Proto.LineDefined))
	if c.syntax == nil {
		c.refuse(start, "is a whole file")
	} else {
		c.parameters = len(c.declare(c.syntax.Parameters))
		c.body = c.block(c.syntax.Body)
	}
	if c.refusal != nil {
		return &code{body: []statement{c.refusal}, obstacles: []stop{c.refusal.stop}}
	}
	return c.code
}

func (c *compiler) site(place ast.PositionHolder, text string) *site {
	return &site{c.function.Chunk.Name, place.Line(), text, c.branches > 0 || c.mayLeave}
}

// halt returns code that leaves the entities which reach it to the plain loop.
func (c *compiler) halt(place ast.PositionHolder, why reason, text string) *halt {
	h := &halt{stop{c.site(place, text), why}}
	c.obstacles = append(c.obstacles, h.stop)
	return h
}

// refuse leaves the whole function to the plain loop.
func (c *compiler) refuse(place ast.PositionHolder, why reason) {
	if c.refusal == nil {
		c.refusal = &halt{stop{&site{file: c.function.Chunk.Name, line: place.Line()}, why}}
	}
}

func (c *compiler) count(place ast.PositionHolder) (fits bool) {
	c.nodes++
	if c.nodes > mostNodes {
		c.refuse(place, tooLong)
	}
	return c.refusal == nil
}

func (c *compiler) declare(names []string) (slots []int) {
	for _, name := range names {
		c.scope, slots = append(c.scope, variable{name, c.locals}), append(slots, c.locals)
		c.locals++
	}
	return slots
}

func (c *compiler) lookUp(name string) (slot int, isLocal bool) {
	for _, v := range slices.Backward(c.scope) {
		if v.name == name {
			return v.slot, true
		}
	}
	return 0, false
}

func (c *compiler) block(statements []ast.Stmt) (block []statement) {
	outer := len(c.scope)
	for _, s := range statements {
		if work := c.syntax.Work(s); work >= 0 {
			block = append(block, meter(work))
		} else if inner, isBlock := s.(*ast.DoBlockStmt); isBlock {
			block = append(block, c.block(inner.Stmts)...)
		} else if c.count(s) {
			block = append(block, c.statement(s))
		}
	}
	c.scope = c.scope[:outer]
	return block
}

func (c *compiler) statement(source ast.Stmt) statement {
	switch s := source.(type) {
	case *ast.LocalAssignStmt:
		values := c.list(s.Exprs)
		return &declaration{c.declare(s.Names), values}
	case *ast.AssignStmt:
		return c.assignment(s)
	case *ast.FuncCallStmt:
		return &declaration{values: c.list([]ast.Expr{s.Expr})}
	case *ast.IfStmt:
		condition := c.expression(s.Condition)
		c.branches++
		defer func() { c.branches-- }()
		return &branch{condition, c.block(s.Then), c.block(s.Else)}
	case *ast.ReturnStmt:
		values := c.list(s.Exprs)
		c.mayLeave = true
		return &leave{values}
	case *ast.WhileStmt, *ast.RepeatStmt, *ast.NumberForStmt, *ast.GenericForStmt:
		return c.halt(s, "has a loop", "")
	case *ast.FuncDefStmt:
		return c.halt(s, makesFunction, "")
	}
	return c.halt(source, "has a goto or a label", "")
}

// assignment has one target and one value, as vm has rewritten all others.
func (c *compiler) assignment(s *ast.AssignStmt) statement {
	switch target := s.Lhs[0].(type) {
	case *ast.IdentExpr:
		if slot, isLocal := c.lookUp(target.Value); isLocal {
			return &assignment{slot, c.expression(s.Rhs[0])}
		}
	case *ast.AttrGetExpr:
		if object, isName := target.Object.(*ast.IdentExpr); isName {
			if _, isLocal := c.lookUp(object.Value); isLocal {
				return &store{c.site(s, vm.Outline(target)), c.expression(object), c.expression(target.Key), c.expression(s.Rhs[0])}
			}
		}
	}
	return c.halt(s, setsOther, vm.Outline(s.Lhs[0]))
}

func (c *compiler) list(sources []ast.Expr) (l list) {
	for i, source := range sources {
		e := c.expression(source)
		last, isCall := e.(*call)
		if isCall && i == len(sources)-1 && !source.(*ast.FuncCallExpr).AdjustRet {
			l.open = last
		} else {
			l.fixed = append(l.fixed, e)
		}
	}
	return l
}

var nothing = constant{lua.LNil}

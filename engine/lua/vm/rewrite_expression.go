package vm

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/fault"
)

const (
	// The compiler searches its constants for each new one, so very many constants make it slow.
	mostConstants = 12000
	// The compiler's numbering of a list's items overflows at 511 groups of 50.
	longestPlainList = 25000
	longestConcat    = 40
)

func (r *rewriter) expressions(list []ast.Expr) {
	for i, e := range list {
		list[i] = r.expression(e)
	}
}

func (r *rewriter) constant(place ast.Expr, text string) {
	r.constants[text] = true
	if len(r.constants) > mostConstants {
		panic(fault.At(r.file, place.Line(), "one function may hold %d different constants; split this one, or move its data to a file", mostConstants))
	}
}

func (r *rewriter) expression(expression ast.Expr) ast.Expr {
	if expression == nil {
		return nil
	}
	r.descend(expression)
	defer func() { r.depth-- }()
	r.suspects(expression)
	r.noteGlobals(expression)
	r.describe(expression)
	switch e := expression.(type) {
	case *ast.NumberExpr:
		return r.number(e)
	case *ast.StringExpr:
		r.chunk.Strings[e.Value]++
		r.constant(e, e.Value)
	case *ast.IdentExpr:
		r.constant(e, e.Value)
	case *ast.AttrGetExpr:
		e.Object, e.Key = r.expression(e.Object), r.expression(e.Key)
	case *ast.TableExpr:
		return r.table(e)
	case *ast.FuncCallExpr:
		r.mention(e)
		r.constant(e, e.Method)
		e.Func, e.Receiver = r.expression(e.Func), r.expression(e.Receiver)
		r.expressions(e.Args)
	case *ast.LogicalOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
	case *ast.ArithmeticOpExpr:
		e.Lhs, e.Rhs = r.expression(e.Lhs), r.expression(e.Rhs)
		if e.Operator == "^" {
			return r.power(e)
		}
	case *ast.StringConcatOpExpr:
		return r.concat(e)
	case *ast.UnaryMinusOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		e.Expr = r.expression(e.Expr)
	case *ast.FunctionExpr:
		r.functionExpression(e)
	}
	return expression
}

// number writes a literal in a form that gopher-lua reads correctly. It would read 010 as octal, and 1e999 as NaN.
func (r *rewriter) number(e *ast.NumberExpr) ast.Expr {
	n, ok := ParseNumber(e.Value)
	if !ok {
		panic(fault.At(r.file, e.Line(), "malformed number near '%s'", fault.Shorten(e.Value, 40)))
	}
	r.constant(e, e.Value)
	e.Value = strconv.FormatFloat(n, 'e', -1, 64)
	if math.IsInf(n, 0) {
		e.Value = "Inf"
	}
	return e
}

// concat calls our own function, which bounds the result and prints numbers as Lua does.
func (r *rewriter) concat(e *ast.StringConcatOpExpr) ast.Expr {
	var parts []ast.Expr
	var rest ast.Expr = e
	for len(parts) < longestConcat {
		link, more := rest.(*ast.StringConcatOpExpr)
		if !more {
			break
		}
		r.suspect(e, joined, link.Lhs, "")
		parts = append(parts, r.expression(link.Lhs))
		rest = link.Rhs
	}
	r.suspect(e, joined, rest, "")
	parts = append(parts, single(r.expression(rest)))
	return call(e, concatName, parts...)
}

// table corrects two faults of gopher-lua's constructors. In `{ k = f() }`, extra results of f go into the list.
// After 50 items, a keyed field or a final call overwrites items of the list.
func (r *rewriter) table(e *ast.TableExpr) ast.Expr {
	var keyed, listed []*ast.Field
	for _, field := range e.Fields {
		field.Key, field.Value = r.expression(field.Key), r.expression(field.Value)
		if field.Key != nil {
			field.Value = single(field.Value)
			keyed = append(keyed, field)
		} else {
			listed = append(listed, field)
		}
	}
	if len(listed) < lua.FieldsPerFlush {
		return e
	}
	last := e.Fields[len(e.Fields)-1]
	open := last.Key == nil && multiple(last.Value)
	if open {
		e.Fields, listed = e.Fields[:len(e.Fields)-1], listed[:len(listed)-1]
		if len(listed) > 0 {
			listed[len(listed)-1].Value = single(listed[len(listed)-1].Value)
		}
	}
	var table ast.Expr = e
	if len(keyed) == 0 {
		table = inPieces(e)
	} else {
		for i, field := range listed {
			field.Key, field.Value = r.number(integer(e, i+1)), single(field.Value)
		}
	}
	if open {
		return call(e, appendName, table, integer(e, len(listed)), last.Value)
	}
	return table
}

func integer(place ast.Expr, n int) *ast.NumberExpr {
	return at(place, &ast.NumberExpr{Value: strconv.Itoa(n)})
}

// inPieces builds a long list from shorter ones.
func inPieces(e *ast.TableExpr) ast.Expr {
	if len(e.Fields) <= longestPlainList {
		return e
	}
	split := len(e.Fields) - longestPlainList
	e.Fields[split-1].Value = single(e.Fields[split-1].Value)
	head, tail := at(e, &ast.TableExpr{Fields: e.Fields[:split]}), at(e, &ast.TableExpr{Fields: e.Fields[split:]})
	return call(e, extendName, inPieces(head), integer(e, split), tail)
}

// nameArguments says which argument of a function is an event or a phrase. A string among its others is only a value.
var nameArguments = map[string]int{"emit": 0, "after": 1, "tr": 0}

func (r *rewriter) mention(e *ast.FuncCallExpr) {
	function := cmp.Or(e.Method, spell(e.Func))
	for i, arg := range e.Args {
		named, fixed := nameArguments[function]
		if literal, ok := arg.(*ast.StringExpr); ok && function != "" && (!fixed || i == named) {
			m := Mention{Function: function, Text: literal.Value, Line: e.Line()}
			if e.Method != "" {
				m.Arguments = append(m.Arguments, lastName(e.Receiver))
			}
			for _, later := range e.Args[i+1:] {
				m.Arguments = append(m.Arguments, lastName(later))
			}
			r.chunk.Mentions = append(r.chunk.Mentions, m)
			return
		}
	}
}

// spell returns a name such as "emit" or "audio.play", and "" for any other expression.
func spell(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		table, isName := e.Object.(*ast.IdentExpr)
		if key, isKey := e.Key.(*ast.StringExpr); isName && isKey {
			return table.Value + "." + key.Value
		}
	}
	return ""
}

func lastName(expression ast.Expr) string {
	if call, isCall := expression.(*ast.FuncCallExpr); isCall {
		expression = call.Func
	}
	name := spell(expression)
	return cmp.Or(name[strings.LastIndexByte(name, '.')+1:], "value")
}

// multiple reports whether an expression can give any number of values.
func multiple(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// single cuts an expression to one value, as brackets do.
func single(expression ast.Expr) ast.Expr {
	switch e := expression.(type) {
	case *ast.FuncCallExpr:
		e.AdjustRet = true
	case *ast.Comma3Expr:
		e.AdjustRet = true
	}
	return expression
}

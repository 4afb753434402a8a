package vm

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// use is what a line does with a value.
type use uint8

const (
	indexed use = iota
	called
	leftOfSum
	rightOfSum
	joined
	compared
	measured
)

// operand is a value that may be of the wrong type. gopher-lua's errors name no operand, and its record of locals is faulty,
// so we collect the names from the source.
type operand struct {
	use
	spelled string // as the source writes it
	key     string // the key that the value is indexed with, if that key is a plain name
}

// stockErrors lists gopher-lua's messages, each with the use that failed and the words that a Lua programmer expects.
var stockErrors = []struct {
	stock *regexp.Regexp
	use
	better string
}{
	{regexp.MustCompile(`attempt to index a non-table object\((\w+)\) with key '(?P<key>.*)'$`), indexed, "attempt to index a $1 value with key '$2'"},
	{regexp.MustCompile(`cannot perform \w+ operation between number and (\w+)$`), rightOfSum, "attempt to perform arithmetic on a $1 value"},
	{regexp.MustCompile(`cannot perform \w+ operation between (\w+) and \w+$`), leftOfSum, "attempt to perform arithmetic on a $1 value"},
	{regexp.MustCompile(`attempt to call a non-function object$`), called, "attempt to call a value that is not a function"},
	{regexp.MustCompile(`__unm undefined$`), measured, "attempt to negate a value that is not a number"},
	{regexp.MustCompile(`__len undefined$`), measured, "attempt to get the length of a value that is neither a table nor a string"},
	{regexp.MustCompile(`attempt to concatenate a \w+ value$`), joined, "$0"},
	{regexp.MustCompile(`attempt to compare \w+ with \w+$`), compared, "$0"},
}

// mostSuspects is the most operands that a message names. A longer list does not help.
const mostSuspects = 4

// reword returns an error's message in Lua's usual words, and the operands on its line that could be at fault.
func reword(message string, chunk *Chunk, line int) (better, suspects string) {
	for _, c := range stockErrors {
		parts := c.stock.FindStringSubmatch(message)
		if parts == nil {
			continue
		}
		var names []string
		if key := c.stock.SubexpIndex("key"); key > 0 {
			names = chunk.spellings(line, c.use, parts[key])
		}
		if names == nil {
			names = chunk.spellings(line, c.use, "")
		}
		if len(names) > 0 && len(names) <= mostSuspects {
			suspects = " (" + strings.Join(names, " or ") + ")"
		}
		return c.stock.ReplaceAllString(message, c.better), suspects
	}
	return message, ""
}

func (c *Chunk) spellings(line int, how use, key string) (names []string) {
	if c == nil {
		return nil
	}
	for _, o := range c.operands[line] {
		if o.use == how && o.key == key && !slices.Contains(names, o.spelled) {
			names = append(names, o.spelled)
		}
	}
	return names
}

// suspect notes an operand, before it is rewritten. Literals and the results of operators are left out, since the source shows their types.
func (r *rewriter) suspect(place ast.PositionHolder, how use, e ast.Expr, key string) {
	const mostOnALine = 64
	switch e.(type) {
	case *ast.IdentExpr, *ast.AttrGetExpr, *ast.FuncCallExpr, *ast.LogicalOpExpr, *ast.Comma3Expr:
		if line := place.Line(); len(r.chunk.operands[line]) < mostOnALine {
			r.chunk.operands[line] = append(r.chunk.operands[line], operand{how, outline(e, 4), key})
		}
	}
}

func (r *rewriter) suspects(expression ast.Expr) {
	switch e := expression.(type) {
	case *ast.AttrGetExpr:
		key := ""
		if name, isName := e.Key.(*ast.StringExpr); isName {
			key = name.Value
		}
		r.suspect(e, indexed, e.Object, key)
	case *ast.FuncCallExpr:
		r.suspect(e, called, callee(e), "")
		r.suspect(e, indexed, e.Receiver, e.Method)
	case *ast.ArithmeticOpExpr:
		r.suspect(e, leftOfSum, e.Lhs, "")
		r.suspect(e, rightOfSum, e.Rhs, "")
	case *ast.RelationalOpExpr:
		if e.Operator != "==" && e.Operator != "~=" {
			r.suspect(e, compared, e.Lhs, "")
			r.suspect(e, compared, e.Rhs, "")
		}
	case *ast.UnaryMinusOpExpr:
		r.suspect(e, measured, e.Expr, "")
	case *ast.UnaryLenOpExpr:
		r.suspect(e, measured, e.Expr, "")
	}
}

func callee(e *ast.FuncCallExpr) ast.Expr {
	if e.Func != nil {
		return e.Func
	}
	return &ast.AttrGetExpr{Object: e.Receiver, Key: &ast.StringExpr{Value: e.Method}}
}

// outline writes an expression as short text. It leaves out arguments, and parts that are deeper than depth.
func outline(expression ast.Expr, depth int) string {
	if depth == 0 {
		return "..."
	}
	switch e := expression.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.NumberExpr:
		return e.Value
	case *ast.AttrGetExpr:
		if name, isName := e.Key.(*ast.StringExpr); isName && len(name.Value) < 40 {
			return outline(e.Object, depth-1) + "." + name.Value
		}
		return outline(e.Object, depth-1) + "[" + outline(e.Key, depth-1) + "]"
	case *ast.FuncCallExpr:
		return outline(callee(e), depth-1) + "()"
	case *ast.LogicalOpExpr:
		return "(" + outline(e.Lhs, depth-1) + " " + e.Operator + " " + outline(e.Rhs, depth-1) + ")"
	}
	return "..."
}

// habits lists syntax from other languages, each with a hint on how Lua writes it.
var habits = []struct {
	sign *regexp.Regexp
	hint string
}{
	{regexp.MustCompile(`!=`), "Lua writes != as ~="},
	{regexp.MustCompile(`[-+*/]=|\+\+|\.\.=`), "Lua has no += or ++; write n = n + 1"},
	{regexp.MustCompile(`&&|\|\||!`), "Lua writes &&, || and ! as and, or and not"},
	{regexp.MustCompile(`^\s*(//|/\*)`), "a Lua comment begins with --"},
	{regexp.MustCompile(`//`), "Lua 5.1 has no //; divide with math.floor(a / b), and begin a comment with --"},
	{regexp.MustCompile(`^\s*(if|elseif|while)\b[^{]*[^=<>~]=[^=]`), "compare with ==, not ="},
	{regexp.MustCompile(`^\s*continue\b|\bthen continue\b`), "Lua has no continue; put the rest of the loop's body in an if"},
}

var stringOrComment = regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'|--.*`)

// habitIn returns a hint for a line that is not Lua, or "".
func habitIn(source string, line int) string {
	lines := strings.SplitN(source, "\n", line+1)
	if line < 1 || line > len(lines) {
		return ""
	}
	code := stringOrComment.ReplaceAllString(lines[line-1], `""`)
	for _, h := range habits {
		if h.sign.MatchString(code) {
			return "; " + h.hint
		}
	}
	return ""
}

package vm

import (
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"perigee/engine/base/fault"
)

// The parameters of a function's second form, in the order that Resume passes them.
const (
	waitNumberName  = "(wait number)"
	waitResultsName = "(wait results)"
	declareName     = "(declare)"
	pauseName       = "(pause)"
	unpackName      = "(unpack)"
)

// userLocal begins the name of each upvalue that stands for one of the script's own locals.
const userLocal = "local"

// movedLocal is a local that has become an upvalue. The upvalue's name is saved, so it does not depend on the line.
type movedLocal struct {
	name, upvalue string
	lastUse       int // a step of the rewriting
}

func (v *movedLocal) description() string {
	if SourceName(v.upvalue) != "" {
		return "the local " + strconv.Quote(v.name)
	}
	return "the " + v.name
}

// flattener turns a function's blocks and loops into one list of statements, labels and gotos, since a goto cannot enter a block.
// The function then begins with a jump to the wait at which it stopped.
type flattener struct {
	code     *waitingCode
	function *Function
	out      []ast.Stmt

	scope    []*movedLocal
	upvalues map[string]bool
	step     int
	// labels gives the new name of each of the script's labels that is in scope, and loopEnd is where break goes.
	labels     map[string]string
	loopEnd    string
	labelCount int
	around     Mark // the statements before and after the one being rewritten
	inner      []*Function
	marker     marker
}

func (code *waitingCode) compile(f *Function) *fault.Error {
	source := code.source
	fl := &flattener{code: code, function: f, upvalues: map[string]bool{}}
	if code.marker != nil {
		fl.marker = code.marker.forWaiting()
	}
	code.arguments = fl.declare(code.parameters)
	if source.ParList.HasVargs {
		code.varargs = fl.declareHidden("extra arguments").upvalue
	}
	fl.block(source.Stmts)
	fl.returnFrom(source, 0)

	variables := slices.Sorted(maps.Keys(fl.upvalues))
	var body []ast.Stmt
	for _, variable := range variables { // so that each is an upvalue, even if the code never uses it
		body = append(body, at(source, &ast.DoBlockStmt{Stmts: []ast.Stmt{local(source, []string{"(used)"}, name(source, variable))}}))
	}
	var jumps []ast.Stmt
	for number := 1; number <= len(code.waits); number++ {
		isHere := compare(source, name(source, waitNumberName), "==", integer(source, number))
		jumps = append(jumps, at(source, &ast.IfStmt{Condition: isHere, Then: []ast.Stmt{jump(source, waitLabel(number))}}))
	}
	second := at(source, &ast.FunctionExpr{
		ParList: &ast.ParList{Names: []string{waitNumberName, waitResultsName, declareName, pauseName, unpackName}},
		Stmts:   slices.Concat(jumps, fl.out, body),
	})
	wrapper := []ast.Stmt{at(source, &ast.ReturnStmt{Exprs: []ast.Expr{second}})}
	for _, variable := range slices.Concat(variables, f.Proto.DbgUpvalues) {
		wrapper = slices.Insert(wrapper, 0, ast.Stmt(local(source, []string{variable}, at(source, &ast.TrueExpr{}))))
	}
	chunk := newChunk(f.Chunk.Name)
	limits := code.limits
	limits.SourceNesting += 10 // for the blocks that this adds
	r := newRewriter(chunk, limits)
	r.marker = fl.marker
	if err := r.compile(wrapper); err != nil {
		return fault.At(f.Proto.SourceName, f.Proto.LineDefined, "this function is too large to wait; split it, and use task.call (%s)", fault.From(err, "").Message)
	}
	code.proto = chunk.Proto.FunctionPrototypes[0]
	f.attachTo(code.proto)
	// The closures that it makes must be those of the first form, which a snapshot can name.
	for i, standIn := range code.proto.FunctionPrototypes {
		code.proto.FunctionPrototypes[i] = fl.inner[standIn.LineDefined-1].Proto
	}
	code.upvalueAt = map[string]int{}
	for i, variable := range code.proto.DbgUpvalues {
		code.upvalueAt[variable] = i
	}
	return nil
}

func waitLabel(number int) string { return "(wait " + strconv.Itoa(number) + ")" }

func jump(place ast.PositionHolder, label string) ast.Stmt {
	return at(place, &ast.GotoStmt{Label: label})
}

func compare(place ast.PositionHolder, left ast.Expr, operator string, right ast.Expr) ast.Expr {
	return at(place, &ast.RelationalOpExpr{Lhs: left, Operator: operator, Rhs: right})
}

func (fl *flattener) emit(statements ...ast.Stmt) { fl.out = append(fl.out, statements...) }

func (fl *flattener) newLabel() string {
	fl.labelCount++
	return "(label " + strconv.Itoa(fl.labelCount) + ")"
}

func (fl *flattener) placeLabel(place ast.PositionHolder, label string) {
	fl.emit(at(place, &ast.LabelStmt{Name: label}))
}

func (fl *flattener) jumpUnless(place ast.PositionHolder, condition ast.Expr, label string) {
	fl.emit(at(place, &ast.IfStmt{Condition: condition, Else: []ast.Stmt{jump(place, label)}}))
}

// returnFrom returns the number of a wait, or 0 at the function's end, followed by some values.
func (fl *flattener) returnFrom(place ast.PositionHolder, wait int, values ...ast.Expr) {
	number := at(place, &ast.NumberExpr{Value: strconv.Itoa(wait)})
	leave := at(place, &ast.ReturnStmt{Exprs: append([]ast.Expr{number}, values...)})
	fl.emit(at(place, &ast.DoBlockStmt{Stmts: []ast.Stmt{leave}}))
}

// add brings a variable into scope. One that hides another of its name gets a number.
func (fl *flattener) add(kind, name string) *movedLocal {
	v := &movedLocal{name: name, upvalue: kind + " " + name}
	hidden := 0
	for _, outer := range fl.scope {
		if outer.name == name {
			hidden++
		}
	}
	if hidden > 0 {
		v.upvalue += " " + strconv.Itoa(hidden+1)
	}
	fl.scope = append(fl.scope, v)
	fl.upvalues[v.upvalue] = true
	return v
}

func (fl *flattener) declare(names []string) (upvalues []string) {
	for _, name := range names {
		upvalues = append(upvalues, fl.add(userLocal, name).upvalue)
	}
	return upvalues
}

// declareHidden adds a variable of the engine's. Its name has a space in it, so that it hides none of the script's.
func (fl *flattener) declareHidden(name string) *movedLocal {
	v := fl.add("hidden", name)
	v.lastUse = math.MaxInt
	return v
}

func (fl *flattener) leave(mark int) { fl.scope = fl.scope[:mark] }

func (fl *flattener) lookUp(name string) *movedLocal {
	for _, v := range slices.Backward(fl.scope) {
		if v.name == name {
			return v
		}
	}
	return nil
}

// use returns the name that a variable has in the second form.
func (fl *flattener) use(name string) string {
	v := fl.lookUp(name)
	if v == nil {
		return name
	}
	fl.step++
	v.lastUse = max(v.lastUse, fl.step)
	return v.upvalue
}

// newLocals declares variables, and returns them as targets for an assignment.
func (fl *flattener) newLocals(place ast.PositionHolder, names ...string) (targets []ast.Expr) {
	var arguments []ast.Expr
	for _, upvalue := range fl.declare(names) {
		arguments = append(arguments, at(place, &ast.StringExpr{Value: upvalue}))
		targets = append(targets, name(place, upvalue))
	}
	fl.emit(at(place, &ast.FuncCallStmt{Expr: call(place, declareName, arguments...)}))
	return targets
}

func (fl *flattener) assignAll(place ast.PositionHolder, targets, values []ast.Expr) {
	if len(values) > 0 {
		fl.emit(at(place, &ast.AssignStmt{Lhs: targets, Rhs: values}))
	}
}

// standIn replaces an inner function by an empty one with the same upvalues. Its line is its number in fl.inner.
func (fl *flattener) standIn(e *ast.FunctionExpr) ast.Expr {
	f := fl.code.functions[e]
	var upvalues []string
	for _, upvalue := range f.Proto.DbgUpvalues {
		upvalues = append(upvalues, fl.use(upvalue))
	}
	fl.inner = append(fl.inner, f)
	standIn := userOf(e, upvalues)
	standIn.SetLine(len(fl.inner))
	return standIn
}

package script

import (
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
)

// Program knows the tables, functions and variables that the top levels made, each by a path that leads to it.
// A snapshot refers to them by path. So after a reload, an instance has the new methods, and `e.think == think` still holds.
type Program struct {
	roots   map[rootPath]*programValue
	byValue map[any]*programValue
	tables  map[*lua.LTable]*programValue // the same for tables alone, which is quicker to search
	// excluded are the owners' state and progress, which are never part of the program.
	excluded map[*lua.LTable]bool
	// closures lists the closures of each function, for when a path no longer leads to one.
	closures map[*vm.Function][]*lua.LFunction

	queue []*programValue
	// afterNames holds what is reached through a number. A path of names is better, since it survives more edits.
	afterNames []*programValue
}

// rootPath is the start of a path: an owner's key, a file or one of the kinds below, and a name.
type rootPath [3]string

const (
	globalRoot     = "(global)"
	classRoot      = "(class)"
	ruleRoot       = "(rule)"
	handlerRoot    = "(handler)"
	definitionRoot = "(definition)"
)

// Each step of a path begins with one of these.
const (
	stringStep    = "."
	numberStep    = "#"
	booleanStep   = "?"
	metatableStep = "^"
	upvalueStep   = "@"
	contentStep   = "=" // from a variable to its value
)

// deepestPath bounds the size of paths. A table that lies deeper is saved as a copy.
const deepestPath = 32

// programValue is a table, a function or a variable (a *lua.Upvalue) that a top level made.
type programValue struct {
	value  any
	root   rootPath
	parent *programValue
	step   string
	depth  int
	// numbered is set if its path depends on a position in a list, which an edit may give to something else.
	numbered bool
	// isCode is set for a class or a module: a table that holds a function, or a key such as __index.
	isCode bool

	// pairs and metatable are a table's content as the top levels left it. A variable has its value in pairs.
	pairs     []lua.LValue
	metatable lua.LValue

	encodedPath string
	sum         float64
	byStep      map[string]lua.LValue
	// keptBy is the number of the last snapshot that held its changes.
	keptBy    int
	inLibrary bool
}

func newProgram() *Program {
	return &Program{
		roots: map[rootPath]*programValue{}, byValue: map[any]*programValue{}, tables: map[*lua.LTable]*programValue{},
		excluded: map[*lua.LTable]bool{}, closures: map[*vm.Function][]*lua.LFunction{},
	}
}

// addRoot names a value. The first name that a value gets is the one that is saved, and any of its names finds it.
func (p *Program) addRoot(root rootPath, value any, numbered bool) {
	p.add(&programValue{value: value, root: root, numbered: numbered})
	if known := p.lookUp(value); known != nil && p.roots[root] == nil {
		p.roots[root] = known
	}
}

func (p *Program) isNew(value any) bool {
	switch v := value.(type) {
	case *lua.LTable:
		return p.lookUp(v) == nil && !p.excluded[v] && vm.ViewName(v) == ""
	case *lua.LFunction, *lua.Upvalue:
		return p.lookUp(v) == nil
	}
	return false
}

func (p *Program) add(v *programValue) {
	if !p.isNew(v.value) || v.depth > deepestPath {
		return
	}
	p.byValue[v.value] = v
	if variable, isVariable := v.value.(*lua.Upvalue); isVariable {
		v.pairs = []lua.LValue{variable.Value()}
		p.add(v.child(contentStep, variable.Value()))
	} else {
		p.queue = append(p.queue, v)
	}
}

func (v *programValue) child(step string, value any) *programValue {
	numbered := v.numbered || strings.HasPrefix(step, numberStep)
	return &programValue{value: value, root: v.root, parent: v, step: step, depth: v.depth + 1, numbered: numbered}
}

// explore names all that the roots so far reach, nearest first.
func (p *Program) explore() {
	for len(p.queue) > 0 {
		for i := 0; i < len(p.queue); i++ {
			if t, isTable := p.queue[i].value.(*lua.LTable); isTable {
				p.exploreTable(p.queue[i], t)
			} else {
				p.exploreFunction(p.queue[i], p.queue[i].value.(*lua.LFunction))
			}
		}
		p.queue = nil
		for _, v := range p.afterNames {
			p.add(v)
		}
		p.afterNames = nil
	}
}

func (p *Program) exploreTable(v *programValue, t *lua.LTable) {
	p.tables[t] = v
	if vm.IsCache(t) {
		v.isCode = true
		return
	}
	keys := vm.Keys(t)
	v.pairs, v.metatable = make([]lua.LValue, 0, 2*len(keys)), t.Metatable
	for _, key := range keys {
		item := t.RawGet(key)
		v.pairs = append(v.pairs, key, item)
		name, _ := key.(lua.LString)
		if item.Type() == lua.LTFunction || strings.HasPrefix(string(name), "__") {
			v.isCode = true
		}
		if !p.isNew(item) {
			continue
		}
		if step := keyStep(key); key.Type() == lua.LTNumber {
			p.afterNames = append(p.afterNames, v.child(step, item))
		} else if step != "" {
			p.add(v.child(step, item))
		}
	}
	if p.isNew(t.Metatable) {
		p.add(v.child(metatableStep, t.Metatable))
	}
}

func (p *Program) exploreFunction(v *programValue, fn *lua.LFunction) {
	f := vm.FunctionOf(fn)
	if f == nil {
		return
	}
	p.closures[f] = append(p.closures[f], fn)
	for i, variable := range fn.Upvalues {
		if p.isNew(variable) {
			p.add(v.child(upvalueStep+fn.Proto.DbgUpvalues[i], variable))
		}
	}
}

// keyStep returns "" for a key that a path cannot hold.
func keyStep(key lua.LValue) string {
	switch key := key.(type) {
	case lua.LString:
		return stringStep + string(key)
	case lua.LNumber:
		return numberStep + strconv.FormatFloat(float64(key), 'g', -1, 64)
	case lua.LBool:
		return booleanStep + key.String()
	}
	return ""
}

// path returns a value's path as it is saved.
func (v *programValue) path() string {
	if v.encodedPath == "" {
		parts := make([]string, len(v.root)+v.depth)
		copy(parts, v.root[:])
		for at := v; at.parent != nil; at = at.parent {
			parts[len(v.root)+at.depth-1] = at.step
		}
		v.encodedPath = string(codec.Encode(parts))
	}
	return v.encodedPath
}

// savedPath is a path that has been read from a snapshot.
type savedPath struct {
	root  rootPath
	steps []string
}

func decodePath(encoded string) (path savedPath, ok bool) {
	var parts []string
	if codec.Decode([]byte(encoded), &parts) != nil || len(parts) < len(path.root) {
		return path, false
	}
	return savedPath{rootPath(parts), parts[len(path.root):]}, true
}

func (path savedPath) owner() string { return path.root[0] }

func (path savedPath) numbered() bool {
	for _, step := range path.steps {
		if strings.HasPrefix(step, numberStep) {
			return true
		}
	}
	return path.root[1] == handlerRoot || path.root[1] == definitionRoot && strings.Contains(path.root[2], "[")
}

// String spells a path for a message.
func (path savedPath) String() string {
	spelled := path.root[2]
	for _, step := range path.steps {
		switch {
		case strings.HasPrefix(step, stringStep):
			spelled += step
		case strings.HasPrefix(step, numberStep), strings.HasPrefix(step, booleanStep):
			spelled += "[" + step[1:] + "]"
		case step == metatableStep:
			spelled += "'s metatable"
		case strings.HasPrefix(step, upvalueStep):
			spelled += "'s " + step[1:]
		}
	}
	if where := path.root[1]; strings.HasPrefix(where, "(") {
		return spelled + " " + where
	} else if path.root[2] == "" {
		return "the module " + where + strings.Replace(spelled, ".", ", field ", 1)
	}
	return spelled + " of " + path.root[1]
}

// follow returns what a path leads to in this program, or nil.
func (p *Program) follow(path savedPath) *programValue {
	v := p.roots[path.root]
	for _, step := range path.steps {
		if v == nil {
			break
		}
		v = p.lookUp(v.next(step))
	}
	return v
}

func (v *programValue) next(step string) any {
	switch value := v.value.(type) {
	case *lua.Upvalue:
		if step == contentStep {
			return v.pairs[0]
		}
	case *lua.LFunction:
		if name, isUpvalue := strings.CutPrefix(step, upvalueStep); isUpvalue {
			return vm.UpvalueNamed(value, name)
		}
	case *lua.LTable:
		if v.byStep == nil {
			v.byStep = map[string]lua.LValue{metatableStep: v.metatable}
			for i := 0; i < len(v.pairs); i += 2 {
				v.byStep[keyStep(v.pairs[i])] = v.pairs[i+1]
			}
		}
		return v.byStep[step]
	}
	return nil
}

// lookUp returns what the program knows of a value, or nil. On the web, Go 1.26 reads outside its memory
// when a nil interface is looked up in a map of over a thousand entries.
func (p *Program) lookUp(value any) *programValue {
	if value == nil {
		return nil
	}
	return p.byValue[value]
}

package script

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
)

// savedCode says which function of the source a closure was made from. It never holds compiled code.
type savedCode struct {
	Owner string
	File  string // among the owner's files, or the name of a chunk that is no file
	// Source is the text of a chunk that is no file: one from load, the console or a test.
	Source   string `cbor:",omitempty"`
	Function vm.Identity
	// Whole is set for a chunk's own top level, as load returns it.
	Whole bool `cbor:",omitempty"`
}

// codeNode is a savedCode as it is encoded. Each is one node of a graph.
type codeNode string

// ownedFunction is a function of the source, and whose copy of it is meant. The bot can load the game's files too.
type ownedFunction struct {
	*vm.Function
	owner *Owner
}

func (st *Store) codeOf(fn *lua.LFunction) *codeNode {
	f := ownedFunction{vm.FunctionOf(fn), st.owners.keeperOf(fn)}
	if known := st.codeNodes[f]; known != nil {
		return known
	}
	code := savedCode{Owner: f.owner.key(), File: f.Chunk.Name, Function: f.Identity(), Whole: f.Proto == f.Chunk.Proto}
	file := st.files.fileOf(f.owner, f.Chunk)
	if file == nil {
		code.Source = f.Chunk.Source
	} else {
		code.File = file.name
	}
	node := new(codeNode(codec.Encode(code)))
	if file != nil { // other chunks come and go, and must not be kept alive here
		st.codeNodes[f] = node
	}
	return node
}

func (p *packer) reachCode(fn *lua.LFunction, index int) codec.Value {
	f := ownedFunction{vm.FunctionOf(fn), p.store.owners.keeperOf(fn)}
	if p.codes[f] == nil {
		p.codes[f] = p.store.codeOf(fn)
	}
	return p.reachOther(*p.codes[f], origin{parent: index})
}

// ruleLink is one function of a rule's chain, as a task runs it. As a value, the same function may stand for the whole rule.
type ruleLink struct{ fn *lua.LFunction }

// packOther packs a node that is no table of a script's.
func (p *packer) packOther(index int, object any) (node codec.Node) {
	here := origin{parent: index}
	p.weigh(2, here)
	if m := p.store.missing[object]; m != nil {
		return p.packMissing(index, m)
	}
	switch o := object.(type) {
	case *lua.LFunction:
		if name, isBuiltin := p.store.builtinName(o); isBuiltin {
			node.Add(codec.Builtin.Key(), codec.Text(name))
			return node
		}
		return p.packFunction(index, o)
	case ruleLink:
		return p.packFunction(index, o.fn)
	case *lua.LTable:
		name, isBuiltin := p.store.builtinTableName(o)
		if !isBuiltin {
			p.refuse(here, "is %s, which cannot be saved; read it where it is needed", vm.ViewName(o))
		}
		node.Add(codec.BuiltinTable.Key(), codec.Text(name))
	case *lua.Upvalue:
		if v := p.store.program.lookUp(o); v != nil {
			node.Add(codec.ProgramVariable.Key(), codec.Text(v.path()))
		} else {
			node.Add(codec.Variable.Key(), p.pack(o.Value(), here))
		}
	case codeNode:
		p.weigh(len(o)/bytesPerValue, here)
		node.Add(codec.Code.Key(), codec.Text(string(o)))
	case playChanges:
		return p.packChanges(index, o.programValue)
	case *vm.WaitingCall:
		return p.packCall(index, o)
	}
	return node
}

func (p *packer) packFunction(index int, fn *lua.LFunction) (node codec.Node) {
	here := origin{parent: index}
	if iterator := vm.IteratorOf(fn); iterator != nil {
		kind, parts := iterator.Parts()
		p.weigh(len(parts), here)
		node.Add(codec.Iterator.Key(), codec.Text(kind))
		for _, part := range parts {
			node.Add(codec.Value{}, p.pack(part, here))
		}
		return node
	}
	if fn.IsG {
		if wrappedCoroutine(fn) != nil {
			p.refuse(here, "%s", cannotSaveCoroutine)
		}
		p.refuse(here, "is a built-in function that cannot be saved; keep a function of your own that calls it")
		return node
	}
	if v := p.store.program.lookUp(fn); v != nil {
		node.Add(codec.ProgramFunction.Key(), codec.Text(v.path()))
		node.Add(codec.Code.Key(), p.reachCode(fn, index))
		return node
	}
	node.Add(codec.Closure.Key(), p.reachCode(fn, index))
	if fn.Env != p.store.vm.Home(fn) {
		node.Add(codec.Globals.Key(), p.pack(fn.Env, origin{parent: index, key: variableName("environment")}))
	}
	f := vm.FunctionOf(fn)
	file := p.store.files.fileOf(p.store.owners.keeperOf(fn), f.Chunk)
	for i, name := range fn.Proto.DbgUpvalues {
		if file.local(f, name) != fn.Upvalues[i] { // a file's own locals are found again by name
			node.Add(codec.Text(name), p.reachOther(fn.Upvalues[i], origin{parent: index, key: variableName(name)}))
		}
	}
	return node
}

const cannotSaveCoroutine = "is a coroutine, which cannot be saved; use task.spawn for code that waits across ticks"

func (p *packer) packCall(index int, call *vm.WaitingCall) (node codec.Node) {
	var function any = call.Function
	if _, isWholeRule := p.store.builtinName(call.Function); isWholeRule {
		function = ruleLink{call.Function}
	}
	node.Add(codec.Call.Key(), p.reachOther(function, origin{parent: index}))
	wait := codec.Encode(call.Wait())
	p.weigh(len(wait)/bytesPerValue, origin{parent: index})
	node.Add(codec.Wait.Key(), codec.Text(string(wait)))
	for name, variable := range call.Locals() {
		shown := variableName(cmp.Or(vm.SourceName(name), "loop"))
		node.Add(codec.Text(name), p.reachOther(variable, origin{parent: index, key: shown}))
	}
	return node
}

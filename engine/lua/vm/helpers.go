package vm

import lua "github.com/yuin/gopher-lua"

// The rewritten code calls helpers by these names, which are not valid in a script.
const (
	concatName     = "(concat)"
	appendName     = "(append)"
	extendName     = "(extend)"
	popName        = "(pop)"
	powerName      = "(power)"
	loopBoundName  = "(loop bound)"
	checkedName    = "(checked)"
	fileLocalsName = "(file locals)"
	// SetGlobalName is also a key in a table of globals. A function stored there gets the name and value of each assignment to a global.
	SetGlobalName = "(set global)"
)

// helpers are shared by all states, as compiled code is. So each finds its state through Of.
var helpers = map[string]*lua.LFunction{}

func init() {
	for name, fn := range map[string]lua.LGFunction{
		concatName:     func(L *lua.LState) int { return Of(L).concat(L) },
		appendName:     appendValues,
		extendName:     extend,
		popName:        pop,
		powerName:      power,
		loopBoundName:  loopBound,
		checkedName:    checked,
		fileLocalsName: noteFileLocals,
		SetGlobalName:  setGlobal,
	} {
		helpers[name] = &lua.LFunction{IsG: true, GFunction: fn}
	}
}

// Of returns the state that a thread belongs to.
func Of(L *lua.LState) *VM { return L.G.Registry.RawGetInt(1).(*lua.LUserData).Value.(*VM) }

// linkHelpers turns each read of a helper's name into a constant. The code then works with any globals, even after setfenv.
func linkHelpers(p *lua.FunctionProto) {
	const constantMask = 1<<18 - 1
	added := map[*lua.LFunction]int{}
	for i, instruction := range p.Code {
		if int(instruction>>opShift) != lua.OP_GETGLOBAL {
			continue
		}
		helper := helpers[p.Constants[instruction&constantMask].String()]
		if helper == nil {
			continue
		}
		if _, has := added[helper]; !has {
			added[helper] = len(p.Constants)
			p.Constants = append(p.Constants, helper)
		}
		register := instruction & operandMask &^ constantMask
		p.Code[i] = uint32(lua.OP_LOADK)<<opShift | register | uint32(added[helper])
	}
}

func setGlobal(L *lua.LState) int {
	caller, _ := frameAt(L, 1)
	globals := caller.Function.Env
	if set, guarded := globals.RawGetString(SetGlobalName).(*lua.LFunction); guarded {
		invoke(L, set, L.Get(1), L.Get(2))
	} else {
		L.SetTable(globals, L.Get(1), L.Get(2))
	}
	return 0
}

// checked looks at the limits, and returns its argument.
func checked(L *lua.LState) int {
	Of(L).Charge(L, 1)
	return 1
}

// loopBound converts one of the three values of a numeric for. gopher-lua takes no strings there.
func loopBound(L *lua.LState) int {
	if L.Get(2).Type() == lua.LTNumber {
		return 1
	}
	Of(L).chargeForReading(L, L.Get(2))
	n, ok := ToNumber(L.Get(2))
	if !ok {
		Raise(L, "'for' %s must be a number, not %s", L.Get(1), withArticle(L.Get(2)))
	}
	return Return(L, lua.LNumber(n))
}

func withArticle(v lua.LValue) string {
	if v == lua.LNil {
		return "nil"
	}
	return "a " + v.Type().String()
}

package script

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/lua/vm"
)

// builtin names one of the engine's functions or tables, as a snapshot holds it.
type builtin struct {
	_      struct{} `cbor:",toarray"`
	Owner  string   // whose copy it is
	Kind   builtinKind
	Name   string
	Number int // which of its wrappers of that rule, for an innerBuiltin
}

// builtinKind is saved as its number.
type builtinKind int

const (
	apiBuiltin      builtinKind = iota // Name is as a script writes it: audio.play, tune.hero or entity:destroy
	standardBuiltin                    // from Lua's own library
	ruleBuiltin                        // Name is the rule's
	innerBuiltin                       // what one of Owner's wrappers gets as `inner`
)

func (b builtin) encode() string { return string(codec.Encode(b)) }

func (st *Store) builtinName(fn *lua.LFunction) (string, bool) {
	if s := st.bindings[fn]; s != nil {
		return builtin{Owner: s.owner.key(), Name: s.name}.encode(), true
	}
	if name := st.vm.StandardName(fn); name != "" {
		return builtin{Kind: standardBuiltin, Name: name}.encode(), true
	}
	name, isRule := st.rules.names[fn]
	if v := st.program.lookUp(fn); isRule && !fn.IsG && v != nil && v.root[1] != ruleRoot {
		return "", false // the script has a name of its own for it
	}
	if !isRule {
		return "", false
	}
	return name.encode(), true
}

// builtinTableName finds whose view a table is. A view's name is its path from the globals.
func (st *Store) builtinTableName(view *lua.LTable) (string, bool) {
	if name, known := st.viewNames[view]; known {
		return name, true
	}
	for _, o := range st.owners.withBot() {
		name := builtin{Owner: o.key(), Name: vm.ViewName(view)}
		if st.findBuiltin(name) == view {
			st.viewNames[view] = name.encode()
			return name.encode(), true
		}
	}
	return "", false
}

// findBuiltin returns nil if there is no such thing, or none that its owner may see.
func (st *Store) findBuiltin(b builtin) (found lua.LValue) {
	o := st.owners.byKey(b.Owner)
	switch {
	case o == nil:
		return nil
	case b.Kind == standardBuiltin:
		return st.vm.StandardFunction(b.Name)
	case b.Kind != apiBuiltin:
		return st.rules.function(b)
	}
	if receiver, method, isMethod := strings.Cut(b.Name, ":"); isMethod {
		return st.entities.method(receiver, method)
	}
	st.protect(o, nil, func(c Call) {
		names := strings.Split(b.Name, ".")
		v := st.owners.provide(c.L, o, names[0])
		for i := 1; i < len(names) && v != nil; i++ {
			v = c.L.GetField(v, names[i])
		}
		found = v
	})
	return found
}

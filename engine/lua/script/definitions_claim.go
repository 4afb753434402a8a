package script

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
)

// Describes is a Kind's Claims for data that has only the shape's keys. A misspelt key counts as one, so that it is reported.
func (s *Shape) Describes(data *lua.LTable) bool {
	return !slices.ContainsFunc(vm.Keys(data), func(key lua.LValue) bool { return !s.resembles(key.String()) })
}

func (s *Shape) resembles(key string) bool {
	var known []string
	for shape := s; shape != nil; shape = shape.Extends {
		for _, declared := range shape.Keys {
			param, _ := ParseKey(declared)
			known = append(known, param.Name)
		}
	}
	return key == "id" || key == "extends" || slices.Contains(known, key) || fault.Typo(key, known) != ""
}

// refuseUnclaimed fails if the engine left a definition alone, and names the key that made it do so.
func (ds *Definitions) refuseUnclaimed(a Arg, kindName, id string) {
	d := ds.defined[kindName][id]
	for _, kind := range ds.API.Kinds {
		if kind.Name != kindName || kind.Claims == nil || d == nil {
			continue
		}
		for _, key := range vm.Keys(ds.merged(vm.Plain(d.view), ds.newTable())) {
			if !kind.Shape.resembles(key.String()) {
				a.Fail("%s %q has the key %q, which the engine does not know, so it counts as the game's own data", kindName, id, key.String())
			}
		}
	}
}

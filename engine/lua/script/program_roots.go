package script

import (
	"fmt"
	"strconv"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// nameProgram gives paths to what the top levels have made. It runs again after a module is loaded during play.
// The game goes first, so that its values keep their paths whichever mods run.
func (rt *Runtime) nameProgram() {
	p := rt.Store.program
	files := map[*Owner][]*loadedFile{}
	loaded := rt.Files.takeNew()
	for _, file := range loaded {
		files[file.owner] = append(files[file.owner], file)
	}
	for _, o := range rt.Owners.withBot() {
		p.excluded[o.State], p.excluded[o.Progress] = true, true
	}
	for _, name := range sortedKeys(rt.Classes.byName) {
		p.addRoot(rootPath{rt.Classes.byName[name].owner.key(), classRoot, name}, rt.Classes.byName[name].meta, false)
	}
	for _, o := range rt.Owners.withBot() {
		if len(files[o]) > 0 {
			p.addFiles(o, files[o])
		}
	}
	for _, r := range rt.Rules.All() {
		counts := map[*Owner]int{}
		for _, link := range r.links() {
			counts[link.Owner]++
			p.addRoot(rootPath{link.Owner.key(), ruleRoot, numbered(r.Name, counts[link.Owner])}, link.fn, false)
		}
	}
	for _, d := range rt.Definitions.inOrder {
		if d.hasFunctions {
			p.addDefinition(d, d.Kind+"."+d.ID, d.raw)
		}
	}
	for _, event := range sortedKeys(rt.Events.handlers) {
		counts := map[*Owner]int{}
		for _, h := range rt.Events.handlers[event] {
			counts[h.Owner]++
			p.addRoot(rootPath{h.Owner.key(), handlerRoot, numbered(strconv.Quote(event), counts[h.Owner])}, h.fn, true)
		}
	}
	p.explore()
	rt.Store.addLibraries(loaded)
}

func numbered(name string, number int) string {
	if number == 1 {
		return name
	}
	return fmt.Sprintf("%s %d", name, number)
}

// addFiles prefers a module's name to a global's, and that to a local's, since they change less often in that order.
func (p *Program) addFiles(o *Owner, files []*loadedFile) {
	for _, file := range files {
		p.addRoot(rootPath{o.key(), file.name, ""}, file.result, false)
	}
	for _, name := range vm.Keys(o.own) {
		p.addRoot(rootPath{o.key(), globalRoot, name.String()}, o.own.RawGet(name), false)
	}
	for _, file := range files {
		for _, name := range sortedKeys(file.locals) {
			p.addRoot(rootPath{o.key(), file.name, name}, file.locals[name], false)
		}
	}
	p.explore()
}

// addDefinition names the functions in a definition. Its tables are saved as definitions are.
func (p *Program) addDefinition(d *Definition, path string, t *lua.LTable) {
	for _, key := range vm.Keys(t) {
		switch v := t.RawGet(key).(type) {
		case *lua.LFunction:
			p.addRoot(rootPath{d.Owner.key(), definitionRoot, path + pathStep(key)}, v, false)
		case *lua.LTable:
			p.addDefinition(d, path+pathStep(key), v) // a view of another definition is empty
		}
	}
}

func holdsFunction(t *lua.LTable) (found bool) {
	t.ForEach(func(_, v lua.LValue) {
		inner, isTable := v.(*lua.LTable)
		found = found || v.Type() == lua.LTFunction || isTable && holdsFunction(inner)
	})
	return found
}

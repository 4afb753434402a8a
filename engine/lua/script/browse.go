package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// Child is one field of a table or an entity, for the inspector and for completion.
type Child struct {
	Step    string // how it follows its parent in Lua: .name or [1]
	Shown   string
	Literal string // Lua that gives its value, or "" when it has children of its own
	Entity  *world.Entity
	// ReadOnly is set where no line of Lua could set it.
	ReadOnly bool
	value    lua.LValue
}

// TasksRoot is the Global of a Root that lists an owner's tasks.
const TasksRoot = "tasks"

// Root is where browsing starts: a global of the game or a mod, or else an entity.
type Root struct {
	Mod, Global string
	Entity      world.ID
}

// Lua returns the root as an expression.
func (r Root) Lua() string {
	if r.Entity != 0 {
		return fmt.Sprintf("world.get(%d)", r.Entity)
	}
	return r.Global
}

// Browse returns the fields at the end of some steps from a root. It runs no script, and reports false if nothing is there.
func (in *Inspector) Browse(root Root, steps []string) (children []Child, found bool) {
	o := in.owners.visitor(root.Mod, Everyone)
	defer delete(in.owners.byGlobals, o.globals)
	o.visiting.own.ForEach(o.globals.RawSet)
	in.protect(o, in.newSite("inspect", o), func(c Call) {
		v := in.entities.toLua(in.Sim.World.Get(root.Entity))
		if root.Entity == 0 && root.Global != TasksRoot {
			v = c.L.GetField(o.globals, root.Global)
		}
		children = in.children(c, v)
		if root.Global == TasksRoot {
			v, children = lua.LTrue, in.taskList(o.visiting)
		}
		for _, step := range steps {
			at := slices.IndexFunc(children, func(child Child) bool { return child.Step == step })
			if at < 0 {
				return
			}
			parent := children[at]
			children = in.children(c, parent.value)
			for i := range children {
				children[i].ReadOnly = children[i].ReadOnly || parent.ReadOnly
			}
		}
		found = v != lua.LNil
	})
	return children, found
}

// mostChildren keeps a huge table from stalling the frame.
const mostChildren = 2000

func (in *Inspector) children(c Call, v lua.LValue) (children []Child) {
	add := func(key, v lua.LValue) {
		child := Child{Step: KeyPath(key), Shown: in.inspect(v, 1), Entity: EntityIn(v), value: v}
		if e := EntityIn(key); e != nil {
			child.Step = "[" + Root{Entity: e.ID}.Lua() + "]"
		}
		if text, isText := v.(lua.LString); isText {
			child.Literal = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(string(text)) + `"`
		} else if v.Type() != lua.LTTable && child.Entity == nil && in.taskIn(v) == nil {
			child.Literal = child.Shown
		}
		child.ReadOnly = v.Type() == lua.LTFunction || vm.IsOrderedByAge(key)
		children = append(children, child)
	}
	if t, isTable := v.(*lua.LTable); isTable {
		keys := vm.Keys(vm.Plain(t))
		for _, key := range keys[:min(len(keys), mostChildren)] {
			add(key, vm.Plain(t).RawGet(key))
		}
	} else if t := in.taskIn(v); t != nil {
		t.eachLocal(func(name string, v lua.LValue) {
			add(lua.LString(name), v)
			children[len(children)-1].ReadOnly = true
		})
		for i := range t.calls {
			children = slices.Insert(children, 0, Child{Step: fmt.Sprint("call ", i+1), Shown: t.place(i).short(), Literal: "nil", ReadOnly: true})
		}
	} else if e := EntityIn(v); e != nil && e.Alive() {
		blank := world.Detached()
		for _, name := range in.entities.OwnFieldNames(e) {
			add(lua.LString(name), in.entities.OwnField(e, name))
		}
		for _, f := range in.API.Fields {
			if own := f.Get(c, e); f.Name == "x" || f.Name == "y" || !Equal(own, f.Get(c, blank)) {
				add(lua.LString(f.Name), own)
			}
		}
	}
	return children
}

// taskIn returns the waiting task that a value is the handle of, or nil.
func (in *Inspector) taskIn(v lua.LValue) *task {
	if h := otherHandleIn(v); h != nil && h.kind == TaskType {
		return in.tasks.find(h.id)
	}
	return nil
}

func (in *Inspector) taskList(o *Owner) (children []Child) {
	for _, t := range in.tasks.byID {
		if !t.over() && t.owner == o && len(children) < mostChildren {
			children = append(children, Child{Step: " " + t.String(), Shown: in.tasks.describe(t), ReadOnly: true, value: in.entities.OnlyHandle(TaskType, t.id)})
		}
	}
	return children
}

// Complete returns the names that could follow a dotted path such as "state.ball", or the globals for "".
func (in *Inspector) Complete(mod, path string) (names []string) {
	if path == "" {
		return in.owners.GlobalNames(in.owners.Named(mod))
	}
	parts := strings.Split(path, ".")
	for i := range in.API.Modules {
		if m := &in.API.Modules[i]; m.Name == path && m.For == Everyone {
			names = append(names, m.memberNames()...)
		}
	}
	steps := parts[1:]
	for i := range steps {
		steps[i] = "." + steps[i]
	}
	children, _ := in.Browse(Root{Mod: mod, Global: parts[0]}, steps)
	for _, child := range children {
		if name, named := strings.CutPrefix(child.Step, "."); named {
			names = append(names, name)
		}
	}
	return names
}

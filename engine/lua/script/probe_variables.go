package script

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/content/grid"
	"perigee/engine/lua/vm"
)

// Variable is a value as a debugger lists it.
type Variable struct {
	Name, Shown, Type string
	// Lua is an expression for it in its frame, or "". ReadOnly is set where that cannot be assigned to.
	Lua      string
	ReadOnly bool
	Unfolds  bool

	probe *Probe
	value lua.LValue
	list  func() []Variable // for one that is no Lua value
}

// Variable describes a value.
func (p *Probe) Variable(name, expression string, v Value) Variable {
	in := p.rt.Inspector
	made := Variable{Name: name, Lua: expression, Shown: in.inspect(v, 1), Type: v.Type().String(), probe: p, value: v}
	switch v := v.(type) {
	case *lua.LTable:
		made.Unfolds = true
	case *lua.LFunction:
		if !v.IsG {
			made.Shown = "function at " + Place{File: v.Proto.SourceName, Line: v.Proto.LineDefined}.short()
		}
	case lua.LString:
		if len(v) < longestShown {
			made.Shown = fmt.Sprintf("%q", string(v))
		}
	}
	if h := handleIn(v); h != nil {
		made.Type, made.Unfolds = "entity", h.entity.Alive()
		if !h.entity.Alive() {
			made.Shown += " (destroyed)"
		} else if len(h.entity.Tags) > 0 {
			made.Shown += " (" + strings.Join(h.entity.Tags, ", ") + ")"
		}
	} else if gridIn(v) != nil {
		made.Type, made.Unfolds = "grid", true
	} else if in.taskIn(v) != nil {
		made.Type, made.Unfolds = "task", in.taskIn(v) != in.tasks.current
	}
	return made
}

const longestShown = 2000

func gridIn(v lua.LValue) (g *grid.Grid) {
	if o := objectIn(v); o != nil {
		g, _ = o.value.(*grid.Grid)
	}
	return g
}

func note(name, shown string) Variable { return Variable{Name: name, Shown: shown, ReadOnly: true} }

func group(name string, list func() []Variable) Variable {
	return Variable{Name: name, Unfolds: true, ReadOnly: true, list: list}
}

// Children returns what a variable unfolds to. It runs no script.
func (v Variable) Children() (children []Variable) {
	if v.list != nil {
		return v.list()
	}
	if !v.Unfolds {
		return nil
	}
	if g := gridIn(v.value); g != nil {
		return gridRows(g)
	}
	p, in := v.probe, v.probe.rt.Inspector
	t, isTable := v.value.(*lua.LTable)
	in.protect(in.owners.game, in.newSite("inspect", in.owners.game), func(c Call) {
		for _, child := range in.children(c, v.value) {
			if child.value == nil {
				children = append(children, note(child.Step, child.Shown))
				continue
			}
			made := p.Variable(strings.TrimPrefix(child.Step, "."), "", child.value)
			if v.Lua != "" && !child.ReadOnly {
				made.Lua = v.Lua + child.Step
			}
			made.ReadOnly = isTable && vm.ViewName(t) != ""
			children = append(children, made)
		}
	})
	if h := handleIn(v.value); h != nil && h.def != nil {
		children = append(children, p.Variable("(definition)", "", h.def.view))
	}
	if isTable && vm.ViewName(t) == "" && t.Metatable != nil && t.Metatable != lua.LNil {
		children = append(children, p.Variable("(metatable)", "", t.Metatable))
	}
	if isTable && len(children) >= mostChildren {
		children = append(children, note("...", fmt.Sprintf("only the first %d are listed", mostChildren)))
	}
	return children
}

func gridRows(g *grid.Grid) []Variable {
	const longestRow = 256
	rows := []Variable{note("w", fmt.Sprint(g.W)), note("h", fmt.Sprint(g.H))}
	for y := range min(g.H, mostChildren) {
		cell := func(x int) string { return vm.FormatNumber(g.At(grid.Cell{X: x, Y: y})) }
		row := group(fmt.Sprint("y = ", y), func() (cells []Variable) {
			for x := range min(g.W, mostChildren) {
				cells = append(cells, note(fmt.Sprint("x = ", x), cell(x)))
			}
			return cells
		})
		for x := range min(g.W, longestRow) {
			row.Shown += cell(x) + " "
		}
		row.Shown = strings.TrimSpace(row.Shown)
		rows = append(rows, row)
	}
	return rows
}

// Scopes returns the groups of variables that a frame sees. For the zero StackFrame, they are the game's.
func (p *Probe) Scopes(f StackFrame) (scopes []Variable) {
	o := p.rt.Owners.game
	var declared []vm.Variable
	if f.call != nil {
		o, declared = f.owner, slices.Concat(f.call.Locals, f.call.Upvalues)
		scopes = append(scopes, p.variables("Locals", f.call.Locals), p.variables("Upvalues", f.call.Upvalues))
	}
	global := func(shown, name string, v lua.LValue) Variable {
		if slices.ContainsFunc(declared, func(local vm.Variable) bool { return local.Name == name }) {
			name = ""
		}
		return p.Variable(shown, name, v)
	}
	scopes = append(scopes, global("state", "state", o.State), global("progress", "progress", o.Progress))
	if f.rule != nil && len(f.rule.Wrappers) > 0 {
		scopes = append(scopes, group("Rule chain", func() (links []Variable) {
			for i, link := range f.rule.outermostFirst() {
				links = append(links, note(f.rule.role(i), link.Owner.Name+", "+link.Place.String()))
			}
			return links
		}))
	}
	globals := group("Globals", func() (list []Variable) {
		for _, name := range keyNames(o.own) {
			list = append(list, global(name, name, o.own.RawGetString(name)))
		}
		return list
	})
	return append(scopes, globals, group("Entities", p.entities), group("Tasks", func() (list []Variable) {
		for _, t := range p.rt.Tasks.byID {
			if !t.over() && len(t.calls) > 0 && t != p.rt.Tasks.current && len(list) < mostChildren {
				list = append(list, p.Variable(t.String(), "", p.rt.Entities.OnlyHandle(TaskType, t.id)))
			}
		}
		return list
	}))
}

func (p *Probe) variables(name string, variables []vm.Variable) Variable {
	return group(name, func() (list []Variable) {
		for _, v := range variables {
			list = append(list, p.Variable(v.Name, v.Name, v.Value))
		}
		return list
	})
}

func (p *Probe) entities() (list []Variable) {
	for _, e := range p.rt.Sim.World.All() {
		if e.Alive() && len(list) < mostChildren {
			list = append(list, p.Variable(fmt.Sprint(e.ID), Root{Entity: e.ID}.Lua(), p.rt.Entities.toLua(e)))
		}
	}
	return list
}

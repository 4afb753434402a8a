package script

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/lua/vm"
)

// FieldPath names a field of `state`, of `progress` or of an entity, in a way that holds in any runtime of a game.
type FieldPath struct {
	Root
	// Steps are as in Child.
	Steps []string
}

func (f FieldPath) String() string {
	name := f.Root.Lua()
	if f.Entity != 0 {
		name = "entity " + strconv.FormatUint(uint64(f.Entity), 10)
	} else if f.Mod != "" {
		name = f.Mod + ":" + name
	}
	return name + strings.Join(f.Steps, "")
}

var plainStep = regexp.MustCompile(`^(?:\.(\w+)|\[(".*")\]|\[([^"]+)\])$`)

// keyOf is the reverse of KeyPath. It returns nil for a key that is no string, number or boolean.
func keyOf(step string) lua.LValue {
	parts := plainStep.FindStringSubmatch(step)
	if parts == nil {
		return nil
	}
	if parts[1] != "" {
		return lua.LString(parts[1])
	}
	if text, err := strconv.Unquote(parts[2]); err == nil {
		return lua.LString(text)
	}
	if n, err := strconv.ParseFloat(parts[3], 64); err == nil {
		return lua.LNumber(n)
	}
	return map[string]lua.LValue{"true": lua.LTrue, "false": lua.LFalse}[parts[3]]
}

// Watchable reports whether WatchField can follow the path.
func (f FieldPath) Watchable() bool {
	hasRoot := f.Entity != 0 || f.Global == "state" || f.Global == "progress"
	return hasRoot && len(f.Steps) > 0 && !slices.ContainsFunc(f.Steps, func(step string) bool { return keyOf(step) == nil })
}

// Field returns the path of one of a variable's children, and false if the game does not keep that between ticks.
func (v Variable) Field(child string) (FieldPath, bool) {
	if !strings.HasPrefix(child, "[") {
		child = "." + child
	}
	if v.probe == nil {
		return FieldPath{}, false
	}
	path, found := v.probe.pathOf(v.value)
	path.Steps = append(path.Steps, child)
	return path, found && path.Watchable()
}

// pathOf finds the shortest way to a table or an entity.
func (p *Probe) pathOf(wanted lua.LValue) (FieldPath, bool) {
	if e := EntityIn(wanted); e != nil {
		return FieldPath{Root: Root{Entity: e.ID}}, true
	}
	type reached struct {
		table *lua.LTable
		path  FieldPath
	}
	var queue []reached
	seen := map[*lua.LTable]bool{}
	add := func(v lua.LValue, root Root, steps []string, last ...string) {
		if t, isTable := v.(*lua.LTable); isTable && !seen[t] {
			seen[t], queue = true, append(queue, reached{t, FieldPath{root, slices.Concat(steps, last)}})
		}
	}
	for _, o := range p.rt.Owners.loaded {
		add(o.State, Root{Mod: o.ModName(), Global: "state"}, nil)
		add(o.Progress, Root{Mod: o.ModName(), Global: "progress"}, nil)
	}
	for _, e := range p.rt.Sim.World.All() {
		for _, s := range p.rt.Entities.handleOf(e).slots {
			add(s.value, Root{Entity: e.ID}, nil, KeyPath(lua.LString(s.member.name)))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		next := queue[0]
		if next.table == wanted {
			return next.path, true
		}
		for _, key := range vm.Keys(next.table) {
			if v := next.table.RawGet(key); v.Type() == lua.LTTable && keyOf(KeyPath(key)) != nil {
				add(v, next.path.Root, next.path.Steps, KeyPath(key))
			}
		}
	}
	return FieldPath{}, false
}

// FieldWatch notices when the value of a field changes.
type FieldWatch struct {
	Path FieldPath

	rt          *Runtime
	keys        []lua.LValue
	before, now lua.LValue
}

// WatchField starts from the field's value now. The path must be Watchable.
func WatchField(rt *Runtime, path FieldPath) *FieldWatch {
	w := &FieldWatch{Path: path, rt: rt}
	for _, step := range path.Steps {
		w.keys = append(w.keys, keyOf(step))
	}
	w.now, _ = w.read()
	return w
}

// read also reports whether the engine made the value just for this read.
func (w *FieldWatch) read() (v lua.LValue, isCopy bool) {
	es, v := w.rt.Entities, lua.LNil
	if w.Path.Entity != 0 {
		v = es.toLua(w.rt.Sim.World.Get(w.Path.Entity))
	} else if o := w.rt.Owners.byKey(w.Path.Mod); o != nil && w.Path.Global == "state" {
		v = o.State
	} else if o != nil {
		v = o.Progress
	}
	for _, key := range w.keys {
		name, _ := key.(lua.LString)
		if t, isTable := v.(*lua.LTable); isTable {
			v = vm.Plain(t).RawGet(key)
		} else if h := handleIn(v); h == nil || !h.entity.Alive() {
			return lua.LNil, false
		} else if m := es.member(string(name)); m != nil && m.field != nil {
			v, isCopy = m.field.Get(Call{es.vm.L, m.site}, h.entity), true
		} else {
			v = h.get(m, string(name))
		}
	}
	return v, isCopy
}

// Changed reports whether the value differs from that at the last call.
func (w *FieldWatch) Changed() bool {
	v, isCopy := w.read()
	stillNaN := isNaN(v) && isNaN(w.now)
	if v == w.now || stillNaN || isCopy && Equal(v, w.now) {
		return false
	}
	w.before, w.now = w.now, v
	return true
}

// Before and Now show the values on each side of the last change.
func (w *FieldWatch) Before() string { return w.rt.Inspector.inspect(w.before, 0) }
func (w *FieldWatch) Now() string    { return w.rt.Inspector.inspect(w.now, 0) }

func isNaN(v lua.LValue) bool {
	n, isNumber := v.(lua.LNumber)
	return isNumber && math.IsNaN(float64(n))
}

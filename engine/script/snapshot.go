package script

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/fault"
	"perigee/engine/geom"
	"perigee/engine/luavm"
	"perigee/engine/value"
	"perigee/engine/world"
)

// Snapshot is all that a game needs to go on.
type Snapshot struct {
	Sim     value.Raw
	Scripts value.Raw
	// Notes holds what is saved but is no part of the simulation's state, and so of its hash.
	Notes value.Raw
}

// Hash covers all simulation state.
func (s *Snapshot) Hash() uint64 {
	sum := sha256.New()
	sum.Write(s.Sim)
	sum.Write(s.Scripts)
	return binary.BigEndian.Uint64(sum.Sum(nil))
}

// Size returns its length in bytes.
func (s *Snapshot) Size() int { return len(s.Sim) + len(s.Scripts) + len(s.Notes) }

type savedScripts struct {
	Graph       value.Graph
	Owners      []savedOwner
	Entities    []savedEntity
	TimerArgs   [][]value.Value // in the order of the simulation's timers
	Definitions []string        // kind and id, so that the hash covers them
}

type savedOwner struct {
	Mod     string // empty for the game
	Started bool
	Roots   [2]value.Value // state and progress
}

type savedEntity struct {
	_      struct{} `cbor:",toarray"`
	ID     world.ID
	Def    int // an index into the definitions, or -1
	Names  []string
	Values []value.Value
}

type savedNotes struct {
	Definitions []savedDefinition
	Marks       map[string][2]dataMarks // by mod
	Bot         *savedBot               `cbor:",omitempty"`
}

type savedBot struct {
	savedData
	Started bool
	Random  geom.Rand
}

// savedData is one table on its own.
type savedData struct {
	Graph       value.Graph
	Definitions []savedDefinition
	Marks       dataMarks
}

var rootNames = [2]rootName{"state", "progress"}

func (o *Owner) roots() [2]*lua.LTable { return [2]*lua.LTable{o.State, o.Progress} }

// keepers returns the owners whose data is saved: the game, then the mods by name, running or not.
func (rt *Runtime) keepers() []*Owner {
	mods := slices.Clone(rt.owners[1:])
	for _, o := range rt.dormant {
		mods = append(mods, o)
	}
	slices.SortFunc(mods, func(a, b *Owner) int { return strings.Compare(a.Name, b.Name) })
	return append([]*Owner{rt.game}, mods...)
}

func (p *packer) fault(o *Owner) *fault.Error {
	if p.problem == "" {
		return nil
	}
	return &fault.Error{File: cmp.Or(p.place.File, o.main), Line: max(1, p.place.Line), Message: p.problem, Owner: o.ModName()}
}

// Snapshot returns the state between two ticks, or a fault that names by its path what cannot be saved.
func (rt *Runtime) Snapshot() (*Snapshot, *fault.Error) {
	p := rt.newPacker()
	var saved savedScripts
	notes := savedNotes{Marks: map[string][2]dataMarks{}}
	for _, o := range rt.keepers() {
		owner := savedOwner{Mod: o.ModName(), Started: o.Started}
		p.count = 0
		for i, root := range o.roots() {
			owner.Roots[i] = p.root(root, rootNames[i], nil)
		}
		if f := cmp.Or(p.fault(o), rt.checkProgress(o)); f != nil {
			return nil, f
		}
		saved.Owners, notes.Marks[owner.Mod] = append(saved.Owners, owner), o.Data
	}
	p.count = 0
	saved.Entities, saved.TimerArgs = p.entities(), p.timers()
	if f := p.fault(rt.OwnerNamed(p.maker)); f != nil {
		return nil, f
	}
	saved.Graph, notes.Definitions = p.graph, p.definitions()
	for _, d := range p.defs {
		saved.Definitions = append(saved.Definitions, d.Kind, d.ID)
	}
	if rt.bot != nil {
		data, f := rt.packAlone(rt.bot, 0, false)
		if f != nil {
			return nil, f
		}
		notes.Bot = &savedBot{data, rt.bot.Started, rt.botRandom}
	}
	return &Snapshot{rt.Sim.Save(), value.Encode(saved), value.Encode(notes)}, nil
}

// checkProgress refuses what cannot be kept between runs now, while the tick that put it there can be blamed.
func (rt *Runtime) checkProgress(o *Owner) (f *fault.Error) {
	if first, _ := o.Progress.Next(lua.LNil); first != lua.LNil {
		_, f = rt.packAlone(o, 1, true)
	}
	return f
}

func (rt *Runtime) packAlone(o *Owner, root int, noEntities bool) (savedData, *fault.Error) {
	p := rt.newPacker()
	p.noEntities = noEntities
	p.root(o.roots()[root], rootNames[root], nil)
	return savedData{p.graph, p.definitions(), o.Data[root]}, p.fault(o)
}

func (p *packer) entities() (saved []savedEntity) {
	for _, e := range p.rt.Sim.World.All() {
		if p.problem != "" {
			break
		}
		p.maker = e.Owner
		h, _ := e.Script.(*entityHandle)
		if length := textLength(e, h); length >= bytesPerValue {
			p.weigh(length/bytesPerValue, origin{-1, nil, p.rt.handleOf(e)})
		}
		if h == nil || h.def == nil && len(h.slots) == 0 {
			continue
		}
		entity := savedEntity{ID: e.ID, Def: -1, Names: make([]string, len(h.slots)), Values: make([]value.Value, len(h.slots))}
		if h.def != nil {
			entity.Def = p.definition(h.def)
		}
		slices.SortFunc(h.slots, func(a, b slot) int { return strings.Compare(a.member.name, b.member.name) })
		for i, s := range h.slots {
			entity.Names[i], entity.Values[i] = s.member.name, p.root(s.value, h, s.member.key())
		}
		saved = append(saved, entity)
	}
	return saved
}

// textLength returns the bytes in an entity's text and in its names that are longer than usual.
func textLength(e *world.Entity, h *entityHandle) int {
	length := len(e.Text)
	for _, tag := range e.Tags {
		length += max(0, len(tag)-bytesPerValue)
	}
	if h != nil {
		for _, s := range h.slots {
			length += max(0, len(s.member.name)-bytesPerValue)
		}
	}
	return length
}

func (m *member) key() lua.LValue {
	if m.boxedName == nil {
		m.boxedName = lua.LString(m.name)
	}
	return m.boxedName
}

func (p *packer) timers() (saved [][]value.Value) {
	for _, timer := range p.rt.Sim.Timers.Waiting() {
		if p.problem != "" {
			break
		}
		p.maker = timer.Owner
		args := make([]value.Value, len(timer.Args))
		p.weigh(len(args)+len(timer.Event)/bytesPerValue, origin{-1, nil, rootName("a timer")})
		for i, arg := range timer.Args {
			args[i] = p.root(arg.(lua.LValue), rootName(fmt.Sprintf("argument %d of the timer for %q", i+1, fault.Shorten(timer.Event, 60))), nil)
		}
		saved = append(saved, args)
	}
	return saved
}

// keeper returns the owner of some saved data, making a dormant one for a mod that is not running.
func (rt *Runtime) keeper(mod string) *Owner {
	if i := slices.IndexFunc(rt.owners, func(o *Owner) bool { return o.ModName() == mod }); i >= 0 {
		return rt.owners[i]
	}
	if rt.dormant[mod] == nil {
		rt.dormant[mod] = &Owner{Source: Source{Name: mod}, isMod: true, State: rt.newTable(), Progress: rt.newTable(), main: mod}
		rt.Sim.Absent[mod] = true
	}
	return rt.dormant[mod]
}

// Restore moves a snapshot's data into a runtime that has just been loaded, then migrates it and fills in new defaults.
// The notices say which defaults have changed since they were filled in.
func (rt *Runtime) Restore(s *Snapshot) (notices []string, f *fault.Error) {
	var saved savedScripts
	var notes savedNotes
	if err := errors.Join(value.Decode(s.Scripts, &saved), value.Decode(s.Notes, &notes), rt.Sim.Restore(s.Sim)); err != nil {
		return nil, &fault.Error{Message: "the saved state is damaged: " + err.Error()}
	}
	roots := map[int]*lua.LTable{}
	for _, owner := range saved.Owners {
		o := rt.keeper(owner.Mod)
		o.Started, o.Data = owner.Started, notes.Marks[owner.Mod]
		for i, root := range o.roots() {
			roots[int(owner.Roots[i].Number)] = root
		}
	}
	u := rt.newUnpacker(saved.Graph, notes.Definitions, roots)
	u.entities(saved.Entities)
	for i, timer := range rt.Sim.Timers.Waiting() {
		if i < len(saved.TimerArgs) {
			for _, arg := range saved.TimerArgs[i] {
				timer.Args = append(timer.Args, u.unpack(arg))
			}
		}
	}
	if u.err != nil {
		return nil, &fault.Error{Message: u.err.Error()}
	}
	if bot := notes.Bot; bot != nil && rt.bot != nil {
		rt.unpackAlone(rt.bot, 0, bot.savedData)
		rt.bot.Started, rt.botRandom = bot.Started, bot.Random
	}
	if f := rt.followDefinitions(u); f != nil {
		return nil, rt.quote(f)
	}
	return rt.Begin()
}

func (rt *Runtime) unpackAlone(o *Owner, root int, data savedData) {
	emptyTable(o.roots()[root])
	rt.newUnpacker(data.Graph, data.Definitions, map[int]*lua.LTable{0: o.roots()[root]})
	o.Data[root] = data.Marks
}

func (u *unpacker) entities(saved []savedEntity) {
	for _, entity := range saved {
		e := u.rt.Sim.World.Get(entity.ID)
		if e == nil || len(entity.Names) != len(entity.Values) || entity.Def >= len(u.saved) {
			u.err = errDamaged
			return
		}
		h := u.rt.handleOf(e)
		if entity.Def >= 0 {
			h.def = u.definition(entity.Def)
		}
		for i, name := range entity.Names {
			if v := u.unpack(entity.Values[i]); v != lua.LNil {
				h.slots = append(h.slots, slot{u.rt.memberNamed(name), v})
			}
		}
	}
}

// followDefinitions gives entities the engine fields that have changed in their definitions, unless a script has set them since.
func (rt *Runtime) followDefinitions(u *unpacker) *fault.Error {
	for i, d := range u.defs {
		if d == nil || bytes.Equal(rt.encodeDefinition(d), u.saved[i].Copy) {
			continue
		}
		before, after := luavm.Plain(rt.orphan(u.saved[i]).view), luavm.Plain(d.view)
		for _, field := range rt.API.Fields {
			old, changed := before.RawGetString(field.Name), after.RawGetString(field.Name)
			if field.Set == nil || field.Name == "def" || Equal(old, changed) {
				continue
			}
			for _, e := range rt.Sim.World.All() {
				if h, _ := e.Script.(*entityHandle); h != nil && h.def == d {
					if f := rt.followField(e, d, field, old, changed); f != nil {
						return f
					}
				}
			}
		}
	}
	return nil
}

func (rt *Runtime) followField(e *world.Entity, d *Definition, field Field, old, changed lua.LValue) *fault.Error {
	set := func(c Call, v lua.LValue) { field.Set(Arg{Call: c, Value: v, name: field.Name}, e) }
	// Setting the old value shows what it looks like when read back. If that fails, as for a deleted image, it cannot be kept anyway.
	rt.protect(rt.game, d.site(rt), func(c Call) {
		current := field.Get(c, e)
		if set(c, old); !Equal(current, field.Get(c, e)) {
			changed = current
		}
	})
	f := rt.protect(rt.game, d.site(rt), func(c Call) { set(c, changed) })
	if f != nil {
		f.Owner = d.placeOf(field.Name).Owner.ModName()
	}
	return f
}

// Equal compares two values, tables by their contents.
func Equal(a, b lua.LValue) bool { return equal(a, b, map[[2]*lua.LTable]bool{}) }

func equal(a, b lua.LValue, assumed map[[2]*lua.LTable]bool) bool {
	left, leftIsTable := a.(*lua.LTable)
	right, rightIsTable := b.(*lua.LTable)
	if pair := [2]*lua.LTable{left, right}; !leftIsTable || !rightIsTable || a == b || assumed[pair] {
		return a == b || assumed[pair]
	}
	assumed[[2]*lua.LTable{left, right}] = true
	left, right = luavm.Plain(left), luavm.Plain(right)
	keys := luavm.Keys(left)
	return len(keys) == len(luavm.Keys(right)) &&
		!slices.ContainsFunc(keys, func(key lua.LValue) bool { return !equal(left.RawGet(key), right.RawGet(key), assumed) })
}

// SaveProgress returns every owner's progress, as it is kept between runs.
func (rt *Runtime) SaveProgress() (value.Raw, *fault.Error) {
	all := map[string]savedData{}
	for _, o := range rt.keepers() {
		data, f := rt.packAlone(o, 1, true)
		if f != nil {
			return nil, f
		}
		if len(data.Graph[0].Pairs) > 0 || len(data.Marks.Filled) > 0 {
			all[o.ModName()] = data
		}
	}
	return value.Encode(all), nil
}

// SetProgress replaces progress with what SaveProgress returned. Call Begin afterwards.
func (rt *Runtime) SetProgress(raw value.Raw) error {
	var all map[string]savedData
	if err := value.Decode(raw, &all); err != nil {
		return err
	}
	for mod, data := range all {
		rt.unpackAlone(rt.keeper(mod), 1, data)
	}
	return nil
}

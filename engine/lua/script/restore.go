package script

import (
	"bytes"
	"cmp"
	"errors"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/base/portable"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

// restore moves a snapshot's data into a runtime that has just been loaded.
func (st *Store) restore(s *codec.Snapshot) *fault.Error {
	var saved savedScripts
	var notes savedNotes
	defer st.forgetObjects()
	err := errors.Join(codec.Decode(s.Scripts, &saved), codec.Decode(s.Notes, &notes), st.Sim.RestoreObjects(s.Objects))
	if err == nil {
		err = st.Sim.Restore(s.Sim)
	}
	if f, ok := errors.AsType[*fault.Error](err); ok {
		copied := *f   // the original may be cached with its file
		return &copied // the state is sound, but a file that it needs is not
	}
	if err != nil {
		return &fault.Error{Message: "the saved state is damaged: " + err.Error()}
	}
	if f := st.files.restoreLate(notes.Late); f != nil {
		return f
	}
	st.Sim.Began = notes.Began
	roots := map[int]*lua.LTable{}
	for _, owner := range saved.Owners {
		o := st.owners.ofSavedData(owner.Mod)
		o.Started, o.Data = owner.Started, notes.Marks[owner.Mod]
		o.stream = cmp.Or(owner.Stream, o.stream)
		for i, root := range o.roots() {
			roots[portable.Int(owner.Roots[i].Number)] = root
		}
	}
	u := st.newUnpacker(st.withLibraries(saved.Graph, notes.Libraries), notes.Definitions, roots)
	u.keepDormantLibraries(notes.Libraries)
	u.entities(saved.Entities)
	for i, timer := range st.Sim.Timers.Waiting() {
		if i < len(saved.TimerArgs) {
			for _, arg := range saved.TimerArgs[i] {
				timer.Args = append(timer.Args, u.unpack(arg))
			}
		}
		if timer.Event == CallEvent && len(timer.Args) > 0 && st.missing[timer.Args[0]] != nil {
			st.Sim.Timers.Hold(timer.ID)
		}
	}
	u.tasks(saved.Tasks)
	if u.err != nil {
		return &fault.Error{Message: u.err.Error()}
	}
	if bot := notes.Bot; bot != nil && st.owners.bot != nil {
		st.unpackAlone(st.owners.bot, 0, bot.savedData)
		st.owners.bot.Started, st.owners.bot.random = bot.Started, bot.Random
		st.owners.bot.stream = cmp.Or(bot.Stream, st.owners.bot.stream)
	}
	st.reportMissing()
	return st.followDefinitions(u)
}

func (st *Store) unpackAlone(o *Owner, root int, data savedData) {
	emptyTable(o.roots()[root])
	st.newUnpacker(data.Graph, data.Definitions, map[int]*lua.LTable{0: o.roots()[root]})
	o.Data[root] = data.Marks
}

func (u *unpacker) entities(saved []savedEntity) {
	for _, entity := range saved {
		e := u.store.Sim.World.Get(entity.ID)
		if e == nil || len(entity.Names) != len(entity.Values) || entity.Def >= len(u.saved) {
			u.err = errDamaged
			return
		}
		h := u.store.entities.handleOf(e)
		if entity.Def >= 0 {
			h.def = u.definition(entity.Def)
		}
		for i, name := range entity.Names {
			if v := u.unpack(entity.Values[i]); v != lua.LNil {
				h.slots = append(h.slots, slot{u.store.entities.memberNamed(name), v})
			}
		}
	}
}

// followDefinitions gives entities the engine fields that have changed in their definitions, unless a script has set them since.
func (st *Store) followDefinitions(u *unpacker) *fault.Error {
	for i, d := range u.defs {
		if d == nil || bytes.Equal(st.encodeDefinition(d), u.saved[i].Copy) {
			continue
		}
		before, after := vm.Plain(st.orphan(u.saved[i]).view), vm.Plain(d.view)
		for _, field := range st.API.Fields {
			old, changed := before.RawGetString(field.Name), after.RawGetString(field.Name)
			if field.Set == nil || field.Name == "def" || Equal(old, changed) {
				continue
			}
			for _, e := range st.Sim.World.All() {
				if h, _ := e.Script.(*entityHandle); h != nil && h.def == d {
					if f := st.followField(e, d, field, old, changed); f != nil {
						return f
					}
				}
			}
		}
	}
	return nil
}

func (st *Store) followField(e *world.Entity, d *Definition, field Field, old, changed lua.LValue) *fault.Error {
	set := func(c Call, v lua.LValue) { field.Set(Arg{Call: c, Value: v, name: field.Name}, e) }
	// A field may read back in another form than it was set, so set the old value and compare what is read.
	// If that fails, as for a deleted image, the field takes the new value.
	st.protect(st.owners.game, d.site(st.runner), func(c Call) {
		current := field.Get(c, e)
		set(c, old)
		if !Equal(current, field.Get(c, e)) {
			changed = current
		}
	})
	f := st.protect(st.owners.game, d.site(st.runner), func(c Call) { set(c, changed) })
	if f != nil {
		f.Owner = d.placeOf(field.Name).Owner.ModName()
	}
	return f
}

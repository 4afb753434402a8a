package script

import (
	"bytes"
	"errors"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/codec"
	"perigee/engine/base/fault"
	"perigee/engine/lua/vm"
	"perigee/engine/sim/world"
)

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
	if err := errors.Join(codec.Decode(s.Scripts, &saved), codec.Decode(s.Notes, &notes), rt.Sim.Restore(s.Sim)); err != nil {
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
		before, after := vm.Plain(rt.orphan(u.saved[i]).view), vm.Plain(d.view)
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

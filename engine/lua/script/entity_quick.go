package script

import lua "github.com/yuin/gopher-lua"

// ownHandle returns nil unless an object is an entity of this runtime whose data is still there.
func (es *Entities) ownHandle(object *lua.LUserData) *entityHandle {
	h, isEntity := object.Value.(*entityHandle)
	if meta, _ := object.Metatable.(*lua.LTable); !isEntity || meta != es.meta || h.swept {
		return nil
	}
	return h
}

// ReadQuickly does the reads that need no call into Go. See vm.Objects.
func (es *Entities) ReadQuickly(object *lua.LUserData, name string) lua.LValue {
	if h := es.ownHandle(object); h != nil {
		return es.readQuickly(h, es.member(name), name)
	}
	return nil
}

func (es *Entities) readQuickly(h *entityHandle, m *member, name string) lua.LValue {
	switch {
	case m == nil || m.field == nil && m.method == nil:
		return h.get(m, name)
	case m.method != nil:
		return m.method
	case m.field.Number != nil:
		return es.vm.Box(*m.field.Number.In(h.entity) + 0)
	case m.field.Flag != nil:
		return lua.LBool(*m.field.Flag(h.entity))
	case m.field.Steady:
		return m.field.Get(Call{es.vm.L, m.site}, h.entity)
	}
	return nil
}

// WriteQuickly does the writes that only replace a value. See vm.Objects.
func (es *Entities) WriteQuickly(object *lua.LUserData, name string, v lua.LValue) bool {
	h, m := es.ownHandle(object), es.member(name)
	if h == nil || m == nil || es.mode&Changes == 0 {
		return false
	}
	es.writes.To(h.entity)
	if m.field == nil {
		s := h.slotOf(m)
		if s == nil || v.Type() == lua.LTNil {
			return false
		}
		s.value = v
		return true
	}
	switch v := v.(type) {
	case lua.LNumber:
		number := m.field.Number
		if number == nil || !number.accepts(float64(v)) {
			return false
		}
		*number.In(h.entity) = float64(v)
		if number.Moves {
			es.Sim.World.Moved(h.entity)
		}
		return true
	case lua.LBool:
		if m.field.Flag != nil {
			h.entity.SetFlag(m.field.Flag(h.entity), bool(v))
			return true
		}
	}
	return false
}

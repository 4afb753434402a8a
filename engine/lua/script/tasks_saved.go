package script

import (
	"fmt"
	"slices"

	"perigee/engine/base/codec"
	"perigee/engine/sim/world"
)

type savedTasks struct {
	LastID  uint64
	Waiting []savedTask
}

type savedTask struct {
	ID     uint64
	Owner  string   `cbor:",omitempty"`
	Entity world.ID `cbor:",omitempty"`
	Calls  []codec.Value
	// It waits for one of these.
	Timer   uint64       `cbor:",omitempty"`
	Event   string       `cbor:",omitempty"`
	Subject *codec.Value `cbor:",omitempty"`
	Until   *codec.Value `cbor:",omitempty"`
}

func (t *task) String() string { return fmt.Sprintf("task %d", t.id) }

func (p *packer) tasks() *savedTasks {
	ts := p.store.tasks
	if ts.lastID == 0 {
		return nil
	}
	ts.purge()
	saved := &savedTasks{LastID: ts.lastID}
	for _, t := range ts.byID {
		if p.problem != "" {
			break
		}
		p.countFor(t.owner.ModName())
		s := savedTask{ID: t.id, Owner: p.maker, Timer: t.timer, Event: t.event.name}
		if t.entity != nil {
			s.Entity = t.entity.ID
		}
		for _, call := range t.calls {
			s.Calls = append(s.Calls, p.reachOther(call, origin{-1, nil, t}))
			p.drain()
		}
		if t.event.subject != nil {
			s.Subject = new(p.root(t.event.subject, t, variableName("subject")))
		}
		if t.until != nil {
			s.Until = new(p.root(t.until, t, variableName("condition")))
		}
		saved.Waiting = append(saved.Waiting, s)
	}
	return saved
}

func (u *unpacker) tasks(saved *savedTasks) {
	if saved == nil {
		return
	}
	ts := u.store.tasks
	for _, s := range saved.Waiting {
		if s.ID <= ts.lastID || s.ID > saved.LastID || len(s.Calls) == 0 {
			u.err = errDamaged
			return
		}
		ts.lastID = s.ID
		t := u.task(s)
		ts.add(t)
		if t.held {
			ts.Sim.Timers.Hold(t.timer)
		} else {
			ts.listen(t)
		}
	}
	ts.lastID = saved.LastID
}

func (u *unpacker) task(s savedTask) *task {
	t := &task{id: s.ID, owner: u.store.owners.ofSavedData(s.Owner)}
	t.timer = s.Timer
	if s.Entity != 0 {
		t.entity = u.entity(s.Entity)
	}
	if s.Subject != nil {
		t.event = awaitedEvent{s.Event, u.unpack(*s.Subject)}
	}
	if s.Until != nil {
		t.until = u.unpack(*s.Until)
	}
	for _, call := range s.Calls {
		t.calls = append(t.calls, u.objectOfKind(call, codec.Call))
	}
	isMissing := func(object any) bool { return u.store.missing[object] != nil }
	t.held = u.store.Sim.Absent[s.Owner] || isMissing(t.until) || slices.ContainsFunc(t.calls, isMissing)
	return t
}

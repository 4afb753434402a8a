package columns

import lua "github.com/yuin/gopher-lua"

// statement runs in some lanes, and returns those that go on to the next one.
type statement interface {
	run(b *batch, lanes lanes) lanes
}

// mostColumns bounds the memory of a batch, since calls can multiply the code that runs.
const mostColumns = 4 * mostNodes

func (b *batch) run(block []statement, lanes lanes) lanes {
	for _, s := range block {
		if len(lanes) == 0 {
			break
		}
		stopped := b.stoppedCount
		lanes = b.stillGoing(s.run(b, lanes), stopped)
	}
	return lanes
}

// stillGoing drops the lanes that have stopped since the count of stopped lanes was taken.
func (b *batch) stillGoing(all lanes, stoppedBefore int) lanes {
	if b.stoppedCount == stoppedBefore || len(all) == 0 {
		return all
	}
	going, _ := b.split(all, func(lane uint8) bool { return b.stops[lane].site == nil })
	return going
}

// meter charges work, just where the plain function does.
type meter int

func (s meter) run(b *batch, lanes lanes) lanes {
	if len(lanes) == len(b.entities) {
		b.sharedWork += int64(s)
		return lanes
	}
	if !b.hasOwnWork {
		b.hasOwnWork = true
		clear(b.ownWork[:len(b.entities)])
	}
	for _, lane := range lanes {
		b.ownWork[lane] += int64(s)
	}
	return lanes
}

// halt is a statement or an expression that only the plain loop can run.
type halt struct{ stop stop }

func (s *halt) run(b *batch, lanes lanes) lanes {
	b.stopAll(lanes, s.stop)
	return nil
}

func (s *halt) value(b *batch, lanes lanes) value {
	s.run(b, lanes)
	return value{same: lua.LNil}
}

// declaration is `local`. With no slots, it is a call whose results are dropped.
type declaration struct {
	slots  []int
	values list
}

func (s *declaration) run(b *batch, lanes lanes) lanes {
	values := s.values.evaluate(b, lanes, false)
	for i, slot := range s.slots {
		b.frame.locals[slot] = localValue{nth(values, i), len(lanes)}
	}
	return lanes
}

type localValue struct {
	value value
	lanes int // how many declared it
}

func nth(values []value, i int) value {
	if i < len(values) {
		return values[i]
	}
	return value{same: lua.LNil}
}

type assignment struct {
	slot  int
	value expression
}

func (s *assignment) run(b *batch, lanes lanes) lanes {
	v, target := s.value.value(b, lanes), &b.frame.locals[s.slot]
	if len(lanes) < target.lanes {
		v = b.changed(target.value, v, lanes)
	}
	target.value = v
	return lanes
}

type branch struct {
	condition       expression
	then, otherwise []statement
}

func (s *branch) run(b *batch, all lanes) lanes {
	stopped := b.stoppedCount
	yes, no := b.test(s.condition, all)
	yes, no = b.stillGoing(yes, stopped), b.stillGoing(no, stopped)
	yes, no = b.run(s.then, yes), b.run(s.otherwise, no)
	if len(yes)+len(no) == len(all) {
		return all
	}
	return b.joined(yes, no)
}

// leave is `return`.
type leave struct{ values list }

func (s *leave) run(b *batch, lanes lanes) lanes {
	values := s.values.evaluate(b, lanes, b.frame.countMatters)
	b.frame.returns = append(b.frame.returns, returned{values, lanes})
	return nil
}

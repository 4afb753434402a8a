package columns

import "perigee/engine/sim/world"

// undoLog holds what some batches have overwritten, in the engine's numbers and the scripts' own fields.
type undoLog struct {
	columns []overwritten
	numbers []float64 // of all the columns, in order
	own     []OwnValue
}

// overwritten is where one batch has written one of the engine's numbers.
type overwritten struct {
	number   func(*world.Entity) *float64
	entities []*world.Entity
	lanes    laneSet
}

// keep must be called just before a batch is committed whole. It reports false if the batch has written what cannot be undone.
func (u *undoLog) keep(b *batch) bool {
	end := len(b.entities)
	for _, f := range b.fields.items[:b.fields.used] {
		switch {
		case f.written.isEmpty():
		case f.IsOwn:
			for i := f.written.next(0, end); i < end; i = f.written.next(i+1, end) {
				u.own = append(u.own, f.own[i])
			}
		case f.Number != nil:
			u.columns = append(u.columns, overwritten{f.Number, b.entities, f.written})
			u.numbers = f.appendStored(u.numbers, b)
		default:
			return false
		}
	}
	return true
}

// appendStored reads the written lanes from the entities, since the loaded column has lost the sign of -0.
func (f *field) appendStored(numbers []float64, b *batch) []float64 {
	if offset := f.offset; offset != farFromPose && f.written.isFull {
		for _, pose := range b.poses[:len(b.entities)] {
			numbers = append(numbers, *numberAt(pose, offset))
		}
		return numbers
	}
	end := len(b.entities)
	for i := f.written.next(0, end); i < end; i = f.written.next(i+1, end) {
		if f.offset != farFromPose {
			numbers = append(numbers, *numberAt(b.poses[i], f.offset))
		} else {
			numbers = append(numbers, *f.Number(b.entities[i]))
		}
	}
	return numbers
}

func (u *undoLog) undo() {
	for _, own := range u.own {
		*own.Place = own.Value
	}
	numbers := u.numbers
	for _, c := range u.columns {
		end := len(c.entities)
		for i := c.lanes.next(0, end); i < end; i = c.lanes.next(i+1, end) {
			*c.number(c.entities[i]), numbers = numbers[0], numbers[1:]
		}
	}
}

func (u *undoLog) empty() {
	clear(u.columns)
	clear(u.own)
	u.columns, u.numbers, u.own = u.columns[:0], u.numbers[:0], u.own[:0]
}

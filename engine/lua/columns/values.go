package columns

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
)

// width is the most entities in a batch. Each has a lane, and an index of one byte needs no check of its range.
const width = 256

type (
	lanes   []uint8
	numbers [width]float64
	objects [width]lua.LValue
)

var everyLane = func() (all [width]uint8) {
	for i := range all {
		all[i] = uint8(i)
	}
	return all
}()

// value is what an expression gives in each lane. It never changes, and lanes that did not ask for it hold nonsense.
type value struct {
	same    lua.LValue // if not nil, the value in every lane
	numbers *numbers
	objects *objects // if not nil, it holds each value that is not a number
}

// self stands for each lane's own entity.
var self lua.LValue = &lua.LUserData{}

func (v *value) isSelf() bool {
	userdata, _ := v.same.(*lua.LUserData)
	return userdata == self
}

// pool lends memory until the next batch.
type pool[T any] struct {
	items []*T
	used  int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.items) {
		p.items = append(p.items, new(T))
	}
	p.used++
	return p.items[p.used-1]
}

func (b *batch) noLanes() lanes { return b.laneLists.take()[:0] }

func (b *batch) joined(first, second lanes) lanes {
	if len(first) == 0 {
		return second
	} else if len(second) == 0 {
		return first
	}
	return append(append(b.noLanes(), first...), second...)
}

// split divides lanes by a test.
func (b *batch) split(all lanes, test func(lane uint8) bool) (yes, no lanes) {
	yes, no = b.noLanes(), b.noLanes()
	for _, lane := range all {
		if test(lane) {
			yes = append(yes, lane)
		} else {
			no = append(no, lane)
		}
	}
	return yes, no
}

func allOrNone(all lanes, holds bool) (yes, no lanes) {
	if holds {
		return all, nil
	}
	return nil, all
}

// truth divides lanes by whether a value counts as true.
func (b *batch) truth(v value, all lanes) (yes, no lanes) {
	if v.objects == nil {
		return allOrNone(all, v.same == nil || lua.LVAsBool(v.same))
	}
	return b.split(all, func(lane uint8) bool { return v.objects[lane] == nil || lua.LVAsBool(v.objects[lane]) })
}

// object returns a lane's value, or nil if that is in v.numbers.
func (b *batch) object(v *value, lane uint8) lua.LValue {
	switch {
	case v.isSelf():
		return b.host.ValueOf(b.entities[lane])
	case v.objects != nil:
		return v.objects[lane]
	}
	return v.same
}

// at returns a lane's value as Lua holds it.
func (b *batch) at(v *value, lane uint8) lua.LValue {
	if object := b.object(v, lane); object != nil {
		return object
	}
	return b.boxes.Box(v.numbers[lane])
}

// newValue returns a value for set and put to fill.
func (b *batch) newValue() value { return value{numbers: b.columns.take()} }

func (b *batch) set(v *value, lane uint8, item lua.LValue) {
	if n, isNumber := item.(lua.LNumber); isNumber {
		v.numbers[lane], item = float64(n), nil
	} else if v.objects == nil {
		v.objects = b.objectColumns.take()
		clear(v.objects[:len(b.entities)])
	}
	if v.objects != nil {
		v.objects[lane] = item
	}
}

// put copies some lanes of one value into another that is being made.
func (b *batch) put(to *value, from value, lanes lanes) {
	if from.same == nil && from.objects == nil && to.objects == nil {
		for _, lane := range lanes {
			to.numbers[lane] = from.numbers[lane]
		}
		return
	}
	for _, lane := range lanes {
		if object := b.object(&from, lane); object != nil {
			b.set(to, lane, object)
			continue
		}
		to.numbers[lane] = from.numbers[lane]
		if to.objects != nil {
			to.objects[lane] = nil
		}
	}
}

// either returns one value in some lanes, and another in others.
func (b *batch) either(first value, firstLanes lanes, second value, secondLanes lanes) value {
	if len(firstLanes) == 0 {
		return second
	} else if len(secondLanes) == 0 {
		return first
	}
	both := b.newValue()
	b.put(&both, first, firstLanes)
	b.put(&both, second, secondLanes)
	return both
}

// changed returns a value with some lanes replaced.
func (b *batch) changed(old, replacement value, lanes lanes) value {
	both := b.newValue()
	if old.same == nil && old.objects == nil {
		copy(both.numbers[:len(b.entities)], old.numbers[:])
	} else {
		b.put(&both, old, b.all())
	}
	b.put(&both, replacement, lanes)
	return both
}

// numbersOf returns a value as a column, and stops the lanes in which it is not a number.
func (b *batch) numbersOf(v value, lanes lanes, why stop) *numbers {
	if v.same != nil {
		n, isNumber := v.same.(lua.LNumber)
		if !isNumber {
			b.stopAll(lanes, why)
		}
		return b.filled(float64(n))
	}
	if v.objects != nil {
		for _, lane := range lanes {
			if v.objects[lane] != nil {
				b.stop(lane, why)
			}
		}
	}
	return v.numbers
}

// filled returns a column that has one number in every lane. Most batches ask for those that the last one did.
func (b *batch) filled(n float64) *numbers {
	const mostKept = 64
	if b.filledCount == mostKept {
		return fill(b.columns.take()[:len(b.entities)], n)
	}
	if b.filledCount == len(b.filledColumns) {
		b.filledColumns = append(b.filledColumns, filledColumn{numbers: new(numbers)})
	}
	column := &b.filledColumns[b.filledCount]
	b.filledCount++
	if column.lanes < len(b.entities) || portable.Bits(column.numbers[0]) != portable.Bits(n) {
		column.lanes = len(b.entities)
		fill(column.numbers[:column.lanes], n)
	}
	return column.numbers
}

type filledColumn struct {
	numbers *numbers
	lanes   int
}

func fill(start []float64, n float64) *numbers {
	for i := range start {
		start[i] = n
	}
	return (*numbers)(start[:width])
}

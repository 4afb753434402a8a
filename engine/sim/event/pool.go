package event

import (
	"math/bits"
	"slices"

	"perigee/engine/base/prefetch"
)

const (
	blockTimers = 32
	// spareAhead is how many spare timers are fetched together.
	spareAhead = 32
)

type block struct {
	unused uint32 // a bit for each timer that has been given back, and is not yet spare
	timers [blockTimers]Timer
}

// pool reuses timers half a block at a time, so that those which are started together lie together.
// Reusing each by itself would soon shuffle them, and in a large world every timer would then wait for memory.
type pool struct{ spare []*Timer }

func (p *pool) take() *Timer {
	if len(p.spare) == 0 {
		p.open(&block{unused: 1<<blockTimers - 1})
	}
	last := len(p.spare) - 1
	if last%spareAhead == 0 && last > 0 {
		prefetch.Each(p.spare[last-spareAhead : last])
	}
	timer := p.spare[last]
	p.spare[last] = nil
	p.spare = p.spare[:last]
	return timer
}

// giveBack takes a timer that nothing will use again.
func (p *pool) giveBack(timer *Timer) {
	b, place := timer.block, timer.place
	*timer = Timer{}
	if b == nil { // it came from a snapshot
		return
	}
	b.unused |= 1 << place
	if bits.OnesCount32(b.unused) >= blockTimers/2 {
		p.open(b)
	}
}

// trim lets all but some of the spare timers go, so that a burst of timers does not hold its memory for good.
func (p *pool) trim(most int) {
	if len(p.spare) > 2*most {
		p.spare = slices.Clone(p.spare[:most])
	}
}

func (p *pool) open(b *block) {
	for ; b.unused != 0; b.unused &= b.unused - 1 {
		place := bits.TrailingZeros32(b.unused)
		timer := &b.timers[place]
		timer.block, timer.place = b, uint8(place)
		p.spare = append(p.spare, timer)
	}
}

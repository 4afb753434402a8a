package script

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/sim/world"
)

const eventsAhead = 32

// fetchAhead reads a little of each entity in the next events. In a large world they are seldom in the processor's cache.
// Here it can load many at once; in the handlers it would wait for each in turn.
func (ev *Events) fetchAhead() {
	waiting, sum := ev.Sim.Events.Waiting(), 0.0
	for i := range min(len(waiting), eventsAhead) {
		if e := waiting[i].Subject; e != nil {
			h, _ := e.Script.(*entityHandle)
			sum += e.X + e.Was.Angle + h.peek()
		}
		for _, arg := range waiting[i].Args {
			switch arg := arg.(type) {
			case *world.Entity:
				if arg != nil {
					h, _ := arg.Script.(*entityHandle)
					sum += h.peek()
				}
			case *lua.LUserData:
				h, _ := arg.Value.(*entityHandle)
				sum += h.peek()
			}
		}
	}
	ev.fetched = sum
}

func (h *entityHandle) peek() float64 {
	if h == nil || h.userdata.Value == nil || h.room[1].member == nil {
		return 0
	}
	return float64(len(h.slots))
}

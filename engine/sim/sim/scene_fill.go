package sim

import (
	"perigee/engine/base/parallel"
	"perigee/engine/content/drawlist"
)

// filler writes the quads of the sprites in view, back to front, on all cores. The scene then shows them in between its other items.
type filler struct {
	sprites []seen
	keys    []sortKey
	stamps  []drawlist.Stamp
	room    []drawlist.Vertex
	base    int // the index of the room in the list's vertices
	// starts lists the sprites that begin a batch: first for each part, and then all that have yet to be shown.
	partStarts [parallel.MostParts][]int
	allStarts  []int
	starts     []int
	shown      int
}

// fillGrain is the fewest sprites that are worth giving to another core.
const fillGrain = 1024

func (f *filler) run(list *drawlist.List, sprites []seen, keys []sortKey, stamps []drawlist.Stamp) {
	f.sprites, f.keys, f.stamps, f.shown = sprites, keys, stamps, 0
	f.room, f.base = list.Room(len(keys))
	f.allStarts = f.allStarts[:0]
	for _, starts := range f.partStarts[:parallel.Run(f, len(keys), fillGrain)] {
		f.allStarts = append(f.allStarts, starts...)
	}
	f.allStarts = append(f.allStarts, len(keys))
	f.starts = f.allStarts
}

func (f *filler) RunPart(part, first, end int) {
	starts := f.partStarts[part][:0]
	var last *drawlist.Stamp
	for i := first; i < end; i++ {
		sprite := f.at(i)
		stamp := &f.stamps[sprite.slot]
		stamp.Put((*[4]drawlist.Vertex)(f.room[4*i:]), sprite.Spot)
		if last == nil || !stamp.SharesBatch(last) {
			last, starts = stamp, append(starts, i)
		}
	}
	f.partStarts[part] = starts
}

// at returns a sprite by its place from the back.
func (f *filler) at(place int) *seen { return &f.sprites[f.keys[place].index()] }

// showUpTo draws the sprites before a place that have not been drawn yet.
func (f *filler) showUpTo(list *drawlist.List, end int) {
	for f.shown < end {
		for f.starts[0] <= f.shown {
			f.starts = f.starts[1:]
		}
		next := min(end, f.starts[0])
		list.Show(&f.stamps[f.at(f.shown).slot], f.base+4*f.shown, f.base+4*next)
		f.shown = next
	}
}

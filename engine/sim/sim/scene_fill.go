package sim

import (
	"perigee/engine/base/parallel"
	"perigee/engine/content/drawlist"
)

// filler writes the quads of the sprites in view, back to front, on all cores. The scene then shows them in between its other items.
type filler struct {
	sprites []seen
	keys    []sortKey // nil if the sprites are in order
	stamps  []drawlist.Stamp
	layers  []placedLayer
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

func (f *filler) run(list *drawlist.List, sprites []seen, keys []sortKey, stamps []drawlist.Stamp, layers []placedLayer) {
	f.layers = layers
	f.sprites, f.keys, f.stamps, f.shown = sprites, keys, stamps, 0
	f.room, f.base = list.Room(len(sprites))
	f.allStarts = f.allStarts[:0]
	for _, starts := range f.partStarts[:parallel.Run(f, len(sprites), fillGrain)] {
		f.allStarts = append(f.allStarts, starts...)
	}
	f.allStarts = append(f.allStarts, len(sprites))
	f.starts = f.allStarts
}

const (
	// sheaf is how many sprites are fetched together, and then written together.
	sheaf = 32
	// From this many sprites on, their vertices would take much of the cache.
	streamFrom = 8192
)

func (f *filler) RunPart(part, first, end int) {
	starts := f.partStarts[part][:0]
	var pen drawlist.Pen
	var gathered [sheaf]seen
	var stamps [sheaf]drawlist.Stamp
	var staged [4 * sheaf]drawlist.Vertex
	streams, setting := len(f.sprites) >= streamFrom, int32(-1)
	for ; first < end; first += sheaf {
		count := min(sheaf, end-first)
		sprites := f.fetch(&gathered, first, count)
		for i := range sprites {
			stamps[i] = f.stamps[sprites[i].slot]
		}
		room := f.room[4*first:][:4*count]
		quads := room
		if streams {
			quads = staged[:len(room)]
		}
		for i := range count {
			sprite, stamp := &sprites[i], &stamps[i]
			layer := &f.layers[sprite.layer]
			if pen.Dip(stamp) || layer.setting != setting {
				starts, setting = append(starts, first+i), layer.setting
			}
			pen.Put((*[4]drawlist.Vertex)(quads[4*i:]), stamp, sprite.frame, &sprite.Spot, float32(layer.view.Scale))
		}
		if streams {
			drawlist.Stream(room, quads)
		}
	}
	drawlist.EndStream()
	f.partStarts[part] = starts
}

// fetch returns some sprites from a place on. Sorting scatters them, and in a short loop the processor reads many at once.
func (f *filler) fetch(room *[sheaf]seen, first, count int) []seen {
	if f.keys == nil {
		return f.sprites[first:][:count]
	}
	for i, key := range f.keys[first:][:count] {
		room[i] = f.sprites[key.index()]
	}
	return room[:count]
}

// at returns a sprite by its place from the back.
func (f *filler) at(place int) *seen {
	if f.keys == nil {
		return &f.sprites[place]
	}
	return &f.sprites[f.keys[place].index()]
}

// showUpTo draws the sprites before a place that have not been drawn yet.
func (f *filler) showUpTo(c *composer, end int) {
	for f.shown < end {
		for f.starts[0] <= f.shown {
			f.starts = f.starts[1:]
		}
		next := min(end, f.starts[0])
		first := f.at(f.shown)
		c.enter(&f.layers[first.layer])
		c.list.Show(&f.stamps[first.slot], f.base+4*f.shown, f.base+4*next)
		f.shown = next
	}
}

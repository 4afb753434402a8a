package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
	"perigee/engine/sim/noise"
)

var (
	noiseShape = &script.Shape{Name: "NoiseOptions", Keys: []string{
		"seed?: number|string -- Each seed gives other noise, and the same in every run. Default 0.",
		"scale?: number -- The size of its largest features. Default 1, or 16 cells for a whole grid.",
		"octaves?: integer -- How many layers of detail, from 1 to 16. Default 1.",
		"persistence?: number -- Each octave's strength over the last one's. Default 0.5.",
		"lacunarity?: number -- How much finer each octave is than the last. Default 2.",
	}}
	gridNoiseShape = &script.Shape{Name: "GridNoiseOptions", Extends: noiseShape, Keys: []string{
		"x?: number -- Added to each cell's column, so that neighbouring grids join up. Default 0.", "y?: number",
		"z?: number -- Takes a slice of 3D noise at this depth.",
	}}
)

func init() {
	register(script.Module{
		Name: "noise", Shapes: []*script.Shape{noiseShape, gridNoiseShape},
		Doc: "Numbers from -1 to 1 that vary smoothly from place to place. `Grid:noise` fills a whole grid in one call.",
		Funcs: []script.Func{
			{Name: "at", Sig: "x: number, y: number, options?: NoiseOptions -> number", When: script.Always, Doc: "Returns the noise at a point in the plane.",
				Call: func(c script.Call) int {
					n, at := readNoise(c.Arg(3).Record(noiseShape), 1), point(c, 1)
					return c.Return(n.At(at.X, at.Y))
				}},
			{Name: "at3", Sig: "x: number, y: number, z: number, options?: NoiseOptions -> number", When: script.Always, Doc: "Returns the noise at a point in space.",
				Call: func(c script.Call) int {
					n, at := readNoise(c.Arg(4).Record(noiseShape), 1), point(c, 1)
					return c.Return(n.In(at.X, at.Y, c.Arg(3).Number()))
				}},
		},
	})
	register(script.Module{
		Name: "random", Doc: "Streams of random numbers, each apart from `math.random` and from the others.",
		Funcs: []script.Func{{Name: "new", Sig: "seed: number|string -> Stream", When: script.Reads, Doc: "Returns the stream of a seed, which is the same in every run.",
			Call: func(c script.Call) int {
				return c.Return(c.Runtime.Entities.NewObject(noise.NewStream(readSeed(c.Arg(1)))))
			}}},
		Types: []script.Type{{Name: noise.StreamKind, Doc: "Random numbers from one seed. Kept in `state`, it goes on where it was after a load or a rewind. `draw` handlers and bots may use only a stream that they have made in the same frame or tick.", Methods: streamMethods()}},
	})
}

func readSeed(a script.Arg) uint64 {
	if _, isText := a.Value.(lua.LString); isText {
		return noise.SeedOfText(a.Text())
	}
	if a.Value.Type() != lua.LTNumber {
		a.Want("a number or a string")
	}
	return noise.SeedOfNumber(a.Number())
}

func readNoise(r script.Record, scale float64) *noise.Noise {
	n := &noise.Noise{
		Seed: readSeed(r.Get("seed").Or(0)), Scale: r.Get("scale").Or(scale).Between(1e-6, script.Largest),
		Octaves:     r.Get("octaves").Or(1).Int(1, noise.MostOctaves),
		Persistence: r.Get("persistence").Or(0.5).Between(0, 16), Lacunarity: r.Get("lacunarity").Or(2).Between(0, 16),
	}
	r.Charge(2 * n.Octaves)
	return n
}

func fillWithNoise(c script.Call, g *grid.Grid) int {
	r := c.Arg(1).Record(gridNoiseShape)
	n, offset := readNoise(r, 16), pair(r, "x", "y")
	at := n.At
	c.Charge(g.Len() * n.Octaves)
	if !r.Get("z").Nil() {
		z := r.Get("z").Number()
		at = func(x, y float64) float64 { return n.In(x, y, z) }
		c.Charge(g.Len() * n.Octaves)
	}
	cells := g.Rewrite()
	for y := range g.H {
		for x := range g.W {
			cells[y*g.W+x] = at(float64(x)+offset.X, float64(y)+offset.Y)
		}
	}
	return c.ReturnSelf()
}

func scatter(c script.Call, g *grid.Grid) int {
	value, chance := c.Arg(1).Number(), c.Arg(2).Between(0, 1)
	var stream *noise.Stream
	if c.Arg(3).Value.Type() == lua.LTUserData {
		stream = c.Arg(3).Object(noise.StreamKind).(*noise.Stream)
		c.Arg(3).RequireChangeable()
	} else {
		stream = noise.NewStream(readSeed(c.Arg(3)))
	}
	c.Charge(g.Len() / 4)
	g.Change(g.Bounds(), func(old float64) float64 {
		if stream.Float() < chance {
			return value
		}
		return old
	})
	return c.ReturnSelf()
}

func streamMethods() []script.Func {
	draws := func(name, sig, doc string, draw func(script.Call, *noise.Stream) any) script.Func {
		return script.Func{Name: name, Sig: sig, Doc: doc, When: script.Reads, Call: func(c script.Call) int {
			return c.Return(draw(c, c.SelfToChange(noise.StreamKind).(*noise.Stream)))
		}}
	}
	return []script.Func{
		draws("number", "low?: number, high?: number -> number", "Returns a number from low up to high, by default from 0 up to 1.", func(c script.Call, s *noise.Stream) any {
			if c.Arg(1).Nil() && c.Arg(2).Nil() {
				return s.Float()
			}
			return s.Between(c.Arg(1).Number(), c.Arg(2).Number())
		}),
		draws("integer", "low: integer, high: integer -> integer", "Returns a whole number from low to high, both included.", func(c script.Call, s *noise.Stream) any {
			low := whole(c.Arg(1))
			count := c.Arg(2).Int(low, script.Largest) - low + 1
			return float64(low) + s.Below(float64(count))
		}),
		draws("chance", "share: number -> boolean", "Returns true in that share of the calls, from 0 to 1.", func(c script.Call, s *noise.Stream) any {
			share := c.Arg(1).Number()
			return s.Float() < share
		}),
		draws("pick", "list: any[] -> any", "Returns one item of a list, or nil if it is empty.", func(c script.Call, s *noise.Stream) any {
			list := c.Arg(1).Table()
			return list.RawGetInt(1 + portable.Int(s.Below(float64(list.Len()))))
		}),
		draws("weighted", "weights: table<any, number> -> any", "Returns a key of a table, each as often as its weight says: `{ rat = 3, toad = 1 }` gives three rats to a toad. Returns nil if no weight is above 0.", pickWeighted),
		draws("shuffled", "list: any[] -> any[]", "Returns a copy of a list, in a random order.", func(c script.Call, s *noise.Stream) any {
			list := c.Arg(1).Table()
			c.Charge(2 * list.Len())
			items := make([]any, list.Len())
			for i := range items {
				other := portable.Int(s.Below(float64(i + 1)))
				items[i] = items[other]
				items[other] = list.RawGetInt(i + 1)
			}
			return items
		}),
	}
}

func pickWeighted(c script.Call, s *noise.Stream) any {
	c.Arg(1).Table()
	entries, total := c.Arg(1).Entries(), 0.0
	for _, entry := range entries {
		total += size(entry.Value)
	}
	roll, picked := s.Between(0, total), lua.LValue(lua.LNil)
	for _, entry := range entries {
		if weight := entry.Value.Number(); weight > 0 && roll >= 0 {
			picked, roll = entry.Key.Value, roll-weight
		}
	}
	return picked
}

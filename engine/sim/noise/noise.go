// Package noise is chance that depends on a seed alone: gradient noise, and streams of random numbers.
package noise

import (
	"math"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
)

// MostOctaves is more than a float64 can show at the usual settings.
const MostOctaves = 16

// Noise varies smoothly from -1 to 1. It is a sum of octaves, each finer and fainter than the last.
type Noise struct {
	Seed        uint64
	Scale       float64 // the size of the first octave's features
	Octaves     int
	Persistence float64 // each octave's strength over the last one's
	Lacunarity  float64 // each octave's frequency over the last one's
}

// At returns the noise in the plane.
func (n *Noise) At(x, y float64) float64 {
	return n.sum(func(seed uint64, frequency float64) float64 {
		return plane(seed, latticeAt(x*frequency, seed), latticeAt(y*frequency, seed>>16))
	})
}

// In returns the noise in space.
func (n *Noise) In(x, y, z float64) float64 {
	return n.sum(func(seed uint64, frequency float64) float64 {
		return space(seed, latticeAt(x*frequency, seed), latticeAt(y*frequency, seed>>16), latticeAt(z*frequency, seed>>32))
	})
}

func (n *Noise) sum(octave func(seed uint64, frequency float64) float64) float64 {
	total, strengths := 0.0, 0.0
	seed, frequency, strength := n.Seed, 1/n.Scale, 1.0
	for range n.Octaves {
		seed = geom.Mix(seed + 0x9e3779b97f4a7c15)
		total += strength * octave(seed, frequency)
		strengths += strength
		frequency *= n.Lacunarity
		strength *= n.Persistence
	}
	return geom.Clamp(total/strengths, -1, 1) + 0
}

// lattice is a position along one axis.
type lattice struct {
	cell   uint64
	offset float64 // from the cell's start
	blend  float64 // the share of the cell's far end
}

// latticeAt shifts each axis by part of a cell. Gradient noise is 0 on its lattice, and whole numbers must not all fall there.
func latticeAt(position float64, shift uint64) lattice {
	position += float64(uint16(shift)) / (1 << 16)
	start := math.Floor(position)
	t := position - start
	return lattice{uint64(portable.Int(start)), t, t * t * t * (t*(t*6-15) + 10)}
}

// These odd numbers spread each axis over all the bits of a hash.
const spreadX, spreadY, spreadZ = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9

// gradients are 16 directions that avoid the axes. Their length makes the highest possible value 1.
var gradients = func() (all [16]geom.Vec) {
	// They are written out, since a sine may differ in its last bit between builds.
	quarter := []geom.Vec{{X: 1.3870, Y: 0.2759}, {X: 1.1758, Y: 0.7857}, {X: 0.7857, Y: 1.1758}, {X: 0.2759, Y: 1.3870}}
	for i := range all {
		all[i] = quarter[i%4]
		quarter[i%4] = geom.Vec{X: -all[i].Y, Y: all[i].X}
	}
	return all
}()

func plane(seed uint64, x, y lattice) float64 {
	corner := func(dx, dy uint64) float64 {
		gradient := gradients[geom.Mix(seed+(x.cell+dx)*spreadX+(y.cell+dy)*spreadY)>>60]
		return gradient.X*(x.offset-float64(dx)) + gradient.Y*(y.offset-float64(dy))
	}
	return geom.Lerp(geom.Lerp(corner(0, 0), corner(1, 0), x.blend), geom.Lerp(corner(0, 1), corner(1, 1), x.blend), y.blend)
}

// edges point from the middle of a cube to its twelve edges.
var edges = [12][3]float64{
	{1, 1, 0}, {-1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {1, 0, 1}, {-1, 0, 1}, {1, 0, -1}, {-1, 0, -1}, {0, 1, 1}, {0, -1, 1}, {0, 1, -1}, {0, -1, -1},
}

func space(seed uint64, x, y, z lattice) float64 {
	corner := func(dx, dy, dz uint64) float64 {
		gradient := &edges[geom.Mix(seed+(x.cell+dx)*spreadX+(y.cell+dy)*spreadY+(z.cell+dz)*spreadZ)%12]
		return gradient[0]*(x.offset-float64(dx)) + gradient[1]*(y.offset-float64(dy)) + gradient[2]*(z.offset-float64(dz))
	}
	row := func(dy, dz uint64) float64 { return geom.Lerp(corner(0, dy, dz), corner(1, dy, dz), x.blend) }
	return geom.Lerp(geom.Lerp(row(0, 0), row(1, 0), y.blend), geom.Lerp(row(0, 1), row(1, 1), y.blend), z.blend)
}

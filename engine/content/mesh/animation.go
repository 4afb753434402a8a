package mesh

import (
	"math"
	"slices"

	"github.com/qmuntal/gltf"
)

// Animation moves the bones of a rig over time.
type Animation struct {
	Name    string
	Seconds float64
	// Err is why it cannot be played. The rest of its file can still be used.
	Err error

	rig    *Rig
	tracks map[int]*track // by bone
}

// track is the curves of one bone, by property. A property with no curve stays as the file has it.
type track [3]*curve

// The properties of a bone.
const (
	translation = iota
	rotation
	scale
)

// value is a property's x, y and z, and for a rotation its w.
type value [4]float64

type curve struct {
	times []float64
	// values has one for each time. A cubic curve has three: the slope before, the value, and the slope after.
	values        []value
	interpolation gltf.Interpolation
	turns         bool
}

func (c *curve) key(i int) *value {
	if c.interpolation == gltf.InterpolationCubicSpline {
		return &c.values[3*i+1]
	}
	return &c.values[i]
}

// at returns the curve's value. It holds its first and last outside their times.
func (c *curve) at(seconds float64) value {
	next, exact := slices.BinarySearch(c.times, seconds)
	if exact || next == 0 {
		return *c.key(next)
	} else if next == len(c.times) || c.interpolation == gltf.InterpolationStep {
		return *c.key(next - 1)
	}
	gap := c.times[next] - c.times[next-1]
	from, to, t := c.key(next-1), c.key(next), (seconds-c.times[next-1])/gap
	switch {
	case c.interpolation == gltf.InterpolationCubicSpline:
		leaving, arriving, eased := &c.values[3*next-1], &c.values[3*next], t*t*(3-2*t)
		result := weighed(from, 1-eased, to, eased)
		slopes := weighed(leaving, t*(1-t)*(1-t), arriving, t*t*(t-1))
		result = weighed(&result, 1, &slopes, gap)
		if c.turns {
			return result.unit()
		}
		return result
	case c.turns:
		return slerp(from, to, t)
	}
	return weighed(from, 1-t, to, t)
}

func weighed(a *value, ofA float64, b *value, ofB float64) value {
	return value{a[0]*ofA + b[0]*ofB, a[1]*ofA + b[1]*ofB, a[2]*ofA + b[2]*ofB, a[3]*ofA + b[3]*ofB}
}

func (v *value) dot(o *value) float64 { return v[0]*o[0] + v[1]*o[1] + v[2]*o[2] + v[3]*o[3] }

// unit returns a rotation of length 1. One of no length does not turn.
func (v *value) unit() value {
	length := math.Sqrt(v.dot(v))
	if length < 1e-12 {
		return value{3: 1}
	}
	return weighed(v, 1/length, v, 0)
}

// slerp turns the shorter way, at an even speed.
func slerp(from, to *value, t float64) value {
	cosine, side := from.dot(to), 1.0
	if cosine < 0 {
		cosine, side = -cosine, -1
	}
	if cosine > 0.995 { // under 12 degrees, where a straight line is within a thousandth of a degree of the arc
		line := weighed(from, 1-t, to, side*t)
		return line.unit()
	}
	angle, sine := math.Acos(cosine), math.Sqrt(1-cosine*cosine)
	return weighed(from, math.Sin((1-t)*angle)/sine, to, side*math.Sin(t*angle)/sine)
}

package drawlist

import (
	"math"

	"perigee/engine/base/geom"
)

// A light map is a picture that holds half of the light at each place, so that light can also brighten what it falls on.
// While a lamp is drawn, the map's alpha holds how much of that lamp is hidden.

// Glow is a light on a light map. Its lengths are in the map's pixels.
type Glow struct {
	At           geom.Vec
	Radius       float64
	Size         float64 // the radius of its source, which makes its shadows soft
	Color        [3]float32
	Direction    float64
	Inner, Outer float64 // degrees from the direction at which it starts to fade, and is gone
	Falloff      float64
	Bands        int
}

// area returns the whole pixels of a map that the glow can reach.
func (g *Glow) area(size geom.Vec) (low, high geom.Vec) {
	low = geom.Vec{X: max(0, math.Floor(g.At.X-g.Radius)), Y: max(0, math.Floor(g.At.Y-g.Radius))}
	high = geom.Vec{X: min(size.X, math.Ceil(g.At.X+g.Radius)), Y: min(size.Y, math.Ceil(g.At.Y+g.Radius))}
	return low, high
}

// AddGlow adds a light to the map, but for the shadows that have been added since the last one. It clears those.
func (l *List) AddGlow(g *Glow) {
	low, high := g.area(l.Size)
	if !(low.X < high.X && low.Y < high.Y) {
		return
	}
	color := [4]float32{g.Color[0] / 2, g.Color[1] / 2, g.Color[2] / 2}
	shape := [4]float32{float32(geom.Radians(g.Inner)), float32(geom.Radians(g.Outer)), float32(g.Falloff), float32(g.Bands)}
	q := l.Quad(Material{Mode: Lamp}, nil)
	for i, corner := range [4]geom.Vec{low, {X: high.X, Y: low.Y}, {X: low.X, Y: high.Y}, high} {
		local := corner.Sub(g.At).Rotate(-g.Direction).Scale(1 / g.Radius)
		q[i] = Vertex{float32(corner.X), float32(corner.Y), float32(local.X), float32(local.Y), color, shape}
	}
}

// AddShadow adds the shadow that one side of a solid casts from a glow. Sides run clockwise round their solid.
// Only those that face away from the glow cast one, so the solid itself is lit.
func (l *List) AddShadow(g *Glow, from, to geom.Vec) {
	length, size := to.Sub(from).Length(), max(g.Size, 0.25)
	along := to.Sub(from).Scale(1 / length)
	outward, light := geom.Vec{X: along.Y, Y: -along.X}, g.At.Sub(from)
	nearest := along.Scale(geom.Clamp(light.Dot(along), 0, length))
	if !(light.Dot(outward) < size && light.Sub(nearest).Length() < g.Radius) {
		return
	}
	low, high := g.area(l.Size)
	if !(low.X < high.X && low.Y < high.Y) {
		return
	}
	shade := outline{points: [8]geom.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}, count: 4}
	shade.keepBeyond(from, outward)
	shade.keepInPenumbra(from, g.At, size, outward, -1)
	shade.keepInPenumbra(to, g.At, size, outward, 1)
	source := [4]float32{float32(g.At.X), float32(g.At.Y), float32(size)}
	side := [4]float32{float32(from.X), float32(from.Y), float32(to.X), float32(to.Y)}
	for i := 1; i < shade.count-1; i += 2 {
		q := l.Quad(Material{Mode: Shadow}, nil)
		for k, corner := range [4]int{i, 0, i + 1, min(i+2, shade.count-1)} {
			q[k] = Vertex{X: float32(shade.points[corner].X), Y: float32(shade.points[corner].Y), Color: source, Extra: side}
		}
	}
}

// outline is a convex polygon that holds a shadow. The renderer works out the shadow itself for each pixel inside it.
type outline struct {
	points [8]geom.Vec
	count  int
}

// keepInPenumbra cuts along the outermost ray from a light's disc past one end of a side. way is 1 for its last end, and -1 for its first.
func (o *outline) keepInPenumbra(end, light geom.Vec, size float64, outward geom.Vec, way float64) {
	ray := end.Sub(light)
	distance := ray.Length()
	if distance <= size {
		return
	}
	sin := size / distance
	ray = ray.Scale(math.Sqrt(1 - sin*sin)).Add(geom.Vec{X: -ray.Y, Y: ray.X}.Scale(way * sin)).Scale(1 / distance)
	if ray.Dot(outward) > 0 {
		o.keepBeyond(end, geom.Vec{X: ray.Y, Y: -ray.X}.Scale(way))
	}
}

// keepBeyond cuts off what is more than a pixel behind a line.
func (o *outline) keepBeyond(point, normal geom.Vec) {
	var kept outline
	for i, a := range o.points[:o.count] {
		b := o.points[(i+1)%o.count]
		depthA, depthB := a.Sub(point).Dot(normal)+1, b.Sub(point).Dot(normal)+1
		if depthA >= 0 {
			kept.add(a)
		}
		if (depthA >= 0) != (depthB >= 0) {
			kept.add(a.Lerp(b, depthA/(depthA-depthB)))
		}
	}
	*o = kept
}

func (o *outline) add(point geom.Vec) {
	if o.count < len(o.points) { // rounding could give a corner too many
		o.points[o.count] = point
		o.count++
	}
}

package drawlist

import (
	"math"
	"slices"

	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
)

// Surface is projected triangles that share a texture.
// A GPU without depth interpolates linearly, so each value of a vertex is divided by its depth, z:
// Color is its colour and the upward part of its normal; Extra is 1, its texture coordinates and its sunlight; U is its glow.
// In a shadow map, Extra holds only z itself.
type Surface struct {
	Texture  *asset.Image
	Vertices []Vertex
	Indices  []uint32
}

// Triangles projects meshes: it culls, clips and lights them. It keeps its memory from frame to frame.
type Triangles struct {
	Surfaces []Surface

	view    Projection
	corners []corner
	// Of the mesh being added.
	surface      *Surface
	mesh         *mesh.Mesh
	sun, up      mesh.Vec
	tint         [4]float32
	drift        float64
	polygon, cut []clipped
}

// corner is a vertex in view space.
type corner struct {
	x, y, z float64
	outside uint8  // a bit for each plane that it is beyond
	index   uint32 // in the surface, plus 1, once it is there
}

// clipped is x, y and z in view space, and then the values of a Vertex.
type clipped [11]float64

const (
	beyondNear = 1 << iota
	beyondLeft
	beyondRight
	beyondTop
	beyondBottom
	beyondFar
	// beyondGuard is so far off the picture that a float32 position would not be precise enough.
	beyondGuard
	guard = 1.5
)

// MostTrianglesInView bounds the work of one frame. Meshes past it are left out.
const MostTrianglesInView = 2 * mesh.MostTriangles

// Project replaces the triangles with those that the lens sees.
func (t *Triangles) Project(s *Stage, view Projection) {
	t.project(s, view, func(thing *Thing) bool { return !thing.ShadowOnly })
}

// Cast replaces the triangles with those that throw a shadow in a map.
func (t *Triangles) Cast(s *Stage, m ShadowMap) {
	t.project(s, s.SunView(m), func(thing *Thing) bool { return thing.Still == m.Still })
}

func (t *Triangles) project(s *Stage, view Projection, wanted func(*Thing) bool) {
	t.Surfaces = slices.DeleteFunc(t.Surfaces, func(s Surface) bool { return len(s.Indices) == 0 })
	for i := range t.Surfaces {
		t.Surfaces[i].Vertices = t.Surfaces[i].Vertices[:0]
		t.Surfaces[i].Indices = t.Surfaces[i].Indices[:0]
	}
	t.view = view
	left := MostTrianglesInView
	perX, perY := view.ToView.Row(0).Vec3().Len(), view.ToView.Row(1).Vec3().Len()
	if view.Perspective { // the sides of the view are slanted
		perX, perY = math.Sqrt(perX*perX+1), math.Sqrt(perY*perY+1)
	}
	for i := range s.Things {
		thing := &s.Things[i]
		if !wanted(thing) {
			continue
		}
		toView, scale := view.ToView.Mul4(thing.Transform), thing.Transform.Col(0).Len()
		inward := thing.Transform.Mat3().Transpose().Mul(1 / scale)
		t.sun, t.up = inward.Mul3x1(s.Sky.ToSun()), inward.Mul3x1(mesh.Up)
		t.tint = thing.Tint.Premultiplied(1)
		left -= len(thing.Meshes) / 4
		if left < 0 { // culling takes time too
			return
		}
		for _, m := range thing.Meshes {
			center := mesh.Point(&toView, m.Center)
			radius := m.Radius * scale
			edge := 1.0
			if view.Perspective {
				edge = center[2]
			} else if m.NoShadow {
				continue
			}
			inDepth := center[2] > -radius && center[2] < view.Far+radius
			if inDepth && math.Abs(center[0]) < edge+radius*perX && math.Abs(center[1]) < edge+radius*perY {
				left -= max(len(m.Indices), len(m.Vertices)) / 3
				if left < 0 {
					return
				}
				_, t.drift = math.Modf(m.Drift * s.Seconds)
				t.add(m, &toView)
			}
		}
	}
}

func (t *Triangles) surfaceOf(texture *asset.Image) *Surface {
	if !t.view.Perspective {
		texture = nil
	}
	for i := range t.Surfaces {
		if t.Surfaces[i].Texture == texture {
			return &t.Surfaces[i]
		}
	}
	t.Surfaces = append(t.Surfaces, Surface{Texture: texture})
	return &t.Surfaces[len(t.Surfaces)-1]
}

func (t *Triangles) add(m *mesh.Mesh, by *mesh.Matrix) {
	t.mesh, t.surface = m, t.surfaceOf(m.Texture)
	t.corners = slices.Grow(t.corners[:0], len(m.Vertices))[:len(m.Vertices)]
	for i := range m.Vertices {
		at := &m.Vertices[i].At
		x := by[0]*at[0] + by[4]*at[1] + by[8]*at[2] + by[12]
		y := by[1]*at[0] + by[5]*at[1] + by[9]*at[2] + by[13]
		z := by[2]*at[0] + by[6]*at[1] + by[10]*at[2] + by[14]
		t.corners[i] = corner{x: x, y: y, z: z, outside: t.outside(x, y, z)}
	}
	for i := 0; i+2 < len(m.Indices); i += 3 {
		ia, ib, ic := m.Indices[i], m.Indices[i+1], m.Indices[i+2]
		a, b, c := &t.corners[ia], &t.corners[ib], &t.corners[ic]
		if a.outside&b.outside&c.outside&^beyondGuard != 0 {
			continue
		}
		ux, uy, uz, vx, vy, vz := b.x-a.x, b.y-a.y, b.z-a.z, c.x-a.x, c.y-a.y, c.z-a.z
		away := ux*vy - uy*vx
		if t.view.Perspective {
			away = away*a.z + (uy*vz-uz*vy)*a.x + (uz*vx-ux*vz)*a.y
		}
		switch {
		case away >= 0 && !m.TwoSided:
		case away >= 0:
			t.clip(-1, ia, ib, ic)
		case (a.outside|b.outside|c.outside)&(beyondNear|beyondGuard) != 0:
			t.clip(1, ia, ib, ic)
		default:
			t.surface.Indices = append(t.surface.Indices, t.shared(ia), t.shared(ib), t.shared(ic))
		}
	}
}

func (t *Triangles) outside(x, y, z float64) (planes uint8) {
	edge := 1.0
	if t.view.Perspective {
		edge = z
	}
	if z < Near {
		planes |= beyondNear
	} else if z > t.view.Far {
		planes |= beyondFar
	}
	if x < -edge {
		planes |= beyondLeft
	}
	if x > edge {
		planes |= beyondRight
	}
	if y < -edge {
		planes |= beyondTop
	}
	if y > edge {
		planes |= beyondBottom
	}
	if planes != 0 && max(math.Abs(x), math.Abs(y)) > guard*edge {
		planes |= beyondGuard
	}
	return planes
}

// shared returns the index of one of the mesh's vertices in the surface, adding it on first use.
func (t *Triangles) shared(i uint32) uint32 {
	c := &t.corners[i]
	if c.index == 0 {
		var values clipped
		t.light(&values, i, 1)
		c.index = t.emit(&values) + 1
	}
	return c.index - 1
}

// light works out a vertex's values, for its front if side is 1 and its back if it is -1.
func (t *Triangles) light(into *clipped, i uint32, side float64) {
	c, v := &t.corners[i], &t.mesh.Vertices[i]
	into[0], into[1], into[2] = c.x, c.y, c.z
	if t.view.Perspective {
		n := &v.Normal
		into[3], into[4], into[5] = float64(v.Color[0]*t.tint[0]), float64(v.Color[1]*t.tint[1]), float64(v.Color[2]*t.tint[2])
		into[6] = side * (n[0]*t.up[0] + n[1]*t.up[1] + n[2]*t.up[2])
		into[7], into[8] = v.U+t.drift, v.V
		into[9], into[10] = side*(n[0]*t.sun[0]+n[1]*t.sun[1]+n[2]*t.sun[2]), t.mesh.Glow
	}
}

func (t *Triangles) emit(c *clipped) uint32 {
	s := t.surface
	s.Vertices = append(s.Vertices, Vertex{})
	v, w := &s.Vertices[len(s.Vertices)-1], 1.0
	v.Extra[0] = float32(c[2])
	if t.view.Perspective {
		w = 1 / c[2]
		v.Color = [4]float32{float32(c[3] * w), float32(c[4] * w), float32(c[5] * w), float32(c[6] * w)}
		v.Extra = [4]float32{float32(w), float32(c[7] * w), float32(c[8] * w), float32(c[9] * w)}
		v.U = float32(c[10] * w)
	}
	v.X, v.Y = float32((c[0]*w+1)*t.view.Size.X/2), float32((c[1]*w+1)*t.view.Size.Y/2)
	return uint32(len(s.Vertices) - 1)
}

// clip adds the part of a triangle that is past the near plane and within the guard band.
func (t *Triangles) clip(side float64, indices ...uint32) {
	t.polygon = slices.Grow(t.polygon[:0], 3)[:3]
	for i, index := range indices {
		t.light(&t.polygon[i], index, side)
	}
	lean, width := 0.0, guard
	if t.view.Perspective {
		lean, width = guard, 0
	}
	for _, p := range [...][4]float64{{0, 0, 1, -Near}, {1, 0, lean, width}, {-1, 0, lean, width}, {0, 1, lean, width}, {0, -1, lean, width}} {
		t.cut = t.cut[:0]
		for i := range t.polygon {
			a, b := &t.polygon[i], &t.polygon[(i+1)%len(t.polygon)]
			inA, inB := p[0]*a[0]+p[1]*a[1]+p[2]*a[2]+p[3], p[0]*b[0]+p[1]*b[1]+p[2]*b[2]+p[3]
			if inA >= 0 {
				t.cut = append(t.cut, *a)
			} else {
				a, b, inA, inB = b, a, inB, inA // both triangles on an edge must cut it from the same end, or a crack opens
			}
			if inA >= 0 && inB < 0 {
				var crossing clipped
				for k := range crossing {
					crossing[k] = a[k] + (b[k]-a[k])*(inA/(inA-inB))
				}
				t.cut = append(t.cut, crossing)
			}
		}
		t.polygon, t.cut = t.cut, t.polygon
	}
	first := uint32(len(t.surface.Vertices))
	for i := range t.polygon {
		if last := t.emit(&t.polygon[i]); i >= 2 {
			t.surface.Indices = append(t.surface.Indices, first, last-1, last)
		}
	}
}

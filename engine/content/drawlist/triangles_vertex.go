package drawlist

import (
	"math"
	"slices"

	"perigee/engine/content/mesh"
)

// addWhole adds triangles that need no clipping, and the corners that are marked for them. It is light and emit in one, for speed.
func (t *Triangles) addWhole(indices []uint32) {
	s, m := t.surface, t.mesh
	vertices := slices.Grow(s.Vertices, min(len(indices), len(t.corners)))
	halfW, halfH, glow, drift := t.view.Size.X/2, t.view.Size.Y/2, float32(m.Glow), t.drift
	for i := range t.corners {
		c, from := &t.corners[i], &m.Vertices[i]
		if c.index == 0 {
			continue
		}
		c.index, vertices = uint32(len(vertices)), vertices[:len(vertices)+1]
		v, alpha := &vertices[c.index], (1-from.Clear)*t.tint[3]
		if !t.view.Perspective {
			v.X, v.Y, v.U, v.V = float32((c.x+1)*halfW), float32((c.y+1)*halfH), 0, alpha
			v.Extra[0], v.Extra[1], v.Extra[2] = float32(c.z), float32(from.U+drift), float32(from.V)
			continue
		}
		up, sun := t.facing(uint32(i), &from.Normal)
		w := 1 / c.z
		narrow := float32(w)
		v.X, v.Y, v.U, v.V = float32((c.x*w+1)*halfW), float32((c.y*w+1)*halfH), glow*narrow, alpha*narrow
		v.Color[0], v.Color[1], v.Color[2] = from.Color[0]*t.tint[0]*narrow, from.Color[1]*t.tint[1]*narrow, from.Color[2]*t.tint[2]*narrow
		v.Color[3] = float32(up * w)
		v.Extra[0], v.Extra[1], v.Extra[2], v.Extra[3] = narrow, float32((from.U+drift)*w), float32(from.V*w), float32(sun*w)
	}
	for i, index := range indices {
		indices[i] = t.corners[index].index
	}
	s.Vertices, s.Indices = vertices, append(s.Indices, indices...)
}

// facing returns how far a vertex's normal points up, and towards the sun.
func (t *Triangles) facing(vertex uint32, n *mesh.Vec) (up, sun float64) {
	skin := t.mesh.Skin
	if skin == nil {
		return n[0]*t.up[0] + n[1]*t.up[1] + n[2]*t.up[2], n[0]*t.sun[0] + n[1]*t.sun[1] + n[2]*t.sun[2]
	}
	by := &t.rigidNormals
	if !skin.Rigid {
		by = &t.transforms[skin.Moves[vertex]]
	}
	x, y, z := by[0]*n[0]+by[1]*n[1]+by[2]*n[2], by[4]*n[0]+by[5]*n[1]+by[6]*n[2], by[8]*n[0]+by[9]*n[1]+by[10]*n[2]
	unit := 1 / math.Sqrt(x*x+y*y+z*z+1e-300)
	return (x*t.viewUp[0] + y*t.viewUp[1] + z*t.viewUp[2]) * unit, (x*t.viewSun[0] + y*t.viewSun[1] + z*t.viewSun[2]) * unit
}

// light works out a vertex's values, for its front if side is 1 and its back if it is -1.
func (t *Triangles) light(into *clipped, i uint32, side float64) {
	c, v := &t.corners[i], &t.mesh.Vertices[i]
	into[0], into[1], into[2] = c.x, c.y, c.z
	into[7], into[8], into[11] = v.U+t.drift, v.V, float64((1-v.Clear)*t.tint[3])
	if !t.view.Perspective {
		return
	}
	up, sun := t.facing(i, &v.Normal)
	into[3], into[4], into[5] = float64(v.Color[0]*t.tint[0]), float64(v.Color[1]*t.tint[1]), float64(v.Color[2]*t.tint[2])
	into[6], into[9], into[10] = side*up, side*sun, t.mesh.Glow
}

func (t *Triangles) emit(c *clipped) uint32 {
	s := t.surface
	s.Vertices = append(s.Vertices, Vertex{})
	v, w := &s.Vertices[len(s.Vertices)-1], 1.0
	v.Extra = [4]float32{float32(c[2]), float32(c[7]), float32(c[8])}
	if t.view.Perspective {
		w = 1 / c[2]
		v.Color = [4]float32{float32(c[3] * w), float32(c[4] * w), float32(c[5] * w), float32(c[6] * w)}
		v.Extra = [4]float32{float32(w), float32(c[7] * w), float32(c[8] * w), float32(c[9] * w)}
		v.U = float32(c[10] * w)
	}
	v.V = float32(c[11] * w)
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

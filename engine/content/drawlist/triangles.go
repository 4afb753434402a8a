package drawlist

import (
	"math"
	"slices"

	"perigee/engine/content/asset"
	"perigee/engine/content/mesh"
)

// Surface is projected triangles that share a coating.
// A GPU without depth interpolates linearly, so each value of a vertex is divided by its depth, z:
// Color is its colour and the upward part of its normal; Extra is 1, its texture coordinates and its sunlight; U is its glow, and V its alpha.
// In a shadow map, Extra holds z itself and the texture coordinates, and V is the alpha.
type Surface struct {
	Coating
	Vertices []Vertex
	Indices  []uint32
}

// Coating is what the triangles of a Surface share.
type Coating struct {
	Texture *asset.Image
	// Cutoff is the alpha from which a pixel hides what is behind it. At 0, every pixel does.
	Cutoff float64
	// Blends surfaces are shaded from Triangles.Blended.
	Blends bool
}

// Triangles projects meshes: it culls, clips and lights them. It keeps its memory from frame to frame.
type Triangles struct {
	Surfaces []Surface
	// Blended is the see-through triangles again, farthest first.
	Blended []Surface

	view    Projection
	corners []corner
	whole   []uint32
	sorted  []farTriangle
	skinning
	// Of the mesh being added.
	surface      *Surface
	mesh         *mesh.Mesh
	sun, up      mesh.Vec
	tint         [4]float32 // its last is the alpha
	drift        float64
	polygon, cut []clipped
}

// corner is a vertex in view space.
type corner struct {
	x, y, z float64
	outside uint8  // a bit for each plane that it is beyond
	index   uint32 // 1 if a whole triangle needs it, and then its place in the surface
}

// clipped is x, y and z in view space, and then the values of a Vertex.
type clipped [12]float64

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
	t.sortBlended()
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
	t.skinning.begin(view, &s.Sky)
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
		t.tint[3] = float32(1 - thing.Clear)
		left -= len(thing.Meshes) / 4
		if left < 0 { // culling takes time too
			return
		}
		for _, m := range thing.Meshes {
			center := mesh.Point(&toView, m.Center)
			radius := m.Radius * scale
			if m.Skin != nil {
				center, radius = t.skinning.place(m.Skin, &toView, thing.Bones)
			}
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

func (t *Triangles) surfaceOf(coating Coating) *Surface {
	for i := range t.Surfaces {
		if t.Surfaces[i].Coating == coating {
			return &t.Surfaces[i]
		}
	}
	t.Surfaces = append(t.Surfaces, Surface{Coating: coating})
	return &t.Surfaces[len(t.Surfaces)-1]
}

func (t *Triangles) add(m *mesh.Mesh, by *mesh.Matrix) {
	t.mesh, t.surface = m, t.surfaceOf(t.coatingOf(m))
	t.corners = slices.Grow(t.corners[:0], len(m.Vertices))[:len(m.Vertices)]
	front := 1.0
	if m.Skin != nil {
		front = t.skinCorners(m)
	} else {
		t.plainCorners(m, by)
	}
	t.addWhole(t.cull(m, front))
}

// cull returns the indices of the triangles that are seen whole from the front, and marks their corners. It clips any others that are seen.
func (t *Triangles) cull(m *mesh.Mesh, front float64) []uint32 {
	t.whole = slices.Grow(t.whole[:0], len(m.Indices))[:len(m.Indices)]
	whole, corners, count := t.whole, t.corners, 0
	perspective, twoSided := t.view.Perspective, m.TwoSided
	for rest := m.Indices; len(rest) >= 3; rest = rest[3:] {
		ia, ib, ic := rest[0], rest[1], rest[2]
		a, b, c := &corners[ia], &corners[ib], &corners[ic]
		if a.outside&b.outside&c.outside&^beyondGuard != 0 {
			continue
		}
		ux, uy, uz, vx, vy, vz := b.x-a.x, b.y-a.y, b.z-a.z, c.x-a.x, c.y-a.y, c.z-a.z
		away := ux*vy - uy*vx
		if perspective {
			away = away*a.z + (uy*vz-uz*vy)*a.x + (uz*vx-ux*vz)*a.y
		}
		var faces uint32
		if away*front < 0 {
			faces = 1
		}
		switch {
		case twoSided && faces == 0:
			t.clip(-1, ia, ib, ic)
		case (a.outside|b.outside|c.outside)&(beyondNear|beyondGuard) != 0:
			if faces == 1 {
				t.clip(1, ia, ib, ic)
			}
		default: // with no branch, since the processor cannot guess which way a triangle faces
			whole[count], whole[count+1], whole[count+2] = ia, ib, ic
			a.index, b.index, c.index = a.index|faces, b.index|faces, c.index|faces
			count += 3 * int(faces)
		}
	}
	return whole[:count]
}

func (t *Triangles) plainCorners(m *mesh.Mesh, by *mesh.Matrix) {
	for i := range m.Vertices {
		at := &m.Vertices[i].At
		x := by[0]*at[0] + by[4]*at[1] + by[8]*at[2] + by[12]
		y := by[1]*at[0] + by[5]*at[1] + by[9]*at[2] + by[13]
		z := by[2]*at[0] + by[6]*at[1] + by[10]*at[2] + by[14]
		c := &t.corners[i]
		c.x, c.y, c.z, c.outside, c.index = x, y, z, 0, 0
		if !t.inside(x, y, z) {
			c.outside = t.outside(x, y, z)
		}
	}
}

// inside is the usual case of outside, small enough to be inlined.
func (t *Triangles) inside(x, y, z float64) bool {
	edge := 1.0
	if t.view.Perspective {
		edge = z
	}
	return x*x <= edge*edge && y*y <= edge*edge && z >= Near && z <= t.view.Far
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

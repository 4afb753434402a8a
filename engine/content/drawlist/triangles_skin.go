package drawlist

import (
	"perigee/engine/content/mesh"
)

// skinning moves vertices by their bones on the way to the view, so that a posed mesh is never stored.
// It works in the view's space before the lens stretches that, where a normal keeps its length.
type skinning struct {
	stretchX, stretchY float64
	viewSun, viewUp    mesh.Vec
	transforms         []mesh.Affine // by the index in Skin.Moves
	rigidNormals       mesh.Affine
}

func (s *skinning) begin(view Projection, sky *Sky) {
	s.stretchX, s.stretchY = view.ToView.Row(0).Vec3().Len(), view.ToView.Row(1).Vec3().Len()
	unstretched := func(direction mesh.Vec) mesh.Vec {
		v := mesh.Direction(&view.ToView, direction)
		return mesh.Vec{v[0] / s.stretchX, v[1] / s.stretchY, v[2]}
	}
	s.viewSun, s.viewUp = unstretched(sky.ToSun()), unstretched(mesh.Up)
}

// place poses a skin's joints, and returns the middle of its mesh in the view, and its radius in metres.
func (s *skinning) place(skin *mesh.Skin, toView *mesh.Matrix, bones []mesh.Affine) (center mesh.Vec, radius float64) {
	by := mesh.AffineOf(*toView)
	for i := range 4 {
		by[i], by[4+i] = by[i]/s.stretchX, by[4+i]/s.stretchY
	}
	s.transforms, center, radius = skin.Place(s.transforms[:0], &by, bones)
	return mesh.Vec{center[0] * s.stretchX, center[1] * s.stretchY, center[2]}, radius
}

// skinCorners fills the corners of the mesh that was just placed. It returns -1 if its faces are turned inside out, and otherwise 1.
func (t *Triangles) skinCorners(m *mesh.Mesh) (front float64) {
	t.transforms = m.Skin.Mix(t.transforms)
	corners, vertices := t.corners[:len(m.Skin.Moves)], m.Vertices[:len(m.Skin.Moves)]
	for i, move := range m.Skin.Moves {
		by, at := &t.transforms[move], &vertices[i].At
		x := (by[0]*at[0] + by[1]*at[1] + by[2]*at[2] + by[3]) * t.stretchX
		y := (by[4]*at[0] + by[5]*at[1] + by[6]*at[2] + by[7]) * t.stretchY
		z := by[8]*at[0] + by[9]*at[1] + by[10]*at[2] + by[11]
		c := &corners[i]
		c.x, c.y, c.z, c.outside, c.index = x, y, z, 0, 0
		if !t.inside(x, y, z) {
			c.outside = t.outside(x, y, z)
		}
	}
	mirrors := false
	if m.Skin.Rigid {
		t.rigidNormals, mirrors = t.transforms[0].ForNormals()
	}
	if mirrors {
		return -1
	}
	return 1
}

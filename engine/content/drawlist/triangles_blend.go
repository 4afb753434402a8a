package drawlist

import (
	"cmp"
	"slices"

	"perigee/engine/content/mesh"
)

const (
	// A see-through surface is in the depth where it is as good as solid, since sorting whole triangles is not exact.
	solidAlpha = 0.98
	// shadowAlpha is the alpha from which a see-through surface throws a shadow.
	shadowAlpha = 0.5
)

func (t *Triangles) coatingOf(m *mesh.Mesh) Coating {
	blends := m.Blends || t.tint[3] < 1
	switch {
	case blends && t.view.Perspective:
		return Coating{m.Texture, solidAlpha, true}
	case blends:
		return Coating{Texture: m.Texture, Cutoff: shadowAlpha}
	case m.Cutoff == 0 && !t.view.Perspective:
		return Coating{}
	}
	return Coating{Texture: m.Texture, Cutoff: m.Cutoff}
}

// farTriangle is a see-through triangle, by its first index in a surface.
type farTriangle struct {
	depth          float32
	surface, first int32
}

// sortBlended fills Blended: each run of triangles that share a coating is one surface.
func (t *Triangles) sortBlended() {
	t.sorted, t.Blended = t.sorted[:0], t.Blended[:0]
	for i := range t.Surfaces {
		s := &t.Surfaces[i]
		for first := 0; s.Blends && first < len(s.Indices); first += 3 {
			var depth float32
			for _, index := range s.Indices[first : first+3] {
				depth += 1 / s.Vertices[index].Extra[0]
			}
			t.sorted = append(t.sorted, farTriangle{depth, int32(i), int32(first)})
		}
	}
	slices.SortFunc(t.sorted, func(a, b farTriangle) int {
		return cmp.Or(cmp.Compare(b.depth, a.depth), cmp.Compare(a.first, b.first))
	})
	var run *Surface
	for _, triangle := range t.sorted {
		from := &t.Surfaces[triangle.surface]
		if run == nil || run.Coating != from.Coating {
			t.Blended = slices.Grow(t.Blended, 1)[:len(t.Blended)+1] // with the memory that it had in an earlier frame
			run = &t.Blended[len(t.Blended)-1]
			*run = Surface{from.Coating, run.Vertices[:0], run.Indices[:0]}
		}
		for _, index := range from.Indices[triangle.first : triangle.first+3] {
			run.Indices = append(run.Indices, uint32(len(run.Vertices)))
			run.Vertices = append(run.Vertices, from.Vertices[index])
		}
	}
}

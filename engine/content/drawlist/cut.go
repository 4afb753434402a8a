package drawlist

import "perigee/engine/base/geom"

// addCut draws the part of a sprite inside the look's points, which are a convex polygon, as a fan of quads.
// The whole of source would fill area.
func (l *List) addCut(look *Look, m Material, p placement, area, source geom.Rect) {
	tint := look.Color.Premultiplied(min(look.Alpha, 1))
	bounds := edgesOf(source)
	last := len(look.Points) - 1
	for i := 1; i < last; i += 2 {
		q := l.Quad(m, look.Uniforms)
		for k, corner := range [4]int{i, 0, i + 1, min(i+2, last)} {
			local := look.Points[corner]
			at := p.point(local.X, local.Y)
			u, v := source.X+(local.X-area.X)/area.W*source.W, source.Y+(local.Y-area.Y)/area.H*source.H
			q[k] = Vertex{float32(at.X), float32(at.Y), float32(u), float32(v), tint, bounds}
		}
	}
}

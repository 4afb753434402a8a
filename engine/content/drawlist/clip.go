package drawlist

import "perigee/engine/base/geom"

// Clip is the Command that confines the quads and text after it to a rectangle, in device pixels. The zero Clip ends that.
type Clip struct {
	geom.Rect
	On bool
}

// Clip confines what is added next to a rectangle in the current coordinates. It replaces any clip before it, and nil ends it.
func (l *List) Clip(area *geom.Rect) {
	if area == nil {
		l.Command(Clip{})
		return
	}
	l.Command(Clip{l.View.Bounds(*area), true})
}

package drawlist

import (
	"cmp"

	"perigee/engine/base/geom"
	"perigee/engine/content/text"
)

const (
	// baseline is the distance from the top of a line to its baseline, as a multiple of the text size.
	baseline = 1.0
	// Text that is larger or longer than this could not be read, and would fill the glyph cache.
	largestText = 1024
	longestText = 1 << 14
)

// addText wraps at W, and shrinks the text until it fits H as well when that is set.
func (l *List) addText(look *Look, x, y, angle float64) {
	shown := l.Locale.Show(look.Text)
	shown = shown[:min(len(shown), longestText)]
	size := cmp.Or(look.TextSize, DefaultTextSize)
	lines := text.Lay(shown, look.Font, size, look.W)
	_, height := text.Size(lines, size)
	for look.H > 0 && height > look.H+0.5 && size > 8 {
		size *= 0.92
		lines = text.Lay(shown, look.Font, size, look.W)
		_, height = text.Size(lines, size)
	}
	scale := look.ScaleY * l.View.Scale
	if size*scale < 1 || size*scale > largestText {
		return
	}
	alpha := min(look.Alpha, 1)
	run := TextRun{
		Font: look.Font, Size: size * scale, Angle: angle,
		Color: look.Color.Mix(geom.White, l.flash(look)).Premultiplied(alpha), Outline: look.Outline.Premultiplied(alpha),
		OutlineWidth: cmp.Or(look.LineWidth, size/14) * scale,
	}
	origin := l.View.Point(geom.Vec{X: x, Y: y})
	for row, line := range lines {
		for _, run.Run = range line.Runs {
			inBox := geom.Vec{X: run.X - look.OriginX*line.Width, Y: (float64(row)*text.LineHeight+baseline)*size - look.OriginY*height}
			run.At = origin.Add(inBox.Scale(scale).Rotate(angle))
			if angle != 0 || run.At.Y > -run.Size && run.At.Y < l.Size.Y+run.Size && run.At.X < l.Size.X {
				l.Command(run)
			}
		}
	}
}

package tiles

import (
	"image"
	"sync"

	"perigee/engine/base/geom"
	"perigee/engine/base/portable"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/grid"
)

// Painter draws a view in one frame.
type Painter struct {
	*View
	Place    grid.Place // the grid's, moved by the entity
	Tint     [4]float32
	Additive bool
	Seconds  float64
	// Stride is how many cells one picture stands for, each way. Choose sets it.
	Stride int
}

// mostPictures is how many cells of one view are drawn. It is reached only when a cell is a few pixels wide.
const mostPictures = 1 << 17

// Choose returns the cells whose pictures can reach into a rectangle, and how many of them Paint will draw.
func (p *Painter) Choose(view geom.Rect) (cells grid.Area, count int) {
	overhang := max(0, p.Size.X-p.Place.Size.X, p.Size.Y-p.Place.Size.Y)
	cells = p.Place.Under(view.Inset(-overhang)).Intersect(p.Grid.Bounds())
	for p.Stride = 1; ; p.Stride *= 2 {
		cells.Min = cells.Min.Div(p.Stride).Mul(p.Stride) // so that the same cells are drawn as the view moves
		count = ((cells.Dx() + p.Stride - 1) / p.Stride) * ((cells.Dy() + p.Stride - 1) / p.Stride)
		if count <= mostPictures {
			return cells, count
		}
	}
}

func (p *Painter) each(cells grid.Area, visit func(grid.Cell)) {
	for y := cells.Min.Y; y < cells.Max.Y; y += p.Stride {
		for x := cells.Min.X; x < cells.Max.X; x += p.Stride {
			visit(grid.Cell{X: x, Y: y})
		}
	}
}

// Paint draws some cells, row by row. Tiles that lie on corners go over the others.
func (p *Painter) Paint(list *drawlist.List, cells grid.Area) {
	var sheet *drawlist.Sheet
	if p.Sheet != "" {
		sheet = list.Catalog.Sheet(p.Sheet)
	}
	p.each(cells, func(cell grid.Cell) { p.paintCell(list, sheet, cell) })
	for i := range p.Styles {
		if style := &p.Styles[i]; style.Auto == Corners && sheet != nil && len(style.Frames) > 0 {
			p.each(cells, func(cell grid.Cell) { p.paintCorners(list, sheet, style, cell) })
		}
	}
}

func (p *Painter) paintCell(list *drawlist.List, sheet *drawlist.Sheet, cell grid.Cell) {
	value := p.Grid.At(cell)
	style := p.styles[value]
	switch {
	case style == nil && len(p.Styles) == 0 && value >= 1 && sheet != nil:
		p.picture(list, sheet, portable.Int(min(value, 1<<30))-1, cell, geom.White)
	case style == nil || style.Auto == Corners:
	case sheet == nil || len(style.Frames) == 0:
		p.block(list, cell, style.Color)
	default:
		p.picture(list, sheet, style.frame(p.Grid, cell, p.Seconds), cell, style.Color)
	}
}

// tint returns the colour of a cell, after the fog and the entity's own tint.
func (p *Painter) tint(cell grid.Cell, color geom.Color) [4]float32 {
	tint, shade := color.Premultiplied(1), [4]float32{1, 1, 1, 1}
	if p.Fog != nil {
		fog := p.Fog.At(nearestIn(p.Fog, p.Fog.CellAt(p.Grid.Center(cell))))
		if listed, has := p.shades[fog]; has {
			shade = listed.Premultiplied(1)
		} else if len(p.Shades) == 0 {
			light := float32(geom.Clamp(fog, 0, 1))
			shade = [4]float32{light, light, light, 1}
		}
	}
	for i := range tint {
		tint[i] *= shade[i] * p.Tint[i]
	}
	return tint
}

func (p *Painter) span(cell grid.Cell) (low, high geom.Vec) {
	return p.Place.Corner(cell), p.Place.Corner(grid.Cell{X: min(cell.X+p.Stride, p.Grid.W), Y: min(cell.Y+p.Stride, p.Grid.H)})
}

func (p *Painter) picture(list *drawlist.List, sheet *drawlist.Sheet, frame int, cell grid.Cell, color geom.Color) {
	low, high := p.span(cell)
	if p.Size != (geom.Vec{}) {
		middle := (low.X + high.X) / 2
		low, high = geom.Vec{X: middle - p.Size.X/2, Y: high.Y - p.Size.Y}, geom.Vec{X: middle + p.Size.X/2, Y: high.Y}
	}
	p.sprite(list, sheet, sheet.Frame(frame), low, high, p.tint(cell, color))
}

func (p *Painter) sprite(list *drawlist.List, sheet *drawlist.Sheet, source geom.Rect, low, high geom.Vec, tint [4]float32) {
	if tint[3] > 0 {
		list.Sprite(drawlist.Material{Image: sheet.Image, Filter: sheet.Filter, Additive: p.Additive}, nil, new(list.View.Corners(low, high)), source, tint)
	}
}

func (p *Painter) block(list *drawlist.List, cell grid.Cell, color geom.Color) {
	low, high := p.span(cell)
	p.sprite(list, whiteSheet(), whiteSheet().Frame(0), low, high, p.tint(cell, color))
}

var whiteSheet = sync.OnceValue(func() *drawlist.Sheet {
	return drawlist.NewSheet(asset.NewImage(&image.Gray{Pix: []byte{255}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}), 1, 1)
})

// paintCorners draws a cell as a quarter of each of the four tiles that lie on its corners. So fog and the grid's edge cut them by cells.
func (p *Painter) paintCorners(list *drawlist.List, sheet *drawlist.Sheet, style *Style, cell grid.Cell) {
	low, high := p.span(cell)
	xs, ys := [3]float64{low.X, (low.X + high.X) / 2, high.X}, [3]float64{low.Y, (low.Y + high.Y) / 2, high.Y}
	for _, way := range [4]grid.Cell{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		if style.sum(p.Grid, cell.Add(way), aroundCorner) == 0 {
			continue
		}
		source := sheet.Frame(style.frame(p.Grid, cell.Add(way), p.Seconds))
		source.W, source.H = source.W/2, source.H/2
		source.X += source.W * float64(1-way.X)
		source.Y += source.H * float64(1-way.Y)
		from, to := geom.Vec{X: xs[way.X], Y: ys[way.Y]}, geom.Vec{X: xs[way.X+1], Y: ys[way.Y+1]}
		p.sprite(list, sheet, source, from, to, p.tint(cell, style.Color))
	}
}

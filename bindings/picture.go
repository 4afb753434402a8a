package bindings

import (
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
	"perigee/engine/sim/picture"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/world"
)

const filterKind = "picture_filter"

var pictureFilterShape = &script.Shape{Name: "PictureFilter", Doc: "A treatment of the picture. Its parts run in the order of these keys, and its entity's `alpha` is its strength.", Keys: []string{
	`over?: "world"|"screen" -- The world, or the whole screen with its HUD and widgets. Default "world".`,
	"layer?: string -- One layer to lie over, in place of that.",
	"bloom?: number -- How strongly bright things glow, from 0 to 8. Default 0.",
	"bloom_threshold?: number -- The brightness above which they do, from 0 to 1. Default 0.7.", "bloom_reach?: number -- How far the glow spreads, in pixels. Default 48.",
	"tint?: string -- A colour to multiply by.", "brightness?: number -- From 0 to 8; 1 changes nothing.",
	"contrast?: number -- From 0 to 8; 1 changes nothing.", "saturation?: number -- From 0, which is grey, to 8; 1 changes nothing.",
	"lut?: string -- The path of a lookup table: N squares of N by N pixels side by side, with red across, green down and blue from square to square.",
	"vignette?: number -- How much the corners are covered, from 0 to 1. Default 0.", "vignette_color?: string -- Default black.",
	"shader?: string -- The path of a Kage shader, whose image 0 is the picture.", "images?: string[] -- The paths of its images 1 to 3.",
	"uniforms?: table<string, number|number[]> -- Its parameters. The entity's own `uniforms` win over these.",
}}

var styleKeys = []string{"multiply", "scissor", "images"}

var lookStyleShape = &script.Shape{Name: "LookStyle", Doc: "More of a look. `draw` takes these keys in its `look` too.", Keys: []string{
	"multiply?: boolean -- Its shape and sprite multiply what is behind them, as a stain or a shadow does.",
	"scissor?: number[] -- The x, y, w and h outside which nothing of it is drawn, in the same coordinates as its position.",
	"images?: string[] -- The paths of images 1 to 3 of its shader.",
}}

func init() {
	register(script.Module{
		Name: "picture", Doc: "Filters over the picture, further views of the world, multiplying, and drawing only inside a rectangle.", Shapes: []*script.Shape{lookStyleShape},
		Kinds: []script.Kind{{Name: filterKind, Shape: pictureFilterShape, Claims: pictureFilterShape.Describes, Load: func(id string, r script.Record) { sim.Filters.Of(r.Sim).Defined[id] = readFilter(r) }}},
		Funcs: []script.Func{
			{Name: "filter", Sig: "entity: Entity, filter?: string|PictureFilter", When: script.Changes, Call: setFilter,
				Doc: "Runs a filter for as long as an entity lives: the id of a `picture_filter` definition, or settings of its own. It replaces any that the entity has, and nil removes that."},
			{Name: "style", Sig: "entity: Entity, style?: LookStyle", When: script.Changes, Doc: "Sets all of an entity's style. nil removes it.", Call: func(c script.Call) int {
				e := c.Arg(1).Entity()
				e.Style = readLookStyle(c.Arg(2).Record(lookStyleShape))
				e.Restyle()
				return 0
			}},
		},
	})
}

func setFilter(c script.Call) int {
	filters, e := sim.Filters.Of(c.Sim), c.Arg(1).Entity()
	if c.Arg(2).Nil() {
		filters.Remove(e)
	} else {
		setWithinLimit(c, filters.Table, e, readUse(c.Arg(2), filterKind, filters, pictureFilterShape, readFilter), "filters", c.Sim.Limits.Filters)
	}
	return 0
}

// readUse reads the id of a definition, or a table with the same keys.
func readUse[T any](a script.Arg, kind string, catalog *picture.Catalog[T], shape *script.Shape, read func(script.Record) *T) picture.Use[T] {
	use := picture.Use[T]{Owner: a.Owner().ModName()}
	if a.IsTable() {
		use.Own = read(a.Record(shape))
	} else {
		use.ID, _ = script.Key(a, kind, catalog.Defined)
	}
	return use
}

// setWithinLimit gives an entity a row, unless the calling owner would then have more than a limit.
func setWithinLimit[T interface{ AddedBy() string }](c script.Call, table *world.Table[T], e *world.Entity, data T, key string, limit int) {
	old := table.Get(e)
	if (old == nil || (*old).AddedBy() != data.AddedBy()) && len(table.Rows()) >= limit {
		c.Charge(len(table.Rows()))
		count := 0
		for _, row := range table.Rows() {
			if row.Live() && row.Data.AddedBy() == data.AddedBy() {
				count++
			}
		}
		if count >= limit {
			c.Exceed("too many "+key, key, limit)
		}
	}
	table.Set(e, data)
}

// fewNames reads a list of layers or categories, which is searched in each frame.
func fewNames(a script.Arg) []string {
	const most = 64
	names := a.Strings()
	if len(names) > most {
		a.Fail("the list may have %d names", most)
	}
	return names
}

func readFilter(r script.Record) *picture.Filter {
	factor := func(key string, absent float64) float64 { return r.Get(key).Or(absent).Between(0, 8) }
	f := &picture.Filter{Over: picture.Scope(r.Get("over").Or("world").Choice([]string{"world", "screen"})), Treatment: drawlist.Treatment{
		Bloom: factor("bloom", 0), Threshold: r.Get("bloom_threshold").Or(0.7).Between(0, 1), Reach: r.Get("bloom_reach").Or(48).Between(1, 1000),
		Brightness: factor("brightness", 1), Contrast: factor("contrast", 1), Saturation: factor("saturation", 1), Tint: r.Get("tint").Or("#fff").Color(),
		Vignette: r.Get("vignette").Or(0).Between(0, 1), VignetteColor: r.Get("vignette_color").Or("#000").Color(), Images: shaderImages(r.Get("images")),
	}}
	if layer := r.Get("layer"); !layer.Nil() {
		if !r.Get("over").Nil() {
			layer.Fail("a filter takes `over` or `layer`, but not both")
		}
		f.Over, f.Layer = picture.OverLayer, layerName(layer)
	}
	if lut := r.Get("lut"); !lut.Nil() {
		f.LUT = lookupTable(lut)
	}
	if shader := r.Get("shader"); !shader.Nil() {
		f.Shader = shaderKey(shader)
	}
	if uniforms := r.Get("uniforms"); !uniforms.Nil() {
		f.Uniforms = readUniforms(uniforms)
	}
	return f
}

func lookupTable(a script.Arg) string {
	key := a.Asset()
	image, err := a.Sim.Catalog.Library.Image(key)
	a.Check(err)
	if image.H < 2 || image.W != image.H*image.H {
		a.Fail("%s is %dx%d, but a lookup table is N squares of N by N pixels side by side, such as 256x16", key, image.W, image.H)
	}
	return key
}

func shaderImages(a script.Arg) (keys []string) {
	for _, item := range a.List() {
		if len(keys) == drawlist.MostImages {
			a.Fail("a shader can have %d images besides the one that it draws", drawlist.MostImages)
		}
		key := item.Asset()
		_, err := a.Sim.Catalog.Library.Image(key)
		item.Check(err)
		keys = append(keys, key)
	}
	return keys
}

// readLookStyle returns nil for the usual style.
func readLookStyle(r script.Record) *drawlist.Style {
	style := drawlist.Style{Multiply: r.Get("multiply").Bool(), Clip: optionalRect(r.Get("scissor")), Images: shaderImages(r.Get("images"))}
	if !style.Multiply && style.Clip == nil && len(style.Images) == 0 {
		return nil
	}
	return new(style)
}

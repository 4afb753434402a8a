package bindings

import (
	"maps"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
	"perigee/engine/lua/script"
	"perigee/engine/sim/physics"
	"perigee/engine/sim/sim"
	"perigee/engine/sim/tiles"
)

var (
	styleShape = &script.Shape{Name: "TileStyle", Doc: "How the cells of one value are drawn.", Keys: []string{
		"frame?: integer|integer[] -- A frame of the sheet, or several, of which each cell keeps one. With none, the cell is a block of its colour.",
		"color?: string -- The colour of that block, or the tint of the frame. Default white.",
		`auto?: "none"|"sides"|"corners"|"blob" -- Adds to the frame by which neighbours have the same value, in sets of 16, 16 and 47 frames.`,
		"joins?: number|number[] -- Other values that `auto` counts as the same.",
		"cycle?: integer[] -- Added to the frame, one after another, for water and the like.", "duration?: number -- The seconds for each of those. Default 0.25.",
	}}
	showGridShape = &script.Shape{Name: "ShowGridOptions", Keys: []string{
		"sheet?: string -- The id of a sheet, or an image.",
		"tiles?: table<number, integer|string|TileStyle> -- The frame, colour or style of each value. Other values are not drawn. With none, the value n draws the frame n - 1.",
		"layer?: string -- The id of a layer. On one that sorts by y, each row is sorted by its middle.", "order?: number -- Within the layer. Default -1, or 0 on a layer that sorts by y.",
		"color?: string -- A tint for all of it.",
		"w?: number -- The size of a tile's picture, which then stands on the bottom of its cell. Default: it fills the cell.", "h?: number",
		"fog?: Grid -- Tints each cell by this grid's value there: from 0 for black to 1 for none.",
		"shades?: table<number, string> -- The tint for each of the fog's values, in place of that.",
		onlyWithModKey,
	}}
	cellSurfaceShape = &script.Shape{Name: "CellSurface", Doc: "These are as in a body's shapes.", Keys: bodyPartShape.Keys}
	cellRuleShape    = &script.Shape{Name: "CellShape", Extends: cellSurfaceShape, Doc: "What is solid in a cell.", Keys: []string{
		`shape?: "full"|"slope_up"|"slope_down"|"top_half"|"bottom_half" -- A slope goes up or down from left to right.`,
		"points?: number[] -- An outline of its own as x, y, x, y..., each from 0 to 1 across the cell.",
	}}
	solidShape = &script.Shape{Name: "SolidOptions", Extends: cellSurfaceShape, Keys: []string{
		"tiles?: table<" + "number|string, " + cellRuleType + "> -- The shape of each value of a grid, or of each tile id or class of a map. `false` is open.",
		"silent?: boolean -- No contact events are raised for the cells' own entity.",
		onlyWithModKey,
	}}
	solidGridShape = &script.Shape{Name: "SolidGridOptions", Extends: solidShape, Keys: []string{
		"blocked?: number|number[] -- The values that fill their cells, unless `tiles` says otherwise. Default 1.",
	}}
)

const onlyWithModKey = "only_with_mod?: boolean -- It has no effect while the mod that made it is switched off or stopped. Default false: it stays, as any entity does."

const cellRuleType = `"full"|"one_way"|"slope_up"|"slope_down"|"top_half"|"bottom_half"|false|CellShape`

func init() {
	register(script.Module{Shapes: []*script.Shape{styleShape, showGridShape, cellSurfaceShape, cellRuleShape, solidShape, solidGridShape}})
}

func gridLayers() []script.Func {
	return []script.Func{
		gridChange("noise", "options?: GridNoiseOptions -> Grid", "Fills it with noise from -1 to 1.", fillWithNoise),
		gridChange("scatter", "value: number, chance: number, seed: number|string|Stream -> Grid", "Gives each cell a value, with a chance from 0 to 1.", scatter),
		gridMethod("show", script.Changes, "options: ShowGridOptions -> Entity",
			"Draws it from now on, as it changes, until the entity that this returns is destroyed. That entity's x, y, color, alpha, hidden, layer and order apply to the picture.", showGrid),
		gridMethod("solid", script.Changes, "options?: SolidGridOptions -> Entity",
			"Makes its cells solid for bodies, movers and rays, as it changes, until the entity that this returns is destroyed. Contacts and hits name that entity, and the cell.", solidGrid),
	}
}

func frames(a script.Arg) (list []int) {
	for _, item := range oneOrMany(a.Or([]any{})) {
		list = append(list, item.Int(0, 1<<28))
	}
	return list
}

func readStyle(a script.Arg) tiles.Style {
	switch a.Value.(type) {
	case lua.LNumber:
		return tiles.Style{Frames: frames(a), Color: geom.White}
	case lua.LString:
		return tiles.Style{Color: a.Color()}
	}
	r := a.Record(styleShape)
	style := tiles.Style{
		Frames: frames(r.Get("frame")), Color: r.Get("color").Or("#ffffff").Color(), Auto: tiles.Auto(r.Get("auto").Or("none").Choice(tiles.AutoNames)),
		Joins: numbers(r.Get("joins").Or([]any{})), Cycle: frames(r.Get("cycle")), Duration: r.Get("duration").Or(0.25).Between(0.001, script.Largest),
	}
	if style.Auto != tiles.Plain && len(style.Frames) == 0 {
		style.Frames = []int{0}
	}
	return style
}

func readView(r script.Record, g *grid.Grid) tiles.View {
	view := tiles.View{Grid: g, OnlyWithMod: r.Get("only_with_mod").Bool()}
	if sheet := r.Get("sheet"); !sheet.Nil() {
		view.Sheet = spriteName(sheet)
	}
	for _, entry := range r.Get("tiles").Entries() {
		style := readStyle(entry.Value)
		style.Value = valueKey(entry)
		if len(style.Frames) > 0 && view.Sheet == "" {
			r.Fail("the value %v is drawn with a frame, so a sheet must be given", style.Value)
		}
		r.Charge(40)
		view.Styles = append(view.Styles, style)
	}
	if view.Sheet == "" && len(view.Styles) == 0 {
		r.Fail(`there is nothing to draw; give a sheet, or tiles such as { [1] = "#808080" }`)
	}
	if !r.Get("w").Nil() || !r.Get("h").Nil() {
		view.Size = geom.Vec{X: r.Get("w").Or(g.Size.X).Between(grid.SmallestCell, 1e6), Y: r.Get("h").Or(g.Size.Y).Between(grid.SmallestCell, 1e6)}
	}
	if fog := r.Get("fog"); !fog.Nil() {
		view.Fog = gridOf(fog)
	}
	for _, entry := range r.Get("shades").Entries() {
		view.Shades = append(view.Shades, tiles.Shade{Value: valueKey(entry), Color: entry.Value.Color()})
	}
	return view
}

func showGrid(c script.Call, g *grid.Grid) int {
	r := c.Arg(1).Record(showGridShape)
	view, layer := readView(r, g), ""
	if !r.Get("layer").Nil() {
		layer = layerName(r.Get("layer"))
	}
	behind := -1
	if c.Sim.Layers[layer].SortByY {
		behind = 0
	}
	order, color := r.Get("order").Or(behind).Number()+0, r.Get("color").Or("#ffffff").Color()
	e := c.Runtime.Entities.New(c)
	e.Layer, e.Order, e.Color = layer, order, color
	e.Restyle()
	sim.Views.Of(c.Sim).Add(e, view)
	return c.Return(e)
}

func readCellRule(a script.Arg, surface physics.Surface) tiles.Rule {
	rule, names := tiles.Rule{Surface: surface}, slices.Sorted(maps.Keys(tiles.Outlines))
	switch {
	case a.Value == lua.LFalse:
		rule.Open = true
	case a.Value == lua.LString("one_way"):
		rule.Surface.OneWay = true
	case !a.IsTable():
		rule.Points = tiles.Outlines[names[a.Choice(append(names, "one_way"))]]
	default:
		r := a.Record(cellRuleShape)
		rule.Surface, rule.Points = readSurface(r, surface), r.Get("points").Points()
		if shape := r.Get("shape"); !shape.Nil() && rule.Points != nil {
			a.Fail("a cell has a shape or points, and not both")
		} else if !shape.Nil() {
			rule.Points = tiles.Outlines[names[shape.Choice(names)]]
		}
	}
	a.Charge(200 + 40*len(rule.Points))
	return rule
}

// readSolid reads what grids and maps have in common. Only a map's rules can name classes.
func readSolid(r script.Record, ofMap bool) tiles.Solid {
	solid := tiles.Solid{Surface: readSurface(r, physics.Surface{Friction: 0.5}), Silent: r.Get("silent").Bool(), OnlyWithMod: r.Get("only_with_mod").Bool()}
	for _, entry := range r.Get("tiles").Entries() {
		rule := readCellRule(entry.Value, solid.Surface)
		if class, isClass := entry.Key.Value.(lua.LString); isClass && ofMap && class != "" {
			rule.Class = string(class)
		} else {
			rule.Value = valueKey(entry)
		}
		solid.Rules = append(solid.Rules, rule)
	}
	return solid
}

func solidGrid(c script.Call, g *grid.Grid) int {
	r := c.Arg(1).Record(solidGridShape)
	solid := readSolid(r, false)
	var full []tiles.Rule
	for _, value := range blockedValues(r) {
		c.Charge(200)
		full = append(full, tiles.Rule{Value: value, Surface: solid.Surface})
	}
	solid.Grid, solid.Rules = g, append(full, solid.Rules...) // a later rule wins
	c.Check(sim.Solids.Of(c.Sim).Check(&solid))
	e := c.Runtime.Entities.New(c)
	sim.Solids.Of(c.Sim).Add(e, solid)
	return c.Return(e)
}

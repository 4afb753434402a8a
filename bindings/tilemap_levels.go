package bindings

import (
	"perigee/engine/content/tilemap"
	"perigee/engine/lua/script"
)

var levelShapes = []*script.Shape{
	{Name: "MapLevel", Doc: "A level of an LDtk project.", Keys: []string{
		`name: string -- Its identifier. In a project with several worlds, it is "World/Level".`, "iid: string -- It lasts when the level is renamed.",
		"path: string -- What the other functions take as this level's `path`.",
		"x: number -- Its top left corner in the world. In its own map, that corner is 0, 0.", "y: number", "w: number -- Its size in pixels.", "h: number",
		"depth: integer -- Its layer of the world.", "neighbors: MapNeighbor[] -- The levels that touch it.", "properties: table<string, any> -- Its fields.",
	}},
	{Name: "MapNeighbor", Keys: []string{
		"name: string -- As in MapLevel.", "path: string -- As in MapLevel.",
		`side: string -- "n", "e", "s" or "w"; two of those at a corner; "<" below, ">" above, or "o" overlapping.`,
	}},
}

func init() {
	register(script.Module{
		Name: "tilemap", Shapes: levelShapes,
		Funcs: []script.Func{
			{Name: "levels", Sig: "path: string -> MapLevel[]", When: script.Always, Call: listLevels, Doc: "Returns the levels of an LDtk project, in its order."},
		},
	})
}

func listLevels(c script.Call) int {
	file, _ := tilemap.SplitLevel(givenMapKey(c.Arg(1)))
	levels, err := tilemap.Levels(c.Sim.Catalog.Library, file, c.Charge)
	c.Arg(1).Check(err)
	var listed []script.Table
	for _, level := range levels {
		var neighbors []script.Table
		for _, n := range level.Neighbors {
			neighbors = append(neighbors, script.Table{"name": n.Level, "path": file + "#" + n.Level, "side": n.Side})
		}
		listed = append(listed, script.Table{
			"name": level.Name, "iid": level.IID, "path": file + "#" + level.Name, "depth": level.Depth, "neighbors": neighbors,
			"x": level.Area.X, "y": level.Area.Y, "w": level.Area.W, "h": level.Area.H, "properties": mapProperties(c, level.Properties),
		})
	}
	return c.Return(listed)
}

package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"perigee/engine/base/portable"
	"perigee/engine/base/vfs"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
)

func init() {
	register(script.Module{
		Name: "asset", Doc: "The files of a game and its mods. A path is looked for in your `assets/` folder, then beside your main.lua. A mod's file overrides the game's of the same path.",
		Funcs: []script.Func{
			{Name: "text", Sig: "path: string -> string", When: script.Always, Doc: `Returns a file's text, with "\n" line ends. Editing the file reloads the game.`,
				Call: func(c script.Call) int { return c.Return(fileText(c).text) }},
			{Name: "list", Sig: "folder: string -> string[]", When: script.Always, Doc: "Returns the paths of the files in a folder: the game's first, then each mod's, sorted by name.",
				Call: func(c script.Call) int {
					c.Charge(5000)
					return c.Return(c.Sim.Catalog.Library.List(c.Arg(1).String()))
				}},
			{Name: "size", Sig: "sprite: string, frame?: integer -> integer, integer", When: script.Always, Doc: "Returns the width and height of an image, or of one frame of a sheet.",
				Call: func(c script.Call) int {
					if c.Runtime.Definitions.Has("sheet", c.Arg(1).String()) {
						c.Require(script.Reads)
					}
					number, _ := c.Arg(2).Value.(lua.LNumber) // anything else is ignored, as from the other results of a call
					frame := c.Sim.Catalog.Sheet(spriteName(c.Arg(1))).Frame(portable.Int(float64(number)))
					return c.Return(frame.W, frame.H)
				}},
			{Name: "frame", Sig: "sheet: string, name: string -> integer?", When: script.Reads, Doc: "Returns the number of the frame that a JSON atlas gives a name, or of the first frame of an animation in the sheet's file. Returns nil if there is neither.",
				Call: func(c script.Call) int {
					sheet, name := c.Sim.Catalog.Sheet(spriteName(c.Arg(1))), c.Arg(2).String()
					if frame, found := namedFrames(sheet)[name]; found {
						return c.Return(frame)
					}
					return c.Return(firstFrameOfTag(c, sheet, name))
				}},
			{Name: "fail", Sig: "path: string, line: integer, column: integer?, message: string", When: script.Always,
				Doc: "Raises an error that points into a data file, for a script that reads a format of its own.",
				Call: func(c script.Call) int {
					dataText{Call: c, file: assetFile(c.Arg(1))}.failAt(c.Arg(2).Int(1, 1e9), c.Arg(3).Or(0).Int(0, 1e9), c.Arg(4).Text())
					return 0
				}},
		},
	})
}

func assetFile(a script.Arg) *vfs.File { return a.Sim.Catalog.Library.File(a.Asset()) }

func firstFrameOfTag(c script.Call, sheet *drawlist.Sheet, name string) lua.LValue {
	if sheet.Atlas == nil {
		return lua.LNil
	}
	c.Charge(len(sheet.Atlas.Tags) / 4)
	for _, tag := range sheet.Atlas.Tags {
		if tag.Name == name {
			return lua.LNumber(tag.First())
		}
	}
	return lua.LNil
}

package bindings

import (
	"path"
	"strings"

	"perigee/engine/content/asset"
	"perigee/engine/content/atlas"
	"perigee/engine/content/drawlist"
	"perigee/engine/lua/script"
)

var sheetShape = &script.Shape{Name: "Sheet", Doc: "Frames counted from 0: those of an atlas, or equal ones along each row of an image.", Keys: []string{
	"image?: string -- The path of the image. A JSON atlas names its own, which this replaces.", "w?: integer -- The size of one frame.", "h?: integer",
	"margin?: integer -- Pixels above and left of the first frame. Default 0.", "spacing?: integer -- Pixels between frames. Default 0.",
	"file?: string -- In place of those, the path of an .aseprite file or a JSON atlas. Each of its animations becomes the clip `SHEET.NAME`.",
	"pixel_art?: boolean -- Whether it stays sharp when enlarged. Default: as game.toml says.",
}}

func init() {
	register(script.Module{Kinds: []script.Kind{{Name: "sheet", Shape: sheetShape, Order: -2, Load: loadSheet}}})
}

func loadSheet(id string, r script.Record) {
	var sheet *drawlist.Sheet
	if r.Get("file").Nil() {
		sheet = gridSheet(r)
	} else {
		sheet = atlasSheet(r)
	}
	if sharp := r.Get("pixel_art"); sharp.Bool() {
		sheet.Filter = drawlist.Sharp
	} else if !sharp.Nil() {
		sheet.Filter = drawlist.Smooth
	}
	r.Sim.Catalog.Sheets[id] = sheet
	if sheet.Atlas != nil {
		offerTags(r, id, sheet.Atlas)
	}
}

func isAtlas(name string) bool {
	return asset.IsAseprite(name) || strings.EqualFold(path.Ext(name), ".json")
}

func gridSheet(r script.Record) *drawlist.Sheet {
	given := r.Get("image")
	if isAtlas(given.String()) && r.Get("w").Nil() {
		given.Fail("%s describes its own frames: give it as `file`, not `image`", given.String())
	}
	image, err := r.Sim.Catalog.Library.Image(given.Asset())
	given.Check(err)
	margin := r.Get("margin").Or(0).Int(0, min(image.W, image.H)-1)
	w, h := r.Get("w").Int(1, image.W-margin), r.Get("h").Int(1, image.H-margin)
	return drawlist.NewSpacedSheet(image, w, h, margin, r.Get("spacing").Or(0).Int(0, max(image.W, image.H)))
}

func atlasSheet(r script.Record) *drawlist.Sheet {
	file, imageKey := r.Get("file"), ""
	if !isAtlas(file.String()) {
		file.Want("the path of an .aseprite or .json file")
	}
	refuseKeys(r, "a sheet that has a file", "w", "h", "margin", "spacing")
	if asset.IsAseprite(file.String()) {
		refuseKeys(r, "a sheet that has an Aseprite file", "image")
	} else if !r.Get("image").Nil() {
		imageKey = r.Get("image").Asset()
	}
	loaded, err := atlas.Load(r.Sim.Catalog.Library, file.Asset(), imageKey)
	file.Check(err)
	r.Charge(len(loaded.Frames))
	return drawlist.NewAtlasSheet(loaded)
}

func namedFrames(sheet *drawlist.Sheet) map[string]int {
	if sheet.Atlas == nil {
		return nil
	}
	return sheet.Atlas.Named
}

package tilemap

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/xml"
	"errors"
	"image"
	"io"
	"math"
	"strings"

	tiled "github.com/lafriks/go-tiled"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/content/grid"
)

func rootLayer() *Layer {
	return &Layer{Parallax: geom.Vec{X: 1, Y: 1}, Visible: true, tint: [4]float32{1, 1, 1, 1}}
}

var layerKinds = map[string]string{"layer": TileLayer, "objectgroup": ObjectLayer, "imagelayer": ImageLayer, "group": ""}

func (r *reader) readLayers(parent *element, group *Layer) {
	for _, e := range parent.children {
		kind, isLayer := layerKinds[e.name]
		if !isLayer {
			continue
		}
		l := r.layerIn(group, e)
		l.Kind = kind
		switch kind {
		case TileLayer:
			r.readCells(l, e)
		case ObjectLayer:
			r.readObjects(l, e)
		case ImageLayer:
			if image := e.child("image"); image != nil && (image.attrs["source"] != "" || image.child("data") != nil) {
				l.picture = r.picture(image, nil, r.key)
			}
			l.fill = fillOf(l.Properties, e)
			l.repeatX, l.repeatY = e.flag("repeatx", false), e.flag("repeaty", false)
		default:
			r.readLayers(e, l)
			continue
		}
		r.add(l)
	}
}

func (r *reader) layerIn(group *Layer, e *element) *Layer {
	parallax := e.pair("parallaxx", "parallaxy", 1)
	l := &Layer{
		Names: append([]string{e.attrs["name"]}, group.Names...), Class: e.class(), Line: e.line, Properties: r.properties(e, r.key),
		Offset: group.Offset.Add(e.pair("offsetx", "offsety", 0)), Visible: group.Visible && e.flag("visible", true),
		Parallax: geom.Vec{X: group.Parallax.X * parallax.X, Y: group.Parallax.Y * parallax.Y},
		tint:     e.color("tintcolor", geom.White).Premultiplied(geom.Clamp(e.number("opacity", 1), 0, 1)),
	}
	if max(math.Abs(l.Parallax.X), math.Abs(l.Parallax.Y)) > 1000 {
		e.refuse("a parallax factor must be between -1000 and 1000")
	}
	for i := range l.tint {
		l.tint[i] *= group.tint[i]
	}
	mode := e.attrs["mode"]
	if mode != "" && mode != "normal" && mode != "add" {
		e.refuse("the blend mode %q is not supported; choose Normal or Add", fault.Shorten(mode, 40))
	}
	l.additive = group.additive || mode == "add" || l.Properties["additive"] == true
	return l
}

// fillOf returns the colour of a plain block, or none.
func fillOf(properties Properties, at *element) geom.Color {
	given, present := properties["color"]
	text, _ := given.(string)
	color, ok := geom.ParseColor(text)
	if present && !ok {
		at.refuse("the property color must be a colour, such as #808080")
	}
	return color
}

func (r *reader) readCells(l *Layer, e *element) {
	count := r.Columns * r.Rows
	r.count(e, count)
	data := e.child("data")
	if data == nil {
		e.refuse("the layer %q has no <data>", l.Names[0])
	}
	checkData(data, count)
	// With one tileset that starts at 1, go-tiled hands each number back whole.
	whole := &tiled.Map{Width: r.Columns, Height: r.Rows, Tilesets: []*tiled.Tileset{{FirstGID: 1, SourceLoaded: true}}}
	var decoded tiled.Layer
	err := xml.Unmarshal([]byte("<layer>"+data.source+"</layer>"), &decoded)
	if err == nil {
		err = decoded.DecodeLayer(whole)
	}
	if errors.Is(err, tiled.ErrInvalidDecodedTileCount) {
		data.refuse("the layer %q does not have the %dx%d tiles of the map", l.Names[0], r.Columns, r.Rows)
	} else if err != nil {
		data.refuse("the tiles of the layer %q cannot be read: %s", l.Names[0], fault.Shorten(err.Error(), 120))
	}
	l.cells, l.Bounds = make([]gid, count), image.Rect(0, 0, r.Columns, r.Rows)
	l.Place = grid.Place{Origin: l.Offset, Size: r.Cell}
	for i, cell := range decoded.Tiles {
		if cell.Nil {
			continue
		}
		l.cells[i] = gid(cell.ID+1)&^flags | flipX.when(cell.HorizontalFlip) | flipY.when(cell.VerticalFlip) | flipDiagonal.when(cell.DiagonalFlip)
		tile := r.tile(l.cells[i])
		if tile == nil {
			data.refuse("the layer %q has tile %d at column %d, row %d, and no tileset has that tile", l.Names[0], l.cells[i]&^flags, i%r.Columns, i/r.Columns)
		}
		l.reach = max(l.reach, l.overhang(tile))
	}
}

func (flag gid) when(on bool) gid {
	if on {
		return flag
	}
	return 0
}

// overhang bounds how far a tile reaches outside its cell, however it is flipped.
func (l *Layer) overhang(t *Tile) float64 {
	most := l.frameOverhang(t)
	for _, f := range t.frames {
		most = max(most, l.frameOverhang(f.tile))
	}
	return most
}

func (l *Layer) frameOverhang(t *Tile) float64 {
	offset, side := max(math.Abs(t.set.offset.X), math.Abs(t.set.offset.Y)), max(t.size.X, t.size.Y)
	if t.set.fitsGrid {
		offset, side = offset*max(l.Size.X/t.size.X, l.Size.Y/t.size.Y), max(l.Size.X, l.Size.Y)
	}
	return offset + max(0, side-min(l.Size.X, l.Size.Y))
}

// checkData refuses what go-tiled would misread, or would unpack without end.
func checkData(data *element, cells int) {
	const formats = "set Tile Layer Format to CSV, or Base64 (uncompressed, gzip or zlib), in Map Properties"
	encoding, compression := data.attrs["encoding"], data.attrs["compression"]
	switch {
	case data.child("chunk") != nil:
		data.refuse("infinite maps are not supported; untick Infinite in Map Properties")
	case compression != "" && compression != "gzip" && compression != "zlib":
		data.refuse("%s compression is not supported; %s", fault.Shorten(compression, 40), formats)
	case encoding != "" && encoding != "csv" && encoding != "base64":
		data.refuse("the encoding %q is not supported; %s", fault.Shorten(encoding, 40), formats)
	case encoding == "csv":
		checkCSV(data)
	case encoding == "base64" && compression != "":
		var unpacked io.Reader
		var err error
		if packed := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimSpace(data.text))); compression == "gzip" {
			unpacked, err = gzip.NewReader(packed)
		} else {
			unpacked, err = zlib.NewReader(packed)
		}
		if err != nil {
			return // go-tiled meets the same error
		}
		if size, _ := io.CopyN(io.Discard, unpacked, int64(4*cells+1)); size > int64(4*cells) {
			data.refuse("the layer has more tiles than the map's %d", cells)
		}
	}
}

// checkCSV is needed since go-tiled drops whatever is not a digit or a comma, and so reads "-1" as 1 and "1 2" as 12.
func checkCSV(data *element) {
	line := data.line
	for field := range strings.SplitSeq(data.text, ",") {
		number := strings.TrimSpace(field)
		if number == "" || strings.Trim(number, "0123456789") != "" {
			line += strings.Count(field[:strings.Index(field, number)], "\n")
			panic(refusal{fault.At(data.file, line, "%q is not the number of a tile", fault.Shorten(number, 40))})
		}
		line += strings.Count(field, "\n")
	}
}

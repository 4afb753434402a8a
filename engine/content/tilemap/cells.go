package tilemap

import (
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"image"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/klauspost/compress/zstd"

	"perigee/engine/base/fault"
	"perigee/engine/content/grid"
)

// chunkBounds returns the cells that the chunks of an infinite map cover, in all its layers.
func chunkBounds(e *element) (bounds grid.Area) {
	if e.name == "chunk" {
		corner := image.Pt(e.whole("x", 0, -largest), e.whole("y", 0, -largest))
		return grid.Area{Min: corner, Max: corner.Add(image.Pt(e.whole("width", 0, 1), e.whole("height", 0, 1)))}
	}
	for _, child := range e.children {
		bounds = bounds.Union(chunkBounds(child))
	}
	return bounds
}

// giveCells gives a layer empty cells.
func (r *reader) giveCells(l *Layer, at *element, bounds grid.Area) {
	r.count(at, min(bounds.Dx(), largest)*min(bounds.Dy(), largest))
	l.Bounds, l.cells = bounds, make([]gid, bounds.Dx()*bounds.Dy())
}

func (l *Layer) indexOf(cell grid.Cell) int {
	return (cell.Y-l.Bounds.Min.Y)*l.Bounds.Dx() + cell.X - l.Bounds.Min.X
}

func (r *reader) readCells(l *Layer, e *element) {
	r.giveCells(l, e, r.bounds)
	data := e.child("data")
	if data == nil {
		e.refuse("the layer %q has no <data>", l.Names[0])
	}
	chunks := data.all("chunk")
	if len(chunks) == 0 && (!r.infinite || strings.TrimSpace(data.text) != "" || len(data.children) > 0) {
		r.fill(l, data, data, r.bounds)
	}
	room := len(l.cells)
	for _, chunk := range chunks {
		area := chunkBounds(chunk)
		room -= area.Dx() * area.Dy()
		if room < 0 {
			chunk.refuse("the chunks of the layer %q overlap", l.Names[0])
		}
		r.fill(l, data, chunk, area)
	}
}

// fill reads an area of a layer from its data, or from one chunk of that.
func (r *reader) fill(l *Layer, data, part *element, area grid.Area) {
	filled, count := 0, area.Dx()*area.Dy()
	var checked gid
	put := func(g gid) {
		if filled == count {
			part.refuse("the layer has more tiles than the %s's %d", wholeOf(part), count)
		}
		cell := area.Min.Add(image.Pt(filled%area.Dx(), filled/area.Dx()))
		filled++
		if g&^flags == 0 {
			return
		}
		if !l.hexagonal {
			g &^= hexTurn // Tiled leaves it behind when a map's orientation is changed
		}
		l.cells[l.indexOf(cell)] = g
		if g == checked {
			return
		}
		tile := r.tile(g)
		if tile == nil {
			part.refuse("the layer %q has tile %d at column %d, row %d, and no tileset has that tile", l.Names[0], g&^flags, cell.X, cell.Y)
		}
		checked = g
		r.widen(l, tile)
	}
	switch encoding := data.attrs["encoding"]; encoding {
	case "":
		for _, tile := range part.all("tile") {
			put(gidOf(tile))
		}
	case "csv":
		eachInCSV(part, put)
	case "base64":
		packed, err := unpack(part.text, data, 4*count+4)
		if err != nil {
			part.refuse("the tiles of the layer %q cannot be read: %s", l.Names[0], fault.Shorten(err.Error(), 120))
		}
		for ; len(packed) >= 4; packed = packed[4:] {
			put(gid(binary.LittleEndian.Uint32(packed)))
		}
		filled += len(packed) // a part of a number is damage too
	default:
		data.refuse("the encoding %q is not supported; choose another Tile Layer Format in Map Properties", fault.Shorten(encoding, 40))
	}
	if filled != count {
		part.refuse("the layer %q does not have the %dx%d tiles of the %s", l.Names[0], area.Dx(), area.Dy(), wholeOf(part))
	}
}

func wholeOf(part *element) string {
	if part.name == "chunk" {
		return "chunk"
	}
	return "map"
}

func eachInCSV(part *element, put func(gid)) {
	line := part.line
	for field := range strings.SplitSeq(part.text, ",") {
		digits := strings.TrimSpace(field)
		number, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			line += strings.Count(field[:strings.Index(field, digits)], "\n")
			panic(refusal{fault.At(part.file, line, "%q is not the number of a tile", fault.Shorten(digits, 40))})
		}
		put(gid(number))
		line += strings.Count(field, "\n")
	}
}

// widestWindow is the memory that zstd data may ask for. Tiled's highest level asks for no more than the layer's size.
const widestWindow = 32 << 20

// unpack decodes base64 and the compression that an element names. It stops after the most bytes that are wanted.
func unpack(text string, data *element, most int) ([]byte, error) {
	var err error
	stream := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(text), "")))
	switch compression := data.attrs["compression"]; compression {
	case "":
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "zstd":
		// With a concurrency of 1 it starts no goroutine, and so needs no closing.
		stream, err = zstd.NewReader(stream, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(widestWindow))
	default:
		data.refuse("%s compression is not supported; choose another Tile Layer Format in Map Properties", fault.Shorten(compression, 40))
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(stream, int64(most)))
}

func (flag gid) when(on bool) gid {
	if on {
		return flag
	}
	return 0
}

// widen makes a layer's reach cover a tile. It measures each tile once, since an animation can be long.
func (r *reader) widen(l *Layer, t *Tile) {
	if r.measured[t] != l {
		r.measured[t], l.reach = l, max(l.reach, l.overhang(t))
	}
}

// overhang bounds how far a tile and its collision shapes reach outside its cell's box, however it is flipped.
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
	beyond := t.shapesBeyond * side
	if l.hexagonal { // it may be turned
		beyond += (side + 2*beyond) / 4
	}
	return offset + beyond + max(0, side-min(l.Size.X, l.Size.Y))
}

// Package asetest writes small Aseprite files for tests.
package asetest

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"
)

// pack writes an int as a 16-bit word, a string with its length, and anything else at its own size.
func pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			value = uint16(v)
		case string:
			value = pack(len(v), []byte(v))
		}
		data, _ = binary.Append(data, binary.LittleEndian, value)
	}
	return data
}

func block(values ...any) []byte {
	data := pack(values...)
	return pack(uint32(4+len(data)), data)
}

func zeros(count int) []byte { return make([]byte, count) }

func squeezed(data []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	w.Write(data) // writing to memory cannot fail
	w.Close()
	return out.Bytes()
}

// File has index 0 as its clear colour, and draws each group as a whole.
func File(w, h, depth int, frames ...[]byte) []byte {
	return block(0xa5e0, len(frames), w, h, depth, uint32(3), 100, zeros(108), slices.Concat(frames...))
}

func Frame(milliseconds int, chunks ...[]byte) []byte {
	return block(0xf1fa, len(chunks), milliseconds, zeros(6), slices.Concat(chunks...))
}

// Layer is visible, plain and opaque unless it says otherwise.
type Layer struct {
	Hidden            bool
	Flags             int
	Kind, Depth, Mode int
	Faded             byte
}

func (l Layer) Chunk() []byte {
	if !l.Hidden {
		l.Flags |= 1
	}
	return block(0x2004, l.Flags, l.Kind, l.Depth, 0, 0, l.Mode, 255-l.Faded, zeros(3), "layer", uint32(0))
}

// Cel is one row of pixels, unless it has a height.
type Cel struct{ Layer, X, Y, Z, W, H int }

func (c Cel) chunk(kind int, rest ...any) []byte {
	return block(0x2005, c.Layer, c.X, c.Y, byte(255), kind, c.Z, zeros(5), pack(rest...))
}

func (c Cel) Pixels(data ...byte) []byte {
	return c.chunk(2, max(c.W, 1), max(c.H, 1), squeezed(data))
}

func (c Cel) Link(frame int) []byte { return c.chunk(1, frame) }

// FlippedTile mirrors a tile from left to right.
const FlippedTile = 1 << 31

func (c Cel) Tiles(tiles ...uint32) []byte {
	return c.chunk(3, len(tiles), 1, 32, []uint32{1<<29 - 1, FlippedTile, 1 << 30, 1 << 29}, zeros(10), squeezed(pack(tiles)))
}

func Tileset(count, w, h int, pixels ...byte) []byte {
	data := squeezed(pixels)
	return block(0x2023, []uint32{0, 6, uint32(count)}, w, h, zeros(16), "tiles", uint32(len(data)), data)
}

// OldPalette takes red, green and blue for each colour.
func OldPalette(channels ...byte) []byte {
	return block(0x0004, 1, byte(0), byte(len(channels)/3), channels)
}

func Note(text string) []byte { return block(0x2020, uint32(1), text) }

func Tag(name string, from, to int, direction byte, repeat int) []byte {
	return block(0x2018, 1, zeros(8), from, to, direction, repeat, zeros(10), name)
}

// Slice takes a frame, a box and a pivot for each key.
func Slice(name string, keys ...[7]int32) []byte {
	return block(0x2022, []uint32{uint32(len(keys)), 2, 0}, name, keys)
}

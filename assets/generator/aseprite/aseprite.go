// Package aseprite writes files that the Aseprite editor opens, with layers, tags, durations and a pivot.
package aseprite

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"

	"perigee/engine/base/geom"
)

const (
	fileMagic, frameMagic uint16 = 0xa5e0, 0xf1fa

	layerChunk   uint16 = 0x2004
	celChunk     uint16 = 0x2005
	tagsChunk    uint16 = 0x2018
	paletteChunk uint16 = 0x2019
	sliceChunk   uint16 = 0x2022
)

// Sprite is one file, in RGBA colour.
type Sprite struct {
	W, H    int
	Pivot   image.Point
	Layers  []string // from the back
	Palette []geom.Color
	Tags    []Tag
}

// Tag is a named run of frames. It loops unless Once is set.
type Tag struct {
	Name   string
	Once   bool
	Frames []Frame
}

// Frame has a picture of the sprite's size for some of the layers.
type Frame struct {
	Milliseconds int
	Cels         map[string]*image.NRGBA
}

// Encode returns the file.
func (s Sprite) Encode() []byte {
	var frames []byte
	count, chunks := 0, s.opening()
	for _, tag := range s.Tags {
		for _, frame := range tag.Frames {
			for i, layer := range s.Layers {
				if frame.Cels[layer] != nil {
					chunks = append(chunks, cel(i, frame.Cels[layer]))
				}
			}
			body := bytes.Join(chunks, nil)
			frames = append(frames, pack(uint32(16+len(body)), frameMagic, uint16(len(chunks)), uint16(frame.Milliseconds), [2]byte{}, uint32(len(chunks)), body)...)
			count, chunks = count+1, nil
		}
	}
	const headerBytes, bitsPerPixel, layersHaveOpacity, oldSpeed, gridSide = 128, 32, 1, 100, 16
	return pack(uint32(headerBytes+len(frames)), fileMagic, uint16(count), uint16(s.W), uint16(s.H), uint16(bitsPerPixel),
		uint32(layersHaveOpacity), uint16(oldSpeed), [12]byte{}, uint16(len(s.Palette)), [2]byte{1, 1}, [4]uint16{0, 0, gridSide, gridSide}, [84]byte{}, frames)
}

// opening returns the chunks that only the first frame has.
func (s Sprite) opening() [][]byte {
	palette := pack(uint32(len(s.Palette)), uint32(0), uint32(len(s.Palette)-1), [8]byte{})
	for _, c := range s.Palette {
		palette = binary.BigEndian.AppendUint32(append(palette, 0, 0), uint32(c))
	}
	chunks := [][]byte{chunk(paletteChunk, palette)}

	const visibleAndEditable, opaque = 3, 255
	for _, name := range s.Layers {
		chunks = append(chunks, chunk(layerChunk, uint16(visibleAndEditable), [5]uint16{}, uint8(opaque), [3]byte{}, text(name)))
	}

	tags, first := pack(uint16(len(s.Tags)), [8]byte{}), 0
	for _, tag := range s.Tags {
		const forward = 0
		var repeat uint16
		if tag.Once {
			repeat = 1
		}
		tags = append(tags, pack(uint16(first), uint16(first+len(tag.Frames)-1), uint8(forward), repeat, [10]byte{}, text(tag.Name))...)
		first += len(tag.Frames)
	}

	const keys, hasPivot = 1, 2
	key := [7]int32{0, 0, 0, int32(s.W), int32(s.H), int32(s.Pivot.X), int32(s.Pivot.Y)} // the frame, the bounds and the pivot
	return append(chunks, chunk(tagsChunk, tags), chunk(sliceChunk, uint32(keys), uint32(hasPivot), uint32(0), text("pivot"), key))
}

func cel(layer int, picture *image.NRGBA) []byte {
	var pixels bytes.Buffer
	deflate := zlib.NewWriter(&pixels)
	deflate.Write(picture.Pix) // writing to memory cannot fail
	deflate.Close()
	const opaque, compressedImage = 255, 2
	return chunk(celChunk, uint16(layer), [2]int16{}, uint8(opaque), uint16(compressedImage), [7]byte{},
		uint16(picture.Rect.Dx()), uint16(picture.Rect.Dy()), pixels.Bytes())
}

func chunk(kind uint16, fields ...any) []byte {
	body := pack(fields...)
	return pack(uint32(6+len(body)), kind, body)
}

func text(s string) []byte { return pack(uint16(len(s)), []byte(s)) }

func pack(fields ...any) (data []byte) {
	for _, field := range fields {
		data, _ = binary.Append(data, binary.LittleEndian, field) // every field has a fixed size
	}
	return data
}

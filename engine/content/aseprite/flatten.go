package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"io"
	"maps"
	"slices"
)

const tileBytes = 4

// unpack writes a cel's pixels or tiles.
func (s *Sprite) unpack(c *content, to io.Writer) (err error) {
	size := c.w * c.h * s.pixelBytes
	if c.tiles != nil {
		size = c.w * c.h * tileBytes
	}
	var from io.Reader = bytes.NewReader(c.data)
	if c.compressed && size > 0 {
		from, err = zlib.NewReader(from)
	}
	if err == nil {
		_, err = io.CopyN(to, from, int64(size))
	}
	if err == nil {
		_, err = from.Read(make([]byte, 1)) // reaching the end checks the checksum
		if err == io.EOF {
			err = nil
		}
	}
	if err != nil {
		return fmt.Errorf("a cel's pixels are damaged: %w", err)
	}
	return nil
}

func (s *Sprite) unpacked(c *content) ([]byte, error) {
	var data bytes.Buffer
	err := s.unpack(c, &data)
	return data.Bytes(), err
}

func (f *Frame) layers() []int { return slices.Sorted(maps.Keys(f.cels)) }

// Flatten draws the visible layers of a frame.
func (s *Sprite) Flatten(index int) *image.NRGBA {
	frame, members := &s.Frames[index], map[int][]member{}
	for _, layer := range s.groups {
		members[s.layers[layer].within] = append(members[s.layers[layer].within], member{layer: layer})
	}
	for _, layer := range frame.layers() {
		if l, c := s.layers[layer], frame.cels[layer]; l.shown {
			members[l.within] = append(members[l.within], member{layer, c.z, c})
		}
	}
	return s.flattenGroup(frame, members, noLayer)
}

// member is a cel, or a group if it has none.
type member struct {
	layer, z int
	cel      *cel
}

func (s *Sprite) flattenGroup(frame *Frame, members map[int][]member, group int) *image.NRGBA {
	canvas := image.NewNRGBA(image.Rect(0, 0, s.W, s.H))
	slices.SortStableFunc(members[group], func(a, b member) int { return cmp.Or(a.layer+a.z-b.layer-b.z, a.z-b.z) })
	for _, m := range members[group] {
		l := s.layers[m.layer]
		if m.cel == nil {
			paint(canvas, canvas.Rect, s.flattenGroup(frame, members, m.layer).NRGBAAt, l.mode, l.opacity)
			continue
		}
		size, pixel := s.pixelsOf(m.cel.content, l, frame.palette)
		paint(canvas, image.Rectangle{Max: size}.Add(m.cel.at), pixel, l.mode, times(l.opacity, m.cel.opacity))
	}
	return canvas
}

func paint(canvas *image.NRGBA, area image.Rectangle, pixel func(x, y int) color.NRGBA, mode blendMode, opacity int) {
	seen := area.Intersect(canvas.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			canvas.SetNRGBA(x, y, mode.over(canvas.NRGBAAt(x, y), pixel(x-area.Min.X, y-area.Min.Y), opacity))
		}
	}
}

func (s *Sprite) pixelsOf(c *content, l layer, colors *palette) (size image.Point, pixel func(x, y int) color.NRGBA) {
	data, _ := s.unpacked(c) // Read has checked it
	if c.tiles == nil {
		return image.Pt(c.w, c.h), func(x, y int) color.NRGBA { return s.color(data, y*c.w+x, l, colors) }
	}
	set := s.tilesets[l.tileset]
	return image.Pt(c.w*set.w, c.h*set.h), func(x, y int) color.NRGBA {
		tile := binary.LittleEndian.Uint32(data[(y/set.h*c.w+x/set.w)*tileBytes:])
		x, y = x%set.w, y%set.h
		if tile&c.tiles.flipX != 0 {
			x = set.w - 1 - x
		}
		if tile&c.tiles.flipY != 0 {
			y = set.h - 1 - y
		}
		if tile&c.tiles.diagonal != 0 {
			x, y = y, x
		}
		id := int(tile & c.tiles.id)
		if id >= set.count || x >= set.w || y >= set.h {
			return color.NRGBA{}
		}
		return s.color(set.pixels, (id*set.h+y)*set.w+x, l, colors)
	}
}

func (s *Sprite) color(pixels []byte, index int, l layer, colors *palette) color.NRGBA {
	p := pixels[index*s.pixelBytes:]
	switch {
	case s.pixelBytes == 4:
		return color.NRGBA{p[0], p[1], p[2], p[3]}
	case s.pixelBytes == 2:
		return color.NRGBA{p[0], p[0], p[0], p[1]}
	case p[0] == s.transparent && !l.background:
		return color.NRGBA{}
	}
	return colors[p[0]]
}

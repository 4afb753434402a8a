package aseprite

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
)

const (
	oldPaletteChunk    = 0x0004
	sixBitPaletteChunk = 0x0011
	layerChunk         = 0x2004
	celChunk           = 0x2005
	celExtraChunk      = 0x2006
	tagsChunk          = 0x2018
	paletteChunk       = 0x2019
	userDataChunk      = 0x2020
	sliceChunk         = 0x2022
	tilesetChunk       = 0x2023
)

// chunk skips the kinds that change nothing in a game.
func (r *reader) chunk(c *cursor) error {
	kind, noted := c.word(), r.noted
	r.noted = nil
	switch kind {
	case oldPaletteChunk:
		r.oldPalette(c, 255)
	case sixBitPaletteChunk:
		r.oldPalette(c, 63)
	case paletteChunk:
		r.newPalette(c)
	case layerChunk:
		return r.layer(c)
	case celChunk:
		return r.cel(c)
	case celExtraChunk:
		r.noted = noted
	case userDataChunk:
		const hasText = 1
		if c.dword()&hasText != 0 && noted != nil {
			noted.note = c.string()
		}
	case tagsChunk:
		r.tags(c)
	case sliceChunk:
		r.slice(c)
	case tilesetChunk:
		return r.tileset(c)
	}
	return nil
}

func (r *reader) oldPalette(c *cursor, brightest int) {
	if r.hasAlpha {
		return
	}
	r.palette = new(*r.palette) // earlier frames keep theirs
	channel := func() byte { return byte(int(c.byte()) * 255 / brightest) }
	index := byte(0)
	for packets := c.word(); packets > 0 && !c.short; packets-- {
		index += c.byte()
		for range int(c.byte()-1) + 1 { // 0 means 256
			r.palette[index] = color.NRGBA{channel(), channel(), channel(), 255}
			index++
		}
	}
}

func (r *reader) newPalette(c *cursor) {
	r.palette, r.hasAlpha = new(*r.palette), true
	c.take(4)
	first, last := c.dword(), c.dword()
	c.take(8)
	for index := first; index <= min(last, 255); index++ {
		named := c.word()&1 != 0
		r.palette[index] = color.NRGBA{c.byte(), c.byte(), c.byte(), c.byte()}
		if named {
			c.string()
		}
	}
}

func (r *reader) layer(c *cursor) error {
	const visible, background, reference = 1, 8, 64
	const group, tilemap = 1, 2
	flags, kind, depth := c.word(), c.word(), c.word()
	c.take(4)
	l := layer{shown: flags&(visible|reference) == visible, background: flags&background != 0, within: noLayer, mode: blendMode(c.word()), opacity: int(c.byte())}
	c.take(3)
	name := c.string()
	if kind == tilemap {
		l.tileset = c.dword()
	}
	if r.flags&layersHaveOpacity == 0 || l.background {
		l.opacity = 255
	}
	if depth > len(r.path) {
		return fmt.Errorf("the layer %.60q is in a group that does not exist", name)
	} else if l.mode > divide {
		return fmt.Errorf("the layer %.60q has the unknown blend mode %d", name, l.mode)
	}
	whole := r.flags&groupsAreWhole != 0
	if depth > 0 {
		l.shown = l.shown && r.layers[r.path[depth-1]].shown
		if whole {
			l.within = r.path[depth-1]
		}
	}
	if kind == group && whole && l.shown {
		r.groups = append(r.groups, len(r.layers))
	}
	r.path, r.layers = append(r.path[:depth], len(r.layers)), append(r.layers, l)
	return nil
}

func (r *reader) cel(c *cursor) error {
	const raw, linked, compressed, tilemap = 0, 1, 2, 3
	layer := c.word()
	next := &cel{at: image.Pt(c.int16(), c.int16()), opacity: int(c.byte())}
	kind := c.word()
	next.z = c.int16()
	c.take(5)
	if layer >= len(r.layers) {
		return fmt.Errorf("a cel is on layer %d, and there are %d", layer+1, len(r.layers))
	}
	switch kind {
	case linked:
		from := c.word()
		if from >= len(r.Frames) || r.Frames[from].cels[layer] == nil {
			return fmt.Errorf("a cel is linked to frame %d, which has none", from+1)
		}
		next.content = r.Frames[from].cels[layer].content
	case raw, compressed, tilemap:
		next.content = &content{w: c.word(), h: c.word(), compressed: kind != raw}
		if kind == tilemap {
			c.take(2) // the bits of a tile, which are always 32
			next.tiles = &tileMasks{c.unsigned(4), c.unsigned(4), c.unsigned(4), c.unsigned(4)}
			c.take(10)
		}
		next.data = c.rest
	default:
		return fmt.Errorf("a cel is of the unknown kind %d", kind)
	}
	r.Frames[len(r.Frames)-1].cels[layer], r.noted = next, next.content
	if err := r.spendOnCel(next.content, r.layers[layer]); err != nil || kind == linked {
		return err
	}
	return r.unpack(next.content, io.Discard)
}

func (r *reader) spendOnCel(c *content, l layer) error {
	if c.tiles == nil {
		return r.spend(c.w, c.h)
	}
	set := r.tilesets[l.tileset]
	if set == nil {
		return errors.New("a layer's tileset is not in this file")
	}
	return r.spend(c.w, c.h, set.w, set.h)
}

func (r *reader) tileset(c *cursor) error {
	const external, embedded = 1, 2
	id, flags := c.dword(), c.dword()
	set := &tileset{count: c.dword(), w: c.word(), h: c.word()}
	c.take(16)
	c.string()
	if flags&external != 0 {
		c.take(8)
	}
	if flags&embedded == 0 {
		return nil
	} else if r.tilesets[id] != nil || min(set.w, set.h) == 0 {
		return fmt.Errorf("tileset %d is damaged", id)
	}
	err := r.spend(set.count, set.w, set.h, overdraw) // its pixels stay in memory
	if err == nil {
		set.pixels, err = r.unpacked(&content{w: set.w, h: set.h * set.count, data: c.take(c.dword()), compressed: true})
	}
	r.tilesets[id] = set
	return err
}

func (r *reader) tags(c *cursor) {
	count := c.word()
	c.take(8)
	for ; count > 0 && !c.short; count-- {
		tag := Tag{From: c.word(), To: c.word()}
		direction := c.byte()
		tag.Reverse, tag.PingPong, tag.Repeat = direction&1 != 0, direction&2 != 0, c.word()
		c.take(10)
		tag.Name = c.string()
		r.Tags = append(r.Tags, tag)
	}
}

func (r *reader) slice(c *cursor) {
	const hasCentre, hasPivot = 1, 2
	count, flags := c.dword(), c.dword()
	c.take(4)
	slice := Slice{Name: c.string()}
	for ; count > 0 && !c.short; count-- {
		key := SliceKey{Frame: c.dword(), X: c.int32(), Y: c.int32(), W: c.int32(), H: c.int32()}
		if flags&hasCentre != 0 {
			c.take(16)
		}
		if flags&hasPivot != 0 {
			key.Pivot = &image.Point{c.int32(), c.int32()}
		}
		slice.Keys = append(slice.Keys, key)
	}
	r.Slices = append(r.Slices, slice)
}

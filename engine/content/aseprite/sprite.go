// Package aseprite reads the files that Aseprite saves, and flattens their frames.
package aseprite

import (
	"image"
	"image/color"
)

// Sprite is one file. Its cels stay compressed until a frame is flattened.
type Sprite struct {
	W, H   int
	Frames []Frame
	Tags   []Tag
	Slices []Slice

	pixelBytes  int // 4 for colour, 2 for grey, 1 for indexed
	transparent byte
	layers      []layer
	groups      []int // the visible groups that are drawn as a whole
	tilesets    map[int]*tileset
}

// Frame is one picture of the animation.
type Frame struct {
	Milliseconds int
	Notes        []string // the user data of its cels, also of hidden ones

	cels    map[int]*cel // by layer
	palette *palette
}

// Tag names a range of frames.
type Tag struct {
	Name              string
	From, To          int
	Reverse, PingPong bool
	Repeat            int // 0 is for ever
}

// Slice is a named box that can move from frame to frame.
type Slice struct {
	Name string
	Keys []SliceKey
}

// SliceKey holds from its frame until the next key.
type SliceKey struct {
	Frame      int
	X, Y, W, H int
	Pivot      *image.Point // from the box's corner
}

type palette [256]color.NRGBA

type layer struct {
	shown, background bool
	within            int // the group that it is drawn into, or noLayer
	mode              blendMode
	opacity           int
	tileset           int
}

const noLayer = -1

type cel struct {
	at         image.Point
	opacity, z int
	*content   // shared by linked cels
}

type content struct {
	w, h       int // in pixels, or in tiles
	data       []byte
	compressed bool
	tiles      *tileMasks
	note       string
}

// tileMasks says which bits of a tile's number mean what.
type tileMasks struct{ id, flipX, flipY, diagonal uint32 }

// tileset holds its tiles one below the other.
type tileset struct {
	w, h, count int
	pixels      []byte
}

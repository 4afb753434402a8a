package aseprite

import (
	"cmp"
	"errors"
	"fmt"

	"perigee/engine/base/fault"
)

const (
	fileMagic   = 0xa5e0
	frameMagic  = 0xf1fa
	headerBytes = 128

	layersHaveOpacity = 1
	groupsAreWhole    = 2

	// overdraw is how many times all the cels together may cover the largest image.
	overdraw = 4
)

var errCutShort = errors.New("it is cut short")

type reader struct {
	*Sprite
	flags      int
	side       int
	pixelsLeft int
	palette    *palette
	hasAlpha   bool     // a palette of the newer kind was read, so the older kind is only a copy
	path       []int    // the last layer at each depth
	noted      *content // the cel that user data would belong to
}

// Read checks a whole file. longestSide is the limit on an image's size.
func Read(data []byte, longestSide int) (*Sprite, error) {
	c := &cursor{rest: data}
	r := &reader{Sprite: &Sprite{tilesets: map[int]*tileset{}}, side: longestSide, pixelsLeft: overdraw * longestSide * longestSide, palette: &palette{}}
	frames, usualTime, err := r.header(&cursor{rest: c.take(headerBytes)})
	if err != nil {
		return nil, err
	}
	for i := range frames {
		if err := r.frame(c.block(), usualTime); err != nil {
			return nil, fmt.Errorf("frame %d: %w", i+1, err) // Aseprite counts from 1
		}
	}
	return r.Sprite, nil
}

func (r *reader) header(c *cursor) (frames, usualTime int, err error) {
	c.take(4)
	magic, frames := c.word(), c.word()
	r.W, r.H = c.word(), c.word()
	depth := c.word()
	r.flags, usualTime = c.dword(), c.word()
	c.take(8)
	r.pixelBytes, r.transparent = depth/8, c.byte()
	switch {
	case c.short:
		err = errCutShort
	case magic != fileMagic:
		err = errors.New("it does not begin as one does")
	case depth != 8 && depth != 16 && depth != 32:
		err = fmt.Errorf("it has %d bits for each pixel", depth)
	case min(frames, r.W, r.H) == 0:
		err = errors.New("it has no pixels")
	case max(r.W, r.H) > r.side:
		err = errors.New(fault.OverLimit(fmt.Sprintf("it is too large at %dx%d", r.W, r.H), "image_side", r.side))
	}
	return frames, usualTime, err
}

func (r *reader) frame(c *cursor, usualTime int) error {
	magic, fewChunks, time := c.word(), c.word(), c.word()
	c.take(2)
	chunks := cmp.Or(c.dword(), fewChunks)
	if c.short {
		return errCutShort
	} else if magic != frameMagic {
		return errors.New("it does not begin as a frame does")
	}
	r.Frames, r.noted = append(r.Frames, Frame{Milliseconds: cmp.Or(time, usualTime), cels: map[int]*cel{}}), nil
	for range chunks {
		chunk := c.block()
		err := r.chunk(chunk)
		if chunk.short {
			return errCutShort
		} else if err != nil {
			return err
		}
	}
	frame := &r.Frames[len(r.Frames)-1]
	frame.palette = r.palette
	for _, layer := range frame.layers() {
		if note := frame.cels[layer].note; note != "" {
			frame.Notes = append(frame.Notes, note)
		}
	}
	return r.spend(len(r.groups)*overdraw, max(r.W, 8), max(r.H, 8)) // each group needs a picture of its own
}

// spend counts pixels before they are unpacked, since a small file can claim any number.
func (r *reader) spend(factors ...int) error {
	pixels := 1
	for _, factor := range factors {
		pixels = min(pixels*min(factor, 1<<30), 1<<32)
	}
	r.pixelsLeft -= pixels
	if r.pixelsLeft < 0 {
		return errors.New(fault.OverLimit(fmt.Sprintf("its layers hold more pixels than %d images of the largest size", overdraw), "image_side", r.side))
	}
	return nil
}

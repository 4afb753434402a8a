package asset

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
)

// Orientation is how stored pixels must be turned to stand upright, numbered as in EXIF.
type Orientation int

const (
	Upright Orientation = 1
	// StoredClockwise is a picture that was given a quarter turn clockwise.
	StoredClockwise Orientation = 8
)

func (o Orientation) sideways() bool { return o >= 5 }

// Apply returns an area of an image, upright and with its corner at 0, 0.
func (o Orientation) Apply(stored image.Image, area image.Rectangle) *image.RGBA {
	w, h := area.Dx(), area.Dy()
	from := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(from, from.Rect, stored, area.Min, draw.Src)
	if o == Upright {
		return from
	}
	to := &image.RGBA{Pix: make([]byte, len(from.Pix)), Stride: 4 * w, Rect: from.Rect}
	if o.sideways() {
		to.Stride, to.Rect = 4*h, image.Rect(0, 0, h, w)
	}
	mirrorX, mirrorY := o == 2 || o == 3 || o >= 7, o == 3 || o == 4 || o == 6 || o == 7
	for i := range w * h {
		x, y := i%w, i/w
		if mirrorX {
			x = w - 1 - x
		}
		if mirrorY {
			y = h - 1 - y
		}
		if o.sideways() {
			x, y = y, x
		}
		copy(to.Pix[to.PixOffset(x, y):], from.Pix[4*i:4*i+4])
	}
	return to
}

// jpegOrientation looks through the segments before a JPEG's pixels. Damaged EXIF data counts as none, as it does in viewers.
func jpegOrientation(data []byte) Orientation {
	const marker, exifSegment, pixelSegment = 0xff, 0xe1, 0xda
	for rest := data[2:]; len(rest) >= 4 && rest[0] == marker && rest[1] != pixelSegment; {
		end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
		if rest[1] == marker { // padding
			end = 1
		} else if end < 4 || end > len(rest) {
			break
		} else if tiff, found := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); found && rest[1] == exifSegment {
			return exifOrientation(tiff)
		}
		rest = rest[end:]
	}
	return Upright
}

func exifOrientation(tiff []byte) Orientation {
	const orientationTag, entryBytes = 0x0112, 12
	if len(tiff) < 8 {
		return Upright
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	first := int(order.Uint32(tiff[4:])) + 2
	if first > len(tiff) {
		return Upright
	}
	for i := range min(int(order.Uint16(tiff[first-2:])), (len(tiff)-first)/entryBytes) {
		entry := tiff[first+i*entryBytes:]
		if o := Orientation(order.Uint16(entry[8:])); order.Uint16(entry) == orientationTag && o >= 1 && o <= 8 {
			return o
		}
	}
	return Upright
}

package tilemap

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

// image returns a picture and its size. For one that is missing it warns, and gives nil and the size that the editor last saw.
// The key is that of a file which holds the same picture, or "".
func (r *reader) image(e *element, within string) (picture *asset.Image, size geom.Vec, key string) {
	f := embedded(e)
	var err error
	if f != nil {
		picture, err = asset.ReadImage(f, r.library.Limits.ImageSide)
		if err != nil {
			e.refuse("the embedded image cannot be read: %v", err)
		}
	} else {
		key = r.library.Beside(within, e.attrs["source"])
		f = r.library.File(key)
		r.used[key] = f
		picture, err = r.library.Image(key)
	}
	if err != nil {
		if !fs.ValidPath(key) || strings.Contains(key, ":/") {
			err = fmt.Errorf("the image %q must be inside the game's or the mod's folders", fault.Shorten(key, 200))
		}
		r.Warnings = append(r.Warnings, fault.At(e.file, e.line, "%v; a placeholder is drawn", err))
		return nil, geom.Vec{X: float64(cmp.Or(e.whole("width", 0, 0), 32)), Y: float64(cmp.Or(e.whole("height", 0, 0), 32))}, ""
	}
	if e.attrs["trans"] != "" {
		clear := e.color("trans", 0)
		picture, _ = vfs.Derive(f, "without "+clear.String(), func() (*asset.Image, error) { return without(picture, clear), nil })
		key = ""
	}
	if key == "" && !r.made[picture] { // a short map must not be able to ask for many large pictures
		r.made[picture] = true
		r.count(e, picture.W*picture.H/pixelsPerCell)
	}
	return picture, geom.Vec{X: float64(picture.W), Y: float64(picture.H)}, key
}

// embedded returns the image that is written inside an element, as data or as a data URL, or nil.
func embedded(e *element) *vfs.File {
	data := e.child("data")
	scheme, text, isURL := strings.Cut(e.attrs["source"], ";base64,")
	if data != nil {
		text = data.text
	} else if !isURL || !strings.HasPrefix(scheme, "data:") {
		return nil
	}
	bytes, err := unpack(text, &element{}, math.MaxInt32)
	if err != nil {
		e.refuse("the embedded image cannot be read: %v", err)
	}
	return vfs.NewFile(fmt.Sprintf("%s#%d", e.file, e.line), bytes)
}

// without returns a picture in which one colour is transparent.
func without(picture *asset.Image, clear geom.Color) *asset.Image {
	key := [4]byte{byte(clear >> 24), byte(clear >> 16), byte(clear >> 8), 255}
	decode := func() (image.Image, error) {
		source, err := picture.Decode()
		if err != nil {
			return nil, err
		}
		pixels := image.NewRGBA(image.Rect(0, 0, picture.W, picture.H))
		draw.Draw(pixels, pixels.Rect, source, source.Bounds().Min, draw.Src)
		for pixel := range slices.Chunk(pixels.Pix, 4) {
			if [4]byte(pixel) == key {
				copy(pixel, "\x00\x00\x00\x00")
			}
		}
		return pixels, nil
	}
	return &asset.Image{W: picture.W, H: picture.H, File: picture.File + clear.String(), Pixels: sync.OnceValues(decode), Decode: decode}
}

package asset

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"path"
	"slices"
	"strings"
	"sync"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
	"perigee/engine/content/aseprite"
)

// SoundTypes are the endings of the sound files that can be played.
var SoundTypes = []string{".mp3", ".ogg", ".wav"}

// IsSound reports whether a path has the ending of a sound file.
func IsSound(name string) bool { return hasEnding(name, SoundTypes...) }

// IsImage reports whether a path has the ending of an image file.
func IsImage(name string) bool {
	return hasEnding(name, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp") || IsAseprite(name)
}

// IsAseprite reports whether a path has the ending of an Aseprite file.
func IsAseprite(name string) bool { return hasEnding(name, ".aseprite", ".ase") }

func hasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(path.Ext(name)))
}

// Image is one version of a picture. Its pixels are decoded on first use, which a run with no window seldom needs.
type Image struct {
	W, H int
	// File is the same for every version of one picture. It is empty for a picture that comes from no file.
	File string
	// Pixels caches the decoded image, which then counts as memory in use. Decode does not, and is for callers that need it once.
	Pixels, Decode func() (image.Image, error)
}

// NewImage wraps pixels that are already in memory.
func NewImage(pixels image.Image) *Image {
	size := pixels.Bounds().Size()
	given := func() (image.Image, error) { return pixels, nil }
	return &Image{W: size.X, H: size.Y, Pixels: given, Decode: given}
}

// LazyImage returns a picture whose pixels are made when they are needed.
func LazyImage(file string, w, h int, decode func() (image.Image, error)) *Image {
	return &Image{W: w, H: h, File: file, Pixels: sync.OnceValues(decode), Decode: decode}
}

// Image returns the picture with a key.
func (l *Library) Image(key string) (*Image, error) {
	f, err := l.Open(key)
	if err != nil {
		return nil, err
	}
	return ReadImage(f, l.Limits.ImageSide)
}

// ReadImage returns the picture in a file, upright. Of an animation it returns the first frame.
func ReadImage(f *vfs.File, longestSide int) (*Image, error) {
	if IsAseprite(f.Shown) {
		return firstFrame(f, longestSide)
	}
	return readPicture(f, longestSide, true)
}

// ReadTexture is ReadImage for a model's file, whose coordinates refer to the pixels as they are stored.
func ReadTexture(f *vfs.File, longestSide int) (*Image, error) {
	return readPicture(f, longestSide, false)
}

func readPicture(f *vfs.File, longestSide int, upright bool) (*Image, error) {
	type key struct{ upright bool }
	picture, err := vfs.Derive(f, key{upright}, func() (*Image, error) { return readHeader(f, upright) })
	if err == nil && max(picture.W, picture.H) > longestSide {
		what := fmt.Sprintf("the image is too large at %dx%d", picture.W, picture.H)
		return nil, fault.At(f.Shown, 0, "%s", fault.OverLimit(what, "image_side", longestSide))
	}
	return picture, err
}

func readHeader(f *vfs.File, upright bool) (*Image, error) {
	data, err := f.Bytes()
	if err != nil {
		return nil, err
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	unreadable := func(err error) error {
		return fault.At(f.Shown, 0, "not a whole %s image: %v", cmp.Or(strings.ToUpper(format), "PNG, JPEG, GIF, WebP or BMP"), err)
	}
	if err != nil {
		return nil, unreadable(err)
	}
	if min(size.Width, size.Height) < 1 {
		return nil, fault.At(f.Shown, 0, "the image has no pixels")
	}
	area, orientation := image.Rect(0, 0, size.Width, size.Height), Upright
	if format == "jpeg" && upright {
		orientation = jpegOrientation(data)
	}
	if orientation.sideways() {
		size.Width, size.Height = size.Height, size.Width
	}
	return LazyImage(f.Shown, size.Width, size.Height, func() (image.Image, error) {
		pixels, _, err := image.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, unreadable(err)
		}
		if format == "webp" {
			widenRange(pixels)
		}
		if orientation != Upright || pixels.Bounds() != area { // a GIF's first frame may cover only a part
			pixels = orientation.Apply(pixels, area)
		}
		return pixels, nil
	}), nil
}

// ReadAseprite returns the whole of an Aseprite file.
func ReadAseprite(f *vfs.File, longestSide int) (*aseprite.Sprite, error) {
	type key struct{ side int }
	return vfs.Derive(f, key{longestSide}, func() (*aseprite.Sprite, error) {
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		sprite, err := aseprite.Read(data, longestSide)
		if err != nil {
			return nil, fault.At(f.Shown, 0, "cannot be read as an Aseprite file: %v", err)
		}
		return sprite, nil
	})
}

func firstFrame(f *vfs.File, longestSide int) (*Image, error) {
	sprite, err := ReadAseprite(f, longestSide)
	if err != nil {
		return nil, err
	}
	return vfs.Derive(f, "first frame", func() (*Image, error) {
		return LazyImage(f.Shown, sprite.W, sprite.H, func() (image.Image, error) { return sprite.Flatten(0), nil }), nil
	})
}

// Placeholder is drawn in place of a picture that has gone missing.
var Placeholder = sync.OnceValue(func() *Image {
	pixels := image.NewRGBA(image.Rect(0, 0, 32, 32))
	for i := range 32 * 32 {
		shade := byte(255 * ((i/8 + i/256) % 2))
		copy(pixels.Pix[i*4:], []byte{shade, 0, shade, 255})
	}
	return NewImage(pixels)
})

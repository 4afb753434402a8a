package asset

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // photographs make common backgrounds and textures
	_ "image/png"
	"path"
	"slices"
	"strings"
	"sync"

	"perigee/engine/base/fault"
	"perigee/engine/base/vfs"
)

// SoundTypes are the endings of the sound files that can be played.
var SoundTypes = []string{".mp3", ".ogg", ".wav"}

// IsSound reports whether a path has the ending of a sound file.
func IsSound(name string) bool { return slices.Contains(SoundTypes, strings.ToLower(path.Ext(name))) }

// IsImage reports whether a path has the ending of an image file.
func IsImage(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg"}, strings.ToLower(path.Ext(name)))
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

// Image returns the picture with a key.
func (l *Library) Image(key string) (*Image, error) {
	f, err := l.Open(key)
	if err != nil {
		return nil, err
	}
	return ReadImage(f, l.Limits.ImageSide)
}

// ReadImage returns the picture in a file.
func ReadImage(f *vfs.File, longestSide int) (*Image, error) {
	picture, err := readHeader(f)
	if err == nil && max(picture.W, picture.H) > longestSide {
		what := fmt.Sprintf("the image is too large at %dx%d", picture.W, picture.H)
		return nil, fault.At(f.Shown, 0, "%s", fault.OverLimit(what, "image_side", longestSide))
	}
	return picture, err
}

func readHeader(f *vfs.File) (*Image, error) {
	return vfs.Derive(f, "image", func() (*Image, error) {
		data, err := f.Bytes()
		if err != nil {
			return nil, err
		}
		unreadable := func(err error) error { return fault.At(f.Shown, 0, "not a whole PNG or JPEG image: %v", err) }
		size, _, err := image.DecodeConfig(bytes.NewReader(data))
		if err != nil {
			return nil, unreadable(err)
		}
		if min(size.Width, size.Height) < 1 {
			return nil, fault.At(f.Shown, 0, "the image has no pixels")
		}
		decode := func() (image.Image, error) {
			pixels, _, err := image.Decode(bytes.NewReader(data))
			if err != nil {
				return nil, unreadable(err)
			}
			return pixels, nil
		}
		return &Image{W: size.Width, H: size.Height, File: f.Shown, Pixels: sync.OnceValues(decode), Decode: decode}, nil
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

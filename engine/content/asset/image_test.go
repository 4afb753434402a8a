package asset_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"os"
	"slices"
	"strings"
	"testing"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
)

func decode(name string, data []byte) (image.Image, error) {
	picture, err := asset.ReadImage(vfs.NewFile(name, data), 64)
	if err != nil {
		return nil, err
	}
	pixels, err := picture.Decode()
	if err == nil && pixels.Bounds() != image.Rect(0, 0, picture.W, picture.H) {
		panic(fmt.Sprintf("an image of %dx%d has the pixels %v", picture.W, picture.H, pixels.Bounds()))
	}
	return pixels, err
}

func brightness(pixels image.Image, x, y int) byte {
	return color.GrayModel.Convert(pixels.At(x, y)).(color.Gray).Y
}

func TestEachFormatLoadsAndIsRefusedWhenCutShort(t *testing.T) {
	for _, name := range []string{"halves.gif", "halves.bmp", "lossy.webp", "lossless.webp"} {
		data, _ := os.ReadFile("testdata/" + name)
		pixels, err := decode(name, data)
		if err != nil {
			t.Fatal(err)
		}
		if left, right := brightness(pixels, 4, 8), brightness(pixels, 28, 8); left > 2 || right < 253 {
			t.Errorf("%s is %d and %d, want black and white", name, left, right)
		}
		if _, err := decode(name, data[:len(data)-12]); err == nil || !strings.Contains(err.Error(), name+": not a whole") {
			t.Errorf("most of %s gives %v", name, err)
		}
	}
}

func TestAGIFFrameKeepsItsPlaceOnTheCanvas(t *testing.T) {
	var data bytes.Buffer
	dot := image.NewPaletted(image.Rect(2, 1, 3, 2), color.Palette{color.White})
	gif.EncodeAll(&data, &gif.GIF{Image: []*image.Paletted{dot}, Delay: []int{0}, Config: image.Config{Width: 4, Height: 4}})
	pixels, err := decode("a.gif", data.Bytes())
	if err != nil || brightness(pixels, 2, 1) != 255 || brightness(pixels, 0, 0) != 0 {
		t.Errorf("got %v, %v", pixels, err)
	}
}

// photo is 32x16 as stored, and white in its top left corner.
func photo(order binary.AppendByteOrder, mark string, orientation uint16) []byte {
	stored := image.NewGray(image.Rect(0, 0, 32, 16))
	for i := range 64 {
		stored.SetGray(i%8, i/8, color.Gray{255})
	}
	var data bytes.Buffer
	jpeg.Encode(&data, stored, nil)
	exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+mark), 42), 8)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), 0x0112), 3), 1)
	exif = append(order.AppendUint16(exif, orientation), 0, 0)
	return slices.Concat(data.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(2 + len(exif))}, exif, data.Bytes()[2:])
}

func TestAJPEGStandsUpright(t *testing.T) {
	white := []image.Point{{0, 0}, {0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}, {0, 0}}
	for orientation, corner := range white {
		for mark, order := range map[string]binary.AppendByteOrder{"II": binary.LittleEndian, "MM": binary.BigEndian} {
			pixels, err := decode("a.jpg", photo(order, mark, uint16(orientation)))
			if err != nil || brightness(pixels, corner.X, corner.Y) < 200 || (pixels.Bounds().Dx() == 16) != (orientation >= 5 && orientation <= 8) {
				t.Errorf("orientation %d, %s: not white at %v, or the wrong size; %v", orientation, mark, corner, err)
			}
		}
	}
	texture, err := asset.ReadTexture(vfs.NewFile("a.jpg", photo(binary.BigEndian, "MM", 6)), 64)
	if err != nil || texture.W != 32 {
		t.Errorf("a model's texture was turned: %v, %v", texture, err)
	}
}

func FuzzOrientation(f *testing.F) {
	f.Add(photo(binary.BigEndian, "MM", 6))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := decode("a.jpg", data); err != nil && !strings.HasPrefix(err.Error(), "a.jpg") {
			t.Fatalf("the error does not name the file: %v", err)
		}
	})
}

package window

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"github.com/hajimehoshi/ebiten/v2"

	"perigee/engine/app/shell"
	"perigee/engine/base/disk"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
)

// canvasOn returns a canvas that draws on an image.
func (w *window) canvasOn(screen *ebiten.Image) shell.Canvas {
	return func(list *drawlist.List, area geom.Rect, background geom.Color) {
		target := screen.SubImage(image.Rect(int(area.X), int(area.Y), int(area.X+area.W), int(area.Y+area.H))).(*ebiten.Image)
		if background != 0 {
			target.Fill(color.RGBA{R: uint8(background >> 24), G: uint8(background >> 16), B: uint8(background >> 8), A: 0xff})
		}
		w.renderer.Draw(target, list)
	}
}

// photograph is the shell's Camera.
func (w *window) photograph(size image.Point, draw func(*drawlist.List, shell.Canvas)) image.Image {
	film := ebiten.NewImage(size.X, size.Y)
	defer film.Deallocate()
	draw(&w.list, w.canvasOn(film))
	return opaquePixels(film)
}

func opaquePixels(from *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(from.Bounds())
	from.ReadPixels(picture.Pix)
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xff // the bars beside a game are black, not clear
	}
	return picture
}

func writeShot(path string, screen *ebiten.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, opaquePixels(screen)); err != nil {
		return err
	}
	return disk.Write(path, data.Bytes())
}

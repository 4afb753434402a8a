package atlas_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/atlas"
	"perigee/engine/content/config"
)

// load reads a file that lies beside a.png, which is 4x4 and whose reds count up from 1.
func load(name string, data []byte) (*atlas.Atlas, error) {
	picture := image.NewRGBA(image.Rect(0, 0, 4, 4))
	for i := range 16 {
		picture.SetRGBA(i%4, i/4, color.RGBA{R: byte(i + 1), A: 255})
	}
	var encoded bytes.Buffer
	png.Encode(&encoded, picture)
	files := vfs.NewSet(map[string]*vfs.File{name: vfs.NewFile(name, data), "a.png": vfs.NewFile("a.png", encoded.Bytes())})
	return atlas.Load(&asset.Library{Game: asset.Source{Folders: []vfs.Set{files}}, Limits: config.Limits{ImageSide: 64, AtlasBytes: 1 << 20}}, name, "")
}

// reds returns the red of each pixel, with "/" between rows and "|" between frames.
func reds(t *testing.T, a *atlas.Atlas, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := a.Image.Decode()
	if err != nil {
		t.Fatal(err)
	}
	var frames []string
	for _, frame := range a.Frames {
		var rows []string
		for y := range int(frame.Area.H) {
			var row []uint32
			for x := range int(frame.Area.W) {
				red, _, _, _ := pixels.At(int(frame.Area.X)+x, int(frame.Area.Y)+y).RGBA()
				row = append(row, red>>8)
			}
			rows = append(rows, strings.Trim(fmt.Sprint(row), "[]"))
		}
		frames = append(frames, strings.Join(rows, "/"))
	}
	return strings.Join(frames, "|")
}

// wantSound checks what the engine relies on in any atlas that loads.
func wantSound(t *testing.T, name string, data []byte) {
	a, err := load(name, data)
	if err != nil {
		if !strings.Contains(err.Error(), name) {
			t.Fatalf("the error does not name the file: %v", err)
		}
		return
	}
	if _, err := a.Image.Decode(); err != nil {
		t.Fatal(err)
	}
	for _, frame := range a.Frames {
		area := frame.Area
		if min(area.X, area.Y, area.W-1, area.H-1) < 0 || area.X+area.W > float64(a.Image.W) || area.Y+area.H > float64(a.Image.H) || frame.Seconds < 0.001 {
			t.Fatalf("%+v is no frame of an image of %dx%d", frame, a.Image.W, a.Image.H)
		}
	}
	for _, tag := range a.Tags {
		frames := tag.Frames(100)
		if len(frames) == 0 {
			t.Fatalf("the tag %q is empty", tag.Name)
		}
		for _, frame := range frames {
			if frame < 0 || frame >= len(a.Frames) {
				t.Fatalf("the tag %q has frame %d of %d", tag.Name, frame, len(a.Frames))
			}
		}
	}
}

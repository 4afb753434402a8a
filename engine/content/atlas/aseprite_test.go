package atlas_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	ase "perigee/engine/content/aseprite/asetest"
)

var (
	plain  = ase.Layer{}.Chunk()
	upper  = ase.Cel{Layer: 1}
	colors = ase.OldPalette(9, 0, 0, 50, 0, 0, 60, 0, 0)
)

func grey(w int, chunks ...[]byte) []byte { return ase.File(w, 1, 16, ase.Frame(100, chunks...)) }

// blended puts a grey of 200 over one of 100.
func blended(above ase.Layer) []byte {
	return grey(1, plain, above.Chunk(), ase.Cel{}.Pixels(100, 255), upper.Pixels(200, 255))
}

var sprites = map[string]struct {
	file []byte
	want string
}{
	"colour, partly off the canvas": {ase.File(2, 1, 32, ase.Frame(1, plain, ase.Cel{X: -1, W: 2}.Pixels(1, 0, 0, 255, 2, 0, 0, 255))), "2 0"},
	"index 0 is clear":              {ase.File(2, 1, 8, ase.Frame(1, colors, plain, ase.Cel{W: 2}.Pixels(0, 1))), "0 50"},
	"but not in the background":     {ase.File(2, 1, 8, ase.Frame(1, colors, ase.Layer{Flags: 8}.Chunk(), ase.Cel{W: 2}.Pixels(0, 1))), "9 50"},
	"a linked cel and a new palette": {ase.File(1, 1, 8, ase.Frame(1, colors, plain, ase.Cel{}.Pixels(1)), ase.Frame(1),
		ase.Frame(1, ase.OldPalette(0, 0, 0, 70, 0, 0), ase.Cel{}.Link(0))), "50|0|70"},
	"tiles": {ase.File(4, 1, 8, ase.Frame(1, colors, ase.Tileset(2, 2, 1, 0, 0, 1, 2), ase.Layer{Kind: 2}.Chunk(),
		ase.Cel{}.Tiles(1, 1|ase.FlippedTile))), "50 60 60 50"},
	"hidden":         {blended(ase.Layer{Hidden: true}), "100"},
	"reference":      {blended(ase.Layer{Flags: 64}), "100"},
	"faded":          {blended(ase.Layer{Faded: 127}), "150"},
	"multiply":       {blended(ase.Layer{Mode: 1}), "78"},
	"screen":         {blended(ase.Layer{Mode: 2}), "222"},
	"overlay":        {blended(ase.Layer{Mode: 3}), "157"},
	"burn":           {blended(ase.Layer{Mode: 7}), "58"},
	"hue":            {blended(ase.Layer{Mode: 12}), "100"},
	"luminosity":     {blended(ase.Layer{Mode: 15}), "200"},
	"addition":       {blended(ase.Layer{Mode: 16}), "255"},
	"z-index":        {grey(1, plain, plain, ase.Cel{Z: 1}.Pixels(100, 255), upper.Pixels(200, 255)), "100"},
	"a hidden group": {grey(1, ase.Layer{Kind: 1, Hidden: true}.Chunk(), ase.Layer{Depth: 1}.Chunk(), upper.Pixels(200, 255)), "0"},
	"a group fades as a whole": {grey(1, ase.Layer{Kind: 1, Faded: 127}.Chunk(), ase.Layer{Depth: 1}.Chunk(), ase.Layer{Depth: 1}.Chunk(),
		upper.Pixels(255, 255), ase.Cel{Layer: 2}.Pixels(200, 255)), "100"},
}

func TestAsepriteLayersAreFlattened(t *testing.T) {
	for name, sprite := range sprites {
		a, err := load("a.aseprite", sprite.file)
		if got := reds(t, a, err); got != sprite.want {
			t.Errorf("%s: got %s, want %s", name, got, sprite.want)
		}
	}
}

func TestATagPlaysInItsDirection(t *testing.T) {
	const forward, reverse, pingPong, pingPongReverse = 0, 1, 2, 3
	for want, tag := range map[string][]byte{
		"[1 2 3] true":          ase.Tag("a", 1, 9, forward, 0),
		"[2 1 2 1] false":       ase.Tag("a", 1, 2, reverse, 2),
		"[0 1 2 3 2 1] true":    ase.Tag("a", 0, 3, pingPong, 0),
		"[2 1 0 1 2 1 0] false": ase.Tag("a", 0, 2, pingPongReverse, 3),
		"[0 1] true":            ase.Tag("a", 0, 1, pingPong, 0),
	} {
		a, err := load("a.ase", ase.File(1, 1, 32, ase.Frame(1, tag), ase.Frame(1), ase.Frame(1), ase.Frame(1)))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(a.Tags[0].Frames(100), a.Tags[0].Loops()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADamagedAsepriteFileIsRefusedWithItsCause(t *testing.T) {
	good := blended(ase.Layer{})
	for size := range good {
		if _, err := load("a.aseprite", good[:size]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Fatalf("the first %d bytes give %v", size, err)
		}
	}
	flipped := bytes.Clone(good)
	flipped[len(flipped)-1]++
	for want, file := range map[string][]byte{
		"invalid checksum":             flipped,
		"pixels are damaged":           grey(1, plain, ase.Cel{W: 9}.Pixels(1, 2)),
		"linked to frame 4":            grey(1, plain, ase.Cel{}.Link(3)),
		"a cel is on layer 2":          grey(1, plain, upper.Pixels(1, 2)),
		"group that does not exist":    grey(1, ase.Layer{Depth: 1}.Chunk()),
		"tileset is not in this file":  grey(1, plain, ase.Cel{}.Tiles(1)),
		"too large at 65x1":            grey(65),
		"its layers hold more pixels":  grey(1, plain, ase.Cel{W: 60000, H: 60000}.Pixels()),
		"its frames need an image of ": ase.File(64, 64, 8, ase.Frame(1), ase.Frame(1)),
	} {
		if _, err := load("a.aseprite", file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzAseprite(f *testing.F) {
	for _, sprite := range sprites {
		f.Add(sprite.file)
	}
	f.Add(grey(1, plain, ase.Cel{}.Pixels(1, 2), ase.Note("a, b"), ase.Tag("a", 0, 0, 2, 3), ase.Slice("pivot", [7]int32{0, 1, 1, 1, 1})))
	f.Fuzz(func(t *testing.T, data []byte) { wantSound(t, "a.aseprite", data) })
}

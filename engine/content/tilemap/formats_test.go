package tilemap_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/base/vfs"
	"perigee/engine/content/asset"
	"perigee/engine/content/config"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/tilemap"
	"perigee/engine/session/session"
)

const formats = "testdata/games/formats"

func TestLua(t *testing.T) { testkit.LuaTests(t, "testdata/games") }

func TestAColourKeyIsTransparent(t *testing.T) {
	bounds := image.Rect(0, 0, 16, 16)
	plain := paintSprites(t, testkit.DrawnFrame(startMap(t, nil)), bounds)
	key := plain.RGBAAt(5, 5)
	keyed := fmt.Sprintf(mapTileset, fmt.Sprintf(`ground.png" trans="%02x%02x%02x`, key.R, key.G, key.B))
	got := paintSprites(t, testkit.DrawnFrame(startMap(t, testkit.Files{"sets/ground.tsx": "<tileset " + keyed})), bounds)
	for i := range 16 * 16 {
		want := plain.RGBAAt(i%16, i/16)
		if want == key {
			want = color.RGBA{}
		}
		if key.A != 255 || got.RGBAAt(i%16, i/16) != want {
			t.Fatalf("without %v, pixel %d is %v, want %v", key, i, got.RGBAAt(i%16, i/16), want)
		}
	}
}

func TestEachColourKeyCountsTowardsTheLimit(t *testing.T) {
	for step, refused := range []bool{false, true} { // one key many times, and then many keys
		var layers strings.Builder
		for i := range 20 {
			fmt.Fprintf(&layers, `<imagelayer><image source="a.png" trans="%06x"/></imagelayer>`, i*step)
		}
		files := vfs.NewSet(map[string]*vfs.File{
			"a.tmx": vfs.NewFile("a.tmx", []byte(`<map width="1" height="1" tilewidth="8" tileheight="8">`+layers.String()+`</map>`)),
			"a.png": vfs.NewFile("a.png", []byte(testkit.PatternPNG(128, 128, 0))),
		})
		_, err := tilemap.Load(&asset.Library{Game: asset.Source{Folders: []vfs.Set{files}}, Limits: config.Limits{MapTiles: 3000, ImageSide: 128}}, "a.tmx")
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "map_tiles") {
			t.Errorf("with a step of %d between the keys, got %v", step, err)
		}
	}
}

func TestCollisionShapesNeverRefuseAMap(t *testing.T) {
	shapes := `<objectgroup><object><polygon points="` + strings.Repeat("1,2 ", 300) + `"/></object></objectgroup></tile>`
	folder := mapGame(t, testkit.Files{"sets/ground.tsx": "<tileset " + strings.Replace(fmt.Sprintf(mapTileset, "ground.png"), "</tile>", shapes, 1)})
	m := &testkit.Modded{T: t}
	m.Session = testkit.Start(t, folder, "", session.Options{Notify: func(n session.Notice) { m.Notices = append(m.Notices, n.Error.Error()) }})
	testkit.Idle(t, m.Session, 1)
	m.WantNotice("ground.tsx:1: a polygon can have 256 corners, and this has 300; split it; the tile's collision shapes are left out")
}

func TestLDtkTilesAreDrawnInTheirOrderAndPlaces(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, os.CopyFS(folder, os.DirFS(formats)))
	for edit, want := range map[string][][4]float32{ // the first corner, the width, which is negative when flipped, and the alpha
		"": {{32, 16, 16, 1}, {0, 16, 16, 1}, {19, 12, -16, 0.5}},
		`tilemap.set("world.ldtk", "Walls", 0, 1, 0) tilemap.set("world.ldtk", "Walls", 1, 0, 3)`: {{32, 16, 16, 1}, {16, 0, 16, 1}},
	} {
		testkit.Files{"main.lua": `on("start", function() tilemap.show("world.ldtk") ` + edit + ` end)`}.Write(t, folder)
		var got [][4]float32
		for q := range slices.Chunk(testkit.DrawnFrame(testkit.StartIdle(t, folder)).Vertices, 4) {
			got = append(got, [4]float32{q[0].X, q[0].Y, q[1].X - q[0].X, q[0].Color[3]})
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %q it draws %v, want %v", edit, got, want)
		}
	}
}

// FuzzMaps changes one file of the test game. Its maps must load or be refused by name, and one that loads must be usable.
func FuzzMaps(f *testing.F) {
	names := []string{"shapes.tmx", "shapes.tmj", "game.tiled-project", "world.ldtk", "world/Cave.ldtkl", "tiles.png"}
	opens := []string{"shapes.tmx", "shapes.tmj", "shapes.tmj", "world.ldtk", "world.ldtk#Cave"}
	clean := map[string]*vfs.File{}
	for i, name := range names {
		data, err := os.ReadFile(formats + "/" + name)
		testkit.Must(f, err)
		clean[name] = vfs.NewFile(name, data)
		if i < len(opens) {
			f.Add(uint8(i), data)
		}
	}
	for _, attrs := range []string{`"isometric"`, `"hexagonal" hexsidelength="8" staggeraxis="x"`} {
		f.Add(uint8(0), []byte(`<map orientation=`+attrs+` infinite="1" tilewidth="16" tileheight="8"><tileset firstgid="1" tilewidth="8" tileheight="8">`+
			`<image source="tiles.png" trans="ff00ff"/></tileset><layer><data encoding="csv"><chunk x="-2" width="2" height="1">1,805306370</chunk></data></layer>`+
			`<layer>`+packedCells("zstd", []uint32{1, 2})+`</layer><objectgroup><object width="9" height="4"><capsule/></object></objectgroup></map>`))
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		at := int(which) % len(opens)
		files := vfs.NewSet(clean).With(map[string]*vfs.File{names[at]: vfs.NewFile(names[at], data)})
		library := &asset.Library{Game: asset.Source{Folders: []vfs.Set{files}}, Limits: config.Limits{MapTiles: 100_000, ImageSide: 64}}
		m, err := tilemap.Load(library, opens[at])
		if err != nil {
			if !slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(err.Error(), name) }) {
				t.Fatalf("the error names no file: %v", err)
			}
			return
		}
		list := &drawlist.List{Size: geom.Vec{X: 64, Y: 64}, View: drawlist.View{Scale: 1}}
		for _, l := range m.Layers {
			m.Draw(list, l, 1, nil)
			if placed := m.At(l, l.Bounds.Min); placed.Tile != nil {
				l.Collision(placed, l.Corner(l.CellAt(geom.Vec{})))
			}
			for _, o := range l.Objects {
				o.Collision()
			}
		}
	})
}

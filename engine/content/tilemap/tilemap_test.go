package tilemap_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	wire "encoding/binary"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/asset"
	"perigee/engine/content/drawlist"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
	"perigee/engine/sim/fx"
	"perigee/engine/sim/sim"
)

func TestMissingMapImageIsAPlaceholder(t *testing.T) {
	list := testkit.DrawnFrame(startMap(t, testkit.Files{"sets/ground.tsx": "<tileset " + strings.Replace(mapTileset, "%s", "gone.png", 1)}))
	if len(list.Vertices) != 5*4 || list.Batches[0].Image != asset.Placeholder() || list.Vertices[1].X-list.Vertices[0].X != 16 {
		t.Errorf("got %v", list.Vertices)
	}
}

func TestMapsFromAnotherMachine(t *testing.T) {
	want := testkit.DrawnFrame(startMap(t, nil)).Vertices
	if got := testkit.DrawnFrame(startMap(t, mapWith("../sets/ground.tsx", `..\Sets\GROUND.tsx`))).Vertices; !slices.Equal(got, want) {
		t.Errorf("with a path in another case, it is drawn as %v", got)
	}
	for notice, changes := range map[string]testkit.Files{
		"a.tmx:4: this line is not UTF-8":                  mapWith("door", "caf\xe9"),
		`the image "C:/art/ground.png" must be inside the`: mapWith("<objectgroup", `<imagelayer><image source="C:\art\ground.png"/></imagelayer><objectgroup`),
	} {
		m := &testkit.Modded{T: t}
		m.Session = testkit.Start(t, mapGame(t, changes), "", session.Options{Notify: func(n session.Notice) { m.Notices = append(m.Notices, n.Error.Error()) }})
		testkit.Idle(t, m.Session, 1)
		m.WantNotice(notice)
	}
}

func TestAMapsTextIsDrawn(t *testing.T) {
	s := startMap(t, mapWith(mapObject, `<object x="100" y="40" width="200" height="90" opacity="0.5">`+
		`<text pixelsize="20" color="#ff0000" bold="1" halign="right">Exit</text></object>`))
	for _, batch := range testkit.DrawnFrame(s).Batches {
		if words, isText := batch.Command.(*drawlist.Text); isText {
			width := text.Bold.Typeface().Lay("Exit", 20, 0).W
			for glyph, at := range words.Glyphs() {
				if words.Lines[0].Text != "Exit" || words.Size != 20 || words.Fill(glyph) != geom.Color(0xff0000ff).Premultiplied(0.5) || at.X != math.Round(300-width) || at.Y < 55 || at.Y > 65 {
					t.Errorf("it is drawn at %v as %+v", at, words)
				}
				break
			}
			return
		}
	}
	t.Error("no text is drawn")
}

const (
	mapTileset = `name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="2"><image source="%s" width="32" height="32"/>` +
		`<tile id="1" type="ice"><properties><property name="grip" type="float" value="0.25"/></properties></tile></tileset>`
	mapCells  = `<data encoding="csv">1,2,2,0,2147483651,4</data>`
	mapObject = `<object id="7" name="door" type="exit" x="4" y="8" width="20" height="10"/>`
)

// mapOf puts layers in a map of some cells, from its third line on.
func mapOf(columns, rows int, layers string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">`+"\n"+
		`<tileset firstgid="1" source="../sets/ground.tsx"/>`+"\n%s\n</map>\n", columns, rows, layers)
}

var smallMap = mapOf(3, 2, `<layer name="floor" width="3" height="2">`+mapCells+"</layer>\n"+`<objectgroup name="things">`+mapObject+`</objectgroup>`)

// mapGame is a game that shows maps/a.tmx.
func mapGame(t testing.TB, changes testkit.Files) string {
	game := testkit.Files{
		"main.lua": `on("start", function() tilemap.show("maps/a.tmx") end) M = "maps/a.tmx"`, "maps/a.tmx": smallMap,
		"sets/ground.tsx": "<tileset " + fmt.Sprintf(mapTileset, "ground.png"), "sets/ground.png": testkit.PatternPNG(32, 32, 0),
	}
	maps.Copy(game, changes)
	return game.Write(t, t.TempDir())
}

func startMap(t testing.TB, changes testkit.Files) *session.Session {
	return testkit.StartIdle(t, mapGame(t, changes))
}

func packedCells(compression string, cells []uint32) string {
	var data bytes.Buffer
	packers := map[string]io.WriteCloser{"": nil, "gzip": gzip.NewWriter(&data), "zlib": zlib.NewWriter(&data)}
	if compression == "zstd" {
		packers["zstd"], _ = zstd.NewWriter(&data, zstd.WithEncoderConcurrency(1))
	}
	if packer := packers[compression]; packer == nil {
		wire.Write(&data, wire.LittleEndian, cells)
	} else {
		wire.Write(packer, wire.LittleEndian, cells)
		packer.Close()
	}
	return fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n   %s\n  </data>", compression, base64.StdEncoding.EncodeToString(data.Bytes()))
}

func mapWith(old, new string) testkit.Files {
	return testkit.Files{"maps/a.tmx": strings.Replace(smallMap, old, new, 1)}
}

func TestMapsAsTiledSavesThem(t *testing.T) {
	const question = `tilemap.read(M).layers[2].objects[1].class, tilemap.read(M).layers[2].objects[1].points, tilemap.runs(M, "floor")`
	clean := startMap(t, nil)
	wantDrawn, wantRead := testkit.DrawnFrame(clean).Vertices, testkit.Eval(t, clean, question)
	if len(wantDrawn) != 5*4 || !strings.Contains(wantRead, "exit") || !strings.Contains(wantRead, "ice") {
		t.Fatalf("the clean map has %d vertices and reads as %s", len(wantDrawn), wantRead)
	}
	cells := []uint32{1, 2, 2, 0, 1<<31 | 3, 4}
	wide, _ := wire.Append(nil, wire.LittleEndian, utf16.Encode([]rune("\ufeff<?xml version=\"1.0\" encoding=\"UTF-16\"?>"+smallMap)))
	for name, variant := range map[string]testkit.Files{
		"base64": mapWith(mapCells, packedCells("", cells)), "gzip": mapWith(mapCells, packedCells("gzip", cells)), "zlib": mapWith(mapCells, packedCells("zlib", cells)),
		"zstd":                   mapWith(mapCells, packedCells("zstd", cells)),
		"an empty tileset":       mapWith("<tileset ", `<tileset firstgid="1" name="later" tilewidth="1" tileheight="1" tilecount="0" columns="0"/><tileset `),
		"a color that is text":   mapWith(`height="10"/>`, `height="10"><properties><property name="color" value="reddish"/></properties></object>`),
		"chunks":                 mapWith(mapCells, `<data encoding="csv"><chunk width="3" height="1">1,2,2</chunk><chunk y="1" width="3" height="1">0,2147483651,4</chunk></data>`),
		"an image in a data URL": {"sets/ground.tsx": "<tileset " + fmt.Sprintf(mapTileset, "data:image/png;base64,"+base64.StdEncoding.EncodeToString([]byte(testkit.PatternPNG(32, 32, 0))))},
		"XML tiles":              mapWith(mapCells, `<data><tile gid="1"/><tile gid="2"/><tile gid="2"/><tile/><tile gid="2147483651"/><tile gid="4"/></data>`),
		"a stale hex flag":       mapWith("1,2,2", "268435457,2,2"),
		"an embedded tileset":    mapWith(`source="../sets/ground.tsx"/>`, fmt.Sprintf(mapTileset, "../sets/ground.png")),
		"backslashes":            mapWith("../sets/ground.tsx", `..\sets\ground.tsx`),
		"class for type":         mapWith(`type="exit"`, `class="exit"`),
		"a BOM and CRLF":         {"maps/a.tmx": "\ufeff" + strings.ReplaceAll(smallMap, "\n", "\r\n")},
		"UTF-16":                 {"maps/a.tmx": string(wide)},
		"groups with offsets": {"maps/a.tmx": mapOf(3, 2, `<group name="all" offsetx="1.5"><layer name="floor" offsetx="-1.5">`+mapCells+
			`</layer><objectgroup name="things" offsetx="-1.5">`+mapObject+`</objectgroup></group>`)},
		"a template": {"maps/a.tmx": strings.Replace(smallMap, mapObject, `<object id="7" template="../door.tx" x="4" y="8" height="10"/>`, 1),
			"door.tx": `<template><object name="door" type="exit" width="20" height="99"/></template>`},
	} {
		t.Run(name, func(t *testing.T) {
			s := startMap(t, variant)
			if got := testkit.Eval(t, s, question); got != wantRead {
				t.Errorf("it reads as %s, want %s", got, wantRead)
			}
			if got := testkit.DrawnFrame(s).Vertices; !slices.Equal(got, wantDrawn) {
				t.Errorf("it is drawn as %v, want %v", got, wantDrawn)
			}
		})
	}
}

// Each is refused with its file, line and cause, and the running map stays as it was until the file is mended.
func TestBrokenMapsAreRefused(t *testing.T) {
	for want, broken := range map[string]testkit.Files{
		"a.tmx:1: oblique maps are not supported":                                  mapWith("orthogonal", "oblique"),
		"a.tmx:3: width of <chunk> must be":                                        mapWith(mapCells, `<data encoding="csv"><chunk>1,2,2,0,3,4</chunk></data>`),
		"a.tmx:3: the chunks of the layer \"floor\" overlap":                       mapWith(mapCells, `<data encoding="csv">`+strings.Repeat(`<chunk width="1" height="1">1</chunk>`, 2)+`</data>`),
		"a.tmx:3: the map has too many tiles":                                      mapWith(mapCells, `<data><chunk x="-1e9" y="-1e9" width="1" height="1"/><chunk x="1e9" y="1e9" width="1e9" height="1e9"/></data>`),
		"a.tmx:3: the tiles of the layer \"floor\" cannot be read: unexpected EOF": mapWith(mapCells, `<data encoding="base64" compression="zstd">KLUv/Q==</data>`),
		"a.tmx:3: lzma compression is not supported":                               mapWith(mapCells, `<data encoding="base64" compression="lzma">AAAA</data>`),
		"a.tmx:4: the embedded image cannot be read":                               mapWith("<objectgroup", `<imagelayer><image><data encoding="base64">AAAA</data></image></imagelayer><objectgroup`),
		"a.tmx:4: an object cannot be both":                                        mapWith(mapObject, `<object><polygon points="0,0 1,1"/><ellipse/></object>`),
		"a.tmx:2: the file is cut short or is not JSON":                            {"maps/a.tmx": "{\n\"layers\": ["},
		"a.tmx:2: expected an object, and found 7":                                 {"maps/a.tmx": "{\"layers\": [\n7]}"},
		"a.tmx:1: values are nested":                                               {"maps/a.tmx": strings.Repeat(`{"type":"group","layers":[`, 99) + strings.Repeat("]}", 99)},
		"a.tmx:3: the layer \"floor\" has tile 5 at column":                        mapWith("1,2,2", "1,5,2"),
		"a.tmx:4: \"-2\" is not the number of a tile":                              mapWith("1,2,2", "1,\n-2,2"),
		"a.tmx:3: the layer \"floor\" does not have the":                           mapWith("1,2,2", "1,2"),
		"a.tmx:3: the layer has more tiles":                                        mapWith(mapCells, packedCells("zlib", make([]uint32, 1<<20))),
		"a.tmx:3: the tiles of the layer \"floor\" cannot":                         mapWith(mapCells, `<data encoding="base64" compression="gzip">AAAA</data>`),
		"a.tmx:3: the map has too many tiles (limits.map_":                         mapWith(`width="3" height="2"`, `width="900000000" height="900000000"`),
		"a.tmx:3: the blend mode \"multiply\"":                                     mapWith(`name="floor"`, `name="floor" mode="multiply"`),
		"a.tmx:3: the file is cut short":                                           {"maps/a.tmx": smallMap[:strings.Index(smallMap, "2147")]},
		"a.tmx:1: the file is empty":                                               {"maps/a.tmx": ""},
		"a.tmx:1: this JSON is not a map":                                          {"maps/a.tmx": `{"type": "map"}`},
		"a.tmx:3: elements are nested":                                             mapWith("<layer", strings.Repeat("<group>", 1e5)+"<layer"),
		"a.tmx:1: tilewidth of <map> must be a whole":                              mapWith(`tilewidth="16"`, `tilewidth="0"`),
		"a.tmx:4: x of <object> must be a number":                                  mapWith(`x="4"`, `x="NaN"`),
		"a.tmx:4: a polygon can have 256":                                          mapWith(mapObject, `<object><polygon points="`+strings.Repeat("1,2 ", 300)+`"/></object>`),
		"a.tmx:4: the object shows tile 9":                                         mapWith(`x="4"`, `gid="9" x="4"`),
		"a.tmx:2: the tileset \"sets/gone.tsx\" is missing":                        mapWith("ground.tsx", "gone.tsx"),
		"a.tmx:2: the tileset \"../x.tsx\" is missing":                             mapWith("../sets/ground.tsx", "../../x.tsx"),
		"ground.tsx:1: the file is cut short":                                      {"sets/ground.tsx": `<tileset name="gro`},
		"ground.tsx:1: trans of <image> must be a colour":                          {"sets/ground.tsx": "<tileset " + fmt.Sprintf(mapTileset, `ground.png" trans="pink`)},
	} {
		t.Run(want, func(t *testing.T) {
			folder := mapGame(t, nil)
			s := testkit.StartIdle(t, folder)
			before := testkit.DrawnFrame(s).Vertices
			broken.Write(t, folder)
			if s.Reload(); s.Rejected == nil || !strings.Contains(s.Rejected.Error(), want) {
				t.Fatalf("got %v", s.Rejected)
			}
			if testkit.Idle(t, s, 1); !slices.Equal(testkit.DrawnFrame(s).Vertices, before) {
				t.Error("the running map changed")
			}
			mended := mapWith("1,2,2", "0,0,2")
			mended["sets/ground.tsx"] = "<tileset " + fmt.Sprintf(mapTileset, "ground.png")
			mended.Write(t, folder)
			if s.Reload(); s.Rejected != nil || len(testkit.DrawnFrame(s).Vertices) != 3*4 {
				t.Errorf("the mended map was not taken: %v", s.Rejected)
			}
		})
	}
}

func TestMapObjectsAndProperties(t *testing.T) {
	s := startMap(t, mapWith(mapObject, `
		<object gid="2" x="10" y="50" width="32" height="32"/>
		<object x="100" y="100" width="40" height="10" rotation="90"/>
		<object x="0" y="0"><polygon points="0,0 30,0 30,30 20,30 20,10 10,10 10,30 0,30"/></object>
		<object><properties><property name="n" type="int" value="3"/><property name="on" type="bool" value="true"/><property name="text" value="007"/>
		<property name="tint" type="color" value="#80ff0000"/><property name="sound" type="file" value="../a.wav"/><property name="long">a
b</property><property name="inner" type="class"><properties><property name="hp" type="float" value="1.5"/></properties></property></properties><point/></object>`))
	for question, want := range map[string]string{
		`o[1].class, o[1].properties.grip, o[1].x, o[1].y`: `"ice", 0.25, 10, 18`, `o[2].x, o[2].y, o[2].w, o[2].h`: `90, 100, 10, 40`,
		`p.n, p.on, p.text, p.tint, p.sound, p.long, p.inner.hp`: `3, true, "007", "#ff000080", "a.wav", "a\nb", 1.5`,
		`tilemap.tile(M, "floor", 20, 3).class`:                  `"ice"`, `tilemap.tile(M, "floor", 3, 20)`: `nil`,
		`tilemap.surfaces(M, "things", 5)[1], tilemap.surfaces(M, "things", 15)[2], tilemap.surfaces(M, "floor", 40)[1]`: `0, 18, 0`,
	} {
		const prelude = `(function() local o = tilemap.read(M).layers[2].objects local p = o[4].properties return {%s} end)()`
		if got, want := testkit.Eval(t, s, fmt.Sprintf(prelude, question)), testkit.Eval(t, s, "{"+want+"}"); got != want {
			t.Errorf("%s gives %s, want %s", question, got, want)
		}
	}
}

func TestMapLayersKeepTheirOrderAndParallax(t *testing.T) {
	block := func(name, attrs string, size int) string {
		return fmt.Sprintf(`<objectgroup name=%q %s><object x="600" y="300" width="%d" height="9"><properties>`+
			`<property name="color" type="color" value="#808080"/></properties></object></objectgroup>`, name, attrs, size)
	}
	s := startMap(t, testkit.Files{
		"main.lua": `define("layer", "actors", { order = 5 }) define("layer", "unseen", { order = 6, hidden = true })
			on("start", function() tilemap.show("maps/a.tmx") camera.x = 740 world.spawn { sprite = "sets/ground.png", x = 716, y = 99, layer = "actors" } end)`,
		"maps/a.tmx": strings.Replace(mapOf(3, 2, block("still", `parallaxx="0"`, 1)+`<group parallaxx="0.5">`+block("slow", `parallaxx="0.5"`, 2)+`</group>`+
			block("actors", "", 3)+block("above", "", 4)+block("unseen", "", 5)+block("off", `visible="0"`, 6)), "<map ", `<map parallaxoriginx="640" parallaxoriginy="360" `, 1),
	})
	var got []geom.Vec // the left edge and the width of each thing, back to front
	list := testkit.DrawnFrame(s)
	for _, batch := range list.Batches {
		for quad := range slices.Chunk(list.Vertices[batch.First:batch.End], 4) {
			got = append(got, geom.Vec{X: float64(quad[0].X), Y: float64(quad[1].X - quad[0].X)})
		}
	}
	if want := []geom.Vec{{X: 600, Y: 1}, {X: 575, Y: 2}, {X: 500, Y: 3}, {X: 600, Y: 32}, {X: 500, Y: 4}}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("got %v, want %v", slices.Compact(got), want)
	}
}

// largeMap is full of tiles, with an object on every fourth cell each way.
func largeMap(side int) testkit.Files {
	var objects strings.Builder
	for i := range side / 4 * side / 4 {
		fmt.Fprintf(&objects, `<object gid="2" x="%d" y="%d"/>`, i%(side/4)*64, i/(side/4)*64)
	}
	cells := packedCells("zlib", slices.Repeat([]uint32{1}, side*side))
	return testkit.Files{"maps/a.tmx": mapOf(side, side, "<layer>"+cells+"</layer><objectgroup>"+objects.String()+"</objectgroup>")}
}

func TestMapsDrawOnlyWhatIsInView(t *testing.T) {
	small, large := testkit.DrawnFrame(startMap(t, largeMap(100))), testkit.DrawnFrame(startMap(t, largeMap(400)))
	if quads := len(small.Vertices) / 4; !slices.Equal(small.Vertices, large.Vertices) || quads < 80*45 || quads > 81*46+21*13 {
		t.Errorf("the small map draws %d quads and the large one %d", quads, len(large.Vertices)/4)
	}
}

// BenchmarkMapFrame is a tick and a frame's draw list, for a map and for one a hundred times as large.
func BenchmarkMapFrame(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			s, list, effects := startMap(b, largeMap(side)), &drawlist.List{}, &fx.Effects{}
			for b.Loop() {
				testkit.Idle(b, s, 1)
				s.Scene(1).Finish(list, sim.Picture{Scale: 1, Effects: effects})
			}
		})
	}
}

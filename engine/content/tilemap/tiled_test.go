package tilemap_test

import (
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/base/geom"
	"perigee/engine/content/drawlist"
)

// paintSprites draws a list's sprites by their nearest pixels, as Tiled does with smoothing off.
func paintSprites(t *testing.T, list *drawlist.List, bounds image.Rectangle) *image.RGBA {
	target := image.NewRGBA(bounds)
	for _, batch := range list.Batches {
		if batch.Image == nil {
			continue
		}
		pixels, err := batch.Image.Pixels()
		testkit.Must(t, err)
		for q := range slices.Chunk(list.Vertices[batch.First:batch.End], 4) {
			var area image.Rectangle
			var at [4]geom.Vec
			for i, v := range q {
				at[i], area = geom.Vec{X: float64(v.X), Y: float64(v.Y)}, area.Union(image.Rect(int(v.X), int(v.Y), int(v.X)+1, int(v.Y)+1))
			}
			area, right, down := area.Intersect(bounds), at[1].Sub(at[0]), at[2].Sub(at[0])
			for i := range area.Dx() * area.Dy() {
				x, y := area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx()
				p := geom.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Sub(at[0])
				u, v := float32(p.Dot(right)/right.Dot(right)), float32(p.Dot(down)/down.Dot(down))
				if u < 0 || u >= 1 || v < 0 || v >= 1 {
					continue
				}
				r, g, b, a := pixels.At(int(q[0].U+u*(q[1].U-q[0].U)), int(q[0].V+v*(q[2].V-q[0].V))).RGBA()
				for channel, level := range [4]uint32{r, g, b, a} {
					under := &target.Pix[target.PixOffset(x, y)+channel]
					*under = uint8(float32(level>>8)*q[0].Color[channel] + float32(*under)*(1-float32(a>>8)/255*q[0].Color[3]))
				}
			}
		}
	}
	return target
}

func runTiled(t *testing.T, program string, args ...string) {
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("this needs Tiled's " + program)
	}
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+t.TempDir())
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
}

// compareWithTiled fails if the engine's picture of a game's map is not that of Tiled's own renderer.
func compareWithTiled(t *testing.T, folder, path string, hidden ...string) {
	shot, args := filepath.Join(t.TempDir(), "tiled.png"), []string{"--no-smoothing"}
	main := fmt.Sprintf(`on("start", function() 
		local map = tilemap.read(%q)
		camera.x, camera.y = camera.x + map.x, camera.y + map.y
		tilemap.show(%[1]q)
	end)`, path)
	for _, layer := range hidden {
		args, main = append(args, "--hide-layer", layer), main+fmt.Sprintf(` define("layer", %q, { order = 0, hidden = true })`, layer)
	}
	runTiled(t, "tmxrasterizer", append(args, filepath.Join(folder, path), shot)...)
	file, err := os.Open(shot)
	testkit.Must(t, err)
	defer file.Close()
	want, err := png.Decode(file)
	testkit.Must(t, err)
	size := want.Bounds().Size()
	testkit.Files{"main.lua": main, "game.toml": fmt.Sprintf("width = %d\nheight = %d", size.X, size.Y)}.Write(t, folder)
	got, wrong, first := paintSprites(t, testkit.DrawnFrame(testkit.StartIdle(t, folder)), want.Bounds()), 0, ""
	for i := range size.X * size.Y {
		a, b := got.RGBAAt(i%size.X, i/size.X), color.RGBAModel.Convert(want.At(i%size.X, i/size.X)).(color.RGBA)
		apart := func(a, b uint8) bool { return max(a, b)-min(a, b) > 4 }
		if apart(a.R, b.R) || apart(a.G, b.G) || apart(a.B, b.B) || apart(a.A, b.A) {
			if wrong++; wrong == 1 {
				first = fmt.Sprintf("%d, %d is %v, and Tiled's is %v", i%size.X, i/size.X, a, b)
			}
		}
	}
	if wrong > 0 {
		t.Errorf("%d pixels differ; %s", wrong, first)
	}
}

func TestMapsAreDrawnAsTiledDrawsThem(t *testing.T) {
	cells := func(tile uint32) string { // every combination of flips, well apart
		grid := make([]uint32, 12*12)
		for flips := range uint32(8) {
			grid[(3+flips/4*4)*12+flips%4*3] = flips<<29 | tile
		}
		return packedCells("zlib", grid)
	}
	layer := func(attrs, data string) string {
		return `<layer width="12" height="12" ` + attrs + ">" + data + "</layer>"
	}
	const collection = `<tileset firstgid="5" name="c" tilewidth="24" tileheight="40" columns="0" %s<tile id="3"><image source="../tall.png"/></tile></tileset>`
	plain, objects := fmt.Sprintf(collection, ">"), `<objectgroup><object gid="8" x="60" y="100"/><object gid="2147483656" x="50" y="90" width="48" height="80"/>`+
		`<object gid="1073741832" x="120" y="120" width="24" height="40" rotation="90"/><object gid="2" x="150" y="60" width="16" height="16" visible="0"/></objectgroup>`
	for name, content := range map[string]string{
		"flipped tiles":           layer("", cells(2)),
		"large flipped tiles":     plain + layer("", cells(8)),
		"a tileset with a shift":  fmt.Sprintf(collection, `><tileoffset x="3" y="-5"/>`) + layer("", cells(8)) + objects,
		"tile objects":            plain + objects,
		"centred tile objects":    fmt.Sprintf(collection, `objectalignment="center">`) + objects,
		"objects in manual order": plain + strings.Replace(objects, "<objectgroup", `<objectgroup draworder="index"`, 1),
		"margin and spacing": `<tileset firstgid="5" name="s" tilewidth="8" tileheight="16" margin="2" spacing="3"><image source="../tall.png" width="24" height="40"/></tileset>` +
			layer("", cells(8)),
		"order, opacity and tint": plain + layer("", cells(1)) + `<group opacity="0.5">` + objects + layer(`tintcolor="#ff8040"`, cells(8)) + `</group>` +
			`<imagelayer><image source="../tall.png"/></imagelayer>`,
		"a repeating image": `<imagelayer repeatx="1" repeaty="1"><image source="../tall.png"/></imagelayer>`,
	} {
		for _, order := range []string{"right-down", "left-up"} {
			t.Run(name+"/"+order, func(t *testing.T) {
				crowded := layer("", packedCells("gzip", slices.Concat(make([]uint32, 122), []uint32{8, 8}, make([]uint32, 10), []uint32{8, 8}, make([]uint32, 8))))
				if !strings.HasPrefix(content, "<tileset") {
					crowded = ""
				}
				text := strings.Replace(mapOf(12, 12, content+crowded), "<map ", `<map renderorder="`+order+`" `, 1)
				compareWithTiled(t, mapGame(t, testkit.Files{"maps/a.tmx": text, "tall.png": testkit.PatternPNG(24, 40, 200)}), "maps/a.tmx")
			})
		}
	}
}

func TestEveryOrientationIsDrawnAsTiledDrawsIt(t *testing.T) {
	crowded := packedCells("zlib", []uint32{8, 1, 8, 2, 8, 1<<31 | 8, 0, 8, 3, 8, 8, 1<<30 | 8, 8, 4, 8, 8, 8, 8, 0, 8})
	content := `<tileset firstgid="5" name="c" tilewidth="24" tileheight="40" columns="0"><tile id="3"><image source="../tall.png"/></tile></tileset>` +
		`<layer width="5" height="4">` + crowded + `</layer><objectgroup><object gid="8" x="32" y="48" width="24" height="40"/></objectgroup>`
	for _, attrs := range []string{
		`"isometric"`, `"staggered" staggeraxis="x" staggerindex="even"`, `"staggered" staggeraxis="y" staggerindex="odd"`,
		`"hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="odd"`, `"hexagonal" hexsidelength="6" staggeraxis="y" staggerindex="even"`,
	} {
		t.Run(attrs, func(t *testing.T) {
			text := strings.Replace(mapOf(5, 4, content), `"orthogonal"`, attrs, 1)
			compareWithTiled(t, mapGame(t, testkit.Files{"maps/a.tmx": text, "tall.png": testkit.PatternPNG(24, 40, 200)}), "maps/a.tmx")
		})
	}
}

func TestBrawlerStageIsARealTiledMap(t *testing.T) {
	folder := t.TempDir()
	testkit.Must(t, os.CopyFS(folder, os.DirFS(filepath.Join(testkit.Checkout, "assets/brawler/stage/stage_01"))))
	// Tiled draws these layers' shapes, which the game does not, and leaves parallax out of its pictures.
	compareWithTiled(t, folder, "stage_01.tmx", "background_far", "background_mid", "actors", "markers", "zone_01_intro", "zone_02_platform", "zone_03_exit")
}

package text_test

import (
	"maps"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"perigee/engine/app/testkit"
	"perigee/engine/content/text"
)

const twoLetters = `info face="Two Letters" size=-8
common lineHeight=10 base=8 pages=1
page id=0 file="a page.png"
chars count=2
char id=65 x=0 y=0 width=4 height=8 xoffset=0 yoffset=0 xadvance=5 page=0
char id=66 x=4 y=0 width=4 height=8 xoffset=0 yoffset=0 xadvance=7 page=0
kerning first=65 second=66 amount=-1
`

// measureAB gives 22 with twoLetters.
const measureAB = `(ui.measure("AB", { font = defs.font and next(defs.font), text_size = 16 }))`

// withFont starts a game with a mod that defines a font.
func withFont(t *testing.T, file string, files testkit.Files) *testkit.Modded {
	all := testkit.Files{"m/main.lua": `define("font", "own", { file = "` + file + `" })`, "m/a page.png": testkit.PatternPNG(8, 8, 0)}
	maps.Copy(all, files)
	return testkit.StartModded(t, all)
}

func defined(m *testkit.Modded) *text.Typeface {
	m.WantRunning("m")
	return m.Now.Sim.Catalog.Fonts.Find(strings.Trim(testkit.Eval(m.T, m.Session, "(next(defs.font))"), `"`), text.Regular)
}

func TestABMFontReadsTheSameAsToolsSaveIt(t *testing.T) {
	for name, file := range map[string]string{
		"plain": twoLetters, "Windows": "\ufeff" + strings.ReplaceAll(twoLetters, "\n", "\r\n"), "tabs": strings.ReplaceAll(twoLetters, " x", "\tx"),
		"fractions": strings.ReplaceAll(twoLetters, "xadvance=5", "xadvance=4.9"),
		"XML": `<?xml version="1.0"?><font><info size="8"/><common lineHeight="10" base="8"/><pages><page id="0" file="a page.png"/></pages><chars>
			<char id="65" x="0" y="0" width="4" height="8" xoffset="0" yoffset="0" xadvance="5"/>
			<char id="66" x="4" y="0" width="4" height="8" xoffset="0" yoffset="0" xadvance="7"/></chars>
			<kernings><kerning first="65" second="66" amount="-1"/></kernings></font>`,
	} {
		t.Run(name, func(t *testing.T) { withFont(t, "a.fnt", testkit.Files{"m/a.fnt": file}).Want(measureAB, "22") })
	}
}

func TestABrokenBMFontIsNamedAndTheLastGoodOneStays(t *testing.T) {
	changed := func(from, to string) testkit.Files {
		return testkit.Files{"m/a.fnt": strings.Replace(twoLetters, from, to, 1)}
	}
	for want, broken := range map[string]testkit.Files{
		"a.fnt:5: xadvance must be a number":       changed("xadvance=5", "xadvance=five"),
		"a.fnt:6: this character reaches outside":  changed("x=4", "x=5"),
		"a.fnt:6: this character is on page 1":     changed("7 page=0", "7 page=1"),
		"a.fnt:7: the file ends after 2 of its 90": changed("count=2", "count=90"),
		"a.fnt:3: ":                  changed("a page", "lost"),
		"a.fnt:1: not a BMFont file": {"m/a.fnt": ""},
		"binary form; export the font as Text or XML":      {"m/a.fnt": "BMF\x03\x01"},
		"a.fnt:2: the characters are packed into colour c": changed("pages=1", "packed=1"),
		"a page.png": {"m/a page.png": testkit.PatternPNG(8, 8, 1)[:60]},
	} {
		t.Run(want, func(t *testing.T) {
			m := withFont(t, "a.fnt", testkit.Files{"m/a.fnt": twoLetters})
			m.Edit(broken)
			m.WantNotice(want)
			m.Want(measureAB, "22")
			m.Edit(testkit.Files{"m/a.fnt": strings.Replace(twoLetters, "amount=-1", "amount=10", 1), "m/a page.png": testkit.PatternPNG(9, 9, 0)})
			m.Want(measureAB, "44")
		})
	}
}

func TestABrokenTTFIsNamedAndTheLastGoodOneStays(t *testing.T) {
	whole := string(gomono.TTF)
	m := withFont(t, "a.ttf", testkit.Files{"m/a.ttf": whole})
	for broken, cause := range map[string]string{
		whole[:len(whole)/2]: "table is cut short", "": "not a whole TTF", "<html>": "not a whole TTF", "wOF2....": "WOFF2 fonts cannot be read",
	} {
		m.Notices = nil
		m.Edit(testkit.Files{"m/a.ttf": broken})
		m.WantNotice("a.ttf", cause)
		m.Want(measureAB+` == ui.measure("AB", { font = "mono", text_size = 16 })`, "true")
	}
}

func TestATableSizeIsCheckedBeforeMemoryIsTaken(t *testing.T) {
	damaged := []byte(string(gomono.TTF))
	copy(damaged[24:], "\x7f\xff\xff\xff") // the length of the first table
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	withFont(t, "a.ttf", testkit.Files{"m/a.ttf": string(damaged)}).WantNotice("a.ttf", "OS/2 table is cut short")
	runtime.ReadMemStats(&after)
	if after.TotalAlloc-before.TotalAlloc > 200<<20 {
		t.Errorf("it took %d MB", (after.TotalAlloc-before.TotalAlloc)>>20)
	}
}

func TestADamagedTTFIsRefusedOrDrawn(t *testing.T) {
	for seed := range uint64(testkit.Rounds(10, 300)) {
		random, damaged := rand.New(rand.NewPCG(seed, 0)), []byte(string(gomono.TTF))
		for range 200 {
			damaged[random.IntN(1+random.IntN(len(damaged)))] = byte(random.Uint32())
		}
		m := withFont(t, "a.ttf", testkit.Files{"m/a.ttf": string(damaged)})
		if m.RunningMods() == "" {
			m.WantNotice("a.ttf", "not a whole TTF")
			continue
		}
		for _, g := range defined(m).Lay("Jackdaws love my big sphinx, việt.", 20, 0).Lines[0].Glyphs {
			if p := g.Picture(20, 0); p.Image != nil && p.Image.Bounds().Dx() > 100 {
				t.Errorf("seed %d: a glyph is %v", seed, p.Image.Bounds())
			}
		}
	}
}

func TestFallbacksAreTriedInOrderAndALanguageChoosesItsFont(t *testing.T) {
	m := testkit.StartLimited(t, "", `
		define("font", "title", { file = "a.fnt", fallbacks = { "greek" } })
		define("font", "greek", { file = "a.ttf", languages = { "el" }, replaces = { "regular" } })`, testkit.Files{
		"m/a.ttf": string(gomono.TTF), "m/a.fnt": twoLetters, "m/a page.png": testkit.PatternPNG(8, 8, 0), "m/main.lua": "\n",
	})
	fonts := &m.Now.Sim.Catalog.Fonts
	title, greek := fonts.Find("title", text.Regular), fonts.Find("greek", text.Regular)
	glyphs := title.Lay("A λ 中", 12, 0).Lines[0].Glyphs
	if glyphs[0].Face != title.Own.Face || glyphs[1].Face != greek.Own.Face || glyphs[2].Pixels != 12 {
		t.Errorf("the glyphs are %+v", glyphs)
	}
	if fonts.Shown("", text.Regular, "el") != greek || fonts.Shown("title", text.Regular, "el") != title || fonts.Shown("", text.Regular, "zh") != text.Regular.Typeface() {
		t.Error("a language's font replaces the wrong ones")
	}
}

func TestAGamesOwnFontDataIsLeftAlone(t *testing.T) {
	m := testkit.StartLimited(t, "", `define("font", "big", { size = 30 }) define("font", "tiles", { file = "letters.png", columns = 16 })`, nil)
	m.Want("defs.font.big.size + defs.font.tiles.columns", "46")
	m.Want(`select(2, pcall(ui.measure, "A", { font = "big" })):match("has no `+"`file`"+`") ~= nil`, "true")
}

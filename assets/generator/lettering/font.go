// Package lettering makes what the pixel games' widgets wear: a font in BMFont form, and nine-slice frames.
package lettering

import (
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"perigee/assets/generator/out"
)

// The size is that of the built-in font for Chinese, so that the pixels of both are equally large.
const (
	size       = 12
	lineHeight = 14
	baseline   = 11
	capHeight  = 7
	spaceWidth = 3
	cell       = 10
	columns    = 16
)

// glyph is a set of pixels. Row 0 is the top of a capital.
type glyph struct {
	pixels map[image.Point]bool
	width  int
}

func readStrip(letters, art string) map[rune]glyph {
	glyphs := map[rune]glyph{}
	for y, row := range strings.Split(strings.TrimSpace(art), "\n") {
		for i, part := range strings.Fields(row) {
			letter := []rune(letters)[i]
			if y == 0 {
				glyphs[letter] = glyph{map[image.Point]bool{}, len(part)}
			}
			for x, dot := range part {
				if dot == '#' {
					glyphs[letter].pixels[image.Pt(x, y)] = true
				}
			}
		}
	}
	return glyphs
}

func (g glyph) thickened() glyph {
	thick := glyph{maps.Clone(g.pixels), g.width + 1}
	for at := range g.pixels {
		thick.pixels[at.Add(image.Pt(1, 0))] = true
	}
	return thick
}

// withMark returns a letter with an accent whose top is at a row.
func (g glyph) withMark(mark glyph, top int) glyph {
	both := glyph{map[image.Point]bool{}, max(g.width, mark.width)}
	for at := range g.pixels {
		both.pixels[at.Add(image.Pt((both.width-g.width)/2, 0))] = true
	}
	for at := range mark.pixels {
		both.pixels[at.Add(image.Pt((both.width-mark.width+1)/2, top))] = true
	}
	return both
}

// Strip draws letters side by side, one space apart. Its seventh row stands on the baseline.
type Strip struct{ Letters, Art string }

func alphabet(bold bool, own ...Strip) map[rune]glyph {
	glyphs := map[rune]glyph{}
	for _, strip := range strips {
		maps.Copy(glyphs, readStrip(strip.letters, strip.art))
	}
	if bold {
		for letter, g := range glyphs {
			if unicode.IsLetter(letter) || unicode.IsDigit(letter) || strings.ContainsRune("!?.,:;'()/-·", letter) {
				glyphs[letter] = g.thickened()
			}
		}
		maps.Copy(glyphs, readStrip(heavy.letters, heavy.art))
	}
	for _, strip := range own {
		maps.Copy(glyphs, readStrip(strip.Letters, strip.Art))
	}
	accents := readStrip(marks.letters, marks.art)
	for _, letter := range accented {
		parts, top := []rune(strings.ReplaceAll(norm.NFD.String(string(letter)), "i", "ı")), -1
		if parts[1] == '\u0327' {
			top = capHeight
		} else if unicode.IsUpper(letter) {
			top = -3
		}
		glyphs[letter] = glyphs[parts[0]].withMark(accents[parts[1]], top)
	}
	glyphs[' '], glyphs['\u00a0'] = glyph{width: spaceWidth}, glyph{width: spaceWidth}
	return glyphs
}

// Fonts writes font.fnt and font_bold.fnt, with their pages. Each dot is a square of grain pixels.
func Fonts(folder out.Folder, grain int) {
	write(folder, "font", "Perigee Pixel", alphabet(false), grain)
	write(folder, "font_bold", "Perigee Pixel", alphabet(true), grain)
}

// Face writes font.fnt for a game with letters of its own. It shares the signs and accents of the other fonts.
func Face(folder out.Folder, face string, own ...Strip) {
	write(folder, "font", face, alphabet(false, own...), 1)
}

func write(folder out.Folder, name, face string, glyphs map[rune]glyph, grain int) {
	page := image.NewNRGBA(image.Rect(0, 0, columns*cell, (len(glyphs)+columns-1)/columns*lineHeight))
	var file strings.Builder
	fmt.Fprintf(&file, "info face=%q size=%d unicode=1\n", face, size*grain)
	fmt.Fprintf(&file, "common lineHeight=%d base=%d scaleW=%d scaleH=%d pages=1 packed=0\n",
		lineHeight*grain, baseline*grain, page.Rect.Dx()*grain, page.Rect.Dy()*grain)
	fmt.Fprintf(&file, "page id=0 file=%q\nchars count=%d\n", name+".png", len(glyphs))
	for i, letter := range slices.Sorted(maps.Keys(glyphs)) {
		g, corner := glyphs[letter], image.Pt(i%columns*cell, i/columns*lineHeight)
		for at := range g.pixels {
			page.Set(corner.X+at.X, corner.Y+baseline-capHeight+at.Y, color.White)
		}
		fmt.Fprintf(&file, "char id=%d x=%d y=%d width=%d height=%d xoffset=0 yoffset=0 xadvance=%d page=0 chnl=15\n",
			letter, corner.X*grain, corner.Y*grain, g.width*grain, lineHeight*grain, (g.width+1)*grain)
	}
	const overhanging, short = "TY", "acegmnopqrsuvwxyz"
	fmt.Fprintf(&file, "kernings count=%d\n", len(overhanging)*len(short))
	for _, first := range overhanging {
		for _, second := range short {
			fmt.Fprintf(&file, "kerning first=%d second=%d amount=%d\n", first, second, -grain)
		}
	}
	folder.File(name+".fnt", []byte(file.String()))
	folder.PNG(name+".png", enlarged(page, grain))
}

func enlarged(picture *image.NRGBA, grain int) *image.NRGBA {
	large := image.NewNRGBA(image.Rectangle{Max: picture.Rect.Max.Mul(grain)})
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.SetNRGBA(x, y, picture.NRGBAAt(x/grain, y/grain))
		}
	}
	return large
}

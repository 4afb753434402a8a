package text_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"perigee/engine/app/testkit"
	"perigee/engine/content/text"
)

func linesOf(layout *text.Layout) (lines []string) {
	for _, line := range layout.Lines {
		lines = append(lines, line.Text)
	}
	return lines
}

// A line holds ten ideographs, or sixteen letters.
func TestLinesBreakWhereReadersExpect(t *testing.T) {
	for _, marked := range []string{
		"我们今天去山里寻找|剑，然后回家", "我们今天去山里找我|《剑》然后回家", "老人对我说这条路很|远”他笑了", "あいうえおかきくけ|こ。",
		"A very well-|known hero", "It costs just |10\u00a0coins", "Supercalifragili|stic",
	} {
		got := linesOf(text.Mono.Typeface().Lay(strings.ReplaceAll(marked, "|", ""), 22, 220))
		if want := strings.Split(strings.ReplaceAll(marked, " |", "|"), "|"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestVietnameseStaysInOneTypeface(t *testing.T) {
	font := text.Regular.Typeface()
	composed, apart := font.Lay("Việt người", 20, 0), font.Lay("Vie\u0323\u0302t ngu\u031bo\u031b\u0300i", 20, 0)
	if composed.W != apart.W || len(apart.Letters) != 10 {
		t.Errorf("it is %v wide, but %v wide and %d letters with loose accents", composed.W, apart.W, len(apart.Letters))
	}
	for _, g := range slices.Concat(composed.Lines[0].Glyphs, apart.Lines[0].Glyphs) {
		if g.Face != font.Own.Face {
			t.Errorf("letter %d is in another face", g.Letter)
		}
	}
}

// leftToRight returns the characters of a line of text in the order in which they stand.
func leftToRight(font *text.Typeface, line string) string {
	var seen []rune
	for _, g := range font.Lay(line, 20, 0).Lines[0].Glyphs {
		seen = append(seen, []rune(line)[g.Letter])
	}
	return string(seen)
}

func TestHebrewRunsFromRightToLeftAroundNumbersAndEnglish(t *testing.T) {
	for line, want := range map[string]string{
		"\u05d0\u05d1 12 \u05d2!":    "!\u05d212\u05d1\u05d0",
		"ab \u05d0\u05d1 \u05d2 cd.": "ab\u05d2\u05d1\u05d0cd.",
	} {
		if got := leftToRight(text.Regular.Typeface(), line); got != want {
			t.Errorf("%+q stands as %+q, want %+q", line, got, want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	shapes := func(t *testing.T, font *text.Typeface) {
		ids := map[uint32]bool{}
		for _, g := range font.Lay("\u0628\u0628\u0628 \u0628", 20, 0).Lines[0].Glyphs {
			ids[g.ID] = true
		}
		if lamAlef := font.Lay("\u0644\u0627", 20, 0).Lines[0].Glyphs; len(ids) != 4 || len(lamAlef) != 1 {
			t.Errorf("a letter has %d shapes of 4, and a ligature has %d glyphs", len(ids), len(lamAlef))
		}
	}
	t.Run("in the built-in font", func(t *testing.T) { shapes(t, text.Regular.Typeface()) })
	t.Run("by a font's own rules", func(t *testing.T) {
		file, err := os.ReadFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
		if err != nil {
			t.Skip("this needs the DejaVu fonts")
		}
		font := defined(withFont(t, "a.ttf", testkit.Files{"m/a.ttf": string(file)}))
		shapes(t, font)
		if pair, apart := font.Lay("AV", 20, 0).W, font.Lay("A", 20, 0).W+font.Lay("V", 20, 0).W; pair >= apart {
			t.Errorf("AV is not kerned: it is %v wide, and %v apart", pair, apart)
		}
	})
}

func TestWrappingLosesNothingAndKeepsToTheWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.StringOf(rapid.RuneFrom([]rune("Wi1 -(\né中。ệ\u0301\u05d0\u0628\u0644\u200d\u202e😀"))).Draw(t, "words")
		width := rapid.Float64Range(60, 200).Draw(t, "width")
		layout, runes := text.Bold.Typeface().Lay(words, 17, width), strings.Count(words, "\n")
		for _, letter := range layout.Letters {
			runes += int(letter.Runes)
		}
		ink := strings.NewReplacer(" ", "", "\n", "")
		if runes != utf8.RuneCountInString(words) || ink.Replace(strings.Join(linesOf(layout), "")) != ink.Replace(words) || layout.W > width+1e-3 {
			t.Fatalf("it has %d runes, is %v wide and reads %+q", runes, layout.W, linesOf(layout))
		}
	})
}

func TestEscapedTextShowsAsItIsWritten(t *testing.T) {
	pieces := []string{"[", "]", "[[", "b", "/", "[b]", "[/color]", "[color=#f00]", "[icon=a.png]", "{1}"}
	rapid.Check(t, func(t *rapid.T) {
		typed := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "typed"), "")
		for _, marked := range []string{"[i]" + text.Escape(typed) + "[/i]", text.Phrase("[i]{1}[/i]", typed)} {
			if got := text.English(text.Markup(marked)); got != typed {
				t.Fatalf("it shows as %q", got)
			}
		}
	})
}

func BenchmarkLayingOutNewText(b *testing.B) {
	const paragraph = "The old road runs north from the harbour, past the mill and over the ridge, to a tower."
	for width := 300.0; b.Loop(); width += 1e-6 { // a new width misses the cache
		text.Regular.Typeface().Lay(paragraph, 22, width)
	}
}

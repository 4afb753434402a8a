package text_test

import (
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/content/text"
)

func TestTextMeasuresAsItIsLaidOut(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words, width := rapid.StringOf(rapid.RuneFrom([]rune("Wi \n\té中。"))).Draw(t, "words"), rapid.Float64Range(0, 200).Draw(t, "width")
		w, h := text.Measure(words, text.Bold, 17, width)
		if laidW, laidH := text.Size(text.Lay(words, text.Bold, 17, width), 17); w != laidW || h != laidH {
			t.Fatalf("measured %v by %v, and laid out %v by %v", w, h, laidW, laidH)
		}
	})
}

package e2e

import (
	"testing"

	"pgregory.net/rapid"

	"perigee/engine/content/input"
	"perigee/engine/content/text"
	"perigee/engine/session/session"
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

const toolbar = `on("ui", function()
  ui.panel({ anchor = "bottom", layout = "row", focus = false }, function()
    for i = 1, 11 do
      ui.cell({ id = "card " .. i, layout = "row", align = "center", w = 100, h = 62, padding = 4, gap = 4, color = "#7a6236" }, function()
        ui.bar(i / 11, { w = 20 })
        ui.group({ gap = 0 }, function()
          ui.label(tr("Archer"), { text_size = 15 })
          ui.label(i * 25, { text_size = 21, font = "bold", color = "#ffd166" })
        end)
      end)
    end
  end)
end)`

// A tick that does nothing but declare and lay out 56 widgets.
func BenchmarkWidgets(b *testing.B) {
	s := start(b, files{"main.lua": toolbar}.write(b, b.TempDir()), "", session.Options{})
	b.ReportAllocs()
	for b.Loop() {
		s.Step(input.Frame{})
	}
}

package ui_test

import (
	"testing"

	"perigee/engine/app/testkit"
	"perigee/engine/content/input"
	"perigee/engine/session/session"
)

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
	s := testkit.Start(b, testkit.Files{"main.lua": toolbar}.Write(b, b.TempDir()), "", session.Options{})
	b.ReportAllocs()
	for b.Loop() {
		s.Step(input.Frame{})
	}
}

// A tick with a list of buttons, which should cost the same at any length.
func BenchmarkList(b *testing.B) {
	for _, rows := range []string{"20", "10000"} {
		b.Run(rows, func(b *testing.B) {
			list := `on("ui", function() ui.list(` + rows + `, { h = 480 }, function(i) ui.button("Row " .. i) end) end)`
			s := testkit.Start(b, testkit.Files{"main.lua": list}.Write(b, b.TempDir()), "", session.Options{})
			for b.Loop() {
				s.Step(input.Frame{})
			}
		})
	}
}

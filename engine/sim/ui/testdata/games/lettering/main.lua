define("font", "pixel", { file = "harvest:font.fnt", crisp = true, bold = "heavy" })
define("font", "heavy", { file = "harvest:font_bold.fnt", crisp = true })
define("theme", "default", { font = "pixel" })

on("ui", function()
  if state.words then ui.button(state.words, { x = 0, y = 0, text_size = 20 }) end
  if state.skin then ui.panel({ skin = state.skin }, function() end) end
end)

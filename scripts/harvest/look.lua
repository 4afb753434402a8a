-- The layers, the theme, and what the shared library needs to know of them.
local pixel_theme = require("lib.hud.pixel_theme")
require("lib.harvest.settings")

local colors = { slot = "#24171fff", chosen = "#f2b84b", muted = "#d2b48f", lacking = "#ffb0a0", outline = "#2a1f33", good = "#b6f07a" }

define("layer", "terrain", { order = -2 })
define("layer", "ground", { order = -1 })
define("layer", "things", { order = 0, sort_y = true })
define("layer", "air", { order = 1 })
define("layer", "labels", { order = 2 })

pixel_theme({ font = "font.fnt", bold = "font_bold.fnt", frames = "frames.png" }, {
  panel = "#45292af2", outline = "#b07a48", button = "#70452f", accent = "#ffe08a", on_accent = "#2a1f33", text = "#fff8e8",
  muted = colors.muted, move_sound = "tick.wav", accept_sound = "tick.wav",
})

patch("harvest", "settings", {
  layer = "things", ground_layer = "ground", shadow = "shadow.png", missing_icon = "icons/missing.png",
  dissolve_shader = "dissolve.kage", colors = colors,
})

return colors

-- Dresses the widgets and the pause menu in a pixel font and frames, at two screen pixels to each of theirs.

-- The frames are side by side in one picture: a panel, a button, a button with the focus, and a well.
local FRAME, TEXT_SIZE = 24, 24

---@class PixelArt
---@field font string a BMFont file; it becomes the font "pixel"
---@field bold string another, for "pixel_bold"
---@field frames string a picture of four frames
---@field grain? integer how many pixels of those files make one dot; default 1

---Defines the default theme. Call it at the top level of a file.
---@param art PixelArt
---@param theme Theme its colours and sounds
return function(art, theme)
  local grain = art.grain or 1
  define("font", "pixel", { file = art.font, crisp = true, min_size = TEXT_SIZE, bold = "pixel_bold" })
  define("font", "pixel_bold", { file = art.bold, crisp = true, min_size = TEXT_SIZE })
  define("sheet", "frames", { image = art.frames, w = FRAME * grain, h = FRAME * grain, pixel_art = true })
  for i, part in ipairs { "panel_skin", "button_skin", "focus_skin", "well_skin" } do
    theme[part] = { sprite = "frames", frame = i - 1, border = ({ 7, 3, 3, 1 })[i] * grain, scale = 2 / grain, tile = i == 1 }
  end
  theme.font, theme.radius = "pixel", 0
  define("theme", "default", theme)
end

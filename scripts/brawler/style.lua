-- The theme, and the colours and the clock that the HUD and the screens share.
local pixel_theme = require("lib.hud.pixel_theme")

local style = { INK = "#140f26", WHITE = "#fff6e8", MUTED = "#c4c0dc", GOLD = "#ffd166", PINK = "#ff5fa2", CYAN = "#54e6e0", RED = "#e8404a" }

pixel_theme({ font = "font.fnt", bold = "font_bold.fnt", frames = "frames.png", grain = 2 }, {
  panel = "#140f26ee", outline = "#766f9a", button = "#342c56", accent = style.GOLD, on_accent = style.INK, muted = style.MUTED,
  move_sound = "sounds/select.wav", accept_sound = "sounds/punch.wav",
})

---@param seconds number
---@return string
function style.clock(seconds) return ("%d:%02d"):format(math.floor(seconds / 60), math.floor(seconds % 60)) end

return style

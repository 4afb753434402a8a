-- The colours and the clock that the HUD and the screens share.
local style = { INK = "#140f26", WHITE = "#fff6e8", MUTED = "#c4c0dc", GOLD = "#ffd166", PINK = "#ff5fa2", CYAN = "#54e6e0", RED = "#e8404a" }

define("theme", "default", {
  panel = "#140f26ee", outline = "#766f9a", button = "#342c56", accent = style.GOLD, on_accent = style.INK, muted = style.MUTED, radius = 2,
  move_sound = "sounds/select.wav", accept_sound = "sounds/punch.wav",
})

---@param seconds number
---@return string
function style.clock(seconds) return ("%d:%02d"):format(math.floor(seconds / 60), math.floor(seconds % 60)) end

return style

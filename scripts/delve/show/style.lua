-- The sheets, layers, font, colours and frames that the rest of show/ shares.
local style = {
  INK = "#120d1c", TEXT = "#f2ead0", MUTED = "#a3a3bd", GOLD = "#ffcb4d", FLAME = "#ff8c3a", BLOOD = "#e5483a", LEAF = "#a8d65c", ICE = "#66d9e0",
  -- The frames of the sheet "signs".
  HEART = 0, LAMP = 1, FIRE = 2, COLD = 3, COIN = 4, SKULL = 5, HOURGLASS = 6, STAIRS = 7,
}

style.HERO_COLORS = { style.ICE, style.FLAME }

local SHEETS = { "hero1", "hero2", "keeper", "rat", "toad", "skeleton", "beetle", "wisp", "mite", "nest", "king", "props", "items", "effects" }
for _, id in ipairs(SHEETS) do define("sheet", id, { file = id .. ".aseprite" }) end
define("sheet", "signs", { image = "signs.png", w = 11, h = 10 })
define("sheet", "frames", { image = "frames.png", w = 24, h = 24 })

define("layer", "terrain", { order = -3 })
define("layer", "ground", { order = -2 })
define("layer", "walls", { order = -1 })
define("layer", "actors", { order = 1, sort_y = true })
define("layer", "glow", { order = 2, lit = false })
define("layer", "fog", { order = 3, lit = false })
define("layer", "labels", { order = 4, lit = false })

define("font", "regular", { file = "font.fnt", crisp = true, min_size = 12, bold = "bold" })
define("font", "bold", { file = "font.fnt", crisp = true, min_size = 12 })

---@param frame integer
---@param border integer
---@return Skin
local function skin(frame, border)
  return { sprite = "frames", frame = frame, border = border }
end

style.PANEL, style.WELL, style.PLAQUE, style.CHOSEN = skin(0, 7), skin(3, 1), skin(4, 1), skin(5, 3)

define("theme", "default", {
  font = "regular", text_size = 12, radius = 0,
  text = style.TEXT, muted = style.MUTED, accent = style.GOLD, on_accent = "#3d2326", good = style.LEAF, bad = style.BLOOD,
  panel = "#1a1426", button = "#322a44", outline = "#463f5c", dim = "#08060e98",
  panel_skin = style.PANEL, button_skin = skin(1, 3), focus_skin = skin(2, 3), well_skin = style.WELL,
  move_sound = "tick.wav", accept_sound = "accept.wav",
})

---Returns the picture of an item or a boon: its own `sprite`, or else its `icon` in the sheet of items.
---@param def { icon?: string, sprite?: string }
---@return string sprite, integer frame
function style.icon(def)
  if def.sprite then return def.sprite, 0 end
  return "items", asset.frame("items", def.icon or "gem") or 0
end

---Draws outlined text on the screen.
---@param text string|number
---@param x number
---@param y number
---@param color? string
---@param origin_x? number 0 starts it at x, and 1 ends it there. Default 0.5
---@param alpha? number
function style.write(text, x, y, color, origin_x, alpha)
  draw.text(text, x, y, {
    screen = true, order = 2, text_size = 12, color = color or style.TEXT, outline = style.INK, line_width = 1, origin_x = origin_x, alpha = alpha,
  })
end

---Draws one of the signs on the screen.
---@param frame integer
---@param x number
---@param y number
function style.sign(frame, x, y)
  draw.sprite("signs", x, y, { screen = true, order = 1, frame = frame })
end

---@param seconds number
---@return string
function style.clock(seconds)
  return ("%d:%02d"):format(math.floor(seconds / 60), math.floor(seconds % 60))
end

return style

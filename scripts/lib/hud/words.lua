-- Words that float up from a place in the world, and banners across the screen.
local words = {}

local INK = "#211e34"
-- In pixels on screen, so that they read the same at any zoom.
local SIZE, ICON, LINE, RISE = 21, 32, 28, 30
-- For a game with no layer "labels": high enough to be in front of what it is likely to draw.
local IN_FRONT = 1e6

---@return string id of the bold font that widgets have
local function font()
  local theme = defs.theme and defs.theme.default
  local own = theme and defs.font and defs.font[theme.font]
  return own and (own.bold or theme.font) or "bold"
end

---@class FloatOptions
---@field color? string default white
---@field icon? string a sprite to put before it
---@field text_size? number in pixels on screen; default 21
---@field seconds? number before it fades; default 1
---@field overlap? boolean it neither pushes other lines nor is pushed, which suits a crowd of numbers

---Floats a line up from a point, and pushes earlier ones out of its way.
---@param text string|number
---@param x number
---@param y number
---@param options? FloatOptions
function words.float(text, x, y, options)
  options = options or {}
  if type(options) ~= "table" then error('words.float: options must be a table, such as { color = "#ffd166" }', 2) end
  local pixel, below, icon = 1 / camera.zoom, y, options.icon
  local size, layer = options.text_size or SIZE, defs.layer and defs.layer.labels and "labels"
  x = icon and x - 1.3 * ICON * pixel or x
  local line = world.spawn {
    text = text, x = x, y = y, vy = -RISE * pixel, origin_x = icon and 0 or 0.5, text_size = size, scale = pixel, font = font(),
    color = options.color, outline = INK, line_width = size / 9, layer = layer, order = layer and 1 or IN_FRONT,
  }
  line:tween({ alpha = 0 }, 0.3, { delay = options.seconds or 1, destroy = true })
  if not options.overlap then
    for _, earlier in ipairs(world.in_circle(x, y, 3 * LINE * pixel, "words")) do
      earlier.y = math.min(earlier.y, below - LINE * pixel)
      below = earlier.y
    end
    line:set_tag("words")
  end
  if icon then
    local picture = world.spawn { sprite = icon, w = ICON * pixel, h = ICON * pixel, layer = layer, order = line.order }
    picture:attach(line, { x = -0.65 * ICON * pixel })
    picture:tween({ alpha = 0 }, 0.3, { delay = options.seconds or 1 })
  end
end

---Shows a heading for a while, in place of any other.
---@param heading string
---@param note? string a smaller line under it; with one, the banner stays longer
function words.banner(heading, note)
  world.clear("banner")
  local band = world.spawn {
    shape = "rect", x = game.width / 2, y = game.height * 0.2 + (note and 20 or 0), w = note and 600 or 300, h = note and 130 or 80, blur = 50,
    color = INK .. "b0", screen = true, tags = { "banner" },
  }
  local fade = { delay = note and 3.5 or 1.5, destroy = true }
  band:tween({ alpha = 0 }, 0.5, fade)
  for i, text in ipairs { heading, note } do
    local line = world.spawn {
      text = text, x = game.width / 2, y = game.height * 0.2 + 56 * (i - 1), text_size = i == 1 and 58 or 25, font = font(),
      color = i == 1 and "#ffd166" or "#ffffff", outline = INK, line_width = i == 1 and 5 or 3, screen = true, scale = 0.7, tags = { "banner" },
    }
    line:tween({ scale = 1 }, 0.35, { ease = "back" })
    line:tween({ alpha = 0 }, 0.5, fade)
  end
end

return words

-- The sky behind each level, and the frame round the field.
local field = require("field")

local SKIES = {
  { name = tr("Low orbit"), image = "sky.png", color = "#5fb8f0" },
  { name = tr("The ringed giant"), image = "sky_giant.png", color = "#ffb070" },
  { name = tr("Ice moon"), image = "sky_ice.png", color = "#5ff0e0" },
  { name = tr("Far spiral"), image = "sky_nebula.png", color = "#b48cff" },
  { name = tr("Eclipse"), image = "sky_eclipse.png", color = "#ff5f7a" },
}

define("particles", "stardust", {
  look = { layer = "backdrop", additive = true, alpha = 0.5, order = 1 }, rate = 5, w = 1280, h = 720, lifetime = { 2, 5 },
  speed = { 12, 50 }, direction = 90, spread = 0, size = { 1.5, 3 },
})

---A level's name, the image behind it and the colour of its frame.
---@param level integer
---@return { name: string, image: string, color: string }
function rules.level_sky(level)
  return SKIES[(level - 1) % #SKIES + 1]
end

---@param fields table
local function frame(fields)
  fields.shape, fields.x, fields.y, fields.origin_y, fields.radius = "rect", field.middle, field.top - 3, 0, 10
  fields.w, fields.h, fields.layer, fields.order, fields.tags = field.right - field.left + 6, 800, "backdrop", 2, { "frame" }
  world.spawn(fields)
end

on("bricks_laid", function(level)
  local look, old = rules.level_sky(level), state.sky
  if old and old.sprite == look.image then
    return
  end
  -- A little larger than the screen, so that a shake shows no edge.
  state.sky = world.spawn { sprite = look.image, x = 640, y = 360, scale = 1.03, layer = "backdrop", emitter = "stardust", alpha = old and 0 or 1 }
  state.sky:tween({ alpha = 1 }, 0.8)
  state.sky:tween({ scale = 1.1 }, 40, { ease = "in_out", yoyo = true, loop = true })
  if old then old.lifetime = 0.8 end
  world.clear("frame")
  frame { color = "#00000000", outline = look.color .. "30", line_width = 11 }
  frame { color = "#070718a0", gradient = "#07071838", outline = look.color, line_width = 3 }
end)

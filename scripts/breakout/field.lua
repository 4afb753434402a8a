-- The playing field and its walls.
local field = { left = 200, right = 1080, top = 24, bottom = 720, middle = 640 }

local THICKNESS = 200

define("layer", "backdrop", { order = -1 })
define("layer", "front", { order = 1 })

---@param x number
---@param y number
---@param w number
---@param h number
local function wall(x, y, w, h)
  local body = { type = "static", w = w, h = h, bounce = 1, friction = 0, category = "wall", silent = true }
  world.spawn { x = x, y = y, tags = { "wall" }, body = body }
end

on("start", function()
  local width = field.right - field.left
  wall(field.left - THICKNESS / 2, 360, THICKNESS, 1600)
  wall(field.right + THICKNESS / 2, 360, THICKNESS, 1600)
  wall(field.middle, field.top - THICKNESS / 2, width + 2 * THICKNESS, THICKNESS)
end)

return field

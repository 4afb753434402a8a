-- Marks on the ground that show where a blow is about to land.
local things = require("things")

local warnings = {}

---@param seconds number
---@param fields table
---@return Warning
local function mark(seconds, fields)
  fields.seconds, fields.lifetime, fields.progress, fields.tags = seconds, seconds, 0, { "warning" }
  local warning = things.spawn("warning", fields)
  warning:tween({ progress = 1 }, seconds, { ease = "linear" })
  return warning
end

---@param x number
---@param y number
---@param range number
---@param seconds number
---@return Warning
function warnings.circle(x, y, range, seconds)
  return mark(seconds, { form = "circle", x = x, y = y, range = range })
end

---@param from { x: number, y: number }
---@param dx number
---@param dy number
---@param length number
---@param width number
---@param seconds number
---@return Warning
function warnings.lane(from, dx, dy, length, width, seconds)
  return mark(seconds, { form = "lane", x = from.x, y = from.y, dx = dx, dy = dy, length = length, width = width })
end

return warnings

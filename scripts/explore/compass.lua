-- Angles on the ground. A yaw of 0 is north, along -z, and 90 is east.
local compass = {}

---@param degrees number
---@return number turn the same angle the shorter way round, from -180 to 180
function compass.arc(degrees)
  return (degrees + 180) % 360 - 180
end

---@param dx number
---@param dz number
---@return number yaw
function compass.yaw(dx, dz)
  return math.deg(math.atan2(dx, -dz))
end

---@param yaw number
---@param length number
---@return number dx
---@return number dz
function compass.step(yaw, length)
  return math.sin(math.rad(yaw)) * length, -math.cos(math.rad(yaw)) * length
end

---@param from number
---@param to number
---@param most number
---@return number yaw turned towards `to` by the shorter arc
function compass.turn(from, to, most)
  return compass.arc(from + math.max(-most, math.min(most, compass.arc(to - from))))
end

return compass

-- Announces impacts, so that they are seen and heard. They do no harm by themselves.
local impacts = {}

---@param x number
---@param y number
---@param range number
function impacts.explode(x, y, range)
  -- Something has blown up.
  emit("exploded", x, y, range)
end

---@param x number
---@param y number
---@param range number
function impacts.slam(x, y, range)
  -- Something heavy has struck the ground or a wall.
  emit("slammed", x, y, range)
end

---@param x number
---@param y number
function impacts.clang(x, y)
  -- A blow has struck something that it cannot harm.
  emit("clanged", x, y)
end

return impacts

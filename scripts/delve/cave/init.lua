-- The cells of `state.cave`, and questions about them.
local cave = { FLOOR = 0, ROCK = 1, BEDROCK = 2, CRACKED = 3, ORE = 4, LIQUID = 5, CELL = 16 }

cave.WALLS = { cave.ROCK, cave.BEDROCK, cave.CRACKED, cave.ORE }

local THROUGH_AIR = { blocked = cave.WALLS }

---The theme of this floor. If its mod has been switched off, the first floor's stands in.
---@return FloorTheme
function cave.theme()
  return defs.floor_theme[state.theme] or defs.floor_theme.roots
end

---@param x number
---@param y number
---@return integer cell What lies at a point in the world
function cave.at(x, y)
  return state.cave:at(x, y) or cave.BEDROCK
end

---@param x number
---@param y number
---@return boolean
function cave.is_wall(x, y)
  local cell = state.cave:at(x, y)
  return cell ~= cave.FLOOR and cell ~= cave.LIQUID
end

---Whether no wall lies between two places.
---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return boolean
function cave.clear_between(from, to)
  local map = state.cave
  local x1, y1 = map:cell(from.x, from.y)
  local x2, y2 = map:cell(to.x, to.y)
  return map:inside(x1, y1) and map:inside(x2, y2) and map:sees(x1, y1, x2, y2, THROUGH_AIR)
end

return cave

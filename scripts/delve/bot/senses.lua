-- What the bot can tell about the cave.
local senses = { FLOOR = 0, BEDROCK = 2, ORE = 4, LIQUID = 5 }

local THROUGH_AIR = { blocked = { 1, 2, 3, 4 } }

---@param map Grid
---@param x number
---@param y number
---@param outside number
---@return number
local function read(map, x, y, outside)
  local column, row = map:cell(x, y)
  return map:inside(column, row) and map:get(column, row) or outside
end

---@param x number
---@param y number
---@return number
function senses.cell(x, y) return read(game.state.cave, x, y, senses.BEDROCK) end

---@param x number
---@param y number
---@return boolean
function senses.is_wall(x, y)
  local cell = senses.cell(x, y)
  return cell ~= senses.FLOOR and cell ~= senses.LIQUID
end

---@param thing Entity
---@return boolean
function senses.in_view(thing) return read(game.state.fog, thing.x, thing.y, 0) == 2 end

---@param thing Entity
---@return boolean
function senses.uncovered(thing) return read(game.state.fog, thing.x, thing.y, 0) > 0 end

---@param from Entity
---@param to Entity
---@return boolean
function senses.clear_between(from, to)
  local map = game.state.cave
  local x1, y1 = map:cell(from.x, from.y)
  local x2, y2 = map:cell(to.x, to.y)
  return map:sees(x1, y1, x2, y2, THROUGH_AIR)
end

---@return boolean
function senses.pools_burn() return defs.floor_theme[game.state.theme].liquid.damage ~= nil end

---@param from { x: number, y: number }
---@param to { x: number, y: number }
---@return number dx, number dy, number distance
function senses.toward(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  local distance = math.max(1e-6, math.sqrt(dx * dx + dy * dy))
  return dx / distance, dy / distance, distance
end

return senses

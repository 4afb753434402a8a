-- What the bot can tell about the cave.
local senses = { FLOOR = 0, BEDROCK = 2, LIQUID = 5 }

local THROUGH_AIR = { blocked = { 1, 2, 3, 4 } }

---@param x number
---@param y number
---@return number
function senses.cell(x, y) return game.state.cave:at(x, y) or senses.BEDROCK end

---@param x number
---@param y number
---@return boolean
function senses.is_wall(x, y)
  local cell = senses.cell(x, y)
  return cell ~= senses.FLOOR and cell ~= senses.LIQUID
end

---@param thing Entity
---@return boolean
function senses.in_view(thing) return game.state.fog:at(thing.x, thing.y) == 2 end

---@param thing Entity
---@return boolean
function senses.uncovered(thing) return (game.state.fog:at(thing.x, thing.y) or 0) > 0 end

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

return senses

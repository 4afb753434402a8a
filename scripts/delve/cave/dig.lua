-- Digging. Rock cracks and then breaks, ore gives gems, and the noise carries.
local cave = require("cave")
local hunters = require("monsters.hunters")
local impacts = require("fight.impacts")
local pickups = require("items.pickups")
local sight = require("cave.sight")

local NOISE = 0.09

local dig = {}

---What a cell becomes when it is struck with some strength.
---@param cell integer
---@param strength number
---@return integer
function rules.dug_cell(cell, strength)
  if cell == cave.ROCK or cell == cave.ORE then return strength >= 2 and cave.FLOOR or cave.CRACKED end
  return cell == cave.CRACKED and cave.FLOOR or cell
end

---How many gems fall from a cell of ore.
---@param hero? Hero Who dug it, if a hero did
---@return integer
function rules.ore_gems(hero)
  return 1 + (hero and hero.stats.mining or 0)
end

---Strikes the cell at a point in the world.
---@param x number
---@param y number
---@param strength number
---@param hero? Hero
---@return boolean changed
function dig.at(x, y, strength, hero)
  local was = cave.at(x, y)
  local now = rules.dug_cell(was, strength + (hero and hero.stats.mining or 0))
  if now == was then return false end
  local column, row = state.cave:cell(x, y)
  x, y = state.cave:set(column, row, now):center(column, row)
  if was == cave.ORE then pickups.scatter("gem", rules.ore_gems(hero), x, y) end
  if hero then hunters.hear(x, y, NOISE) end
  sight.disturb()
  -- The cell whose middle is at x, y has cracked or broken.
  emit("dug", x, y, was, now)
  return true
end

---Breaks all the rock within a distance of a point.
---@param x number
---@param y number
---@param range number
function dig.around(x, y, range)
  local cells = math.ceil(range / cave.CELL)
  local column, row = state.cave:cell(x, y)
  x, y = state.cave:center(column, row)
  for dy = -cells * cave.CELL, cells * cave.CELL, cave.CELL do
    for dx = -cells * cave.CELL, cells * cave.CELL, cave.CELL do
      if dx * dx + dy * dy <= range * range then dig.at(x + dx, y + dy, 2) end
    end
  end
end

---Strikes the wall in front of a hero. It tries the cells beside the hero first, so that a tunnel can always be walked.
---@param hero Hero
---@param strength number
function dig.ahead(hero, strength)
  local across, down = hero.aim_x, hero.aim_y
  local step_x, step_y = across < 0 and -cave.CELL or cave.CELL, down < 0 and -cave.CELL or cave.CELL
  local steps = { { step_x, 0, math.abs(across) }, { 0, step_y, math.abs(down) }, { across * 22, down * 22, 1 } }
  local column, row = state.cave:cell(hero.x, hero.y)
  -- A slanting aim takes the two sides in turn, which cuts a staircase.
  if math.abs(down) + ((column + row) % 2 - 0.5) * 0.6 > math.abs(across) then steps[1], steps[2] = steps[2], steps[1] end
  for _, step in ipairs(steps) do
    local x, y = hero.x + step[1], hero.y + step[2]
    if step[3] > 0.4 and cave.is_wall(x, y) then
      if not dig.at(x, y, strength, hero) then impacts.clang(x, y) end
      return
    end
  end
end

return dig

-- The Slag King's attacks. Each waits from its warning to its recovery.
local cave = require("cave")
local harm = require("fight.harm")
local impacts = require("fight.impacts")
local moves = require("monsters.moves")
local shots = require("fight.shots")
local things = require("things")
local warnings = require("fight.warnings")

local attacks = {}

---@param king Monster
---@return Hero
function attacks.quarry(king)
  return world.nearest(king.x, king.y, 1e4, "standing") --[[@as Hero?]] or state.heroes[1]
end

---@param king Monster
---@param dx number
---@param dy number
---@param degrees number
local function breathe(king, dx, dy, degrees)
  dx, dy = things.turn(dx, dy, degrees)
  shots.fire("fireball", king, dx, dy, { damage = king.damage * 0.6, knockback = 110 })
end

---@param king Monster
---@param count integer
function attacks.ring_of_fire(king, count)
  local offset = math.random(360)
  for i = 1, count do breathe(king, 1, 0, offset + 360 * i / count) end
end

---Walks at a hero, and brings the hammer down. Later, fire spreads from the blow.
---@param king Monster
function attacks.slam(king)
  things.pose(king, "walk")
  for _ = 1, 20 do
    local dx, dy, distance = moves.face(king, attacks.quarry(king))
    if distance < 46 then break end
    king.vx, king.vy = dx * king.speed * 1.4, dy * king.speed * 1.4
    task.wait(0.1)
  end
  local dx, dy = moves.face(king, attacks.quarry(king))
  local x, y = king.x + dx * 26, king.y + dy * 26
  task.call(moves.wind_up, king, warnings.circle(x, y, 38, 0.85 - 0.08 * king.phase))
  impacts.slam(x, y, 38)
  harm.area("standing", x, y, 35, moves.blow(king, 300))
  if king.phase > 1 then attacks.ring_of_fire(king, 5 * king.phase) end
  task.call(moves.recover, king, 1)
end

---Breathes fans of fire, more of them in each phase.
---@param king Monster
function attacks.volleys(king)
  for _ = 1, king.phase + 1 do
    local dx, dy = moves.face(king, attacks.quarry(king))
    task.call(moves.wind_up, king, warnings.lane(king, dx, dy, 56, 30, 0.5))
    for degrees = -36, 36, 18 do breathe(king, dx, dy, degrees) end
    task.wait(0.2)
  end
  task.call(moves.recover, king, 0.7)
end

---@param king Monster
---@param dx number
---@param dy number
---@return boolean
local function meets_wall(king, dx, dy)
  return cave.is_wall(king.x + dx * (king.size + 5), king.y + dy * (king.size + 5))
end

---Runs across the hall. A crash into its wall leaves him open for longer.
---@param king Monster
function attacks.charge(king)
  local dx, dy = moves.face(king, attacks.quarry(king))
  task.call(moves.wind_up, king, warnings.lane(king, dx, dy, 220, 2 * king.size + 4, 0.75))
  local crashed = task.call(moves.rush, king, dx, dy, 280, 220, meets_wall)
  if crashed then impacts.slam(king.x, king.y, 30) end
  task.call(moves.recover, king, crashed and 1.6 or 0.8)
end

---@param king Monster
---@param x number
---@param y number
local function falling_slag(king, x, y)
  task.wait(warnings.circle(x, y, 22, 0.85).seconds)
  if king.hp <= 0 then return end
  impacts.explode(x, y, 22)
  harm.area("standing", x, y, 19, { damage = king.damage * 0.7, knockback = 160, source = king })
end

---Drops slag where each hero is heading.
---@param king Monster
function attacks.rain(king)
  things.pose(king, "roar")
  for _ = 1, 7 do
    for _, hero in ipairs(world.all("standing")) do task.spawn_for(king, falling_slag, hero.x + hero.vx * 0.3, hero.y + hero.vy * 0.3) end
    task.wait(0.4)
  end
  task.call(moves.recover, king, 0.8)
end

return attacks

-- The steps from which monsters' attacks are made. Call those that wait with `task.call`.
local harm = require("fight.harm")
local things = require("things")

local moves = {}

---Turns a monster to a hero, and returns the direction and the distance.
---@param monster Monster
---@param hero Hero
---@return number dx, number dy, number distance
function moves.face(monster, hero)
  monster.flip_x = hero.x < monster.x
  return world.toward(monster, hero)
end

---Rears up for as long as a warning lasts. A blow that interrupts the monster takes the warning away. It waits.
---@param monster Monster
---@param warning Warning
function moves.wind_up(monster, warning)
  monster.warning = warning
  things.pose(monster, "windup")
  task.wait(warning.seconds)
  monster.warning = nil
  things.pose(monster, "attack")
end

---@param monster Monster
---@param knockback? number
---@return Blow
function moves.blow(monster, knockback)
  return { damage = monster.damage, knockback = knockback or 150, source = monster }
end

---Runs in a line, and harms the heroes in the way. It waits.
---@param monster Monster
---@param dx number
---@param dy number
---@param speed number
---@param length number
---@param stops? fun(monster: Monster, dx: number, dy: number): boolean Asked in each tick
---@return boolean stopped
function moves.rush(monster, dx, dy, speed, length, stops)
  for _ = 1, math.ceil(length / speed * 60) do
    if stops and stops(monster, dx, dy) then return true end
    monster.vx, monster.vy = dx * speed, dy * speed
    harm.area("standing", monster.x, monster.y, monster.size + 1, moves.blow(monster, speed))
    task.wait()
  end
  monster.vx, monster.vy = dx * speed / 4, dy * speed / 4
  return false
end

---Stands open to blows after an attack. It waits.
---@param monster Monster
---@param seconds number
function moves.recover(monster, seconds)
  task.wait(math.min(seconds, 0.25))
  things.pose(monster, "idle")
  task.wait(math.max(0, seconds - 0.25))
end

return moves

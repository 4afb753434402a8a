-- Things that fly in a line until they meet a wall or a victim.
local cave = require("cave")
local dig = require("cave.dig")
local harm = require("fight.harm")
local things = require("things")

local shots = {}

define("shot", "pebble", { speed = 280, size = 5, pierce = 2 })
define("shot", "bolt", { speed = 220, size = 7, pierce = 12 })
define("shot", "spit", { speed = 115, size = 3 })
define("shot", "spark", { speed = 100, size = 3 })
define("shot", "fireball", { speed = 95, size = 3 })

---Fires a shot from a hero at foes, or from a monster at heroes.
---@param id string The id of a `shot`
---@param shooter Creature
---@param dx number
---@param dy number
---@param blow Blow
---@param range? number How far it flies. Default 260
---@return Entity
function shots.fire(id, shooter, dx, dy, blow, range)
  local def = defs.shot[id] or error("there is no shot " .. tostring(id), 2)
  local friendly = shooter.kind == "hero"
  blow.source, blow.cause = shooter, shooter.name
  return things.spawn("shot", {
    def = def, x = shooter.x, y = shooter.y, vx = dx * def.speed, vy = dy * def.speed, angle = math.deg(math.atan2(dy, dx)),
    tags = { "shot", friendly and "friendly" or "hostile" }, victims = friendly and "foe" or "standing",
    blow = blow, flight = (range or 260) / def.speed, struck = {},
  })
end

---@param shot Entity
function shots.stop(shot)
  -- A shot has struck, been parried or fallen.
  emit("shot_ended", shot)
  shot:destroy()
end

---@param shot Entity
---@return boolean spent
local function strike(shot)
  local blow, struck = shot.blow, shot.struck
  blow.x, blow.y = shot.x - shot.vx, shot.y - shot.vy
  for _, victim in ipairs(harm.within(shot.victims, shot.x, shot.y, shot.size)) do
    if not struck[victim.id] and (harm.strike(victim, blow) or victim.shielded) then
      struck[victim.id], shot.hits = true, (shot.hits or 0) + (victim:has_tag("mite") and 0.5 or 2)
      if shot.hits >= (shot.pierce or 1) then return true end
    end
  end
  return false
end

on("late_update", function(dt)
  if dt == 0 then return end
  for _, shot in ipairs(world.all("shot")) do
    local x, y = shot.x, shot.y
    shot.flight = shot.flight - dt
    if cave.is_wall(x, y) then
      if shot.dig then dig.at(x, y, shot.dig, shot.blow.source) end
      shots.stop(shot)
    elseif shot.flight <= 0 or world.nearest(x, y, shot.victims == "foe" and 28 or 12, shot.victims) and strike(shot) then
      shots.stop(shot)
    end
  end
end)

return shots

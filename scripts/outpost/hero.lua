-- The captain: a combat unit that the player steers, and whose one swing both fights and gathers.
local combat = require("lib.combat")
local gathering = require("lib.harvest.gathering")
local land = require("land")

local hero = {}

---@param reach? number
---@return Entity? resource the nearest, by default of those that a swing would strike
function hero.resource(reach)
  return (world.nearest(state.hero.x, state.hero.y, reach or state.hero.range, "harvestable"))
end

-- The captain swings when the player presses attack, with or without a target, but never while the shield is up.
wrap("attack_branch", function(inner, unit)
  if unit ~= state.hero then return inner(unit) end
  return state.playing and input.down("swing") and not input.down("shield") and "attack" or nil
end, -100)

on("start", function()
  state.stores = inventory.resize(world.spawn {}, 8)
  state.hero = combat.spawn(defs.unit.hero, land.KEEP.x, land.KEEP.y + 60, { aim_x = 1, aim_y = 0, bags = { state.stores } })
  state.keep = combat.spawn(defs.unit.keep, land.KEEP.x, land.KEEP.y + 8)
  steer.confine(state.hero, 20, 70, land.grid.w - 40, land.grid.h - 80, "stop")
  camera.follow(state.hero, { smoothing = 0.2 })
  camera.snap()
end)

on("update", function()
  if not state.playing then return end
  local me, x, y = state.hero, input.vector("left", "right", "up", "down")
  local speed = tune.hero.speed * ((me.locked or me.shield) and tune.hero.burdened or 1)
  local moving = x ~= 0 or y ~= 0
  me.vx, me.vy = x * speed, y * speed
  if moving then me.aim_x, me.aim_y = x, y end
  if not me.locked then me.clip = me.clips[moving and "walk" or "idle"] end
  steer.face(me, me.locked and (me.target or hero.resource()) or nil)
end)

on("clip_event", function(unit, name)
  local resource = unit == state.hero and name == "hit" and not unit.target and hero.resource()
  if resource then gathering.strike(unit, resource, defs.item.sword) end
end)

return hero

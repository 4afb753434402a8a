-- Combat driven by animation frames, between the sides "player" and "enemy". Each file has one job; this one puts them in order.
local attack = require("lib.combat.attack")
local blocking = require("lib.combat.blocking")
local cooldown = require("lib.combat.cooldown")
local death = require("lib.combat.death")
local health = require("lib.combat.health")
local recovery = require("lib.combat.recovery")
local targeting = require("lib.combat.targeting")
require("lib.combat.definitions")
require("lib.combat.dispatch")
require("lib.combat.facing")
require("lib.combat.resolve")
require("lib.combat.sounds")

local combat = { remove = death.remove }

---Puts a unit into the fight, at full health and ready to attack.
---@param def table one of defs.unit
---@param x number
---@param y number
---@param fields? table as for world.spawn: whatever differs from the definition
---@param path? number[] x, y, x, y... to walk at its `speed`
---@return Entity
function combat.spawn(def, x, y, fields, path)
  local all = { def = def, x = x, y = y }
  for key, value in pairs(fields or {}) do all[key] = value end
  local unit = health.fill(world.spawn(all))
  unit:set_tag("unit")
  unit:set_tag(unit.side)
  if path then
    steer.path(unit, path, 0, { done = "unit_arrived" })
  end
  recovery.settle(unit)
  cooldown.finish(unit)
  blocking.review(unit)
  targeting.review(unit)
  -- A unit has joined the fight.
  emit("unit_spawned", unit)
  return unit
end

-- After this, the engine follows paths, moves, faces, animates and sorts.
on("update", function(dt)
  if dt > 0 then
    death.step()
    blocking.step()
    targeting.step()
    cooldown.step()
    attack.step()
  end
end)

return combat

-- Takes the dead out of the fight at once, and out of the world when their death clip is over.
local blocking = require("lib.combat.blocking")
local cooldown = require("lib.combat.cooldown")
local units = require("lib.combat.units")

local death = {}

---@param unit Entity
local function withdraw(unit)
  unit:set_tag("unit", false)
  unit:set_tag(unit.side, false)
  unit:set_tag("blockable", false)
  unit.locked, unit.target = nil, nil
  blocking.release(unit)
  cooldown.spend(unit)
  world.unwatch(unit)
  steer.stop(unit)
  steer.face(unit, false)
end

---Removes a unit without a death, as for a retreat.
---@param unit Entity
function death.remove(unit)
  if unit:alive() then
    withdraw(unit)
    unit:destroy()
  end
end

function death.step()
  world.clear("remains")
end

on("died", function(unit)
  if not (unit:alive() and unit:has_tag("unit")) then
    return
  end
  withdraw(unit)
  local clip = units.clip(unit, "death")
  unit:set_tag(clip and "dying" or "remains")
  if clip then
    unit:play(clip)
  end
end)

on("clip_finished", function(unit)
  if unit:has_tag("dying") then
    unit:set_tag("remains")
  end
end)

return death

-- Releases the action lock, and keeps a unit's walk and resting clip in step with its lock and its blocker.
local cooldown = require("lib.combat.cooldown")
local units = require("lib.combat.units")

local recovery = {}

---Call it after a change to a unit's `locked`, `blocker` or `speed`. A locked unit keeps its clip.
---@param unit Entity
function recovery.settle(unit)
  local locked = unit.locked
  local free = not (locked or unit.blocker)
  local speed = free and unit.speed or 0
  unit:set_tag("blockable", free and unit.side == "enemy")
  steer.set_speed(unit, speed)
  if not locked then
    unit.clip = units.clip(unit, speed > 0 and steer.remaining(unit) and "walk" or "idle")
  end
end

on("clip_finished", function(unit)
  if unit.locked and units.fighting(unit) then
    unit.locked = nil
    cooldown.start(unit)
    recovery.settle(unit)
  end
end)

on("unit_arrived", function(unit)
  if units.fighting(unit) then
    recovery.settle(unit)
  end
end)

on("reload", function()
  world.each("unit", function(unit)
    -- One that walks with no course is moved by the game's own script.
    if steer.remaining(unit) or unit.clip ~= units.clip(unit, "walk") then
      recovery.settle(unit)
    end
  end)
end)

return recovery

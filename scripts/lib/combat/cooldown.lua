-- Owns `unit.ready`. The wait is a timer that exists only while a unit is neither ready nor locked.
local units = require("lib.combat.units")

local cooldown = {}

---The seconds from the end of a unit's attack until it is ready again.
---@param unit Entity
---@return number
function rules.cooldown(unit)
  return unit.cooldown or 0
end

---@param unit Entity
---@param ready boolean
local function set(unit, ready)
  if unit.cooling then
    unit.cooling:cancel()
  end
  unit.cooling, unit.ready = nil, ready or nil
  unit:set_tag("ready", ready)
end

---Uses up the ready state, and leaves the cooldown stopped.
---@param unit Entity
function cooldown.spend(unit)
  set(unit, false)
end

---@param unit Entity
function cooldown.start(unit)
  set(unit, false)
  unit.cooling = unit:after(rules.cooldown(unit), "cooldown_ended")
end

---Makes a unit ready now.
---@param unit Entity
function cooldown.finish(unit)
  set(unit, not (unit.dead or unit.locked))
end

function cooldown.step()
  for _, unit in ipairs(units.take("cooled")) do
    -- Blocking, targeting or the game may have stopped its cooldown since, or started another.
    if unit.cooling and not unit.cooling:remaining() then
      cooldown.finish(unit)
    end
  end
end

-- Timers fire before `update`, so the unit waits for its turn in the order of a tick.
on("cooldown_ended", function(unit) unit:set_tag("cooled") end)

return cooldown

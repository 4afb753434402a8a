-- Turns attack and heal events into hit points.
local health = require("lib.combat.health")

---How many hit points a healer gives back, before the cap.
---@param healer Entity
---@param target Entity
---@return number
function rules.healing(healer, target) -- luacheck: ignore 212/target
  return healer.attack or 0
end

on("attack", health.strike)

on("heal", function(healer, target)
  if health.living(target) then
    health.heal(target, rules.healing(healer, target), healer)
  end
end)

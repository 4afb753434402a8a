-- Chooses whom a unit faces: its blocker, else its target, else nobody, which leaves it to face the way it moves.
local units = require("lib.combat.units")

---@param unit Entity
local function turn(unit)
  if units.fighting(unit) then
    steer.face(unit, unit.blocker or unit.target)
  end
end

for _, event in ipairs { "unit_spawned", "target_changed", "blocked", "unblocked" } do
  on(event, turn)
end

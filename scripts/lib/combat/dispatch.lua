-- Translates a clip's frame events into what they mean for the unit, judging by its state and never by the clip's name.
local projectiles = require("lib.combat.projectiles")
local units = require("lib.combat.units")

local handlers = {}

---@param unit Entity
---@param victim Entity
function handlers.hit(unit, victim)
  if unit.healer and not unit.blocker then
    -- A healer's spell has reached its frame: healer, ally.
    emit("heal", unit, victim)
  else
    -- A blow has reached its frame: attacker, victim.
    emit("attack", unit, victim)
  end
end

handlers.emit = projectiles.launch

on("clip_event", function(unit, name)
  local handler = handlers[name]
  if handler then
    local victim = units.fighting(unit) and units.victim(unit)
    if not victim then
      return
    end
    handler(unit, victim)
  end
  -- A frame event has had its effect, and its sound may play: unit, logical name. A swing at nothing raises no cue.
  emit("cue", unit, name)
end)

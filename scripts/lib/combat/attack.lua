-- Starts attacks, and takes the action lock. Hit points change only when the clip reaches its frame.
local cooldown = require("lib.combat.cooldown")
local recovery = require("lib.combat.recovery")
local units = require("lib.combat.units")

local attack = {}

---Which of its `clips` a ready unit starts, or nil for none. It is called in each tick until it returns one.
---@param unit Entity
---@return string?
function rules.attack_branch(unit)
  if not units.victim(unit) then
    return nil
  elseif unit.blocker then
    return "attack"
  elseif unit.healer then
    return "heal"
  end
  return unit.side == "player" and "attack" or "ranged_attack"
end

---@param unit Entity
---@param branch string
local function start(unit, branch)
  if not unit.clips[branch] then
    error(("rules.attack_branch chose %q, which is not among the clips of the unit %q"):format(tostring(branch), unit.def.id))
  end
  local clip = units.clip(unit, branch)
  if clip then
    cooldown.spend(unit)
    unit.locked = true
    recovery.settle(unit)
    unit:play(clip)
    -- A unit has begun an attack or a heal, and is locked until the clip ends: unit, branch.
    emit("attack_started", unit, branch)
  end
end

function attack.step()
  world.each("ready", function(unit)
    local branch = rules.attack_branch(unit)
    if branch and not (unit.locked or unit.dead) then
      start(unit, branch)
    end
  end)
end

return attack

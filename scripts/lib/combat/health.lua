-- The one place that changes hit points. It needs no other module: any entity with `max_hp` will do.
-- It reads `max_hp`, `attack` and `defense`, and owns `hp`, `dead` and `injured` (a field, and a tag for searches).
local health = {}

---How many hit points a blow takes: attack minus defense, and at least a tenth of the attack. Nothing happens at 0.
---@param attacker Entity whatever struck: a unit, a projectile or a trap
---@param target Entity
---@param blow? table a move or skill, whose `attack` replaces the attacker's
---@return number
function rules.damage(attacker, target, blow)
  local attack = blow and blow.attack or attacker.attack or 0
  return math.max(attack - (target.defense or 0), math.ceil(attack / 10))
end

---@param amount any
local function check(amount)
  if type(amount) ~= "number" or amount ~= amount or amount < 0 then
    error("an amount of hit points must be a number that is not negative, not " .. tostring(amount), 3)
  end
end

---@param unit Entity
---@param hp number
local function set(unit, hp)
  local injured = hp > 0 and hp < unit.max_hp or nil
  unit.hp = hp
  if unit.injured ~= injured then
    unit.injured = injured
    unit:set_tag("injured", injured == true)
  end
end

---Whether something can still be hurt or healed. It may be nil, or destroyed long ago.
---@param unit? Entity
---@return boolean
function health.living(unit)
  return unit ~= nil and unit:alive() and not unit.dead
end

---Gives full health, to a new unit or to a dead one that returns. It raises no event.
---@param unit Entity
---@return Entity unit
function health.fill(unit)
  unit.dead = nil
  set(unit, unit.max_hp)
  return unit
end

---Takes hit points, whatever the target's defense.
---@param target Entity
---@param amount number
---@param source? Entity
---@return number taken 0 if it was already dead
function health.hurt(target, amount, source)
  check(amount)
  if amount == 0 or not health.living(target) then
    return 0
  end
  local before = target.hp or target.max_hp
  local taken = math.min(amount, before)
  set(target, before - taken)
  -- A unit has lost hit points: target, amount, source.
  emit("damaged", target, taken, source)
  if taken == before then
    target.dead = true
    -- A unit has reached 0, which it does once: unit, killer. Removing it is left to the game.
    emit("died", target, source)
  end
  return taken
end

---Deals one blow, of the size that `rules.damage` gives.
---@param attacker Entity
---@param target Entity
---@param blow? table
---@return number taken
function health.strike(attacker, target, blow)
  if not health.living(target) then
    return 0
  end
  return health.hurt(target, rules.damage(attacker, target, blow), attacker)
end

---Gives hit points back, up to the maximum. The dead stay dead.
---@param target Entity
---@param amount number
---@param source? Entity
---@return number given
function health.heal(target, amount, source)
  check(amount)
  if not health.living(target) then
    return 0
  end
  local before = target.hp or target.max_hp
  set(target, math.min(before + amount, target.max_hp))
  if target.hp <= before then
    return 0
  end
  -- A unit has gained hit points: target, amount, source.
  emit("healed", target, target.hp - before, source)
  return target.hp - before
end

return health

-- Promotion: gold makes a unit stronger where it stands, and heals it.
local health = require("lib.combat.health")

local ranks = {}

---The gold for a unit's next rank, or nil if it can have no more.
---@param unit Entity
---@return number?
function rules.promotion_cost(unit)
  local rank = unit.rank or 0
  return rank < tune.ranks.most and math.floor((unit.cost or 0) * tune.ranks.cost * (1 + rank / 2)) or nil
end

---The factor by which promotion multiplies a unit's attack and health.
---@param unit Entity
---@return number
function rules.rank_strength(unit)
  return 1 + unit.rank * tune.ranks.gain
end

---@param unit Entity
local function strengthen(unit)
  local strength = rules.rank_strength(unit)
  unit.attack, unit.max_hp = math.floor((unit.def.attack or 0) * strength), math.floor(unit.def.max_hp * strength)
end

---@param unit Entity
function ranks.promote(unit)
  local cost = rules.promotion_cost(unit)
  if not cost or cost > state.gold then
    -- An order cannot be carried out: reason, x, y.
    emit("order_refused", cost and tr("Not enough gold") or tr("It has the highest rank"), unit.x, unit.y)
    return
  end
  state.gold, unit.paid, unit.rank = state.gold - cost, (unit.paid or 0) + cost, (unit.rank or 0) + 1
  unit:set_tag("promoted")
  strengthen(unit)
  health.heal(unit, unit.max_hp)
  -- A unit has gained a `rank`.
  emit("unit_promoted", unit)
end

on("reload", function()
  world.each("promoted", function(unit)
    strengthen(unit)
    health.heal(unit, 0) -- this lowers its hit points if the maximum has fallen
  end)
end)

return ranks

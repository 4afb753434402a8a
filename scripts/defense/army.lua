-- Gold, and placing and withdrawing the player's units.
local board = require("board")
local combat = require("lib.combat")

local army = {}
local sorted = cache() -- the units that have cards

state.gold = 0

---The gold that it takes to place a unit.
---@param def table
---@return number
function rules.placement_cost(def)
  return def.cost
end

---The gold that a unit gives back when it retreats: a part of what was paid, and less if it is wounded.
---@param unit Entity
---@return number
function rules.refund(unit)
  return math.floor((unit.paid or 0) * tune.gold.refund * unit.hp / unit.max_hp)
end

---The gold for killing an enemy.
---@param enemy Entity
---@return number
function rules.bounty(enemy)
  return enemy.bounty or 0
end

---The gold for calling a wave some seconds early. The first wave pays nothing, so the player can prepare calmly.
---@param wave integer
---@param seconds number
---@return number
function rules.haste_bonus(wave, seconds)
  return wave > 1 and math.ceil(seconds) * tune.gold.haste or 0
end

---@return table[] defs of the units that can be placed, in the order of their cards
function army.cards()
  if not sorted[1] then
    for _, def in pairs(defs.unit) do
      sorted[#sorted + 1] = def.card and def or nil
    end
    table.sort(sorted, function(a, b) return a.card < b.card or a.card == b.card and a.id < b.id end)
  end
  return { unpack(sorted) }
end

---@param column integer
---@param row integer
---@return Entity?
function army.at(column, row)
  local x, y = board.place(column, row)
  return (world.nearest(x, y, 1, "player"))
end

---@param def table
---@param column integer
---@param row integer
---@return string? reason that the unit cannot be placed there
function army.objection(def, column, row)
  if army.at(column, row) then
    return tr("That place is taken")
  elseif board.terrain(state.map, column, row) ~= def.terrain then
    return def.terrain == "road" and tr("It must stand on the road") or tr("It must stand on a stone post")
  elseif state.gold < rules.placement_cost(def) then
    return tr("Not enough gold")
  end
end

---Puts a unit in a cell, without any checks or cost.
---@param def table
---@param column integer
---@param row integer
---@param paid number
function army.deploy(def, column, row, paid)
  local x, y = board.place(column, row)
  state.gold = state.gold - paid
  -- The player has placed a unit.
  emit("unit_placed", combat.spawn(def, x, y, { flip_x = true, paid = paid }))
end

---@param def table
---@param column integer
---@param row integer
function army.place(def, column, row)
  local objection = army.objection(def, column, row)
  if objection then
    emit("order_refused", objection, board.place(column, row))
  else
    army.deploy(def, column, row, rules.placement_cost(def))
  end
end

---@param unit Entity
function army.retreat(unit)
  local refund = rules.refund(unit)
  state.gold = state.gold + refund
  combat.remove(unit)
  -- A unit has left the field: unit, refund.
  emit("unit_retreated", unit, refund)
end

on("died", function(unit)
  if unit.side == "enemy" then
    local bounty = rules.bounty(unit)
    state.gold = state.gold + bounty
    -- An enemy's death has been paid for: enemy, gold.
    emit("bounty_paid", unit, bounty)
  end
end)

on("wave_called", function(wave, seconds)
  state.gold = state.gold + rules.haste_bonus(wave, seconds)
end)

on("update", function(dt)
  if state.phase == "BATTLE" and state.wave > 0 then
    state.gold = state.gold + tune.gold.income * dt
  end
end)

return army

-- Owns `enemy.blocker` and `blocker.held`. It never touches the action lock.
local recovery = require("lib.combat.recovery")
local units = require("lib.combat.units")

local blocking = {}

-- A block lasts up to this many times the reach, so that one at the very edge does not flicker.
local SLACK = 1.5

---Whether a blocker with a free slot stops an unlocked enemy within its reach.
---@param blocker Entity
---@param enemy Entity
---@return boolean
function rules.can_block(blocker, enemy)
  return blocker.side ~= enemy.side
end

---Makes a blocker look for enemies in the next step.
---@param unit Entity
function blocking.review(unit)
  if units.fighting(unit) and unit.blocks and unit.reach then
    unit:set_tag("reviewing_blocks")
  end
end

---@param blocker Entity
---@param enemy Entity
local function block(blocker, enemy)
  enemy.blocker = blocker
  table.insert(blocker.held, enemy)
  recovery.settle(enemy)
  -- This catches a blocker that walks away, or is destroyed without the library being told.
  world.watch(enemy, blocker.reach * SLACK, "unit", "blocker_gone", 0, { leaving = blocker })
  -- A blocker has stopped an enemy: enemy, blocker.
  emit("blocked", enemy, blocker)
end

---@param enemy Entity
local function unblock(enemy)
  local blocker = enemy.blocker
  if not blocker then
    return
  end
  enemy.blocker = nil
  world.unwatch(enemy, "blocker_gone")
  local held = blocker:alive() and blocker.held or {}
  for i = #held, 1, -1 do
    if held[i] == enemy then
      table.remove(held, i)
    end
  end
  if units.fighting(enemy) then
    recovery.settle(enemy)
  end
  -- A block is over, and its slot is free: enemy, blocker. Either may be dead or gone.
  emit("unblocked", enemy, blocker)
end

---Clears every relation of a unit that is leaving the fight. Doing so again changes nothing.
---@param unit Entity
function blocking.release(unit)
  unblock(unit)
  local held = unit.held or {}
  unit.held = nil
  for _, enemy in ipairs(held) do
    if enemy:alive() then
      unblock(enemy)
    end
  end
end

---@param blocker Entity
local function fill(blocker)
  local held, capacity, reach = blocker.held or {}, blocker.blocks or 0, blocker.reach or 0
  blocker.held = held
  for i = #held, 1, -1 do
    if not held[i]:alive() then
      table.remove(held, i)
    end
  end
  if #held < capacity then
    for _, enemy in ipairs(world.in_circle(blocker.x, blocker.y, reach, "blockable")) do
      if #held < capacity and rules.can_block(blocker, enemy) then
        block(blocker, enemy)
      end
    end
  end
  -- A full blocker watches too: one that it holds may be destroyed without the library being told.
  world.watch(blocker, reach, "blockable", "block_review_due")
end

function blocking.step()
  for _, blocker in ipairs(units.take("reviewing_blocks")) do
    if not blocker.dead then
      fill(blocker)
    end
  end
end

on("block_review_due", blocking.review)
on("blocker_gone", unblock)

on("reload", function()
  world.each("unit", function(unit)
    if unit.held then
      world.watch(unit, unit.reach or 0, "blockable", "block_review_due")
    else
      blocking.review(unit)
    end
  end)
end)

return blocking

-- Owns `unit.target`. A watch in the engine says when a target has gone or one has appeared, so nothing is polled.
local units = require("lib.combat.units")

local targeting = {}

local INJURED = { with = "injured" }

---Picks a unit's target: the nearest foe, or for a healer the ally with the least of its health left. It may return nil.
---@param unit Entity
---@param candidates Entity[] in range, nearest first; never empty
---@return Entity?
function rules.choose_target(unit, candidates)
  local best = candidates[1]
  for i = 2, unit.healer and #candidates or 0 do
    if candidates[i].hp / candidates[i].max_hp < best.hp / best.max_hp then
      best = candidates[i]
    end
  end
  return best
end

---Makes the next step check a unit's target. Call it after changing the unit's `range` or `target`.
---@param unit Entity
function targeting.review(unit)
  if units.fighting(unit) and (unit.range or unit.watched_range) then
    unit:set_tag("reviewing_target")
  end
end

---@param unit Entity
---@param tag string
---@param with? string
---@return Entity? target the present one while it is valid, blocked or not
local function choose(unit, tag, with)
  local candidates, present = world.in_circle(unit.x, unit.y, unit.range, tag, { with = with, ignore = unit }), unit.target
  for i = 1, present and #candidates or 0 do
    if candidates[i] == present then
      return present
    end
  end
  return candidates[1] and rules.choose_target(unit, candidates)
end

---@param unit Entity
local function retarget(unit)
  local range, options = unit.range, unit.healer and INJURED or nil
  local tag, with = options and unit.side or units.FOE[unit.side], options and options.with
  local target = range and choose(unit, tag, with) or nil
  if range then
    world.watch(unit, range, tag, "target_review_due", 0, target and { with = with, leaving = target } or options)
  end
  unit.watched_range = range
  if target ~= unit.target then
    unit.target = target
    -- A unit has another target, or none: unit, target.
    emit("target_changed", unit, target)
  end
end

function targeting.step()
  for _, unit in ipairs(units.take("reviewing_target")) do
    if not unit.dead then
      retarget(unit)
    end
  end
end

on("target_review_due", targeting.review)

on("reload", function()
  world.each("unit", function(unit)
    if unit.range ~= unit.watched_range then
      targeting.review(unit)
    end
  end)
end)

return targeting

-- How raiders meet palisades: each takes its cheapest way, which is round a short one and through a long one.
local land = require("land")
local palisades = require("palisades")
local recovery = require("lib.combat.recovery")

local WHOLE, BATTERED, GRASS, ROAD, OUTSIDE = palisades.WHOLE, palisades.BATTERED, 3, 4, 5
local GRASS_COST = 1.3

---How many cells of road a raider would walk to avoid breaking a whole stake. An ogre never turns aside.
---@param raider Entity
---@return number
function rules.breach_cost(raider) return raider.boss and 1 or tune.palisade.detour end

---@return Grid ground the yard's grass and roads, with the stakes on them
local function survey()
  local ground, yard = state.stakes:copy():fill(OUTSIDE), land.YARD
  local left, top = ground:cell(yard.x, yard.y)
  local right, bottom = ground:cell(yard.x + yard.w, yard.y + yard.h)
  ground:fill(GRASS, left, top, right - left + 1, bottom - top + 1)
  for _, cell in ipairs(land.grid:all("=WEK")) do
    local column, row = ground:cell(cell.x, cell.y)
    ground:fill(ROAD, column - 1, row - 1, 2, 2)
  end
  return ground:paste(state.stakes, 0, 0, { skip = 0 })
end

---Sets a raider's course, and its `breach`: the stakes that are in its way.
---@param raider Entity
---@param ground Grid
local function reroute(raider, ground)
  local goal, breach = raider.goal or land.KEEP, rules.breach_cost(raider)
  local options = { blocked = OUTSIDE, costs = { [GRASS] = GRASS_COST, [WHOLE] = breach, [BATTERED] = math.max(1, breach / 2) } }
  local x, y = ground:cell(raider.x, raider.y)
  local goal_x, goal_y = ground:cell(goal.x, goal.y)
  local cells = ground:inside(x, y) and ground:path(x, y, goal_x, goal_y, options)
  if not cells then return end
  raider.breach = {}
  local points = ground:centers(cells)
  for i = 1, #points, 2 do
    local stake = world.nearest(points[i], points[i + 1], 1, "stake")
    if stake then raider.breach[stake] = true end
  end
  options.smooth = true
  points = ground:centers(ground:path(x, y, goal_x, goal_y, options) or cells)
  -- Each keeps to a lane of its own, so that a party does not walk on one line.
  for i = 1, #points do points[i] = points[i] + (raider.id * (i % 2 == 0 and 5 or 7)) % 17 - 8 end
  -- It does not turn back to the middle of the cell that it is in.
  local is_past = #points > 2 and (raider.x - points[1]) * (points[3] - points[1]) + (raider.y - points[2]) * (points[4] - points[2]) > 0
  if is_past then points = { unpack(points, 3) } end
  steer.path(raider, points, 0, { done = "unit_arrived" })
  recovery.settle(raider)
end

wrap("can_block", function(inner, blocker, raider)
  return inner(blocker, raider) and (not blocker:has_tag("stake") or (raider.breach or {})[blocker] == true)
end, -100)

-- Several stakes often change in one tick, so the ways are found once, at its end.
for _, event in ipairs { "stake_raised", "stake_fell" } do
  on(event, function() state.ways_changed = true end)
end

on("raider_emerged", function(raider)
  if state.stakes and steer.remaining(raider) then reroute(raider, survey()) end
end)

on("late_update", function()
  if not state.ways_changed then return end
  local ground = survey()
  state.ways_changed = nil
  for _, raider in ipairs(world.all("enemy")) do
    if steer.remaining(raider) then reroute(raider, ground) end
  end
end)

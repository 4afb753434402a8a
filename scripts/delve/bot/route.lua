-- Finds the bot's way over the map that it has uncovered, digging where that is shorter. It hopes that the rest is half open.
local senses = require("bot.senses")

local UNKNOWN, KNOWN, IN_THE_WAY = 0, 10, 9
local REPLAN_THOUGHTS = 12

local route = {}

---@param hero Hero
---@param goal { x: number, y: number }
---@return number[] points
local function plan(hero, goal)
  local run = game.state
  local known = run.fog:copy():threshold(1, 0, KNOWN):add(run.cave):replace({ 1, 2, 3, 4, 5 }, UNKNOWN)
  for _, place in ipairs(world.all("place")) do
    local x, y = known:cell(place.x, place.y)
    if place.size then known:set(x, y, IN_THE_WAY) end
  end
  for _, trap in ipairs(world.all("trap")) do
    local x, y = known:cell(trap.x, trap.y)
    if trap.ball and senses.uncovered(trap) then known:replace(KNOWN, IN_THE_WAY, x - 3, y - 3, 7, 7) end
  end
  local costs = { [UNKNOWN] = 2, [IN_THE_WAY] = 8, [KNOWN + 1] = 7, [KNOWN + 3] = 5, [KNOWN + 4] = 3, [KNOWN + 5] = senses.pools_burn() and 30 or 2 }
  local x1, y1 = known:cell(hero.x, hero.y)
  local x2, y2 = known:cell(goal.x, goal.y)
  local cells = known:path(x1, y1, x2, y2, { blocked = KNOWN + senses.BEDROCK, costs = costs })
  return cells and known:centers(cells) or {}
end

---@param mind table
function route.age(mind)
  mind.plan_age = (mind.plan_age or 0) + 1
end

---The next step towards a goal.
---@param hero Hero
---@param mind table
---@param goal { x: number, y: number }
---@return Intent
function route.step(hero, mind, goal)
  if not mind.points or mind.plan_age > REPLAN_THOUGHTS or math.abs(goal.x - mind.goal_x) + math.abs(goal.y - mind.goal_y) > 32 then
    mind.points, mind.next, mind.plan_age, mind.goal_x, mind.goal_y = plan(hero, goal), 3, 0, goal.x, goal.y
  end
  local points = mind.points
  while points[mind.next] and math.abs(points[mind.next] - hero.x) < 9 and math.abs(points[mind.next + 1] - hero.y) < 9 do
    mind.next = mind.next + 2
  end
  local point = points[mind.next] and { x = points[mind.next], y = points[mind.next + 1] } or goal
  local dx, dy, distance = world.toward(hero, point)
  if distance > 40 then mind.plan_age = mind.plan_age + 3 end
  return { dx = dx, dy = dy, attack = senses.is_wall(point.x, point.y) }
end

return route

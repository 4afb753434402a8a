-- Finds the bot's way over the map that it has uncovered, digging where that is shorter. It hopes that the rest is half open.
local senses = require("bot.senses")

local REPLAN_THOUGHTS = 12

local route = {}

---@param hero Hero
---@param goal { x: number, y: number }
---@return number[] points
local function plan(hero, goal)
  local run = game.state
  local known = run.cave
  local costs = { [1] = 7, [3] = 5, [4] = 3, [5] = senses.pools_burn() and 30 or 2 }
  local x1, y1 = known:cell(hero.x, hero.y)
  local x2, y2 = known:cell(goal.x, goal.y)
  local cells = known:path(x1, y1, x2, y2, { blocked = senses.BEDROCK, costs = costs })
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
  local dx, dy, distance = senses.toward(hero, point)
  local place = world.nearest(hero.x + dx * 10, hero.y + dy * 10, 8, "place") or world.nearest(hero.x + dx * 10, hero.y + dy * 10, 8, "trap")
  if place and place ~= goal then
    local side = (place.x - hero.x) * dy - (place.y - hero.y) * dx > 0 and 1 or -1
    dx, dy, mind.next = -dy * side, dx * side, mind.next + 2
  end
  if distance > 40 then mind.plan_age = mind.plan_age + 3 end
  return { dx = dx, dy = dy, attack = senses.is_wall(point.x, point.y) }
end

return route

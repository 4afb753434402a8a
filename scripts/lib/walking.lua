-- For a bot whose game has the actions left, right, up and down, and is seen from above.
local walking = {}

---Holds the actions that move towards a goal in this tick, and steers around any body in the way.
---@param hold fun(action: string, strength: number) `bot.hold`, which only the bot's own files can see
---@param walker Entity with a round body
---@param goal Entity|{ x: number, y: number }
---@param near? number how close is close enough
---@return boolean arrived
function walking.approach(hold, walker, goal, near)
  local dx, dy, radius = goal.x - walker.x, goal.y - walker.y, walker.body.radius
  if dx * dx + dy * dy <= (near or 0) ^ 2 then return true end
  local heading = math.atan2(dy, dx)
  local x, y = walker.x + math.cos(heading) * 3 * radius, walker.y + math.sin(heading) * 3 * radius
  local hit = physics.ray(walker.x, walker.y, x, y, { radius = 0.8 * radius, ignore = walker, categories = { "", "obstacle" } })
  if hit and hit.entity ~= goal then heading = heading + (dx * hit.ny > dy * hit.nx and 1 or -1) end
  hold("right", math.cos(heading))
  hold("left", -math.cos(heading))
  hold("down", math.sin(heading))
  hold("up", -math.sin(heading))
  return false
end

return walking

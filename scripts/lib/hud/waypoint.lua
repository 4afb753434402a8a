-- An arrow that shows where to go. Call these in on("draw").
local waypoint = {}

-- The arrow keeps this far from the sides of the screen, and from the top and bottom, where a HUD is.
local SIDE, TOP = 44, 132
local ARROW = { { 0, 0 }, { -27, 16 }, { -27, -16 } }

---Bobs over a place on screen, or points to it from the edge when it is out of sight.
---@param x number
---@param y number
function waypoint.on_screen(x, y)
  local dx, dy = x - game.width / 2, y - game.height / 2
  local beyond = math.max(1, math.abs(dx) / (game.width / 2 - SIDE), math.abs(dy) / (game.height / 2 - TOP))
  local heading, back = beyond > 1 and math.atan2(dy, dx) or math.pi / 2, 6 + 5 * math.sin(game.tick / 9)
  local cos, sin, points = math.cos(heading), math.sin(heading), {}
  x, y = x - dx + dx / beyond, y - dy + dy / beyond
  for i, corner in ipairs(ARROW) do
    local along, across = corner[1] - back, corner[2]
    points[2 * i - 1], points[2 * i] = x + along * cos - across * sin, y + along * sin + across * cos
  end
  draw.polygon(points, { color = "#ffd166", outline = "#211e34", line_width = 3, screen = true })
end

---@param entity Entity in a 2D world
---@param height number how far above its place the arrow ends
function waypoint.over(entity, height)
  waypoint.on_screen(camera.to_screen(entity.x, entity.y - height))
end

return waypoint

-- Script speed alone: a Lua loop moves plain tables. The sprites benchmark does the same work the engine's way.
state.movers = {}

on("start", function()
  for i = 1, tune.count do
    state.movers[i] = { x = math.random() * game.width, y = math.random() * game.height, vx = math.random(-90, 90), vy = math.random(-90, 90) }
  end
end)

on("update", function(dt)
  local movers, w, h = state.movers, game.width, game.height
  for i = 1, #movers do
    local e = movers[i]
    local x, y = e.x + e.vx * dt, e.y + e.vy * dt
    e.x = x
    e.y = y
    if x < 0 or x > w then e.vx = -e.vx end
    if y < 0 or y > h then e.vy = -e.vy end
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = #state.movers end)

-- A rule that runs for each entity on each tick, through world.each. The loop benchmark has the same Lua on plain tables.
-- The engine also moves these entities by vx and vy, and that time counts too.
local W, H, DT = game.width, game.height, 1 / 60

---@param e Entity
local function move(e)
  e.x, e.y = e.x + e.vx * DT, e.y + e.vy * DT
  if e.x < 0 or e.x > W then e.vx = -e.vx end
  if e.y < 0 or e.y > H then e.vy = -e.vy end
end

on("start", function()
  for _ = 1, tune.count do
    world.spawn { x = math.random() * W, y = math.random() * H, vx = math.random(-90, 90), vy = math.random(-90, 90), tags = { "mover" } }
  end
end)

on("update", function() world.each("mover", move) end)

-- The figure that shows the work was done: the rule has kept these near the screen.
on("check", function()
  state.check = 0
  world.each("mover", function(e)
    if e.x > -8 and e.x < W + 8 and e.y > -8 and e.y < H + 8 then state.check = state.check + 1 end
  end)
end)

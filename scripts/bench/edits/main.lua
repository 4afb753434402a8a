-- A world of 1000x1000 cells that is drawn and solid, with 100 bodies in it. Each tick edits cells all over it.
local SIDE = 1000

on("start", function()
  state.map = grid.new(SIDE, SIDE):noise({ octaves = 2 }):threshold(0, 0, 1):scatter(2, 0.05, "ore")
  state.map:show { tiles = { "#6b5b4d", "#ffc857" } }
  state.map:solid { blocked = { 1, 2 } }
  physics.gravity_y = 600
  local open = state.map:centers(state.map:find(0, 0, 0, 80, 45))
  for _ = 1, 100 do
    local at = 2 * math.random(#open / 2)
    world.spawn { x = open[at - 1], y = open[at], shape = "circle", radius = 6, body = {} }
  end
end)

on("update", function()
  local map, random = state.map, math.random
  for _ = 1, tune.count do
    map:set(random(0, SIDE - 1), random(0, SIDE - 1), random(0, 2))
  end
end)

on("check", function() state.check = state.map:count(0) end)

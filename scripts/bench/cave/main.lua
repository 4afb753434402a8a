-- A new cave in each tick: noise, four passes of smoothing, and its largest region.
on("update", function()
  local cave = grid.new(tune.count, tune.count):noise({ seed = game.tick, scale = 12, octaves = 3 }):threshold(0.05, 0, 1)
  for _ = 1, 4 do
    cave = cave:count_neighbors(1, { self = true, edge = true }):threshold(5, 0, 1)
  end
  state.cave = cave:regions(0):replace(0, 2):threshold(2, 0, 1)
end)

on("check", function() state.check = state.cave:count(0) end)

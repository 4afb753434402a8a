on("start", function() state.cave, state.chance = grid.new(3, 1), random.new(1) end)
on("update", function()
  if input.down("ui_right") then state.steps = (state.steps or 0) + 1 end
end)
on("draw", function() draw.circle(random.new(7):number(0, 100), grid.new(1, 1):fill(5):get(0, 0), 4) end)

on("start", function() state.runner = world.spawn { vx = 60 } end)
on("ui", function()
  if state.menu then world.freeze() end
end)

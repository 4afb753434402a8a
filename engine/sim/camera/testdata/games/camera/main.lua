on("start", function() state.target = world.spawn { x = 640, y = 360 } end)

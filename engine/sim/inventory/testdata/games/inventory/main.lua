require("items")

on("start", function()
  state.a, state.b, state.c = inventory.resize(world.spawn{}, 4), inventory.resize(world.spawn{}, 3), inventory.resize(world.spawn{}, 12)
end)

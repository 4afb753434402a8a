-- It prints what happens, since that is all that a test outside the window can read.
state.coins = 0

on("start", function()
  world.spawn { x = 320, y = 180, shape = "circle", radius = 60, color = "#ffc857" }
  print("new game")
end)

on("update", function()
  if input.pressed("take") then
    state.coins = state.coins + 1
    print("coins " .. state.coins)
    print(("pointer %d %d"):format(input.pointer()))
  end
end)

on("game.loaded", function() print("loaded " .. state.coins) end)

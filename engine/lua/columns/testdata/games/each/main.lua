on("start", function()
  for i = 1, 600 do world.spawn { x = i, hp = 10, tags = { "unit" } } end
end)

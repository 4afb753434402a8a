-- An empty world with gravity. The tests build what they need.
on("start", function() physics.gravity_y = 2000 end)

-- A wall zeroes the velocity, so a walker asks for it again in each tick.
on("update", function()
  for _, e in ipairs(world.all("walker")) do e.vx = e.pace or 0 end
end)

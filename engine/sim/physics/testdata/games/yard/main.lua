-- An empty world. The tests build what they need.

-- A pace stands for a player who holds a direction.
on("update", function()
  for _, e in ipairs(world.all("driven")) do
    e.vx, e.vy = e.pace_x or e.vx, e.pace_y or e.vy
  end
  for _, e in ipairs(world.all("rocket")) do physics.force(e, e.thrust, 0) end
end)

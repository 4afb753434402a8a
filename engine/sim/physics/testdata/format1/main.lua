-- The first release saved this game at tick 300, in at_rest.save.
on("start", function()
  physics.gravity_y = 600
  world.spawn { y = 20, body = { type = "static", w = 4000, h = 40 } }
  for i = 1, 4 do world.spawn { y = 10 - 20 * i, tags = { "still" }, body = { w = 20, h = 20 } } end
  local post = world.spawn { x = 200, y = -300, body = { type = "static", radius = 2 } }
  local link = world.spawn { x = 200, y = -270, tags = { "still" }, body = { w = 6, h = 40 } }
  local weight = world.spawn { x = 200, y = -200, tags = { "still" }, body = { radius = 8 } }
  state.pivot, state.spring = physics.pivot(post, link, 200, -300), physics.spring(link, weight, { stiffness = 60, damping = 10 })
  mover.add(world.spawn { x = 400, tags = { "still" }, body = { type = "kinematic", w = 10, h = 20, y = -10 } })
end)

on("contact", function() state.contacts = (state.contacts or 0) + 1 end)

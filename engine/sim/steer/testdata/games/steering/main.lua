-- Chasers and runners that use every kind of search and course.
state.heard = {}

for _, name in ipairs { "arrived", "seen", "lost" } do
  on(name, function(_, other) table.insert(state.heard, { name, game.tick, other and other.id }) end)
end

on("chase", function(chaser, runner)
  steer.home(chaser, runner, 200, { turns = true, done = "caught" })
  steer.face(chaser, runner)
end)

on("caught", function(chaser, runner)
  if runner then
    runner:destroy()
  end
  world.watch(chaser, 300, "runner", "chase", math.random())
end)

on("crowd", function()
  for _ = 1, 60 do
    local x, y = math.random(900), math.random(600)
    steer.path(world.spawn { x = x, y = y, tags = { "runner" } }, { x + 90, y, x, y + 70 }, 60, { loop = true })
  end
  for _ = 1, 8 do
    world.watch(world.spawn { x = math.random(900), y = math.random(600) }, 300, "runner", "chase")
  end
end)

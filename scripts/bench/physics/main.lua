-- Circles of radius 6 fall into a box and pile up.
on("start", function()
  local columns = tune.same_density and math.ceil(tune.count / 25) or 80
  local w, h = columns * 16, game.height
  physics.gravity_y = 500
  for _, points in ipairs { { 0, -h, 0, h }, { 0, h, w, h }, { w, h, w, -h } } do
    world.spawn { shape = "line", points = points, body = { type = "static", friction = math.sqrt(0.5) } }
  end
  for i = 0, tune.count - 1 do
    world.spawn {
      x = 20 + i % columns * 15 + math.random() * 2, y = h - 20 - math.floor(i / columns) * 15,
      shape = "circle", radius = 6, body = { friction = math.sqrt(0.5) }, -- two frictions are multiplied, to give 0.5
    }
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = physics.contacts end)

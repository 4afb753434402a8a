-- Bouncing labels, each with a text of its own.
on("start", function()
  for i = 1, tune.count do
    local label = world.spawn { x = math.random() * game.width, y = math.random() * game.height, text = "Unit " .. i, text_size = 14 }
    label.vx, label.vy = math.random(-90, 90), math.random(-90, 90)
    steer.confine(label, 0, 0, game.width, game.height)
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = world.count() end)

-- Bouncing 4x4 sprites with a four-frame animation. No Lua runs after the start.
define("sheet", "dot", { image = "dot.png", w = 4, h = 4 })
define("clip", "blink", { sheet = "dot", frames = 4, loop = true })

on("start", function()
  for _ = 1, tune.count do
    local dot = world.spawn { x = math.random() * game.width, y = math.random() * game.height, vx = math.random(-90, 90), vy = math.random(-90, 90) }
    dot:play("blink", 0.8 + 0.4 * math.random()) -- rates that differ keep them out of step
    steer.confine(dot, 0, 0, game.width, game.height)
  end
end)

-- The figure that shows the work was done.
on("check", function() state.check = world.count() end)

local field = require("breakout.field")

define("powerup", "example_shield.shield", {
  name = tr("Shield"), sprite = "shield.png", weight = 3,
  apply = function()
    world.clear("example_shield")
    state.bounces = math.floor(tune.bounces)
    world.spawn {
      x = field.middle, y = 704, shape = "rect", w = field.right - field.left, h = 8, radius = 4, color = "#7dff9a",
      tags = { "wall", "example_shield" }, body = { type = "static", bounce = 1, friction = 0, category = "wall" },
    }
  end,
})

on("contact", function(shield)
  if shield:has_tag("example_shield") then
    shield.flash, state.bounces = 1, state.bounces - 1
    if state.bounces <= 0 then
      shield.body = nil
      shield:tween({ alpha = 0, scale_y = 4 }, 0.3, { destroy = true })
    end
  end
end)

on("round_ended", function() world.clear("example_shield") end)

define("layer", "icons", { order = 1, hidden = true })
define("light_source", "torch", { radius = 90, shadows = true })
define("picture_filter", "dream", { bloom = 1 })

on("start", function()
  state.hero = world.spawn { x = 100, y = 50, vx = 60 }
  state.map = world.spawn { x = 1000, y = 100, w = 200, h = 100, screen = true }
end)

-- The 3D space and its camera.
local fair = require("fair")

define("sky", "default", { sun_yaw = 100, clouds = 0.2, fog_end = 60 })
define("model", "tent", { parts = { { w = 20, h = 1, y = -1, color = "#6a6" }, { shape = "prism", z = -6, w = 4, h = 3, d = 1 }, { z = -4, w = 4, h = 3, d = 1 } } })
define("model", "clown", { parts = { { shape = "cylinder", w = 0.6, h = 1.7, taper = 0.5, glow = 0.3 } } })

on("start", function()
  state.tent = space.set(world.spawn {}, { model = "tent", blocks = "all" })
  state.clown = space.set(world.spawn {}, { model = "clown", y = 0.5, vz = -3, mover = { radius = 0.3, height = 1.7 } })
  orbit.follow(state.clown, { distance = 4, fov = 60 })
  after(1.8, "clown_stopped")
end)

on("clown_stopped", function()
  local _, y, z = space.position(state.clown)
  fair.near(y, 0, 0.05)
  fair.near(z, -3.2, 0.05)
  fair.near(space.ray(1, 1, 0, 1, 1, -10).distance, 3.5, 0.001)
  assert(space.ground(state.clown) == state.tent and space.get(state.clown).model == "clown" and space.to_screen(0, 1, -4))
  orbit.lock({ x = 5, y = 3, z = 0, look_x = 0, look_y = 1, look_z = -4 }, 0.5)
  fair.finish("tent")
end)

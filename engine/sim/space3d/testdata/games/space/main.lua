-- Two boxes that cross like an X seen from above, a poster just in front of a far wall, and a floor that runs behind the camera.
define("sky", "default", {
  fog_start = 140, fog_end = 150, sun = "#808080", ambient = "#404040", ground = "#404040", sun_yaw = 90, sun_elevation = 45,
})

define("model", "cross", { parts = {
  { yaw = 30, w = 4, h = 2, d = 0.2, color = "#ff0000", glow = 1 },
  { yaw = -30, w = 4, h = 2, d = 0.2, color = "#0000ff", glow = 1 },
} })

define("model", "room", { parts = {
  { y = -1, w = 200, h = 1, d = 200 },
  { x = -30, y = 4, z = -54.49, w = 10, h = 10, d = 0.02, color = "#00ff00", glow = 1 },
  { x = -30, z = -55, w = 20, h = 20, d = 1, color = "#ff00ff", glow = 1 },
} })

define("model", "cube", { parts = { {} } })

on("start", function()
  state.room = space.set(world.spawn {}, { model = "room", blocks = "all" })
  state.cross = space.set(world.spawn {}, { model = "cross" })
  world.spawn { shape = "rect", x = 640, y = 300, w = 20, h = 20, color = "#ffff00" }
  orbit.lock { x = 0, y = 1, z = 6, look_x = 0, look_y = 1, look_z = 0 }
end)

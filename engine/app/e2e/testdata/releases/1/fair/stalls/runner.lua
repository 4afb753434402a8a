-- A Tiled map, a mover, input, a sensor and the camera.
local fair = require("fair")
local jump = require("lib.action.jump")

define("layer", "ground", { order = -1 })
define("layer", "actors", { order = 1, sort_y = true })
define("layer", "labels", { order = 5 })

on("start", function()
  physics.gravity_y = 1200
  tilemap.show("yard.tmx", { except = { "flag" } })
  local map = tilemap.read("yard.tmx")
  assert(map.w == 960 and map.tile_w == 32 and map.properties.wind == 4)
  for _, object in ipairs(map.layers[1].objects) do
    local x, y = object.x + object.w / 2, object.y + object.h / 2
    if object.class == "start" then
      state.runner = world.spawn {
        x = x, y = y, shape = "rect", w = 20, h = 40, gradient = "#446", layer = "actors", body = { type = "kinematic", category = "runner" },
      }
    else
      world.spawn { x = x, y = y, tags = { object.class }, body = { type = "static", w = object.w, h = object.h, sensor = object.class == "flag" } }
    end
  end
  mover.add(state.runner, { max_slope = 50, step_height = 6 })
  camera.bounds(0, 0, 960, 540)
  camera.follow(state.runner, { dead_w = 40, smoothing = 0.2 })
end)

on("update", function(dt)
  local runner = state.runner
  jump.run(runner, input.axis("left", "right"), { speed = tune.runner.speed, acceleration = 2000, air_control = 0.8 }, dt)
  if input.pressed("jump") and mover.ground(runner) then runner.vy = -rules.jump_speed(runner, tune.runner.height) end
  if input.pressed("ui_menu") then state.menus = (state.menus or 0) + 1 end
end)

on("contact", function(e, other)
  if e == state.runner and other:has_tag("flag") then
    fair.near(camera.to_world(camera.to_screen(12, 0)), 12, 0.001)
    fair.finish("runner")
  end
end)

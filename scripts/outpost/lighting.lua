-- The darkness, the lamps, and the magic walls around the yard. An entity's `light` is the radius that it lights.
local land = require("land")

local LAMPS, W, H = 20, land.grid.w, land.grid.h
local DARKNESS = { day = 0, dusk = 0.6, night = 1, won = 0, lost = 1 }

on("start", function() state.dark = world.spawn { alpha = 0 } end)

on("phase_entered", function(phase)
  state.dark:tween({ alpha = DARKNESS[phase] }, phase == "dusk" and tune.clock.dusk or 1.5)
  world.each("resource", function(resource) resource.color = DARKNESS[phase] == 1 and "#6068b8" or nil end)
end)

on("late_update", function()
  if state.stakes_view then state.stakes_view.color = DARKNESS[state.phase] == 1 and "#a8a8e0" or "#ffffff" end
end)

-- The darkness covers only the ground, so that the units in it can still be seen.
on("draw", function()
  if not state.dark or state.dark.alpha == 0 then return end
  local lights, yard, depth = {}, land.YARD, state.dark.alpha
  for _, tag in ipairs { "player", "cave", "enemy", "projectile" } do
    world.each(tag, function(e)
      if e.light and #lights < LAMPS * 3 then
        lights[#lights + 1], lights[#lights + 2], lights[#lights + 3] = e.x, e.y, e.alpha * (e.light + 4 * math.sin(game.tick / 9 + e.id))
      end
    end)
  end
  for i = #lights + 1, LAMPS * 3 do lights[i] = 0 end
  local uniforms = { Size = { W, H }, Lights = lights }
  draw.sprite("cover.png", W / 2, H / 2, { w = W, h = H, layer = "dark", alpha = depth, shader = "night.kage", uniforms = uniforms })
  local pulse = 0.75 + 0.25 * math.sin(game.tick / (state.phase == "dusk" and 5 or 20))
  local ward = { color = "#00000000", outline = "#8fd0ff", line_width = 4, radius = 18, alpha = depth * pulse, layer = "dark" }
  draw.rect(yard.x, yard.y, yard.w, yard.h, ward)
end)

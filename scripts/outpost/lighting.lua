-- The dark, the lamps that hold it off, and the wards round the yard. Anything with a `light` shines that far.
local land = require("land")

local LAMPS, WARD = 20, "#8fd0ff"
local DARKNESS = { day = 0, dusk = 0.6, night = 1, won = 0, lost = 1 }

on("start", function() state.dark = world.spawn { alpha = 0 } end)

on("phase_entered", function(phase) state.dark:tween({ alpha = DARKNESS[phase] }, phase == "dusk" and tune.clock.dusk or 1.5) end)

on("draw", function()
  if not state.dark or state.dark.alpha == 0 then return end
  local lights = {}
  for _, tag in ipairs { "player", "cave", "enemy", "projectile" } do
    for _, e in ipairs(world.all(tag)) do
      local radius, count = e.alpha > 0 and e.light or tag == "cave" and 130, #lights
      if radius and count < LAMPS * 3 then
        local x, y = draw.position(e)
        lights[count + 1], lights[count + 2], lights[count + 3] = x, y - (e.height or 0) / 3, radius + 4 * math.sin(game.tick / 9 + e.id)
      end
    end
  end
  for i = #lights + 1, LAMPS * 3 do lights[i] = 0 end
  draw.sprite("defense:vignette.png", land.W / 2, land.H / 2, {
    w = land.W, h = land.H, layer = "sky", alpha = state.dark.alpha, shader = "night.kage", uniforms = { Size = { land.W, land.H }, Lights = lights },
  })
end)

on("draw", function()
  local yard, locked = land.YARD, state.phase == "night"
  if locked or state.phase == "dusk" then
    local pulse = 0.7 + 0.3 * math.sin(game.tick / (locked and 20 or 5))
    for width, alpha in pairs { [3] = 1, [14] = locked and 0.25 or 0 } do
      draw.rect(yard.x, yard.y, yard.w, yard.h, {
        color = "#00000000", outline = WARD, line_width = width, radius = 18, alpha = alpha * pulse, layer = "glow",
      })
    end
  end
end)

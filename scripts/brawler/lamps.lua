-- The night, and the props that light it. A prop shines if a light has its name, or that and "_bulb".
-- So its light moves with it in the map.
local BANDS = 12 -- steps of brightness, which suit the pixel art

define("light_source", "lamp", {
  x = 10, y = -84, direction = 90, cone = 78, softness = 0.55, radius = 330, falloff = 0.7, color = "#ffb450", power = 1,
  shadows = { "fighter" }, size = 10, flicker = 0.05, bands = BANDS,
})
define("light_source", "lamp_bulb", { x = 10, y = -86, radius = 46, color = "#ffd890", power = 1.5, bands = 6 })
define("light_source", "neon_sign", { radius = 170, color = "#ff5fa2", power = 0.7, falloff = 1.4, flicker = 0.2, bands = BANDS })
define("light_source", "noodle_shop", { y = 10, radius = 210, color = "#ffb060", power = 0.5, bands = BANDS })
define("light_source", "window_lit", { radius = 80, color = "#ffc070", power = 0.6, bands = BANDS })
define("light_source", "vending", { radius = 110, color = "#70e8ff", power = 0.5, bands = BANDS })
define("light_source", "exit", { radius = 150, color = "#7de3a0", power = 0.7, bands = BANDS })
define("light_source", "barrel", { y = -22, radius = 200, color = "#ff8c3c", power = 0.9, falloff = 1.4, flicker = 0.35, bands = BANDS })
define("light_source", "gate", { y = -150, radius = 230, color = "#ff5fa2", power = 0.3, flicker = 0.3, bands = BANDS })

on("stage_built", function(plan)
  light.ambient, light.power, light.haze = plan.ambient, plan.ambient and 1 or 0, 0.18
  light.ceiling = 1.55 -- so that a fighter between two lights keeps his colours
  for _, o in ipairs(plan.props) do
    for _, id in ipairs { o.properties.prop, o.properties.prop .. "_bulb" } do
      if defs.light_source[id] then light.add(world.spawn { x = o.x + o.w / 2, y = o.y + o.h / 2, tags = { "stage", "lamp" } }, id) end
    end
  end
end)

-- The darkness, the lamps, and the magic walls around the yard. An entity's `light` is the radius that it lights, and `light_color` the colour.
local land = require("land")

local DARKNESS = { day = 0, dusk = 0.6, night = 1, won = 0, lost = 1 }
local DAY, DUSK, NIGHT = { 255, 255, 255 }, { 255, 178, 140 }, { 92, 92, 200 }
local FLAME = "#ffb028"
-- A raider that carries no light is still seen, by this much of the moon's.
local MOONLIT = { radius = 64, y = -20, color = "#ffe890", power = 0.16 }

-- The entity's alpha is the depth of the night.
on("start", function() state.dark = world.spawn { alpha = 0 } end)

on("phase_entered", function(phase)
  state.dark:tween({ alpha = DARKNESS[phase] }, phase == "dusk" and tune.clock.dusk or 1.5)
  world.each("resource", function(resource) resource.color = nil end) -- an older save may have tinted them for the night
end)

define("picture_filter", "night", { vignette = 0.45, vignette_color = "#0a0824" })

---The sky passes through the gold of dusk.
---@param depth number
---@return string
local function sky(depth)
  local from, to, part = DAY, DUSK, depth / 0.5
  if depth > 0.5 then from, to, part = DUSK, NIGHT, (depth - 0.5) / 0.5 end
  local function channel(i) return math.floor(from[i] + (to[i] - from[i]) * part) end
  return ("#%02x%02x%02x"):format(channel(1), channel(2), channel(3))
end

---@param e Entity
local function kindle(e)
  local radius = e.light and e.light * 1.25 or e:has_tag("enemy") and MOONLIT.radius or nil
  if radius == light.radius(e) then return end
  if not radius then return light.remove(e) end
  light.add(e, e.light and {
    radius = radius, color = e.light_color or FLAME, power = e.light_power or 0.4,
    y = -10, falloff = 1.3, flicker = 0.14, shadows = true, size = 14,
  } or MOONLIT)
end

on("late_update", function()
  local depth = state.dark.alpha
  if depth == 0 and light.power == 0 then return end
  light.ambient, light.power, light.haze = sky(depth), depth ^ 3, 0.1
  picture.filter(state.dark, "night")
  for _, tag in ipairs { "player", "cave", "enemy", "projectile" } do world.each(tag, kindle) end
end)

on("draw", function()
  if not state.dark or state.dark.alpha == 0 then return end
  local yard, pulse = land.YARD, 0.75 + 0.25 * math.sin(game.tick / (state.phase == "dusk" and 5 or 20))
  local ward = { color = "#00000000", outline = "#8fd0ff", line_width = 4, radius = 18, alpha = state.dark.alpha * pulse, layer = "glow" }
  draw.rect(yard.x, yard.y, yard.w, yard.h, ward)
end)

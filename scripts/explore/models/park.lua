-- The terrace and the pond.

-- A terrace 0.81 m high, with steps on its north side and a ramp on its east.
local terrace = {
  { w = 8, h = 0.78, d = 6, texture = "stone.png", tile = 1.6 },
  { y = 0.78, w = 8, h = 0.03, d = 6, texture = "paving.png", tile = 2 },
  { shape = "ramp", x = 6.5, z = 0, yaw = -90, w = 2, h = 0.81, d = 5, texture = "paving.png", tile = 2, color = "#f8d8c0" },
  { shape = "cylinder", y = 0.81, z = 1.1, w = 0.6, h = 0.85, taper = 0.35, texture = "plaster.png" },
  { shape = "cylinder", y = 1.66, z = 1.1, w = 0.7, h = 0.08, texture = "plaster.png" },
}
for step = 1, 8 do
  terrace[#terrace + 1] = { z = -6 + 0.35 * step + 0.025, w = 4, h = 0.09 * step, d = 0.35,
    texture = "plaster.png", tile = 1, color = "#e8dcc8", gradient = "#a09480" }
end
for side = -1, 1, 2 do
  terrace[#terrace + 1] = { y = 4.06, z = 2.4 * side, w = 8, h = 0.25, d = 0.3, color = "#fff8ec" }
  for _, x in ipairs { -3.4, 3.4, side == 1 and 0 or nil } do
    terrace[#terrace + 1] = { model = "pillar", x = x, y = 0.81, z = 2.4 * side }
  end
end
for x = -3.5, 3.5 do
  terrace[#terrace + 1] = { x = x, y = 4.31, w = 0.12, h = 0.18, d = 6, color = "#c08c58" }
end
define("model", "terrace", { parts = terrace })

local pond = {
  { shape = "cylinder", w = 8.6, h = 0.05, sides = 20, texture = "water.png", tile = 4, drift = 0.02, glow = 0.55, shadow = false },
  { shape = "cylinder", w = 9.2, h = 2, sides = 20, hidden = true, blocks = "movers" },
}
for i = 1, 30 do
  local angle, size = i * math.pi / 15, 0.85 + 0.25 * math.sin(i * 7)
  local x, z = math.sin(angle), math.cos(angle)
  pond[#pond + 1] = { shape = "sphere", x = 4.25 * x, y = -0.2, z = 4.25 * z, yaw = -12 * i, w = 1.15 * size, h = 0.48 * size, d = 0.66, sides = 6,
    texture = "plaster.png", color = "#d8ccbc", gradient = "#888078", blocks = "nothing" }
  if i % 4 == 0 then
    pond[#pond + 1] = { shape = "cylinder", x = 3.1 * x, y = 0.05, z = 3.1 * z, w = 0.5 * size, h = 0.02, sides = 7,
      color = "#78b058", blocks = "nothing" }
  end
  for reed = 1, i < 12 and 3 or 0 do
    pond[#pond + 1] = { x = 3.7 * x + 0.13 * reed - 0.2, z = 3.7 * z, yaw = 50 * i, roll = 9 * reed - 18,
      w = 0.06, h = size + 0.1 * reed, taper = 0.9,
      color = "#c0c868", gradient = "#58904c", blocks = "nothing" }
  end
end
define("model", "pond", { parts = pond })

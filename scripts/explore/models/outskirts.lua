-- The boundary wall, and the scenery beyond it.

-- The wall is topped by a taller one that is not drawn.
local boundary = {}
for _, run in ipairs { { 0, -24.2, 0, 60.8 }, { 0, 24.2, 0, 60.8 }, { -30.2, 0, 90, 48 }, { 30.2, 0, 90, 48 } } do
  local x, z, yaw, w = unpack(run)
  boundary[#boundary + 1] = { x = x, y = -0.1, z = z, yaw = yaw, w = w, h = 2.1, d = 0.4, texture = "stone.png", tile = 2 }
  boundary[#boundary + 1] = { x = x, y = 2, z = z, yaw = yaw, w = w, h = 0.12, d = 0.54, color = "#c87858" }
  boundary[#boundary + 1] = { x = x, z = z, yaw = yaw, w = w, h = 12, d = 0.4, hidden = true, blocks = "movers" }
end
for side = -1, 1, 2 do
  boundary[#boundary + 1] = { x = 30 * side, y = -0.08, w = 0.1, h = 2, d = 7, texture = "planks.png", tile = 2, color = "#4f9890" }
  boundary[#boundary + 1] = { x = 30.1 * side, y = -0.1, z = -3.8, w = 0.7, h = 2.7, d = 0.7, texture = "brick.png", tile = 1.5 }
  boundary[#boundary + 1] = { x = 30.1 * side, y = -0.1, z = 3.8, w = 0.7, h = 2.7, d = 0.7, texture = "brick.png", tile = 1.5 }
end
define("model", "boundary", { parts = boundary })

define("model", "far_house", { parts = {
  { w = 8, h = 5.4, d = 7, texture = "siding.png", tile = 1.7 },
  { shape = "prism", y = 5.4, w = 8.8, h = 2.3, d = 8, texture = "shingles.png", tile = 2.2, color = "#c88070" },
  { x = -2, y = 3.4, w = 1.25, h = 1.35, d = 7.1, texture = "window.png" }, { x = 2, y = 3.4, w = 1.25, h = 1.35, d = 7.1, texture = "window.png" },
} })

local beyond, tints = {}, { "#ffe8b8", "#c8dce8", "#f8d0c0", "#e0e8c8" }
for i = 0, 19 do
  local x, z = math.sin(math.rad(18 * i + 9)), math.cos(math.rad(18 * i + 9))
  local out = 1 / math.max(math.abs(x) / 41, math.abs(z) / 35)
  beyond[#beyond + 1] = i % 2 == 0 and { model = "far_house", x = x * out, z = z * out, yaw = math.abs(x) > 0.75 and 90 or 0,
    color = tints[i / 2 % 4 + 1] }
    or { model = i % 3 == 0 and "fir" or "tree", x = x * out, z = z * out, yaw = 50 * i, scale = 1.5 }
  if i % 2 == 0 then
    beyond[#beyond + 1] = { shape = "sphere", x = x * 100, y = -22, z = z * 100, w = 80, h = 36 + 7 * math.sin(i * 2), sides = 14, color = "#88a868" }
  end
end
define("model", "beyond", { parts = beyond })

-- The suburb, as data: save this file and the street changes around you. x is east, z is south, and the wall encloses 60 by 48 m.
require("models.buildings")
require("models.props")

define("sky", "default", {
  sun_yaw = 232, sun_elevation = 23, sun = "#b8823f", ambient = "#a0a0b8", ground = "#b89c8c", zenith = "#7896cc", horizon = "#fccc9c",
  fog_start = 22, fog_end = 150, clouds = 0.48,
})

-- Where the character begins, at the door of home.
define("place", "start", { x = -18, y = 0.09, z = -8.25, yaw = 180, camera_yaw = -28 })

-- The street, with ground that runs out to the horizon.
define("model", "street", { parts = {
  { y = -2, z = -72.75, w = 280, h = 2, d = 134.5, texture = "grass.png", tile = 3.5, shadow = false },
  { y = -2, z = 72.75, w = 280, h = 2, d = 134.5, texture = "grass.png", tile = 3.5, shadow = false },
  { y = -2.08, w = 280, h = 2, d = 7, texture = "asphalt.png", tile = 4, shadow = false },
  { y = -2, z = -4.5, w = 280, h = 2, d = 2, texture = "paving.png", tile = 2, shadow = false },
  { y = -2, z = 4.5, w = 280, h = 2, d = 2, texture = "paving.png", tile = 2, shadow = false },
  { model = "markings", y = -0.08, blocks = "nothing", shadow = false },
  { model = "pole", x = -42, z = -3.9 }, { model = "pole", x = -27, z = -3.9 }, { model = "pole", x = -12, z = -3.9 },
  { model = "pole", x = 3, z = -3.9 }, { model = "pole", x = 18, z = -3.9 }, { model = "pole", x = 33, z = -3.9 },
  { model = "hatchback", x = -24, y = -0.08, z = -2.4, yaw = -90 }, { model = "sedan", x = 9, y = -0.08, z = 2.4, yaw = 90 },
  { model = "bus_stop", x = -6, z = 4.1, blocks = "movers" }, { model = "bench", x = -4.2, z = 5.9 },
} })

local markings = {}
for x = -27, 27, 4.5 do
  markings[#markings + 1] = x ~= 0 and { x = x, w = 2, h = 0.015, d = 0.14, color = "#f8d878" } or nil
end
for z = -2.7, 2.8, 0.9 do
  markings[#markings + 1] = { x = 1, z = z, w = 2.6, h = 0.015, d = 0.45, texture = "plaster.png", tile = 1 }
end
define("model", "markings", { parts = markings })

-- A front garden, from the pavement at its origin to a house 7.5 m behind.
define("model", "garden", { parts = {
  { z = 1.3, w = 1.4, h = 0.03, d = 2.6, texture = "paving.png", tile = 1.4, color = "#f8d8c0" },
  { model = "fence", x = -2.5, z = 0.2 }, { model = "fence", x = 2.5, z = 0.2 },
  { model = "mailbox", x = -1.3, z = -0.15, blocks = "movers" },
  { model = "bush", x = -2.2, z = 3.3 }, { model = "bush", x = -3.4, z = 3.35, scale = 0.8, yaw = 70 },
  { model = "bush", x = 2.2, z = 3.35, yaw = 200, scale = 0.9 },
} })

define("model", "homes", { parts = {
  { model = "home", x = -18, z = -13, yaw = 180 }, { model = "garden", x = -18, z = -5.5, yaw = 180 },
  { model = "bench", x = -22.5, z = -7.9, yaw = 110 },
  { model = "blue_house", x = -5.5, z = -13, yaw = 180 }, { model = "garden", x = -5.5, z = -5.5, yaw = 180 },
  { model = "pink_house", x = -23.5, z = 13 }, { model = "garden", x = -23.5, z = 5.5 },
  { model = "green_house", x = -12.5, z = 13 }, { model = "garden", x = -12.5, z = 5.5 },
  { model = "maple", x = -11.7, z = -8.6 }, { model = "tree", x = -26.5, z = -10, yaw = 40 },
  { model = "tree", x = 1.2, z = -9, yaw = 130, scale = 0.9 },
  { model = "fir", x = -26, z = -20 }, { model = "tree", x = -12, z = -20.5, scale = 1.15 }, { model = "fir", x = -2, z = -21 },
  { model = "tree", x = -18, z = 20.5, yaw = 200 }, { model = "bin", x = -13.4, z = -11 }, { model = "bin", x = -0.9, z = -12 },
} })

-- The flats and the shop stand 1.1 m apart, and the alley between them leads to a yard.
define("model", "corner", { parts = {
  { model = "flats", x = 8.4, z = -11.5, yaw = 180 }, { model = "shop", x = 18.5, z = -11.25, yaw = 180 },
  { x = 15, z = -14.75, w = 23, h = 0.03, d = 18.5, texture = "paving.png", tile = 2, color = "#e0d8d0", shadow = false },
  { model = "vending", x = 20.9, z = -6.08, yaw = 180 }, { model = "payphone", x = 22.3, z = -6.32, yaw = 180 },
  { x = 13.45, y = 3, z = -11, w = 1.1, h = 0.05, d = 0.05, color = "#586068" },
  { shape = "sphere", x = 13.45, y = 2.8, z = -11, w = 0.2, sides = 8, color = "#ffe2a0", glow = 1 },
  { shape = "cylinder", x = 12.93, z = -9, w = 0.1, h = 6.6, sides = 6, color = "#788088", blocks = "nothing" },
  { model = "crate", x = 17.5, z = -20.5, yaw = 15 }, { model = "crate", x = 18.7, z = -21.6 },
  { model = "crate", x = 18.75, y = 0.8, z = -21.6, yaw = 25 },
  { model = "crate", x = 19.6, z = -21.4, yaw = -10 }, { model = "bin", x = 11.2, z = -17.6 }, { model = "bin", x = 10.4, z = -17.3 },
  { x = 23.5, z = -20, w = 0.12, h = 1.9, d = 8, texture = "planks.png", tile = 1.4, color = "#d0a070" },
  { x = 23.25, z = -16, w = 0.6, h = 1.9, d = 0.12, texture = "planks.png", tile = 1.4, color = "#d0a070" },
  { x = 8, z = -20.25, w = 0.12, h = 1.9, d = 7.5, texture = "planks.png", tile = 1.4, color = "#d0a070" },
  { model = "maple", x = 27.3, z = -9, yaw = 90 }, { model = "fir", x = 27, z = -20 },
} })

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

define("model", "park", { parts = {
  { x = 1, z = 8.6, w = 2.4, h = 0.03, d = 6.2, texture = "paving.png", tile = 2.4, color = "#f8d8c0" },
  { x = 6.6, z = 9.3, w = 8.8, h = 0.03, d = 1.6, texture = "paving.png", tile = 1.6, color = "#f8d8c0" },
  { model = "terrace", x = 1, z = 17.5 }, { model = "pond", x = 16, z = 12.5 }, { model = "bench", x = 22.5, z = 11, yaw = -100 },
  -- The bank rises at 63 degrees, which is too steep at any setting.
  { shape = "ramp", x = 21, z = 20.2, yaw = 180, w = 18, h = 2.8, d = 1.4, texture = "earth.png", tile = 3.14 },
  { x = 21, z = 22.45, w = 18, h = 2.74, d = 3.1, texture = "earth.png", tile = 3.14 },
  { x = 21, y = 2.74, z = 22.43, w = 18.1, h = 0.08, d = 3.14, texture = "grass.png", tile = 3.5 },
  { model = "fir", x = 15, y = 2.8, z = 22.5, scale = 0.8 }, { model = "maple", x = 21, y = 2.8, z = 22.5, scale = 0.8 },
  { model = "fir", x = 27, y = 2.8, z = 22.5 },
  { model = "tree", x = 26, z = 8, yaw = 60 }, { model = "maple", x = -5.5, z = 10.5, yaw = 220, scale = 0.9 },
  { model = "tree", x = 26, z = 16, scale = 0.85 },
  { model = "bush", x = -2, z = 13.5 }, { model = "bush", x = 4, z = 13.5, yaw = 90 }, { model = "bush", x = 17, z = 6.4 },
  { model = "bush", x = 18.2, z = 6.5, scale = 0.8 },
} })

-- The wall is topped by a taller one that is not drawn, and beyond it is scenery.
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

define("model", "suburb", { parts = {
  { model = "street" }, { model = "homes" }, { model = "corner" }, { model = "park" }, { model = "boundary" },
  { model = "beyond", blocks = "nothing", shadow = false },
} })

on("start", function()
  state.suburb = space.set(world.spawn {}, { model = "suburb", blocks = "all" })
  space.set(world.spawn {}, { model = "ducks", x = 16, y = 0.05, z = 12.5, spin = 9 })
end)

-- The suburb, as data: save this file and the street changes around you. x is east, z is south, and the wall encloses 60 by 48 m.
require("models.buildings")
require("models.gardens")
require("models.outskirts")
require("models.park")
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
  { model = "bus_stop", x = -6, z = 4.1 }, { model = "bench", x = -4.2, z = 5.9 },
  { model = "hydrant", x = 6, z = -3.95 }, { model = "hydrant", x = -17.5, z = 3.95 }, { model = "hopscotch", x = -13.6, z = -4.7, yaw = -90 },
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
  { model = "mailbox", x = -1.3, z = -0.15 },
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
  { model = "cartons", x = -15, z = -7.3, yaw = 160 }, { model = "sold_sign", x = -13.6, z = -6.2, yaw = 200 },
  { model = "bicycle", x = -9.6, z = -9.1, yaw = 70, roll = -7 }, { model = "hoop", x = -18.2, z = 8.6 }, { model = "washing", x = -19, z = -20 },
  { model = "washing", x = -25, z = 20.5, yaw = 10 }, { model = "flowers", x = -8, z = -6.3 }, { model = "flowers", x = -3, z = -6.3 },
  { model = "flowers", x = -26, z = 6.3 }, { model = "flowers", x = -10, z = 6.3 }, { model = "flowers", x = -15, z = 6.3 },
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
  { x = 14.5, y = 0.3, z = -23.98, w = 4.2, h = 1.58, d = 0.04, texture = "mural.png", glow = 0.35 },
  { x = 12.9, y = 1, z = -11.5, w = 0.03, h = 1.1, d = 0.75, texture = "poster.png", glow = 0.3 },
  { shape = "sphere", x = 13.9, y = 2.5, z = -15.4, w = 0.2, sides = 8, color = "#ffe2a0", glow = 1 },
  { model = "lanterns", x = 11.5, y = 3, z = -19.8 }, { model = "lanterns", x = 20.5, y = 3, z = -19.8 },
  { model = "hoop", x = 22.6, z = -19.5, yaw = -90 }, { model = "bicycle", x = 19.5, z = -16.5, yaw = 90, roll = 7, color = "#c0ffd0" },
  { model = "maple", x = 27.3, z = -9, yaw = 90 }, { model = "fir", x = 27, z = -20 },
} })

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
  { model = "swing_frame", x = 9, z = 21.2 }, { model = "flowers", x = 4.6, z = 7.6 }, { model = "flowers", x = 8.4, z = 7.6 },
  { model = "flowers", x = -1.2, z = 8.6, yaw = 90 },
} })

define("model", "suburb", { parts = {
  { model = "street" }, { model = "homes" }, { model = "corner" }, { model = "park" }, { model = "boundary" },
  { model = "beyond", blocks = "nothing", shadow = false },
} })

on("start", function()
  state.suburb = space.set(world.spawn {}, { model = "suburb", blocks = "all" })
end)

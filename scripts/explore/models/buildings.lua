-- Houses, the flats and the shop. Each stands on its middle, with its front towards -z.
local TRIM = "#fff3dc"

for id, look in pairs { window = { "window.png", 0.15 }, window_lit = { "window_lit.png", 0.8 } } do
  define("model", id, { parts = {
    { w = 1.25, h = 1.35, d = 0.08, texture = look[1], glow = look[2] },
    { y = -0.08, w = 1.45, h = 0.08, d = 0.22, color = TRIM },
    { y = 1.35, w = 1.4, h = 0.1, d = 0.14, color = TRIM },
  } })
end

define("model", "doorway", { parts = {
  { w = 1.3, h = 2.3, d = 0.08, color = TRIM },
  { shape = "sphere", x = -0.38, y = 1.05, z = -0.09, w = 0.07, sides = 6, color = "#ffc857", blocks = "nothing" },
  { x = 0.95, y = 1.85, z = -0.06, w = 0.14, h = 0.22, color = "#ffe2a0", glow = 1, blocks = "nothing" },
} })

---Defines a house 8 m wide and 7 m deep.
---@param id string
---@param style { walls: string, texture: string, roof: string, door: string, floors: integer }
local function house(id, style)
  local h = 0.4 + 2.7 * style.floors
  local parts = {
    { w = 8, h = h, d = 7, texture = style.texture, tile = 1.7, color = style.walls },
    { w = 8.06, h = 0.35, d = 7.06, texture = "stone.png", tile = 1.4, color = "#c8c0b8" },
    { shape = "prism", y = h, w = 8, h = 2.2, d = 7, texture = style.texture, tile = 1.7, color = style.walls },
    { x = 2.4, y = h + 0.8, z = 1, w = 0.7, h = 2.1, d = 0.7, texture = "brick.png", tile = 1.4 },
    { x = 2.4, y = h + 2.9, z = 1, w = 0.85, h = 0.12, d = 0.85, color = "#a09890" },
    { model = "doorway", z = -3.54 },
    { y = 0.09, z = -3.56, w = 1.02, h = 2.08, d = 0.08, texture = "door.png", color = style.door },
    { z = -4.2, w = 2.6, h = 0.09, d = 1.4, texture = "paving.png", tile = 1.4 },
    { shape = "prism", y = 2.6, z = -3.9, yaw = 90, w = 0.9, h = 0.6, d = 2.3, color = TRIM },
  }
  for side = -1, 1, 2 do
    local facing = 90 - 90 * side
    parts[#parts + 1] = { y = h + 0.93, z = -2.02 * side, yaw = facing, pitch = 32.15, w = 8.8, h = 0.14, d = 4.85,
      texture = "shingles.png", tile = 2.2, color = style.roof }
    parts[#parts + 1] = { y = h - 0.42, z = -4.04 * side, w = 8.8, h = 0.16, d = 0.1, color = TRIM }
    parts[#parts + 1] = { x = 0.62 * side, y = 2.87, z = -3.95, roll = 27.5 * side, w = 1.45, h = 0.08, d = 1.05,
      texture = "shingles.png", tile = 2.2, color = style.roof }
    parts[#parts + 1] = { x = 3.95 * side, y = 0.35, z = -3.45, w = 0.18, h = h - 0.35, d = 0.18, color = TRIM }
    for floor = 1, style.floors do
      local y = 2.7 * floor - 1.7
      parts[#parts + 1] = { model = side == 1 and floor == 1 and "window_lit" or "window", x = 2.45 * side, y = y, z = -3.5 }
      parts[#parts + 1] = { model = "window", x = 4 * side, y = y, yaw = 90 }
      parts[#parts + 1] = { model = "window", x = 2 * side, y = y, z = 3.5 }
      parts[#parts + 1] = { x = 2.45 * side, y = y, z = -3.5, w = 2.1, h = 1.35, d = 0.04, texture = "siding.png", tile = 0.7, color = style.door }
    end
  end
  define("model", id, { parts = parts })
end

house("home", { walls = "#ffdf8e", texture = "siding.png", roof = "#c8644c", door = "#2f9088", floors = 2 })
house("blue_house", { walls = "#a8cce0", texture = "siding.png", roof = "#7c7888", door = "#d8584c", floors = 1 })
house("pink_house", { walls = "#f8c0b0", texture = "plaster.png", roof = "#987060", door = "#5878b0", floors = 1 })
house("green_house", { walls = "#c0d8a8", texture = "siding.png", roof = "#b87858", door = "#8a5a70", floors = 2 })

local flats = {
  { w = 9, h = 6.6, d = 10, texture = "brick.png", tile = 1.5 },
  { y = 6.6, w = 9.3, h = 0.3, d = 10.3, color = TRIM },
  { y = 3.1, w = 9.1, h = 0.16, d = 10.1, color = TRIM },
  { model = "doorway", z = -5.02 },
  { z = -5.04, w = 1.02, h = 2.15, d = 0.08, texture = "door.png", color = "#44608c" },
}
for _, at in ipairs { { -2.8, 1 }, { 2.8, 1 }, { -2.8, 4.1 }, { 0, 4.1, "window_lit" }, { 2.8, 4.1 } } do
  flats[#flats + 1] = { model = at[3] or "window", x = at[1], y = at[2], z = -5 }
  flats[#flats + 1] = { model = "window", x = at[1], y = at[2], z = 5 }
  flats[#flats + 1] = { model = "window", x = 4.5, y = at[2], z = at[1], yaw = 90 }
end
define("model", "flats", { parts = flats })

define("model", "shop", { parts = {
  { w = 9, h = 4.6, d = 9.5, texture = "plaster.png", tile = 2, color = "#fff0d0", gradient = "#e8d0b0" },
  { w = 9.06, h = 0.6, d = 9.56, texture = "brick.png", tile = 1.5 },
  { y = 4.6, w = 9.3, h = 0.25, d = 9.8, color = "#2a7f7a" },
  { y = 3.35, z = -4.78, w = 8.2, h = 1.02, d = 0.12, texture = "shop_sign.png", glow = 0.35 },
  { x = 2.1, y = 0.7, z = -4.76, w = 3.8, h = 1.8, d = 0.06, texture = "shop_window.png", glow = 0.7 },
  { x = -0.8, z = -4.78, w = 1.3, h = 2.4, d = 0.08, color = "#2a7f7a" },
  { x = -0.8, y = 0.8, z = -4.8, w = 1, h = 1.4, d = 0.08, texture = "window_lit.png", glow = 0.7 },
  { shape = "ramp", x = 1.3, y = 2.72, z = -5.35, yaw = 180, w = 6, h = 0.55, d = 1.2, texture = "stripes.png", tile = 0.8 },
  { x = 1.3, y = 2.54, z = -5.93, w = 6, h = 0.18, d = 0.04, texture = "stripes.png", tile = 0.8 },
  { x = -4.5, y = 0.9, z = -1.5, w = 0.06, h = 1.8, d = 3.8, texture = "shop_window.png", glow = 0.7 },
  { x = 4.5, y = 1, z = -2.5, w = 0.03, h = 1.1, d = 0.75, texture = "poster.png", blocks = "nothing" },
  { x = 4.5, y = 0.9, z = 1, w = 0.03, h = 1.1, d = 0.75, texture = "poster.png", blocks = "nothing" },
  { x = 1, y = 1, z = 4.75, w = 0.9, h = 1.3, d = 0.04, texture = "poster.png" },
  { x = -2, z = 4.78, w = 1.02, h = 2.15, d = 0.08, texture = "door.png", color = "#8c9098" },
  { x = -2, y = 4.85, w = 1.4, h = 0.8, d = 1, texture = "siding.png", tile = 0.8, color = "#c0c4c8" },
} })

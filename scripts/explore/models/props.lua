-- Trees and street furniture.
local WOOD, METAL, WHITE = "#c08c58", "#586068", "#fff8ec"

---@param x number
---@param y number
---@param z number
---@param w number
---@param top string
---@param base string
---@return table
local function foliage(x, y, z, w, top, base)
  return { shape = "sphere", x = x, y = y, z = z, w = w, h = w * 0.85, sides = 8, texture = "leaves.png", tile = 2, color = top, gradient = base }
end

for id, colors in pairs { tree = { "#c4e070", "#58904c" }, maple = { "#ffc060", "#d06040" } } do
  define("model", id, { parts = {
    { shape = "cylinder", w = 0.5, h = 3.6, taper = 0.4, sides = 7, texture = "bark.png", tile = 1.2 },
    foliage(0, 3.5, 0, 3.6, colors[1], colors[2]), foliage(1.2, 2.9, 0.5, 2.4, colors[1], colors[2]),
    foliage(-1.1, 3, 0.7, 2.3, colors[1], colors[2]), foliage(-0.1, 2.9, -1.2, 2.5, colors[1], colors[2]),
  } })
end

define("model", "fir", { parts = {
  { shape = "cylinder", w = 0.4, h = 2.4, sides = 6, texture = "bark.png", tile = 1.2 },
  { shape = "cylinder", y = 2, w = 3.6, h = 3.4, taper = 1, sides = 8, texture = "leaves.png", tile = 1.6, color = "#78b070", gradient = "#487858" },
  { shape = "cylinder", y = 3.9, w = 2.6, h = 3.6, taper = 1, sides = 8,
    texture = "leaves.png", tile = 1.6, color = "#98c878", gradient = "#508460" },
} })

local bush = { foliage(0, -0.15, 0, 1.2, "#b4d870", "#58904c"), { shape = "cylinder", w = 1, h = 1.2, sides = 8, hidden = true, blocks = "movers" } }
for i = 1, 7 do
  local out = 0.57 * math.sin(0.2 + 0.17 * i)
  bush[#bush + 1] = { shape = "sphere", sides = 5, w = 0.11, h = 0.08,
    x = out * math.sin(i * 2.4), y = 0.32 + 0.485 * math.cos(0.2 + 0.17 * i), z = out * math.cos(i * 2.4),
    color = i % 2 == 0 and "#ff9ab8" or WHITE, blocks = "nothing", glow = 0.3 }
end
define("model", "bush", { parts = bush })

local fence = {
  { w = 3, h = 0.9, d = 0.08, hidden = true },
  { y = 0.22, w = 3, h = 0.07, d = 0.03, color = WHITE, blocks = "nothing" },
  { y = 0.62, w = 3, h = 0.07, d = 0.03, color = WHITE, blocks = "nothing" },
}
for i = 0, 9 do
  fence[#fence + 1] = { x = -1.35 + 0.3 * i, w = 0.15, h = 0.9, d = 0.06, taper = 0.15, color = WHITE, blocks = "nothing" }
end
-- Three metres of picket fence along x.
define("model", "fence", { parts = fence })

local pole = {
  { shape = "cylinder", w = 0.28, h = 7.6, taper = 0.3, sides = 7, texture = "bark.png", tile = 2 },
  { y = 6.9, w = 0.1, h = 0.12, d = 1.8, color = "#70543c" },
  { shape = "cylinder", x = 0.3, y = 5.7, w = 0.42, h = 0.7, sides = 7, color = "#a8b0b4" },
  { y = 5.2, z = 0.8, w = 0.06, h = 0.06, d = 1.6, color = METAL },
  { y = 5.1, z = 1.6, w = 0.24, h = 0.12, d = 0.5, taper = 0.3, color = "#ffe9b8", glow = 0.8 },
}
for z = -0.75, 0.75, 0.75 do
  for piece, sag in ipairs { { 6.88, 4.3 }, { 6.69, 0 }, { 6.88, -4.3 } } do
    pole[#pole + 1] = { x = 5 * piece - 2.5, y = sag[1], z = z, roll = sag[2], w = 5.02, h = 0.03, d = 0.03, color = "#40383c",
      blocks = "nothing", shadow = false }
  end
end
-- A pole with the wires to the next one, 15 m along x.
define("model", "pole", { parts = pole })

define("model", "bench", { parts = {
  { y = 0.42, w = 1.7, h = 0.06, d = 0.48, texture = "siding.png", tile = 1, color = WOOD },
  { y = 0.56, z = 0.22, w = 1.7, h = 0.36, d = 0.05, texture = "siding.png", tile = 1, color = WOOD },
  { x = -0.72, w = 0.07, h = 0.42, d = 0.44, color = METAL }, { x = 0.72, w = 0.07, h = 0.42, d = 0.44, color = METAL },
  { x = -0.72, z = 0.27, w = 0.06, h = 0.8, d = 0.05, color = METAL }, { x = 0.72, z = 0.27, w = 0.06, h = 0.8, d = 0.05, color = METAL },
} })

define("model", "mailbox", { parts = {
  { w = 0.09, h = 1, color = WOOD, d = 0.09 },
  { y = 1, w = 0.24, h = 0.14, d = 0.46, color = "#5878b0" },
  { shape = "cylinder", y = 1.14, z = 0.225, pitch = 90, w = 0.24, h = 0.45, sides = 10, color = "#5878b0" },
  { x = 0.13, y = 1.12, w = 0.02, h = 0.26, d = 0.07, color = "#d8483c" },
} })

define("model", "bin", { parts = {
  { shape = "cylinder", w = 0.6, h = 0.9, sides = 10, texture = "planks.png", tile = 0.6, color = "#b0b8bc" },
  { shape = "cylinder", y = 0.9, w = 0.66, h = 0.08, taper = 0.2, sides = 10, color = "#8c949c" },
} })

define("model", "crate", { parts = {
  { w = 0.8, texture = "planks.png", tile = 1.1, color = "#e0b078" },
  { y = 0.7, w = 0.84, h = 0.08, d = 0.84, color = WOOD }, { w = 0.84, h = 0.08, d = 0.84, color = WOOD },
} })

define("model", "vending", { parts = {
  { w = 1, h = 1.9, d = 0.8, color = "#c83c34" },
  { y = 0.06, z = -0.4, w = 0.9, h = 1.78, d = 0.03, texture = "vending.png", glow = 0.5 },
} })

define("model", "payphone", { parts = {
  { w = 0.14, h = 0.9, d = 0.14, color = METAL },
  { y = 0.9, w = 0.62, h = 0.9, d = 0.16, color = "#3c68a8" },
  { y = 1.02, z = -0.13, w = 0.34, h = 0.66, d = 0.12, color = "#a8acb4" },
  { y = 1.02, z = -0.19, w = 0.33, h = 0.65, d = 0.02, texture = "payphone.png", glow = 0.3 },
  { y = 1.75, z = -0.1, w = 0.68, h = 0.07, d = 0.4, color = "#3c68a8" },
} })

define("model", "bus_stop", { parts = {
  { shape = "cylinder", w = 0.07, h = 2.2, sides = 6, color = METAL },
  { y = 2.1, w = 0.04, h = 0.55, d = 0.55, texture = "bus_stop.png", glow = 0.2 },
  { y = 1.25, w = 0.1, h = 0.5, d = 0.34, texture = "poster.png" },
} })

define("model", "pillar", { parts = {
  { w = 0.7, h = 0.35, d = 0.7, texture = "plaster.png", color = WHITE },
  { shape = "cylinder", y = 0.35, w = 0.48, h = 2.75, taper = 0.12, texture = "plaster.png", tile = 1.5, color = WHITE },
  { y = 3.1, w = 0.62, h = 0.15, d = 0.62, color = WHITE },
} })

for _, id in ipairs { "hatchback", "sedan" } do
  define("model", id, { parts = {
    { file = id .. ".glb", blocks = "nothing" },
    { w = 1.8, h = 0.9, d = 4.1, hidden = true }, { y = 0.9, z = 0.35, w = 1.6, h = 0.52, d = 2.55, taper = 0.22, hidden = true },
  } })
end

define("model", "hydrant", { parts = {
  { shape = "cylinder", w = 0.26, h = 0.6, sides = 8, color = "#d8483c" }, { shape = "sphere", y = 0.48, w = 0.28, sides = 8, color = WHITE },
  { shape = "cylinder", x = -0.2, y = 0.4, roll = 90, w = 0.13, h = 0.4, sides = 6, color = "#ffc857" },
} })

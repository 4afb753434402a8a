-- The things in the gardens.
local WHITE, METAL, RED = "#fff8ec", "#586068", "#d8483c"
local BRIGHT = { "#ff8aa8", "#ffd860", WHITE, "#78b8f0", "#ff9a50" }

---A rod between two points in the plane where x is 0.
---@param z number
---@param y number
---@param to_z number
---@param to_y number
---@param w number
---@param color string
---@return table
local function rod(z, y, to_z, to_y, w, color)
  local dz, dy = to_z - z, to_y - y
  return { y = y, z = z, pitch = math.deg(math.atan2(-dz, dy)), w = w, h = math.sqrt(dz * dz + dy * dy), d = w, color = color }
end

---Adds a ring of rods.
---@param parts table[]
---@param z number
---@param y number
---@param radius number
---@param color string
---@return table[] parts
local function ring(parts, z, y, radius, color)
  for i = 1, 10 do
    local a, b = i * math.pi / 5, (i + 1) * math.pi / 5
    parts[#parts + 1] = rod(z + radius * math.cos(a), y + radius * math.sin(a), z + radius * math.cos(b), y + radius * math.sin(b), radius / 7, color)
  end
  return parts
end

define("model", "cartons", { parts = {
  { w = 0.7, h = 0.6, texture = "carton.png" }, { x = 0.76, z = 0.1, yaw = 14, w = 0.6, h = 0.5, texture = "carton.png" },
  { x = 0.05, y = 0.6, yaw = -18, w = 0.52, h = 0.45, texture = "carton.png" },
} })

define("model", "sold_sign", { parts = {
  { z = 0.05, w = 0.07, h = 1.5, color = WHITE }, { y = 0.85, w = 0.8, h = 0.6, d = 0.03, texture = "sold.png", glow = 0.2 },
} })

define("model", "bicycle", { parts = ring(ring({
  rod(0.5, 0.33, 0.08, 0.3, 0.04, RED), rod(0.08, 0.3, 0.22, 0.86, 0.04, RED), rod(0.5, 0.33, 0.19, 0.72, 0.04, RED),
  rod(0.08, 0.3, -0.36, 0.76, 0.05, RED), rod(0.19, 0.72, -0.36, 0.76, 0.04, RED), rod(-0.5, 0.33, -0.3, 0.98, 0.04, "#c0c4c8"),
  { y = 0.96, z = -0.3, w = 0.55, h = 0.035, d = 0.035, color = METAL }, { y = 0.85, z = 0.24, w = 0.15, h = 0.05, d = 0.26, color = "#40383c" },
}, 0.5, 0.33, 0.31, "#40383c"), -0.5, 0.33, 0.31, "#40383c") })

define("model", "rim", { parts = ring({}, 0, 0, 0.22, "#f08a3c") })
define("model", "hoop", { parts = {
  { z = 0.08, w = 0.1, h = 3.3, color = METAL }, { y = 2.7, w = 1.3, h = 0.85, d = 0.05, color = WHITE },
  { y = 2.82, w = 0.5, h = 0.38, d = 0.08, color = RED }, { y = 2.86, w = 0.42, h = 0.3, d = 0.1, color = WHITE },
  { model = "rim", y = 2.84, z = -0.27, roll = 90 }, { shape = "sphere", x = 0.35, z = 0.1, w = 0.26, color = "#e87830", blocks = "nothing" },
} })

local washing = {
  { x = -2.5, w = 0.08, h = 2.3, color = WHITE }, { x = 2.5, w = 0.08, h = 2.3, color = WHITE },
  { y = 2.2, w = 5, h = 0.02, d = 0.02, color = METAL, blocks = "nothing" },
}
for i, color in ipairs(BRIGHT) do
  washing[#washing + 1] = { x = 0.85 * i - 2.55, y = 2.2, pitch = 170 + 3 * i, w = 0.65, h = 0.6 + i % 2 * 0.35, d = 0.02, color = color }
end
define("model", "washing", { parts = washing })

local flowers, lanterns = { { w = 2.4, h = 0.04, d = 0.6, texture = "earth.png", tile = 2 } }, {}
for i = 1, 16 do
  local x, z, h = 0.14 * i - 1.19, 0.18 * math.sin(i * 2.4), 0.3 + 0.08 * math.sin(i * 5)
  flowers[#flowers + 1] = { x = x, z = z, yaw = 40 * i, w = 0.13, h = h, taper = 0.9, color = "#68a850", blocks = "nothing" }
  flowers[#flowers + 1] = { x = x, y = h + 0.07, z = z, yaw = 40 * i, roll = 180, w = 0.11, taper = 0.6,
    color = BRIGHT[i % #BRIGHT + 1], glow = 0.35, blocks = "nothing" }
end
define("model", "flowers", { parts = flowers })

-- A string of lamps, 8 m along z, with a pole at its north end.
for i = 0, 9 do
  local z, to_z = 0.8 * i - 4.1, 0.8 * i - 3.3
  local y, to_y = z * z / 32 - 0.5, to_z * to_z / 32 - 0.5
  lanterns[#lanterns + 1] = rod(z, y, to_z, to_y, 0.02, "#40383c")
  lanterns[#lanterns + 1] = { shape = "sphere", y = y - 0.15, z = z, w = 0.15, sides = 6, color = BRIGHT[i % #BRIGHT + 1], glow = 1 }
end
define("model", "lamp_string", { parts = lanterns })
define("model", "lanterns", { parts = { { model = "lamp_string", blocks = "nothing" }, { y = -3, z = -4.1, w = 0.07, h = 3.1, color = METAL } } })

local squares = {}
for i, at in ipairs { { 0, 0 }, { 0, 1 }, { -0.5, 2 }, { 0.5, 2 }, { 0, 3 }, { -0.5, 4 }, { 0.5, 4 }, { 0, 5 } } do
  squares[i] = { x = 0.5 * at[1], z = 0.5 * at[2], w = 0.44, h = 0.015, texture = "plaster.png", color = BRIGHT[i % #BRIGHT + 1],
    blocks = "nothing", shadow = false }
end
define("model", "hopscotch", { parts = squares })

-- The swing hangs from the middle of the frame's bar, 2.4 m up.
define("model", "trestle", { parts = { rod(-0.8, 0, 0, 2.42, 0.09, RED), rod(0.8, 0, 0, 2.42, 0.09, RED) } })
define("model", "swing_frame", { parts = {
  { model = "trestle", x = -1.1 }, { model = "trestle", x = 1.1 }, { y = 2.36, w = 2.4, h = 0.1, d = 0.1, color = "#ffc857" },
} })
define("model", "swing", { parts = {
  { x = -0.25, y = -1.9, w = 0.02, h = 1.9, color = METAL }, { x = 0.25, y = -1.9, w = 0.02, h = 1.9, color = METAL },
  { y = -1.93, w = 0.6, h = 0.05, d = 0.24, color = "#2a8f88" },
} })

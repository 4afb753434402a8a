-- The meadow of meadow.txt, where = is road from the caves W and E to the keep K. Other symbols are features or resources.
local grid = require("lib.grid").read("meadow.txt", 64)

local GRASS, ROAD = 16, "=WEK"
local land = {
  grid = grid, KEEP = grid:first("K"), YARD = { x = 290, y = 330, w = 1020, h = 430 },
  ROADS = { west = grid:route("W", "=", "K"), east = grid:route("E", "=", "K") },
}

for order, name in ipairs { "ground", "dark", "standing", "glow", "labels" } do
  define("layer", name, { order = order, sort_y = name == "standing", lit = name ~= "glow" and name ~= "labels" })
end
define("sheet", "tiles", { image = "defense:tiles.png", w = 128, h = 128 })
define("sheet", "props", { image = "defense:props.png", w = 288, h = 320 })

define("feature", "o", { sprite = "tiles", frame = 20, scale = 0.5, layer = "ground", order = 2, tags = { "post" } })
define("feature", ",", { sprite = "props", frame = 3, scale = 0.45, origin_y = 0.63, layer = "ground", order = 2 })
define("feature", "~", { extends = ",", frame = 4, scale = 0.7, body = { type = "static", radius = 46, silent = true } })
define("feature", "W", {
  sprite = "props", frame = 6, scale = 0.55, origin_y = 0.76, layer = "standing", tags = { "cave" },
  light = 110, light_color = "#c060ff", light_power = 0.7,
})
define("feature", "E", { extends = "W" })

on("start", function()
  local function tile(cell, frame) world.spawn { sprite = "tiles", frame = frame, x = cell.x, y = cell.y, scale = 0.5, layer = "ground" } end
  for _, cell in ipairs(grid:all()) do
    tile(cell, GRASS + 2 * math.random(0, 1))
    if defs.feature[cell.symbol] then world.spawn { def = defs.feature[cell.symbol], x = cell.x, y = cell.y } end
  end
  for _, cell in ipairs(grid:all(ROAD)) do tile(cell, grid:sides(cell, ROAD)) end
  camera.zoom = 1.2
  camera.bounds(0, 0, grid.w, grid.h)
end)

return land

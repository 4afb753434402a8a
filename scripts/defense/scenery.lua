-- Lays a map's tiles and props.
local board = require("board")
local props = require("props")

local scenery = {}

define("layer", "ground", { order = -3 })
define("layer", "markers", { order = -1 })
define("layer", "units", { order = 0, sort_y = true })
define("layer", "air", { order = 1 })
define("layer", "labels", { order = 2 })

define("sheet", "tiles", { image = "tiles.png", w = 128, h = 128 })

-- How a map looks. `row` is its row of the tiles and props sheets, `weather` the particles that drift over it, and `light` tints its patches.
define("season", "summer", { row = 0, weather = "pollen", light = "#f4ff70" })
-- Snow and pines.
define("season", "winter", { row = 1, weather = "snow" })

define("particles", "pollen", {
  look = { layer = "air", alpha = 0.7 }, color = "#fffbd0", rate = 4, w = 1280, h = 640, lifetime = { 2, 4 }, speed = { 6, 20 }, size = { 2, 4 },
})
define("particles", "snow", {
  extends = "pollen", look = { alpha = 1 }, color = "#ffffff", rate = 40, speed = { 30, 60 }, direction = 110, spread = 30, size = { 3, 6 },
})

validate("map", function(map)
  if not defs.season[map.season or ""] then
    return ("there is no season %q"):format(tostring(map.season)), "season"
  end
end)

-- A row of tiles has a road for each set of sides that it joins, then the kinds of ground, then a post.
local TILES_IN_ROW, GROUND, GROUNDS, POST = 21, 16, 4, 20
local CLOUDS = 3
local DIAMOND, CHEVRON = { -9, 0, 0, -6, 9, 0, 0, 6 }, { -4, -7, 4, 0, -4, 7 }

---@param fields table
local function put(fields)
  world.spawn(fields):set_tag("scenery")
end

---A repeatable random number from 0 to 1, so that a map always looks the same.
---@param column integer
---@param row integer
---@return number
local function scatter(column, row)
  return (column * column * 37 + row * row * 61 + column * row * 17 + column * 5) % 97 / 97
end

---@param map table
---@param column integer
---@param row integer
---@return integer sides 1 for the right, plus 2 for below, 4 for the left and 8 for above
local function joined_sides(map, column, row)
  local sides = 0
  for i, way in ipairs { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } } do
    local x, y, joined = column + way[1], row + way[2], false
    for _, exit in ipairs(board.exits(map, column, row)) do
      joined = joined or exit[1] == x and exit[2] == y
    end
    for _, exit in ipairs(board.exits(map, x, y)) do
      joined = joined or exit[1] == column and exit[2] == row
    end
    sides = sides + (joined and 2 ^ (i - 1) or 0)
  end
  return sides
end

---@param map table
---@param column integer
---@param row integer
local function lay(map, column, row)
  local symbol, sheet_row, chance = board.symbol(map, column, row), defs.season[map.season].row, scatter(column, row)
  local x, y = (column - 0.5) * board.CELL, (row - 0.5) * board.CELL
  local function tile(frame, order)
    put { sprite = "tiles", frame = sheet_row * TILES_IN_ROW + frame, x = x, y = y, scale = 0.5, layer = "ground", order = order }
  end
  tile(GROUND + (column + row) % 2 + (chance < 0.4 and GROUNDS / 2 or 0), 0)
  if symbol == "o" then
    tile(POST, 2)
  elseif symbol:find("[<>^v+1-9H]") then
    tile(joined_sides(map, column, row), 2)
  end
  local terrain = board.terrain(map, column, row)
  if terrain then
    put {
      shape = "polygon", points = DIAMOND, x = x, y = y + 3, color = "#2f8cff90", layer = "markers", hidden = true,
      tags = { "mark" }, terrain = terrain,
    }
  end
  for _, exit in ipairs(board.exits(map, column, row)) do
    local dx, dy = exit[1] - column, exit[2] - row
    put {
      shape = "line", points = CHEVRON, x = x + dx * board.CELL / 2, y = y + dy * board.CELL / 2, angle = math.deg(math.atan2(dy, dx)),
      color = "#c03048", line_width = 3.5, layer = "markers", hidden = true, tags = { "signpost" },
    }
  end
  local prop = props.find(symbol)
  if prop then
    props.spawn(prop, x, y, sheet_row, chance)
  end
end

---@param map table
---@return string
local function fingerprint(map)
  return map.season .. table.concat(map.rows)
end

---@param map table
function scenery.build(map)
  world.clear("scenery")
  state.built = fingerprint(map)
  for row = 1, board.ROWS do
    for column = 1, board.COLUMNS do
      lay(map, column, row)
    end
  end
  put { sprite = "patches.png", x = 640, y = 320, color = defs.season[map.season].light, layer = "ground", order = 1 }
  for i = 1, CLOUDS do
    local cloud = world.spawn {
      sprite = "cloud.png", x = i * 530 - 400, y = i * 170 - 40, vx = 9 + 2 * i, scale = 3.4, alpha = 0.6, layer = "air", tags = { "scenery" },
    }
    steer.confine(cloud, -300, 0, 1880, 640, "wrap")
  end
  put { sprite = "vignette.png", x = 640, y = 320, w = 1280, h = 640, layer = "air", emitter = defs.season[map.season].weather }
  -- A map's tiles and props have been laid.
  emit("scenery_built", map)
end

-- An edit to the map shows at once. Enemies that are on their way keep their routes.
on("reload", function()
  if state.built ~= fingerprint(state.map) then
    scenery.build(state.map)
  end
end)

return scenery

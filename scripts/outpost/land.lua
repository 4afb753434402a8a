-- The meadow, the two roads from the caves to the keep, and the posts beside them.
local CELL, COLUMNS, ROWS = 64, 25, 17
local GRASS, POST, FLOWERS, CAVE = 16, 20, 3, 6

local land = {
  W = COLUMNS * CELL, H = ROWS * CELL, X = 800, Y = 544,
  YARD = { x = 290, y = 330, w = 1020, h = 430 },
  -- Each is x, y, x, y... through the middles of cells, from a cave to the keep.
  ROADS = { west = { 352, 416, 544, 416, 544, 544, 800, 544 }, east = { 1248, 672, 1056, 672, 1056, 544, 800, 544 } },
}
local POSTS = { { 720, 626 }, { 916, 476 }, { 684, 476 }, { 880, 626 }, { 620, 626 }, { 1010, 476 }, { 606, 440 }, { 976, 626 } }

define("layer", "ground", { order = -1 })
define("layer", "standing", { order = 0, sort_y = true })
define("layer", "sky", { order = 1 })
define("layer", "glow", { order = 2 })
define("sheet", "tiles", { image = "defense:tiles.png", w = 128, h = 128 })

local function tile(frame, x, y) return world.spawn { sprite = "tiles", frame = frame, x = x, y = y, scale = 0.5, layer = "ground" } end

---A road tile's frame is the sum of the sides that it joins: 1 right, 2 down, 4 left and 8 up.
---@param road number[]
local function pave(road)
  local x, y, behind = road[1], road[2], 0
  for i = 3, #road, 2 do
    while x ~= road[i] or y ~= road[i + 1] do
      local dx, dy = math.max(-CELL, math.min(CELL, road[i] - x)), math.max(-CELL, math.min(CELL, road[i + 1] - y))
      local ahead = dx > 0 and 1 or dy > 0 and 2 or dx < 0 and 4 or 8
      tile(behind + ahead, x, y)
      x, y, behind = x + dx, y + dy, ahead * 4 % 15
    end
  end
  tile(5, x, y)
  world.spawn { sprite = "props", frame = CAVE, x = road[1], y = road[2] - 14, scale = 0.55, origin_y = 0.68, layer = "standing", tags = { "cave" } }
end

on("start", function()
  for cell = 0, COLUMNS * ROWS - 1 do
    local x, y = (cell % COLUMNS + 0.5) * CELL, (math.floor(cell / COLUMNS) + 0.5) * CELL
    tile(GRASS + cell % 2 + (math.random() < 0.4 and 2 or 0), x, y)
    if math.random() < 0.07 then
      world.spawn { sprite = "props", frame = FLOWERS, x = x, y = y, scale = 0.4, origin_y = 0.63, layer = "ground" }
    end
  end
  for _, road in pairs(land.ROADS) do pave(road) end
  for _, place in ipairs(POSTS) do tile(POST, place[1], place[2]):set_tag("post") end
  for _, edge in ipairs { { 0, 60, land.W, 60 }, { 0, land.H, land.W, land.H }, { 0, 0, 0, land.H }, { land.W, 0, land.W, land.H } } do
    world.spawn { body = { type = "static", points = edge, radius = 16, silent = true } }
  end
  camera.zoom = 1.2
  camera.bounds(0, 0, land.W, land.H)
end)

return land

-- Grows a cave, and picks the spots in it that matter.
local cave = require("cave")

local COLUMNS, ROWS = 82, 60
local BORDER = 5 -- cells of bedrock, enough that the HUD never covers a hero at the edge
local BRAZIERS = 4
local ORE_SHARE = 0.045
local LEAST_FLOOR = 1300
local TRIES = 20
local BY_PICK = { blocked = cave.BEDROCK, costs = { [cave.ROCK] = 2, [cave.ORE] = 2 }, diagonal = true }

local generate = { HALL_COLUMNS = 12, HALL_ROWS = 7 }

---@alias Spot { x: integer, y: integer }

---@class Plan
---@field cave Grid
---@field start Spot
---@field exit Spot The stairs, or the middle of the boss's hall
---@field braziers Spot[]
---@field spots Spot[] Free floor that can be walked to, away from the start, in a random order
---@field vaults Spot[] Hollows that can only be dug to

---@param map Grid
---@param margin integer
---@param value integer
local function frame(map, margin, value)
  local w, h = map:size()
  map:fill(value, 0, 0, w, margin):fill(value, 0, h - margin, w, margin)
  map:fill(value, 0, 0, margin, h):fill(value, w - margin, 0, margin, h)
end

---The cells of a new cave, inside a border of bedrock. Draw only from `chance`.
---@param theme FloorTheme
---@param chance Stream
---@return Grid
function rules.grow_cave(theme, chance)
  local map = grid.new(COLUMNS, ROWS):place({ size = cave.CELL }):scatter(cave.ROCK, theme.rock, chance)
  for _ = 1, 4 do map = map:count_neighbors(cave.ROCK, { self = true, edge = true }):threshold(5, cave.FLOOR, cave.ROCK) end
  frame(map, BORDER + 1, cave.ROCK)
  local pools = map:copy():noise({ seed = chance:integer(1, 1e9), scale = 7 }):threshold(theme.liquid.level, cave.FLOOR, cave.LIQUID)
  map:paste(pools, 0, 0, { onto = cave.FLOOR })
  map:paste(map:copy():scatter(cave.ORE, ORE_SHARE, chance), 0, 0, { onto = cave.ROCK })
  frame(map, BORDER, cave.BEDROCK)
  return map
end

---@param list integer[]
---@return Spot[]
local function to_cells(list)
  local cells = {}
  for i = 1, #list, 2 do cells[#cells + 1] = { x = list[i], y = list[i + 1] } end
  return cells
end

---The candidate that is farthest from all of some cells, for a hero who may dig.
---@param map Grid
---@param candidates Spot[]
---@param taken Spot[]
---@return Spot
local function farthest(map, candidates, taken)
  local goals = {}
  for i, cell in ipairs(taken) do goals[2 * i - 1], goals[2 * i] = cell.x, cell.y end
  local walk = map:distances(goals, BY_PICK)
  local best, longest = candidates[1], -1
  for _, cell in ipairs(candidates) do
    local steps = walk:get(cell.x, cell.y)
    if steps > longest then best, longest = cell, steps end
  end
  return best
end

---Returns a cave with enough dry floor in one piece, and the cells of that piece that have no wall or pool beside them.
---@param theme FloorTheme
---@param chance Stream
---@return Grid, Spot[]
local function roomy_cave(theme, chance)
  local best, land, most = nil, nil, -1
  for _ = 1, TRIES do
    local map = rules.grow_cave(theme, chance)
    local regions, sizes = map:regions(cave.FLOOR)
    if (sizes[1] or 0) > most then best, land, most = map, regions, sizes[1] or 0 end
    if most >= LEAST_FLOOR then break end
  end
  assert(best and land)
  local roomy = to_cells(land:count_neighbors(1, { self = true }):find(9))
  assert(#roomy > 50, "the floor theme " .. theme.id .. " leaves too little floor: lower its rock, or raise its liquid's level")
  return best, chance:shuffled(roomy)
end

---Hollows out a few cells that lie deep in the rock.
---@param map Grid
---@param chance Stream
---@return Spot[]
local function hollow_vaults(map, chance)
  local rock = { cave.ROCK, cave.ORE }
  local buried = map:count_neighbors(rock, { self = true }):count_neighbors(9, { self = true })
  local vaults = {}
  for i = 1, 2 do
    local cell = chance:pick(to_cells(buried:find(9)))
    if not cell then break end
    map:fill(cave.FLOOR, cell.x - 1, cell.y - 1, 3, 3)
    for side = -2, 2, 4 do map:set(cell.x + side, cell.y, cave.CRACKED):set(cell.x, cell.y + side, cave.CRACKED) end
    buried:fill_oval(0, cell.x, cell.y, 14)
    vaults[i] = cell
  end
  return vaults
end

---@param a Spot
---@param b Spot
---@param columns number
---@param rows number
---@return boolean
local function within(a, b, columns, rows)
  return math.abs(a.x - b.x) <= columns and math.abs(a.y - b.y) <= rows
end

---@param cells Spot[]
---@param keep fun(cell: Spot): boolean
---@return Spot[]
local function filter(cells, keep)
  local kept = {}
  for _, cell in ipairs(cells) do
    if keep(cell) then kept[#kept + 1] = cell end
  end
  return kept
end

---@param theme FloorTheme
---@param chance Stream
---@return Plan
function generate.plan(theme, chance)
  local map, roomy = roomy_cave(theme, chance)
  local w, h = map:size()
  local columns, rows = 3, 3
  if theme.boss then columns, rows = generate.HALL_COLUMNS + 2, generate.HALL_ROWS + 2 end
  local middle = { x = w / 2, y = h / 2 }
  local across, down = w / 2 - BORDER, h / 2 - BORDER
  local exit = filter(roomy, function(cell) return within(cell, middle, across - columns - 1, down - rows - 1) end)[1] or roomy[1]
  map:fill_oval(cave.FLOOR, exit.x, exit.y, columns - 1, rows - 1)

  local inland = filter(roomy, function(cell) return within(cell, middle, across - 5, down - 5) and not within(cell, exit, columns + 2, rows + 2) end)
  local taken = { exit }
  local start = farthest(map, inland, taken)
  local away = filter(inland, function(cell) return not within(cell, start, 12, 10) end)
  taken[2] = start
  for i = 3, BRAZIERS + 2 do taken[i] = farthest(map, away, taken) end
  for i = 2, #taken do map:fill_oval(cave.FLOOR, taken[i].x, taken[i].y, 4, 3) end

  local spots = filter(roomy, function(cell)
    for _, other in ipairs(taken) do
      if within(cell, other, 2, 2) then return false end
    end
    return not within(cell, start, 12, 10) and not within(cell, exit, columns, rows)
  end)
  return { cave = map, start = start, exit = exit, braziers = { unpack(taken, 3) }, spots = spots, vaults = hollow_vaults(map, chance) }
end

return generate

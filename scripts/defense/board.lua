-- A map's grid, and the routes through it. Columns and rows count from 1.
--
--   > < ^ v  road, and the way along it     1-9  a gate, where enemies enter     o  a post, for a unit that does not block
--   +        a fork                         H    the keep                        .  open ground; props.lua has the rest
local props = require("props")

local board = { CELL = 64, COLUMNS = 20, ROWS = 10 }

local ARROWS = { [">"] = { 1, 0 }, ["v"] = { 0, 1 }, ["<"] = { -1, 0 }, ["^"] = { 0, -1 } }
local OPPOSITE = { [">"] = "<", ["v"] = "^", ["<"] = ">", ["^"] = "v" }

---@param map table
---@param column integer
---@param row integer
---@return string symbol "" outside the map
function board.symbol(map, column, row)
  return column >= 1 and map.rows[row] and map.rows[row]:sub(column, column) or ""
end

---@param map table
---@param column integer
---@param row integer
---@return "road"|"post"|nil
function board.terrain(map, column, row)
  local symbol = board.symbol(map, column, row)
  return symbol == "o" and "post" or (ARROWS[symbol] or symbol == "+") and "road" or nil
end

---Where the feet of a unit in a cell are.
---@param column integer
---@param row integer
---@return number x
---@return number y
function board.place(column, row)
  return (column - 0.5) * board.CELL, (row - 0.5) * board.CELL + 6
end

---@param x number
---@param y number
---@return integer column
---@return integer row
function board.cell(x, y)
  return math.floor(x / board.CELL) + 1, math.floor(y / board.CELL) + 1
end

---The cells that an enemy may go on to. From a fork or a gate, that is any road beside it that does not lead back in.
---@param map table
---@param column integer
---@param row integer
---@return integer[][]
function board.exits(map, column, row)
  local symbol, exits = board.symbol(map, column, row), {}
  for arrow, way in pairs(ARROWS) do
    local beside = board.symbol(map, column + way[1], row + way[2])
    local open = (ARROWS[beside] or beside == "+" or beside == "H") and beside ~= OPPOSITE[arrow]
    if open and (symbol == arrow or symbol:find("^[+1-9]")) then
      exits[#exits + 1] = { column + way[1], row + way[2] }
    end
  end
  return exits
end

---@param map table
---@param symbol string
---@return integer? column
---@return integer? row
function board.find(map, symbol)
  for row, line in ipairs(map.rows) do
    local column = line:find(symbol, 1, true)
    if column then
      return column, row
    end
  end
end

---Which way an enemy takes at a fork.
---@param def table the enemy's definition
---@param exits integer[][] two or more cells, as { column, row }
---@return integer[]
function rules.choose_branch(def, exits) -- luacheck: ignore 212/def
  return exits[math.random(#exits)]
end

---A way from a gate to the keep.
---@param map table
---@param gate integer
---@param def table
---@param scatter number its greatest distance from the middle of the road
---@return number[] points
function board.route(map, gate, def, scatter)
  local dx, dy, points = (math.random() * 2 - 1) * scatter, (math.random() * 2 - 1) * scatter, {}
  local cell = { board.find(map, tostring(gate)) }
  while cell do
    local x, y = board.place(cell[1], cell[2])
    points[#points + 1] = x + dx
    points[#points + 1] = y + dy
    local exits = board.exits(map, cell[1], cell[2])
    cell = exits[2] and rules.choose_branch(def, exits) or exits[1]
  end
  return points
end

---@param map table
---@param column integer
---@param row integer
---@param seen table<string, string>
---@return string? fault
local function check_road(map, column, row, seen)
  local place = ("column %d of row %d"):format(column, row)
  if seen[place] or board.symbol(map, column, row) == "H" then
    return seen[place] == "open" and "the road goes round in a circle at " .. place or nil
  end
  seen[place] = "open"
  local exits = board.exits(map, column, row)
  local fault = #exits == 0 and "the road stops short of the keep at " .. place or nil
  for _, exit in ipairs(exits) do
    fault = fault or check_road(map, exit[1], exit[2], seen)
  end
  seen[place] = "done"
  return fault
end

---@param map table
---@return string? fault
local function check_rows(map)
  if type(map.rows) ~= "table" or #map.rows ~= board.ROWS then
    return ("rows must be a list of %d strings"):format(board.ROWS)
  end
  for row, line in ipairs(map.rows) do
    if type(line) ~= "string" then
      return ("row %d must be a string"):format(row)
    end
    for column, symbol in line:gmatch("()([^<>^v+o.])") do
      if not props.find(symbol) then
        return ("column %d of row %d is not a map symbol"):format(column, row)
      end
    end
    if #line ~= board.COLUMNS then
      return ("row %d must be %d symbols long"):format(row, board.COLUMNS)
    end
  end
  local fault = not board.find(map, "H") and "it needs a keep, H" or nil
  for gate = 1, 9 do
    local column, row = board.find(map, tostring(gate))
    fault = fault or column and row and check_road(map, column, row, {})
  end
  return fault
end

validate("map", function(map)
  for key, kind in pairs { name = "string", number = "number", gold = "number" } do
    if type(map[key]) ~= kind then
      return ("%s must be a %s"):format(key, kind), key
    end
  end
  return check_rows(map), "rows"
end)

---@return table[] maps in the order that they are played
function board.maps()
  local maps = {}
  for _, map in pairs(defs.map) do
    maps[#maps + 1] = map
  end
  table.sort(maps, function(a, b) return a.number < b.number or a.number == b.number and a.id < b.id end)
  return maps
end

return board

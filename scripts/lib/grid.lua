-- A level drawn in a text file, with one character for each square cell.
local grid = {}

-- The direction of each side, by that side's bit.
local SIDES = { [1] = { 1, 0 }, [2] = { 0, 1 }, [4] = { -1, 0 }, [8] = { 0, -1 } }

---@alias Cell { symbol: string, column: integer, row: integer, x: number, y: number } x and y are its middle

---@class TextGrid
---@field path string
---@field rows Cell[][]
---@field w number in pixels
---@field h number
local Grid = {}
Grid.__index = Grid

---Call it at top level, and keep the result out of `state`.
---@param path string
---@param size number the size of a cell, in pixels
---@return TextGrid
function grid.read(path, size)
  local rows = {}
  for line in (asset.text(path):gsub("%s+$", "") .. "\n"):gmatch("(.-)\n") do
    local row, cells = #rows + 1, {}
    for column = 1, #line:gsub("%s+$", "") do
      cells[column] = { symbol = line:sub(column, column), column = column, row = row, x = (column - 0.5) * size, y = (row - 0.5) * size }
    end
    rows[row] = cells
    if #cells ~= #rows[1] then
      asset.fail(path, row, nil, ("this row has %d cells, and the first has %d"):format(#cells, #rows[1]))
    end
  end
  return setmetatable({ path = path, rows = rows, w = #rows[1] * size, h = #rows * size }, Grid)
end

---@param symbols? string
---@return Cell[] cells that have one of the symbols, or all of them, row by row
function Grid:all(symbols)
  local found = {}
  for _, row in ipairs(self.rows) do
    for _, cell in ipairs(row) do
      found[#found + 1] = (not symbols or symbols:find(cell.symbol, 1, true)) and cell or nil
    end
  end
  return found
end

---@param symbol string
---@return Cell cell the first with a symbol, which the file must have
function Grid:first(symbol)
  return self:all(symbol)[1] or asset.fail(self.path, 1, nil, ("it needs a cell with the symbol %s"):format(symbol))
end

---@param cell Cell
---@param symbols string
---@return integer sides on which a neighbour has one of the symbols: 1 right, plus 2 down, 4 left and 8 up
function Grid:sides(cell, symbols)
  local sides = 0
  for side, way in pairs(SIDES) do
    local beside = (self.rows[cell.row + way[2]] or {})[cell.column + way[1]]
    sides = sides + (beside and symbols:find(beside.symbol, 1, true) and side or 0)
  end
  return sides
end

---Follows a line of cells. One that forks or stops short is an error at that place in the file.
---@param from string the symbol that it starts at
---@param along string
---@param to string
---@return number[] points x, y, x, y...
function Grid:route(from, along, to)
  local cell, behind = self:first(from), 0
  local points = { cell.x, cell.y }
  while cell.symbol ~= to do
    local ahead = self:sides(cell, from .. along .. to) - behind
    local way = SIDES[ahead] or asset.fail(self.path, cell.row, cell.column, ("the way from %s to %s forks or stops here"):format(from, to))
    cell, behind = self.rows[cell.row + way[2]][cell.column + way[1]], ahead * 4 % 15
    points[#points + 1], points[#points + 2] = cell.x, cell.y
  end
  return points
end

return grid

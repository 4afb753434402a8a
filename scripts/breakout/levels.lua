-- Levels are the text grids in levels/, in order of name; a mod's come after the game's.
-- A line is a row and a character is a brick's symbol. "." and spaces are gaps.
local bricks = require("bricks")
local field = require("field")

local levels = {}

local COLUMNS, ROWS, GAP, TOP = 13, 15, 2, 110

---@return string[]
local function level_paths()
  local paths = {}
  for _, path in ipairs(asset.list("levels")) do
    if path:lower():match("%.txt$") then
      paths[#paths + 1] = path
    end
  end
  return paths
end

---@return table<string, table> by_symbol
---@return string listed
local function symbols()
  local by_symbol, listed = {}, {}
  for _, def in pairs(defs.brick) do
    by_symbol[def.symbol], listed[#listed + 1] = def, def.symbol
  end
  table.sort(listed)
  return by_symbol, table.concat(listed, " ")
end

---@param path string
---@return { def: table, column: integer, row: integer }[] cells
---@return integer columns
local function parse(path)
  local by_symbol, listed = symbols()
  local cells, columns, row, breakable = {}, 0, 0, false
  for line in asset.text(path):gmatch("([^\n]*)\n?") do
    row = row + 1
    local column = 0
    for character in line:gsub("%s+$", ""):gmatch(".[\128-\191]*") do
      column = column + 1
      local def = by_symbol[character]
      if not def and character ~= "." and character ~= " " then
        asset.fail(path, row, column, ('unknown brick "%s"; choose %s, or . for a gap'):format(character, listed))
      elseif column > COLUMNS or row > ROWS then
        asset.fail(path, row, column, ("a level can be %d bricks wide and %d high"):format(COLUMNS, ROWS))
      elseif def then
        cells[#cells + 1], breakable = { def = def, column = column, row = row }, breakable or def.max_hp ~= nil
      end
    end
    columns = math.max(columns, column)
  end
  if not breakable then
    asset.fail(path, 1, nil, "the level has no brick that can be broken")
  end
  return cells, columns
end

---Lays out a level's bricks, in place of any that are there.
---@param number integer
function levels.build(number)
  local paths = level_paths()
  local path = paths[math.min(number, #paths)]
  local cells, columns = parse(path)
  world.clear("brick")
  state.grid = asset.text(path)
  for _, cell in ipairs(cells) do
    local x = field.middle + (cell.column - (columns + 1) / 2) * (bricks.W + GAP)
    local brick = bricks.spawn(cell.def, x, TOP + (cell.row - 1) * (bricks.H + GAP))
    brick.scale = 0.2
    brick:tween({ scale = 1 }, 0.3, { ease = "back", delay = (cell.row + cell.column) * 0.012 })
  end
  -- A level's bricks have been laid, to be played or after an edit: its number.
  emit("bricks_laid", number)
end

local function check_all()
  state.level_count = #level_paths()
  assert(state.level_count > 0, "there is no .txt file in levels/")
  for _, path in ipairs(level_paths()) do
    parse(path)
  end
end

on("start", check_all)

on("reload", function()
  check_all()
  local paths = level_paths()
  if state.grid ~= asset.text(paths[math.min(state.level, #paths)]) then
    levels.build(state.level)
  end
end)

return levels

-- Shortest paths between random cells of a 256x256 grid that is a quarter walls, in four directions.
-- Walls and ends come from the Park-Miller generator, so the sum of all the steps is the same in any engine.
local SIDE, OPTIONS = 256, { blocked = { 1 }, diagonal = false }

state.seed, state.steps = 1, 0

---@param count integer
---@return integer
local function below(count)
  state.seed = state.seed * 16807 % 2147483647
  return state.seed % count
end

---@return integer x
---@return integer y
local function open_cell()
  while true do
    local cell = below(SIDE * SIDE)
    local x, y = cell % SIDE, math.floor(cell / SIDE)
    if state.map:get(x, y) == 0 then return x, y end
  end
end

on("start", function()
  state.map = grid.new(SIDE, SIDE)
  for cell = 0, SIDE * SIDE - 1 do
    if below(4) == 0 then state.map:set(cell % SIDE, math.floor(cell / SIDE), 1) end
  end
end)

on("update", function()
  for _ = 1, tune.count do
    local x, y = open_cell()
    local goal_x, goal_y = open_cell()
    local path = state.map:path(x, y, goal_x, goal_y, OPTIONS)
    state.steps = state.steps + (path and #path / 2 - 1 or 0)
  end
end)

on("check", function() state.check = state.steps end)

-- Plays the Game of Life on a list of rows.
local SIDE = 64

local function new_grid()
  local grid = {}
  for y = 1, SIDE do
    grid[y] = {}
    for x = 1, SIDE do grid[y][x] = (x * 7 + y * y * 13) % 5 < 2 and 1 or 0 end
  end
  return grid
end

return function()
  local now, later, living = new_grid(), new_grid(), 0
  for _ = 1, 12 do
    for y = 2, SIDE - 1 do
      for x = 2, SIDE - 1 do
        local around = now[y - 1][x - 1] + now[y - 1][x] + now[y - 1][x + 1] + now[y][x - 1] + now[y][x + 1]
          + now[y + 1][x - 1] + now[y + 1][x] + now[y + 1][x + 1]
        later[y][x] = (around == 3 or around == 2 and now[y][x] == 1) and 1 or 0
        living = living + later[y][x]
      end
    end
    now, later = later, now
  end
  return living
end

-- Fills a new cave with places, traps and monsters.
local cave = require("cave")
local flail = require("flail")
local monsters = require("monsters.spawn")
local places = require("places.spawn")

local CHESTS = 2
local ELBOW_ROOM = 5

local furnish = {}

---Takes a free spot that fits, and clears the others around it from the plan.
---@param plan Plan
---@param fits? fun(cell: Spot): boolean
---@return number? x, number y
function furnish.take_spot(plan, fits)
  for _, spot in ipairs(plan.spots) do
    if not fits or fits(spot) then
      local rest = {}
      for _, other in ipairs(plan.spots) do
        if math.abs(other.x - spot.x) > ELBOW_ROOM or math.abs(other.y - spot.y) > ELBOW_ROOM then rest[#rest + 1] = other end
      end
      plan.spots = rest
      return plan.cave:center(spot.x, spot.y)
    end
  end
  return nil, 0
end

---@param plan Plan
---@param theme FloorTheme
---@param chance Stream
function furnish.places(plan, theme, chance)
  local function put(id, cell, fields)
    local x, y = plan.cave:center(cell.x, cell.y)
    places.spawn(id, x, y, chance, fields)
  end
  for _, cell in ipairs(plan.braziers) do put("brazier", cell) end
  state.braziers_needed = rules.braziers_needed(#plan.braziers)
  if not theme.boss then put("stairs", plan.exit) end
  if state.depth > 1 then put("keeper", { x = plan.start.x + 2, y = plan.start.y - 2 }) end
  for _, cell in ipairs(plan.vaults) do put("chest", cell, { buried = true }) end
  for i = 0, CHESTS do
    local x, y = furnish.take_spot(plan)
    if x then places.spawn(i == 0 and "shrine" or "chest", x, y, chance) end
  end
end

---@param plan Plan
---@param theme FloorTheme
---@param chance Stream
function furnish.dangers(plan, theme, chance)
  if theme.boss then monsters.spawn(theme.boss, plan.cave:center(plan.exit.x, plan.exit.y)) end
  for _, cell in ipairs(theme.guard and plan.braziers or {}) do monsters.spawn(theme.guard, plan.cave:center(cell.x - 2, cell.y - 1)) end

  local function has_swinging_room(cell)
    return plan.cave:count({ cave.BEDROCK, cave.CRACKED }, cell.x - 3, cell.y - 3, 7, 7) == 0
  end
  for _ = 1, theme.traps or 0 do
    local x, y = furnish.take_spot(plan, has_swinging_room)
    if not x then break end
    local column, row = plan.cave:cell(x, y)
    plan.cave:fill_oval(cave.FLOOR, column, row, 3)
    flail.spawn(x, y, chance:pick { -1, 1 })
  end

  for _ = 1, theme.packs do
    local x, y = furnish.take_spot(plan)
    if not x then break end
    for _ = 1, chance:integer(2, 3) do
      monsters.spawn(chance:weighted(theme.monsters), x + chance:number(-14, 14), y + chance:number(-14, 14))
    end
  end
end

return furnish

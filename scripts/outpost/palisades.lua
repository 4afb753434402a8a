-- Building palisades. One grid draws them and makes them solid, and each of its stakes is an unseen unit with hit points.
local combat = require("lib.combat")
local land = require("land")

local palisades = { CELL = 32, WHOLE = 1, BATTERED = 2 }

local CELL, WHOLE, BATTERED = palisades.CELL, palisades.WHOLE, palisades.BATTERED
local AHEAD = 46
-- How far a stake stays from each kind of thing, in pixels.
local CLEARANCE = { post = 40, cave = 72, unit = 26, resource = 40 }

define("sheet", "palisade", { image = "palisade.png", w = 64, h = 128 })
define("unit", "stake", {
  name = tr("Palisade"), side = "player", max_hp = 140, defense = 2, blocks = 99, reach = CELL + 2, height = 30,
  cost = { { item = "wood", count = 2 } }, clips = { idle = "keep" }, hidden = true, tags = { "stake" },
})

---What a length of palisade costs, as a list of { item = id, count = n }.
---@return ItemAmount[]
function rules.palisade_cost() return defs.unit.stake.cost end

---Whether a stake may stand at a point: in the yard, and clear of the keep and of everything else.
---@param x number
---@param y number
---@return boolean
function rules.can_build(x, y)
  local yard = land.YARD
  local inside = x > yard.x and x < yard.x + yard.w and y > yard.y and y < yard.y + yard.h
  for tag, distance in pairs(CLEARANCE) do
    if world.nearest(x, y, distance, tag) then return false end
  end
  return inside and (x - land.KEEP.x) ^ 2 + (y - land.KEEP.y) ^ 2 > (defs.unit.keep.reach + CELL / 2) ^ 2
end

---The grid is made with the first stake, so a save from before palisades needs no migration.
---@return Grid
local function stakes()
  if not state.stakes then
    state.stakes = grid.new(land.grid.w / CELL, land.grid.h / CELL):place { size = CELL }
    state.stakes:solid { blocked = { WHOLE, BATTERED }, category = "obstacle", silent = true }
    state.stakes_view = state.stakes:show {
      sheet = "palisade", layer = "standing", w = CELL, h = 2 * CELL,
      tiles = { [WHOLE] = { frame = 0, auto = "sides", joins = BATTERED }, [BATTERED] = { frame = 16, auto = "sides", joins = WHOLE } },
    }
  end
  return state.stakes
end

---@param stake Entity
---@param value number
local function mark(stake, value)
  local column, row = stakes():cell(stake.x, stake.y)
  stakes():set(column, row, value)
end

---@return number x of the middle of the cell that the captain faces
---@return number y
---@return boolean upright whether a length there runs up and down
local function faced()
  local me = state.hero
  local upright = math.abs(me.aim_x) >= math.abs(me.aim_y)
  local step = (upright and me.aim_x or me.aim_y) < 0 and -AHEAD or AHEAD
  local function middle(at) return (math.floor(at / CELL) + 0.5) * CELL end
  return middle(me.x + (upright and step or 0)), middle(me.y + (upright and 0 or step)), upright
end

---@return { x: number, y: number }[] sites those that are free, of the three cells across the captain's way
function palisades.sites()
  local sites, x, y, upright = {}, faced()
  for along = -CELL, CELL, CELL do
    local site = { x = x + (upright and 0 or along), y = y + (upright and along or 0) }
    sites[#sites + 1] = rules.can_build(site.x, site.y) and site or nil
  end
  return sites
end

---@return Entity? stake the one that the captain faces
function palisades.ahead()
  local x, y = faced()
  local me = state.hero
  local hit = state.stakes and physics.ray(me.x, me.y, x, y, { ignore = me, categories = { "obstacle" } })
  if hit and hit.cell_x then
    x, y = state.stakes:center(hit.cell_x, hit.cell_y)
    return (world.nearest(x, y, 1, "stake", { with = "unit" }))
  end
end

---@return boolean
function palisades.affordable() return inventory.has(state.stores, rules.palisade_cost()) end

-- A mod can put one up too, with combat.spawn(defs.unit.stake, x, y).
on("unit_spawned", function(unit)
  if not unit:has_tag("stake") then return end
  unit.x, unit.y = stakes():center(stakes():cell(unit.x, unit.y))
  mark(unit, WHOLE)
  -- A stake of a palisade has been put up: stake.
  emit("stake_raised", unit)
end)

---@param stake Entity
local function fell(stake)
  mark(stake, 0)
  -- A stake has been broken or pulled up: stake.
  emit("stake_fell", stake)
end

-- The same key pulls up a stake, so that the captain can never be walled in.
local function build()
  local stake, sites = palisades.ahead(), palisades.sites()
  if stake then
    fell(stake)
    combat.remove(stake)
  elseif #sites > 0 and inventory.remove(state.stores, rules.palisade_cost()) then
    for _, site in ipairs(sites) do combat.spawn(defs.unit.stake, site.x, site.y) end
  else
    -- Nothing was built, and nothing spent: the reason.
    emit("build_refused", #sites > 0 and tr("Not enough goods") or tr("Build on free ground near the keep"))
  end
end

on("update", function()
  if state.playing and input.pressed("build") then build() end
end)

for _, event in ipairs { "damaged", "healed" } do
  on(event, function(unit)
    if unit:has_tag("stake") and unit.hp > 0 then mark(unit, unit.hp < unit.max_hp / 2 and BATTERED or WHOLE) end
  end)
end

on("died", function(unit)
  if unit:has_tag("stake") then fell(unit) end
end)

-- Faint squares show where the next length would stand.
on("draw", function()
  if state.phase ~= "day" or not palisades.affordable() or palisades.ahead() then return end
  for _, site in ipairs(palisades.sites()) do
    local side = CELL - 8
    draw.rect(site.x - side / 2, site.y - side / 2, side, side, { color = "#fff8e824", outline = "#fff8e890", radius = 5, layer = "dark" })
  end
end)

return palisades

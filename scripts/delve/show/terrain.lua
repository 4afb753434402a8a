-- Draws the cave: its ground, growth, pools, decor and walls, the light that they give, and the fog over what is not in view.
local cave = require("cave")
local floors = require("show.floors")
local sight = require("cave.sight")

-- The first frames of the rows of tiles_X.png and walls_X.png.
local LIQUID, GROWTH, SHADE, DECOR = { 0, 64, 64 }, { 128, 144 }, 160, 176
local BEDROCK, CRACKED, ORE = 141, 188, 235
local ROCK = { 282, 329, 376, 0, 47, 94, 0, 47, 94, 0, 47, 94 } -- the first three have ornaments
local GROUND_SIZE = 128
local FOG_MARGIN = 4 -- cells of fog beyond the cave, as far as the view goes
local PLAIN, GLOWING = 1, 2
local POOL_SPACING, POOL_SOUND_SPACING = 3, 12

define("sheet", "fog", { image = "fog.png", w = 16, h = 16 })
define("picture_filter", "cave", { vignette = 0.35, vignette_color = "#08060e" })

---@param entity Entity
---@return Entity
local function scenery(entity)
  entity:set_tag("on_floor")
  entity:set_tag("scenery")
  return entity
end

---@param x number
---@param y number
---@param source LightSource
---@return Entity
local function shine(x, y, source)
  local lamp = scenery(world.spawn { x = x, y = y })
  light.add(lamp, source)
  return lamp
end

---@param look FloorLook
local function show_ground(look)
  local map, sheet, seed = state.cave, "tiles_" .. look.tiles, state.seed .. state.depth
  local columns, rows = map:size()
  local ground = grid.new(math.ceil(columns * cave.CELL / GROUND_SIZE), math.ceil(rows * cave.CELL / GROUND_SIZE)):place { size = GROUND_SIZE }
  scenery(ground:show { sheet = "ground_" .. look.tiles, tiles = { [0] = 0 }, layer = "terrain", order = 0 })

  local growth = map:copy():noise({ scale = 5, seed = seed }):threshold(0.22, 0, 1)
  scenery(growth:show { sheet = sheet, tiles = { { frame = GROWTH, auto = "corners" } }, layer = "terrain", order = 1 })

  local covered = map:copy():replace({ cave.ROCK, cave.BEDROCK, cave.CRACKED, cave.ORE, cave.LIQUID }, -1)
  local decor = map:copy():fill(0):scatter(PLAIN, 0.075, seed):scatter(GLOWING, 0.014, seed .. "glow"):paste(covered, 0, 0, { skip = cave.FLOOR })
  local plain = { DECOR, DECOR + 1, DECOR + 1, DECOR + 2, DECOR + 3, DECOR + 4, DECOR + 4, DECOR + 4, DECOR + 5, DECOR + 6, DECOR + 6 }
  scenery(decor:show { sheet = sheet, tiles = { [PLAIN] = { frame = plain }, [GLOWING] = DECOR + 7 }, layer = "terrain", order = 2 })
  local spots = look.glow and decor:find(GLOWING) or {}
  for i = 1, #spots, 2 do
    local x, y = map:center(spots[i], spots[i + 1])
    shine(x, y, { radius = 42, color = look.glow, power = 0.55, flicker = 0.1 })
  end
end

---@param look FloorLook
local function show_pools(look)
  local map = state.cave
  local liquid = { frame = LIQUID, auto = "corners", cycle = { 0, 16, 32, 48 }, duration = 0.28 }
  scenery(map:show { sheet = "tiles_" .. look.tiles, tiles = { [cave.LIQUID] = liquid }, layer = "terrain", order = 3 })

  -- One light and one sound stand for all the cells in a square.
  local cells, lit, heard = map:find(cave.LIQUID), {}, {}
  for i = 1, #cells, 2 do
    local x, y = map:center(cells[i], cells[i + 1])
    local near = math.floor(cells[i] / POOL_SPACING) * 1000 + math.floor(cells[i + 1] / POOL_SPACING)
    local far = math.floor(cells[i] / POOL_SOUND_SPACING) * 1000 + math.floor(cells[i + 1] / POOL_SOUND_SPACING)
    if look.pool_glow and not lit[near] then lit[near] = shine(x + 8, y + 8, { radius = 64, color = look.pool_glow, power = 0.6, flicker = 0.12 }) end
    if look.pool_sound and not heard[far] then
      heard[far] = scenery(world.spawn { x = x, y = y })
      audio.play(look.pool_sound, { loop = true, follow = heard[far], near = 30, range = 190, volume = 0.6, pitch = 0.8 + far % 7 * 0.07 })
    end
  end
end

---@param look FloorLook
local function show_walls(look)
  local map = state.cave
  local shade = { frame = SHADE, auto = "corners", joins = cave.WALLS }
  scenery(map:show { sheet = "tiles_" .. look.tiles, tiles = { [cave.ROCK] = shade }, layer = "terrain", order = 4 })
  local tiles = {}
  for value, frame in pairs { [cave.ROCK] = ROCK, [cave.BEDROCK] = BEDROCK, [cave.CRACKED] = CRACKED, [cave.ORE] = ORE } do
    tiles[value] = { frame = frame, auto = "blob", joins = cave.WALLS }
  end
  scenery(map:show { sheet = "walls_" .. look.tiles, tiles = tiles, w = cave.CELL, h = 24, layer = "walls" })
end

---The fog stands one cell back from what has been seen, so that walls have some thickness.
local function lift_fog()
  state.show.known:paste(state.fog:count_neighbors({ sight.REMEMBERED, sight.IN_VIEW }):threshold(1, 0, 1), FOG_MARGIN, FOG_MARGIN)
end

local function show_fog()
  local columns, rows = state.cave:size()
  local corner = -FOG_MARGIN * cave.CELL
  state.show.known = grid.new(columns + 2 * FOG_MARGIN, rows + 2 * FOG_MARGIN):place { x = corner, y = corner, size = cave.CELL }
  scenery(state.show.known:show { sheet = "fog", tiles = { [0] = { frame = { 0, 16, 32, 48 }, auto = "corners" } }, layer = "fog" })
  lift_fog()
end

---@param look FloorLook
---@return string
local function summary(look)
  return json.encode { look.tiles, look.ambient, look.motes, look.glow or "", look.pool_glow or "", look.pool_sound or "" }
end

local function build()
  local look = floors.look()
  world.clear("scenery")
  show_ground(look)
  show_pools(look)
  show_walls(look)
  show_fog()
  local air = scenery(world.spawn { emitter = look.motes })
  air:attach(state.focus)
  picture.filter(air, "cave")
  light.ambient, light.haze, light.ceiling = look.ambient, 0.05, 1.4
  state.show.look = summary(look)
end

on("floor_entered", build)
on("view_changed", lift_fog)

-- An edit to a look shows at once, and so does the loss of a mod's theme.
on("reload", function()
  if state.cave and state.show.look ~= summary(floors.look()) then build() end
end)

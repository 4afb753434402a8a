-- The map in the corner: a second view of the world, with one pixel for each cell.
local cave = require("cave")
local sight = require("cave.sight")
local style = require("show.style")

local MARGIN = 6
local WORLD_LAYERS = { "terrain", "ground", "walls", "actors", "glow", "fog", "labels" }
local BACKGROUND = "#120d1c"
local CELLS = {
  [cave.FLOOR] = "#6f6a8a", [cave.LIQUID] = "#3a6c9c", [cave.ORE] = "#d49a5b",
  [cave.ROCK] = "#2a2438", [cave.CRACKED] = "#2a2438", [cave.BEDROCK] = "#2a2438",
}
local PLACE_COLORS = { brazier = "#dfe3ee", stairs = style.LEAF, chest = style.GOLD, shrine = style.ICE, keeper = "#c58cf2", ember = style.FLAME }
local UNDER_FOG, FOG, OVER_FOG = 1, 2, 3

define("layer", "map", { order = 9, hidden = true, lit = false })

---@param thing Entity
---@param color string
---@param order number
local function mark(thing, color, order)
  thing.marker = world.spawn { shape = "rect", w = 2 * cave.CELL, h = 2 * cave.CELL, color = color, layer = "map", order = order }
  thing.marker:attach(thing)
end

on("floor_entered", function()
  local columns, rows = state.cave:size()
  state.cave:show({ tiles = CELLS, layer = "map", order = 0 }):set_tag("on_floor")
  state.fog:show({ tiles = { [sight.UNSEEN] = BACKGROUND }, layer = "map", order = FOG }):set_tag("on_floor")
  state.show.map = world.spawn {
    x = game.width - MARGIN, y = MARGIN, w = columns, h = rows, origin_x = 1, origin_y = 0, screen = true, tags = { "on_floor" },
  }
  picture.view(state.show.map, {
    x = columns * cave.CELL / 2, y = rows * cave.CELL / 2, zoom = 1 / cave.CELL,
    hide = WORLD_LAYERS, show = { "map" }, lit = false, background = BACKGROUND,
  })
end)

on("appeared", function(thing)
  if thing.kind == "hero" then
    mark(thing, style.HERO_COLORS[thing.number], OVER_FOG + 1)
    thing.marker:tween({ color = "#ffffff" }, 0.3, { yoyo = true, loop = true })
  elseif thing.kind == "place" and thing:alive() then
    mark(thing, PLACE_COLORS[thing.def.id] or style.TEXT, thing.def.id == "brazier" and OVER_FOG or UNDER_FOG)
  end
end)

on("brazier_lit", function(brazier) brazier.marker.color = style.FLAME end)
on("chest_opened", function(chest) chest.marker.hidden = true end)

on("unsealed", function()
  for _, stairs in ipairs(world.all("stairs")) do stairs.marker.order = OVER_FOG end
end)

local function put_away()
  state.show.map.hidden = true
end

on("boss_woke", put_away)
on("run_ended", put_away)

-- Wood and stone, and the trees and rocks outside the yard that give them.
local land = require("land")
local resources = require("lib.harvest.resources")

local SCATTER = 10

patch("harvest", "settings", {
  layer = "standing", fall_seconds = 0.5, lie_seconds = 0.2, dissolve_seconds = 0.6, dissolve_shader = "harvest:dissolve.kage",
  piece_seconds = 0.9, burst_radius = 80, burst_impulse = 260,
})

define("item", "wood", { extends = "material", name = tr("Wood"), icon = "wood.png", stack_limit = 999 })
define("item", "stone", { extends = "wood", name = tr("Stone"), icon = "stone.png" })
define("item", "sword", { extends = "tool", name = tr("Sword"), tool_type = "blade" })

-- A resource stands at each of its `symbol` in meadow.txt, on a patch of its `soil`.
define("resource", "oak", {
  extends = "resource", name = tr("Tree"), symbol = "T", soil = "#1d5c4a60", sprite = "props", scale = 0.7, origin_y = 0.75, ending = "topple",
  hp = 4, tool_type = "blade", drops = { { item = "wood", count = { 2, 3 } } }, regrow_seconds = 110, tags = { "wood" },
  hit_particles = "splinters", hit_height = 20, hit_sound = "harvest:chop.wav", body = { type = "static", radius = 14, category = "obstacle" },
})
define("resource", "pine", { extends = "oak", symbol = "P", frame = 1 })
define("resource", "rock", {
  extends = "oak", name = tr("Rock"), symbol = "R", soil = "#d8c08c90", frame = 2, origin_y = 0.7, ending = "shatter",
  hp = 5, drops = { { item = "stone", count = { 2, 3 } } }, tags = { "stone" },
  hit_particles = "grit", hit_height = 8, hit_sound = "harvest:clink.wav", body = { radius = 20 },
})

-- Resources far from the keep give more, as a reward for the walk.
wrap("harvest_drops", function(inner, resource, tool)
  local drops = inner(resource, tool)
  if (resource.x - land.KEEP.x) ^ 2 + (resource.y - land.KEEP.y) ^ 2 > tune.wilds.distance ^ 2 then
    for _, drop in ipairs(drops) do drop.count = drop.count + tune.wilds.bonus end
  end
  return drops
end, -100)

on("start", function()
  for _, def in pairs(defs.resource) do
    for _, cell in ipairs(land.grid:all(def.symbol or "")) do
      local x, y = cell.x + math.random(-SCATTER, SCATTER), cell.y + 20 + math.random(-SCATTER, SCATTER)
      resources.spawn(def, x, y)
      world.spawn { shape = "circle", x = x, y = y, radius = 64, blur = 80, color = def.soil, layer = "ground", order = 1 }
    end
  end
end)

-- Wood and stone, and the trees and rocks outside the yard that give them.
local land = require("land")
local resources = require("lib.harvest.resources")

local SPACING, MARGIN, TRIES = 92, 44, 150

patch("harvest", "settings", {
  layer = "standing", fall_seconds = 0.5, lie_seconds = 0.2, dissolve_seconds = 0.6, dissolve_shader = "harvest:dissolve.kage",
  piece_seconds = 0.9, burst_radius = 80, burst_impulse = 260,
})

define("item", "wood", { extends = "material", name = tr("Wood"), icon = "harvest:icons/wood.png", stack_limit = 999 })
define("item", "stone", { extends = "wood", name = tr("Stone"), icon = "harvest:icons/stone.png" })
define("item", "sword", { extends = "tool", name = tr("Sword"), tool_type = "blade" })

-- A resource's `share` is its weight when the land is planted.
define("resource", "oak", {
  extends = "resource", name = tr("Tree"), sprite = "props", scale = 0.62, origin_y = 0.75, share = 3, hp = 4, tool_type = "blade",
  ending = "topple", hit_particles = "splinters", hit_height = 20, hit_sound = "harvest:chop.wav", regrow_seconds = 110,
  body = { type = "static", radius = 14, category = "obstacle", silent = true }, drops = { { item = "wood", count = { 2, 3 } } },
})
define("resource", "pine", { extends = "oak", frame = 1 })
define("resource", "rock", {
  extends = "oak", name = tr("Rock"), frame = 2, origin_y = 0.7, share = 4, hp = 5, ending = "shatter", body = { radius = 20 },
  hit_particles = "grit", hit_height = 8, hit_sound = "harvest:clink.wav", drops = { { item = "stone", count = { 2, 3 } } },
})

-- The wilds repay the walk.
wrap("harvest_drops", function(inner, resource, tool)
  local drops = inner(resource, tool)
  if (resource.x - land.X) ^ 2 + (resource.y - land.Y) ^ 2 > tune.wilds.distance ^ 2 then
    for _, drop in ipairs(drops) do drop.count = drop.count + tune.wilds.bonus end
  end
  return drops
end, -100)

on("start", function()
  local yard, kinds = land.YARD, {}
  for _, def in pairs(defs.resource) do
    for _ = 1, def.share or 0 do kinds[#kinds + 1] = def end
  end
  for _ = 1, TRIES do
    local x, y = math.random(50, land.W - 50), math.random(120, land.H - 40)
    local inside = x > yard.x - MARGIN and x < yard.x + yard.w + MARGIN and y > yard.y - MARGIN and y < yard.y + yard.h + MARGIN * 2
    if not inside and not world.nearest(x, y, SPACING, "resource") then
      resources.spawn(kinds[world.count("resource") % #kinds + 1], x, y)
    end
  end
end)

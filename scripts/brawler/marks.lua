-- The brawler's parts of the F1 overlay. Collision is the engine's own.
local heroes = require("heroes")
local hitbox = require("lib.action.hitbox")

local NEAR = 200 -- a zone's entrance and labels may lie this far outside its camera range

define("overlay", "player_bounds", { label = tr("Player bounds"), color = "#54e6e0" })
define("overlay", "hurtboxes", { label = tr("Hurt boxes"), color = "#ffd166" })
define("overlay", "hitboxes", { label = tr("Hit boxes"), color = "#ff4040" })
define("overlay", "spawn_points", { label = tr("Spawn points"), color = "#b6ff7a" })
define("overlay", "battle_zones", { label = tr("Battle zones"), color = "#f59a3c" })
define("overlay", "camera_ranges", { label = tr("Camera lock ranges"), color = "#7aa8ff" })

---@param zone Zone
local function mark_zone(zone)
  local plan, room = zone.plan, zone.plan.room
  overlay.rect("battle_zones", room.x, room.y, room.w, room.h, zone.id .. ": " .. zone.status)
  overlay.rect("battle_zones", plan.trigger.x, room.y + 24, plan.trigger.w, math.max(0, room.h - 24), tr("trigger"))
  overlay.rect("camera_ranges", plan.camera.x, plan.camera.y, plan.camera.w, plan.camera.h, zone.id)
  overlay.point("spawn_points", plan.entrance.x, plan.entrance.y, tr("entrance"))
  for _, point in ipairs(plan.spawns) do
    overlay.point("spawn_points", point.x, point.y, ("\n"):rep(math.min(point.wave - 1, 4)) .. point.wave .. " " .. point.kind)
  end
end

on("draw", function()
  for _, hero in ipairs(heroes.all()) do
    overlay.rect("player_bounds", hero.x - hero.width / 2, hero.y - hero.height, hero.width, hero.height)
  end
  overlay.point("spawn_points", state.stage.spawn.x, state.stage.spawn.y, tr("player"))
  world.each("hurtbox", function(box)
    overlay.rect("hurtboxes", box.x - box.w / 2, box.y - box.h / 2, box.w, box.h)
  end)
  world.each("hitbox", function(e)
    overlay.rect("hitboxes", hitbox.area(e))
  end)
  local left, _, width = camera.view()
  for _, zone in ipairs(state.zones) do
    local range = zone.plan.camera
    if range.x < left + width + NEAR and range.x + range.w > left - NEAR then mark_zone(zone) end
  end
end)

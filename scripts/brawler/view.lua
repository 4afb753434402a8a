-- The camera follows the heroes, and closes in on a fight.
local heroes = require("heroes")
local zones = require("lib.action.zones")

local EASE = 4.5
-- The most that the view stays behind the leader, for the other hero's sake.
local MOST_LAG = 420

local function follow()
  local view = tune.camera
  camera.follow(state.midpoint or state.hero, {
    x = state.midpoint and 0 or view.lead, y = -150, dead_w = view.dead_w, dead_h = view.dead_h, smoothing = view.smoothing,
  })
end

---How close the camera goes: in a locked zone, until its range fills the screen one way or the other.
---@param zone? Zone
---@return number
function rules.zoom(zone)
  local range = zone and zone.plan.camera
  return range and math.max(1, math.min(tune.camera.most_zoom, game.width / range.w, game.height / range.h)) or 1
end

on("start", function()
  follow()
  camera.snap()
end)

on("reload", follow)

-- With two heroes, the camera follows a point between them.
on("late_update", function()
  if state.midpoint and not state.partner then
    state.midpoint:destroy()
    state.midpoint = nil
    follow()
  elseif state.partner then
    if not state.midpoint then
      state.midpoint = world.spawn {}
      follow()
    end
    local leader = heroes.leader()
    local other = heroes.ally_of(leader) or leader
    state.midpoint.x, state.midpoint.y = math.max((leader.x + other.x) / 2, leader.x - MOST_LAG), (leader.y + other.y) / 2
  end
end)

on("late_update", function(dt)
  local gap = rules.zoom(zones.locked()) - camera.zoom
  -- End on the exact zoom, because pixel art shimmers at the values in between.
  camera.zoom = camera.zoom + gap * math.min(1, dt * (EASE + 0.12 / math.max(math.abs(gap), 1e-9)))
end)

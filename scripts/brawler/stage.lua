-- Builds the stage from its map, and builds it again during play whenever the map is saved.
local stage_plan = require("stage_plan")
local zones = require("lib.action.zones")

local stage = {}

---Returns the fields that make an entity look as a map's object does: its image, or else a block of its colour.
---@param o MapObject
---@return table
function stage.look_of(o)
  local look = { x = o.x + o.w / 2, y = o.y + o.h, w = o.w, h = o.h, origin_y = 1, layer = "actors", sprite = o.image, tags = { "stage" } }
  if not o.image then
    look.shape, look.color = "rect", o.properties.color or "#ff00ff"
  end
  return look
end

---@param area Area|MapObject
---@param tag string
local function spawn_trigger(area, tag)
  local body = { type = "static", sensor = true, category = "trigger", w = area.w, h = area.h }
  world.spawn { x = area.x + area.w / 2, y = area.y + area.h / 2, tags = { "stage", tag }, body = body }
end

---@param plan table
local function build_ground(plan)
  for _, solid in ipairs(plan.solids) do
    world.spawn { tags = { "stage", "ground" }, body = { type = "static", points = solid.points, one_way = solid.one_way, silent = true } }
  end
  for _, x in ipairs { plan.bounds.x - 100, plan.bounds.x + plan.bounds.w + 100 } do
    world.spawn { x = x, tags = { "stage" }, body = { type = "static", w = 200, h = 4 * plan.h + 20000, silent = true } }
  end
  for _, o in ipairs(plan.lifts) do
    local lift = world.spawn(stage.look_of(o))
    lift.body, lift.route, lift.phase = { type = "kinematic", y = -o.h / 2, one_way = true, silent = true }, o.properties, 0
    lift:set_tag("lift", true)
  end
end

---@param plan table
local function build(plan)
  world.clear("stage")
  build_ground(plan)
  for _, o in ipairs(plan.exits) do spawn_trigger(o, "exit") end
  for _, o in ipairs(plan.hazards) do spawn_trigger(o, "hazard") end
  spawn_trigger({ x = plan.bounds.x, y = plan.h + 150, w = plan.bounds.w, h = 1e5 }, "hazard") -- for whatever falls off the map
  camera.bounds(plan.bounds.x, plan.bounds.y, plan.bounds.w, plan.bounds.h)
  state.stage = { path = plan.path, stamp = plan.stamp, spawn = plan.spawn, bounds = plan.bounds, sounds = plan.sounds }
  -- The stage has been built, at the start or after its map changed: its plan.
  emit("stage_built", plan)
end

---Reads the map, and builds it if it has changed. An error here refuses the edit, which leaves the stage as it was.
local function refresh()
  local plan, built = stage_plan.read(tune.stage), state.stage
  physics.gravity_y = tune.gravity
  tilemap.show(plan.path, { except = { "crate", "lift" } })
  for _, note in ipairs(plan.notes) do warn(plan.path .. ", " .. note) end
  if not built or built.path ~= plan.path or built.stamp ~= plan.stamp then
    build(plan)
  end
  zones.set(plan.zones, tune.zone.patience)
end

on("start", refresh)
on("reload", refresh)

-- A save may be older than the map.
on("update", function()
  if tilemap.stamp(tune.stage) ~= state.stage.stamp then refresh() end
end)

-- A lift goes out by dx, dy and back, slowing at each end.
on("update", function(dt)
  if dt == 0 then return end
  world.each("lift", function(lift)
    local before = lift.phase
    lift.phase = (before + 2 * math.pi * dt / lift.route.seconds) % (2 * math.pi)
    local pace = (math.cos(before) - math.cos(lift.phase)) / 2 / dt
    lift.vx, lift.vy = lift.route.dx * pace, lift.route.dy * pace
  end)
end)

return stage

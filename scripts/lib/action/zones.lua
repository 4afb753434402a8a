-- Zones that lock the player and the camera in, until `rules.zone_cleared` lets them out. It suits any view.
-- The game gives it plain plans, and shows the gates when it hears `zone_locked` and `zone_opened`.
-- Triggers are sensors of the category "trigger", and walls are of the default category.
local health = require("lib.combat.health")
local waves = require("lib.action.waves")

local zones = {}

local WALL = 64

---@alias Area { x: number, y: number, w: number, h: number }

---@class ZonePlan
---@field id string
---@field area Area what the walls enclose
---@field trigger? Area with none, only `zones.lock` locks it
---@field camera? Area
---@field spawns SpawnPoint[]

---@class Zone
---@field id string
---@field plan ZonePlan|table with any further keys of the game's
---@field status "waiting"|"locked"|"cleared"
---@field elapsed number seconds since it locked
---@field waves? Waves

state.zones = {}

---Whether a locked zone should open: by default, when all its waves are dead.
---@param zone Zone
---@return boolean
function rules.zone_cleared(zone)
  return zone.waves.done == true
end

---The entity that zones lock in: by default, the oldest entity tagged "player". lib.combat gives that tag to a whole side.
---@return Entity?
function rules.zone_player()
  return world.first("player")
end

---Everyone whom zones lock in, for a game of several players. Any of them sets off a trigger.
---@return Entity[]
function rules.action_zone_players()
  return { rules.zone_player() }
end

---@return Entity[]
local function living_players()
  local living = {}
  for _, player in ipairs(rules.action_zone_players()) do
    if health.living(player) then living[#living + 1] = player end
  end
  return living
end

---Whether an enemy is near enough to be fought. One that is not, for too long, is brought to the player.
---@param enemy Entity
---@param player Entity
---@return boolean
function rules.within_reach(enemy, player)
  return math.abs(enemy.x - player.x) < 320 and math.abs(enemy.y - player.y) < 100
end

---@return Zone? zone the one that is locked
function zones.locked()
  for _, zone in ipairs(state.zones) do
    if zone.status == "locked" then return zone end
  end
end

---@param area Area
---@param tag string
---@param body table
---@return Entity
local function spawn_box(area, tag, body)
  body.type, body.w, body.h = "static", area.w, area.h
  return world.spawn { x = area.x + area.w / 2, y = area.y + area.h / 2, tags = { tag }, body = body }
end

---New sensors report whoever is already in them, so a player who stands in a trigger is not missed.
local function arm()
  world.clear("zone_trigger")
  for _, zone in ipairs(zones.locked() and {} or state.zones) do
    if zone.status == "waiting" and zone.plan.trigger then
      spawn_box(zone.plan.trigger, "zone_trigger", { sensor = true, category = "trigger" }).zone = zone
    end
  end
end

---Moves an entity the shortest distance that puts its body inside an area.
---@param e Entity
---@param area Area
local function confine(e, area)
  local body = e.body or {}
  local half_w, half_h = body.radius or (body.w or 0) / 2, body.radius or (body.h or 0) / 2
  local x, y = e.x + (body.x or 0), e.y + (body.y or 0)
  local dx = math.max(area.x + half_w, math.min(area.x + area.w - half_w, x)) - x
  local dy = math.max(area.y + half_h, math.min(area.y + area.h - half_h, y)) - y
  if math.abs(dx) + math.abs(dy) > 0.5 then -- a smaller overlap is only a body resting against a wall
    e.x, e.y = e.x + dx, e.y + dy
  end
end

---@param zone Zone
local function lock(zone)
  local area, view = zone.plan.area, zone.plan.camera or zone.plan.area
  zone.status, zone.elapsed, zone.waves = "locked", 0, waves.start(zone.plan.spawns)
  for _, side in ipairs {
    { x = area.x - WALL, y = area.y, w = WALL, h = area.h }, { x = area.x + area.w, y = area.y, w = WALL, h = area.h },
    { x = area.x, y = area.y - WALL, w = area.w, h = WALL }, { x = area.x, y = area.y + area.h, w = area.w, h = WALL },
  } do
    spawn_box(side, "zone_wall", { silent = true })
  end
  camera.lock(view.x, view.y, view.w, view.h)
  arm()
  -- The player has been shut in: zone.
  emit("zone_locked", zone)
end

---@param zone Zone
---@param status "waiting"|"cleared"
local function open(zone, status)
  waves.dismiss(zone.waves)
  zone.status, zone.waves = status, nil
  world.clear("zone_wall")
  camera.release()
  arm()
  -- A zone's walls are gone: zone. Its status is "cleared" if it was won, and "waiting" if it was reset.
  emit("zone_opened", zone)
end

---Locks a zone now, wherever the player is, and even if it has been cleared. Any other that is locked is reset.
---@param id string
function zones.lock(id)
  for _, zone in ipairs(state.zones) do
    if zone.id == id then
      local other = zones.locked()
      if other and other ~= zone then open(other, "waiting") end
      if other ~= zone then lock(zone) end
      return
    end
  end
  error(("there is no zone %q; give its plan to zones.set first"):format(tostring(id)), 2)
end

---Opens the locked zone, if there is one, to be fought again.
function zones.reset()
  local zone = zones.locked()
  if zone then open(zone, "waiting") else arm() end
end

---@param a any
---@param b any
---@return boolean
local function same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key in pairs(a) do
    if not same(a[key], b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

---Sets the zones. A zone whose plan is unchanged keeps its status and its fight. A changed one starts again.
---@param plans ZonePlan[]
---@param patience? number seconds that an enemy may stay out of reach before it is brought to the player; for ever if absent
function zones.set(plans, patience)
  local before, locked, kept, known = state.zones, zones.locked(), false, 0
  state.zones, state.zone_patience = {}, patience
  for i, plan in ipairs(plans) do
    state.zones[i] = { id = plan.id, plan = plan, status = "waiting", elapsed = 0 }
    for _, old in ipairs(before) do
      if same(old.plan, plan) then
        state.zones[i], kept, known = old, kept or old == locked, known + 1
      end
    end
  end
  if locked and not kept then
    open(locked, "waiting")
  elseif known ~= #plans or known ~= #before then
    arm()
  end
end

on("contact", function(trigger, other)
  for _, player in ipairs(trigger:has_tag("zone_trigger") and not zones.locked() and living_players() or {}) do
    if other == player then lock(trigger.zone) end
  end
end)

---@param zone Zone
---@param e Entity
---@param players Entity[]
---@param dt number
local function keep_in_reach(zone, e, players, dt)
  local player, reached = players[1], false
  for _, each in ipairs(players) do
    reached = reached or rules.within_reach(e, each)
  end
  e.out_of_reach = not reached and (e.out_of_reach or 0) + dt or nil
  if (e.out_of_reach or 0) > (state.zone_patience or math.huge) then
    e.x, e.y, e.vx, e.vy, e.out_of_reach = player.x, player.y, 0, 0, nil
    -- An enemy that was out of reach has been brought to the player: enemy.
    emit("enemy_recalled", e)
  end
  confine(e, zone.plan.area)
end

on("late_update", function(dt)
  local zone = zones.locked()
  local players = zone and living_players()
  if not (zone and players and players[1]) then
    return
  end
  zone.elapsed = zone.elapsed + dt
  for _, player in ipairs(players) do
    confine(player, zone.plan.area)
  end
  waves.step(zone.waves, dt)
  for _, e in ipairs(waves.living(zone.waves)) do
    keep_in_reach(zone, e, players, dt)
  end
  if rules.zone_cleared(zone) then open(zone, "cleared") end
end)

return zones

-- The ground, the sea, the coast that keeps the castaway ashore, and the planting of each resource that `grows`.
local coast = require("coast")
local items = require("lib.harvest.items")
local resources = require("lib.harvest.resources")

local CAMP_CLEARING, CROWN = 42, 28
local TRIES = 120

state.planted = {}

---Whether something planted at a place would stand behind the crown of a tall thing, or hide another behind its own.
---@param def any
---@param x number
---@param y number
---@return boolean
local function overshadows(def, x, y)
  for _, other in ipairs(world.in_circle(x, y, 80, "resource")) do
    local front = other.y > y and other or def
    if math.abs(other.x - x) < CROWN and math.abs(other.y - y) < (front.height or 0) then
      return true
    end
  end
  return false
end

---@param def any
---@return number? x of a random place where it `grows`, if that is clear
---@return number? y
local function try_place(def)
  local x, y = coast.inland(math.random() * #coast.corners, def.grows.inland[1], def.grows.inland[2])
  local crowded = #physics.in_circle(x, y, tune.island.spacing - 4, { tag = "resource", sensors = true }) > 0
  if not crowded and #physics.in_circle(x, y, CAMP_CLEARING, { tag = "camp" }) == 0 and not overshadows(def, x, y) then
    return x, y
  end
end

---Keeps neighbours from looking alike, or swaying in step.
---@param resource Entity
local function vary(resource)
  if resource.clip then
    resource.flip_x = math.random() < 0.5
    resource:play(resource.clip, 0.75 + math.random() / 2)
  end
end

---@param def any
local function plant_one(def)
  for _ = 1, TRIES do
    local x, y = try_place(def)
    if x and y then
      return vary(resources.spawn(def, x, y))
    end
  end
end

---Plants each kind that is not planted yet, so a mod's resources appear when it loads. Tall things need most room, and go first.
local function plant()
  local kinds = {}
  for id, def in pairs(defs.resource) do
    if def.name and def.grows and not state.planted[id] then
      state.planted[id], kinds[#kinds + 1] = true, def
    end
  end
  table.sort(kinds, function(a, b) return (a.height or 0) > (b.height or 0) end)
  for _, def in ipairs(kinds) do
    for _ = 1, math.ceil(def.grows.count * tune.island.abundance) do
      plant_one(def)
    end
  end
end

on("start", function()
  world.spawn{ sprite = "island.png", x = coast.W / 2, y = coast.H / 2, layer = "terrain" }
  local sea = world.spawn{ sprite = "sea.png", shader = "sea.kage", x = coast.W / 2, y = coast.H / 2, layer = "terrain" }
  sea:tween({ uniforms = { Phase = 1 } }, 14, { ease = "linear", loop = true })
  for i, a in ipairs(coast.corners) do
    local b = coast.corners[i % #coast.corners + 1]
    world.spawn{ body = { type = "static", points = { a.x, a.y, b.x, b.y }, radius = 2, category = "obstacle", silent = true } }
  end
  camera.bounds(0, 0, coast.W, coast.H)
  plant()
end)

for _, event in ipairs({ "reload", "harvest_roster_changed" }) do
  on(event, function()
    if state.player then
      plant()
    end
  end)
end

validate("resource", function(def)
  local grows = def.grows
  local inland = type(grows) == "table" and type(grows.inland) == "table" and grows.inland or {}
  local ordered = items.is_positive(inland[1]) and items.is_positive(inland[2]) and inland[1] <= inland[2]
  if grows and not (ordered and items.is_count(grows.count, 0) and grows.count <= 100) then
    return "grows must be like { count = 10, inland = { 20, 90 } }, with a count of up to 100", "grows"
  end
end)

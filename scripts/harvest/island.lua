-- The ground, the sea, the coast that keeps the castaway ashore, and the planting of each resource that `grows`.
local items = require("lib.harvest.items")
local resources = require("lib.harvest.resources")

local WIDTH, HEIGHT = asset.size("island.png")
local CAMP_CLEARING = 42
local TRIES = 120

-- The waterline: corners at even angles round the middle of the island.
local coast = {}
for x, y in asset.text("coast.txt"):gmatch("(%d+) (%d+)") do
  coast[#coast + 1] = { x = tonumber(x), y = tonumber(y) }
end

state.planted = {}

---@param inland number[]
---@return number? x of a random place between two distances from the shore, if it is clear
---@return number? y
local function try_place(inland)
  local corner, along = math.random(#coast), math.random()
  local a, b = coast[corner], coast[corner % #coast + 1]
  local dx, dy = a.x + (b.x - a.x) * along - WIDTH / 2, a.y + (b.y - a.y) * along - HEIGHT / 2
  local reach = math.sqrt(dx * dx + dy * dy)
  -- The square root spreads places evenly over the area, and not over the radius.
  local inner, outer = math.max(0, 1 - inland[2] / reach), math.max(0, 1 - inland[1] / reach)
  local fraction = math.sqrt(inner * inner + (outer * outer - inner * inner) * math.random())
  local x, y = math.floor(WIDTH / 2 + dx * fraction), math.floor(HEIGHT / 2 + dy * fraction)
  local crowded = #physics.in_circle(x, y, tune.island.spacing - 4, { tag = "resource", sensors = true }) > 0
  if not crowded and #physics.in_circle(x, y, CAMP_CLEARING, { tag = "camp" }) == 0 then
    return x, y
  end
end

---Plants the kinds that have not been, so that a mod's appear as soon as it does.
local function plant()
  for id, def in pairs(defs.resource) do
    if def.name and def.grows and not state.planted[id] then
      state.planted[id] = true
      for _ = 1, math.ceil(def.grows.count * tune.island.abundance) do
        for _ = 1, TRIES do
          local x, y = try_place(def.grows.inland)
          if x and y then
            resources.spawn(def, x, y).flip_x = def.ending == "topple" and math.random() < 0.5
            break
          end
        end
      end
    end
  end
end

on("start", function()
  world.spawn{ sprite = "island.png", x = WIDTH / 2, y = HEIGHT / 2, layer = "terrain" }
  local sea = world.spawn{ sprite = "sea.png", shader = "sea.kage", x = WIDTH / 2, y = HEIGHT / 2, layer = "terrain" }
  sea:tween({ uniforms = { Phase = 1 } }, 14, { ease = "linear", loop = true })
  for i, a in ipairs(coast) do
    local b = coast[i % #coast + 1]
    world.spawn{ body = { type = "static", points = { a.x, a.y, b.x, b.y }, radius = 2, category = "obstacle", silent = true } }
  end
  camera.bounds(0, 0, WIDTH, HEIGHT)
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

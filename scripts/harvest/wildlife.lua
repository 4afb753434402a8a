-- Crabs, gulls, butterflies and the shadows of clouds. They are only for show, and once they are set going the engine moves them.
local coast = require("coast")

local CRABS, GULLS, CLOUDS = 9, 5, 7
local GULL_HEIGHT, CRY_SECONDS = 46, 17

define("sheet", "crab", { image = "crab.png", w = 16, h = 12 })
define("sheet", "gull", { image = "gull.png", w = 24, h = 16 })
define("sheet", "butterfly", { image = "butterfly.png", w = 7, h = 6 })
define("clip", "crab", { sheet = "crab", frames = 4, duration = 0.11, loop = true })
define("clip", "gull", { sheet = "gull", frames = 6, duration = { 0.1, 0.9, 0.1, 0.1, 0.1, 0.1 }, loop = true })
define("clip", "butterfly", { sheet = "butterfly", frames = 4, duration = 0.07, loop = true })

---Sends a creature round and round some places.
---@param fields table
---@param speed number
---@param stops integer
---@param place fun(stop: integer): number, number
---@return Entity
local function patrol(fields, speed, stops, place)
  local points = {}
  for stop = 1, stops do
    points[2 * stop - 1], points[2 * stop] = place(stop)
  end
  fields.x, fields.y = points[1], points[2]
  local creature = world.spawn(fields)
  steer.path(creature, points, speed, { loop = true })
  return creature
end

on("start", function()
  local corners = #coast.corners
  for i = 1, CRABS do
    local home = i * corners / CRABS + 3.5
    patrol({ clip = "crab", layer = "ground" }, 8 + i % 3 * 3, 4, function(stop) return coast.inland(home + stop % 2, 5, 16) end)
    local x, y = coast.inland(home, 60, 150)
    patrol({ clip = "butterfly", layer = "air", color = i % 2 == 0 and "#ffd040" or "#ff9ad0" }, 17, 12, function()
      return x + math.random(-34, 34), y + math.random(-22, 22)
    end)
  end
  for i = 1, GULLS do
    local gull = patrol({ clip = "gull", layer = "air" }, 34 + 4 * i, corners / 3, function(stop)
      return coast.inland(i * corners / GULLS + stop * (i % 2 == 0 and 3 or -3), -40, 0)
    end)
    steer.face(gull)
    world.spawn { sprite = "shadow.png", scale = 0.45, layer = "ground" }:attach(gull, { y = GULL_HEIGHT })
  end
  for i = 1, CLOUDS do
    local cloud = world.spawn { sprite = "cloud.png", x = math.random(coast.W), y = 130 + i * 85, vx = 7, flip_x = i % 2 == 0, layer = "air" }
    steer.confine(cloud, -120, 0, coast.W + 240, coast.H, "wrap")
  end
  after(2, "gull_cried")
end)

on("gull_cried", function()
  audio.play("gull.wav", { pitch = 0.9 + game.tick % 7 * 0.04 })
  after(CRY_SECONDS, "gull_cried")
end)

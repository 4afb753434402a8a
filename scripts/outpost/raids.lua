-- Who comes on each night, and how they behave.
local combat = require("lib.combat")
local land = require("land")
local recovery = require("lib.combat.recovery")

local raids = {}

local GAP_SECONDS, STAND_OFF_CELLS = 0.6, 4

-- Night 1, 2 and so on: each wave is a road and how many of each unit take it. The last night defined is the last of the game.
define("raid", "1", { waves = { { west = { goblin = 3 } }, { east = { witch = 1 } }, { east = { goblin = 5 }, west = { wolf = 4 } } } })
define("raid", "2", { waves = {
  { east = { wolf = 5 }, west = { goblin = 4 } }, { west = { witch = 2, goblin = 5 } }, { east = { witch = 1, goblin = 6 }, west = { wolf = 5 } },
} })
define("raid", "3", { waves = {
  { west = { goblin = 7, witch = 1 }, east = { wolf = 7 } }, { east = { witch = 3, goblin = 6 }, west = { goblin = 5 } },
  { west = { ogre = 1, goblin = 5 }, east = { wolf = 6, witch = 2 } },
} })

---@param raid table
---@return { kind: string, road: string, wave: integer, delay: number }[]
function raids.spawns(raid)
  local spawns = {}
  for wave, roads in ipairs(raid.waves) do
    for name, party in pairs(roads) do
      local first = #spawns
      for kind, count in pairs(party) do
        for _ = 1, count do table.insert(spawns, { kind = kind, road = name, wave = wave, delay = (#spawns - first) * GAP_SECONDS }) end
      end
    end
  end
  return spawns
end

validate("raid", function(raid)
  if type(raid.waves) ~= "table" then return "waves must be a list such as { { west = { goblin = 3 } } }", "waves" end
  for _, point in ipairs(raids.spawns(raid)) do
    if not land.ROADS[point.road] then return ('there is no road %q; take "west" or "east"'):format(point.road), "waves" end
    if (defs.unit[point.kind] or {}).side ~= "enemy" then return ("there is no enemy unit %q"):format(point.kind), "waves" end
  end
end)

---@return integer
function raids.count()
  local count = 0
  while defs.raid[tostring(count + 1)] do count = count + 1 end
  return count
end

---Makes a raider, who waits in the cave for its turn and then takes the road.
---@param point table
---@return Entity
function rules.spawn_enemy(point)
  local def, road, path = defs.unit[point.kind], land.ROADS[point.road], {}
  local scatter = def.stands_off and 44 or 20
  local offset = { math.random(-scatter, scatter), math.random(-scatter, scatter) }
  for i = 1, math.max(2, #road - (def.stands_off and 2 * STAND_OFF_CELLS or 0)) do path[i] = road[i] + offset[i % 2 + 1] end
  local raider = combat.spawn(def, road[1], road[2], { speed = 0, alpha = 0 }, path)
  raider.goal = { x = path[#path - 1], y = path[#path] }
  raider:after(point.delay, "raider_emerged")
  return raider
end

on("raider_emerged", function(raider)
  if raider.dead then return end
  raider.speed = nil -- the speed comes from the definition again
  raider:tween({ alpha = 1 }, 0.3)
  recovery.settle(raider)
end)

-- A witch goes for the captain when she can.
wrap("choose_target", function(inner, unit, candidates)
  for _, candidate in ipairs(unit.stands_off and candidates or {}) do
    if candidate == state.hero then return candidate end
  end
  return inner(unit, candidates)
end, -100)

return raids

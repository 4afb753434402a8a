-- The round of day, dusk and night, the raids, and the two endings.
local combat = require("lib.combat")
local health = require("lib.combat.health")
local land = require("land")
local recovery = require("lib.combat.recovery")
local sequence = require("lib.sequence")
local zones = require("lib.action.zones")

local nights = {}

state.phase, state.night = "title", 0

-- Night 1, 2 and so on: each wave is a road and how many of each unit take it. The last night defined is the last of the game.
define("raid", "1", { waves = { { west = { goblin = 3 } }, { east = { witch = 1 } }, { east = { goblin = 4 }, west = { wolf = 2 } } } })
define("raid", "2", { waves = {
  { east = { wolf = 5 }, west = { goblin = 4 } }, { west = { witch = 2, goblin = 5 } }, { east = { witch = 1, goblin = 6 }, west = { wolf = 5 } },
} })
define("raid", "3", { waves = {
  { west = { goblin = 7, witch = 1 }, east = { wolf = 7 } }, { east = { witch = 3, goblin = 6 }, west = { goblin = 5 } },
  { west = { ogre = 1, goblin = 5 }, east = { wolf = 6, witch = 2 } },
} })

validate("raid", function(raid)
  if type(raid.waves) ~= "table" then return "waves must be a list such as { { west = { goblin = 3 } } }", "waves" end
  for _, roads in ipairs(raid.waves) do
    for road, party in pairs(roads) do
      if not land.ROADS[road] then return ('there is no road %q; take "west" or "east"'):format(road), "waves" end
      for kind in pairs(party) do
        if not (defs.unit[kind] and defs.unit[kind].side == "enemy") then return ("there is no enemy unit %q"):format(kind), "waves" end
      end
    end
  end
end)

---@return integer
function nights.count()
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
  local dx, dy = math.random(-scatter, scatter), math.random(-scatter, scatter)
  for i = 3, #road - (def.stands_off and 2 or 0) do
    path[#path + 1] = road[i] + (i % 2 == 1 and dx or dy)
  end
  local raider = combat.spawn(def, point.x, point.y, { speed = 0, alpha = 0 }, path)
  raider:after(point.delay, "raider_emerged")
  return raider
end

on("raider_emerged", function(raider)
  if not health.living(raider) then return end
  raider.speed = nil -- it reads through to the definition again
  raider:tween({ alpha = 1 }, 0.3)
  recovery.settle(raider)
end)

wrap("wave_pause", function() return 2 end, -100)
wrap("zone_player", function() return state.hero end, -100)

-- A witch goes for the captain when she can.
wrap("choose_target", function(inner, unit, candidates)
  for _, candidate in ipairs(unit.stands_off and candidates or {}) do
    if candidate == state.hero then return candidate end
  end
  return inner(unit, candidates)
end, -100)

-- Dawn drives the raiders off, unless a boss leads them.
wrap("zone_cleared", function(inner, zone)
  local led = false
  for _, raider in ipairs(world.all("enemy")) do led = led or raider.boss end
  return inner(zone) or zone.elapsed >= tune.clock.night and not led
end, -100)

---@param phase "day"|"dusk"|"night"|"won"|"lost"
local function enter(phase)
  state.phase = phase
  -- The time of day has changed, or the game has ended: "day", "dusk", "night", "won" or "lost".
  emit("phase_entered", phase)
end

---@param outcome "won"|"lost"
local function finish(outcome)
  state.playing, state.hero.vx, state.hero.vy = nil, 0, 0
  if not (state.hero.locked or state.hero.dead) then state.hero.clip = state.hero.clips.idle end
  sequence.stop(state.clock)
  enter(outcome)
  game.report(outcome)
end

local function daybreak()
  if state.night >= nights.count() then return finish("won") end
  state.night = state.night + 1
  for _, unit in ipairs(world.all("player")) do
    if unit ~= state.keep then health.fill(unit) end
  end
  enter("day")
  return tune.clock.day
end

local function nightfall()
  local spawns = {}
  for wave, roads in ipairs(defs.raid[tostring(math.min(state.night, nights.count()))].waves) do
    for name, party in pairs(roads) do
      local road, delay = land.ROADS[name], 0
      for kind, count in pairs(party) do
        for _ = 1, count do
          spawns[#spawns + 1], delay = { kind = kind, road = name, x = road[1], y = road[2], wave = wave, delay = delay }, delay + 0.6
        end
      end
    end
  end
  zones.set { { id = "yard", area = land.YARD, spawns = spawns } }
  zones.lock("yard")
  enter("night")
  return sequence.HOLD
end

local function sunset()
  enter("dusk")
  return tune.clock.dusk
end

-- The night holds until its zone opens.
define("sequence", "clock", { loop = true, steps = { "day", daybreak, "dusk", sunset, "night", nightfall } })

function nights.begin()
  state.playing = true
  state.clock = sequence.start("clock")
end

on("zone_opened", function()
  world.clear("hostile")
  sequence.resume(state.clock)
end)

on("update", function()
  if state.phase == "day" and input.pressed("call_night") then sequence.resume(state.clock, "dusk") end
end)

on("died", function(unit)
  if state.playing and (unit == state.hero or unit == state.keep) then finish("lost") end
end)

return nights

-- The cycle of day, dusk and night, and the two endings.
local health = require("lib.combat.health")
local land = require("land")
local raids = require("raids")
local sequence = require("lib.sequence")
local zones = require("lib.action.zones")

state.phase, state.night = "title", 0

wrap("wave_pause", function() return 2 end, -100)
wrap("zone_player", function() return state.hero end, -100)
-- Dawn drives the raiders off, unless a boss leads them.
wrap("zone_cleared", function(inner, zone) return inner(zone) or zone.elapsed >= tune.clock.night and not world.first("boss") end, -100)

---@param phase "day"|"dusk"|"night"|"won"|"lost"
local function enter(phase)
  state.phase, state.entered = phase, game.tick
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
  if state.night >= raids.count() then return finish("won") end
  state.night = state.night + 1
  world.each("player", function(unit)
    if unit ~= state.keep then health.heal(unit, unit.max_hp) end
  end)
  enter("day")
  return tune.clock.day
end

local function sunset()
  enter("dusk")
  return tune.clock.dusk
end

local function nightfall()
  zones.set { { id = "yard", area = land.YARD, spawns = raids.spawns(defs.raid[tostring(math.min(state.night, raids.count()))]) } }
  zones.lock("yard")
  enter("night")
  return sequence.HOLD
end

-- The night lasts until its zone opens.
define("sequence", "clock", { loop = true, steps = { "day", daybreak, "dusk", sunset, "night", nightfall } })

on("watch_begun", function() state.playing, state.clock = true, sequence.start("clock") end)

on("zone_opened", function()
  world.clear("against_player")
  sequence.resume(state.clock)
end)

on("update", function()
  if state.phase == "day" and input.pressed("call_night") then sequence.resume(state.clock, "dusk") end
end)

on("died", function(unit)
  if state.playing and (unit == state.hero or unit == state.keep) then finish("lost") end
end)

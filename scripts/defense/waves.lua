-- Sends a map's waves. A wave is a list of groups: { unit, count = 1, gap = 1, delay = 0, gate = 1 }, with times in seconds.
local board = require("board")
local combat = require("lib.combat")
local sequence = require("lib.sequence")

local waves = {}

local MOST_IN_GROUP = 1000
local GROUP_KEYS = { unit = true, count = true, gap = true, delay = true, gate = true }

state.wave = 0
state.unsent = 0

---@param map table
---@param group any
---@return string? fault
local function check_group(map, group)
  local def = type(group) == "table" and defs.unit[group.unit or ""]
  if not (def and def.side == "enemy" and def.speed) then
    return ("%s is not an enemy that walks"):format(tostring(type(group) == "table" and group.unit or group))
  end
  for key, value in pairs(group) do
    if not GROUP_KEYS[key] then
      return ("a group has no key %q"):format(key)
    elseif key ~= "unit" and not (type(value) == "number" and value >= 0 and value <= MOST_IN_GROUP) then
      return ("%s must be a number from 0 to %d"):format(key, MOST_IN_GROUP)
    end
  end
  return not board.find(map, tostring(group.gate or 1)) and ("the map has no gate %s"):format(group.gate or 1) or nil
end

validate("map", function(map)
  if type(map.waves) ~= "table" or #map.waves == 0 then
    return "waves must be a list of waves", "waves"
  end
  for number, wave in ipairs(map.waves) do
    local fault = not (type(wave) == "table" and wave[1]) and "it must be a list of groups" or nil
    for _, group in ipairs(fault and {} or wave) do
      fault = fault or check_group(map, group)
    end
    if fault then
      return ("wave %d: %s"):format(number, fault), "waves"
    end
  end
end)

---@param clock Entity
local function launch(clock)
  state.wave, state.resting = state.wave + 1, false
  for _, group in ipairs(state.map.waves[state.wave] or {}) do
    for i = 1, group.count or 1 do
      state.unsent = state.unsent + 1
      clock:after((group.delay or 0) + (i - 1) * (group.gap or 1), "enemy_due", group.unit, group.gate or 1)
    end
  end
  -- A wave has begun: its number.
  emit("wave_started", state.wave)
  return sequence.HOLD
end

-- Rest, send a wave, and hold until it is beaten. The subject is an entity; destroying it cancels the battle's timers.
define("sequence", "waves", { loop = true, steps = {
  function()
    state.resting = true
    -- The wait before a wave has begun: that wave's number.
    emit("rest_started", state.wave + 1)
    return state.wave == 0 and tune.waves.first_wait or tune.waves.rest
  end,
  launch,
} })

function waves.start()
  state.wave, state.unsent = 0, 0
  state.waves = sequence.start("waves", world.spawn { tags = { "wave_clock" } })
end

function waves.stop()
  world.clear("wave_clock")
  state.waves, state.resting = nil, false
end

---@return number? seconds until the next wave, during a rest
function waves.countdown()
  return state.resting and state.waves.timer and state.waves.timer:remaining() or nil
end

---Cuts a rest short.
function waves.call()
  if state.resting then
    -- The player has cut a rest short: the wave's number, the seconds that were left.
    emit("wave_called", state.wave + 1, waves.countdown() or 0)
    sequence.resume(state.waves)
  end
end

on("enemy_due", function(_, id, gate)
  state.unsent = state.unsent - 1
  -- An edit may have taken the unit or the gate away since the wave began.
  if defs.unit[id] and board.find(state.map, tostring(gate)) then
    local route = board.route(state.map, gate, defs.unit[id], tune.waves.scatter)
    combat.spawn(defs.unit[id], route[1], route[2], nil, route)
  end
end)

on("late_update", function()
  if not state.waves or state.resting or state.unsent > 0 or world.first("enemy") then
    return
  elseif state.wave < #state.map.waves then
    sequence.resume(state.waves)
  else
    -- The last enemy of the last wave is gone.
    emit("waves_beaten")
  end
end)

return waves

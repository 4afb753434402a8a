-- Examining things. `state.mode` is "Free" or "Interacting"; while Interacting, this file turns the character and owns the camera.
local compass = require("compass")
local player = require("player")

local REACH, CHEST = 1.9, 1.2
-- Beyond this many degrees from a thing's `front`, the view over the shoulder would see it almost edge-on.
local GRAZING = 35
local PUSH_SECONDS, RETURN_SECONDS = 0.6, 0.45

state.mode = "Free"
state.in_reach = {} -- ids of things, in a stable order
state.line = 0
-- Also state.chosen, the id with the prompt; state.subject, the id being examined; and state.pushed_in.

--- Whether the character, standing at x, y and z, is near enough to a thing and can see it.
---@param thing table a definition
---@param x number
---@param y number
---@param z number
---@return boolean
function rules.in_reach(thing, x, y, z)
  local dx, dy, dz = thing.x - x, thing.y - y - CHEST, thing.z - z
  if dx * dx + dz * dz > (thing.reach or REACH) ^ 2 or math.abs(dy) > 1.6 or thing.pick_up and state.found[thing.id] then
    return false
  end
  local hit = space.ray(x, y + CHEST, z, thing.x, thing.y, thing.z)
  return not hit or hit.distance > math.sqrt(dx * dx + dy * dy + dz * dz) - 0.3
end

--- The view that the camera pushes in to, past the character's shoulder; nil leaves the camera to the player.
---@param thing table a definition
---@return Shot?
function rules.close_up(thing)
  if thing.push_in == false then
    return nil
  end
  local x, y, z = space.position(state.player)
  local toward, away = compass.yaw(thing.x - x, thing.z - z), math.sqrt((thing.x - x) ^ 2 + (thing.z - z) ^ 2)
  local side = compass.arc(toward - orbit.yaw) > 0 and -1 or 1
  local back = math.max(1, math.min(away, 1.5))
  if thing.front and math.abs(compass.arc(toward - thing.front - 180)) > GRAZING then
    toward, side, back = thing.front + 180, compass.arc(toward - thing.front - 180) > 0 and 1 or -1, 1.7
  end
  local across_x, across_z = compass.step(toward + 90 * side, 0.7)
  local ahead_x, ahead_z = compass.step(toward, -back)
  return {
    x = thing.x + across_x + ahead_x, y = math.max(y + 0.9, thing.y + 0.45), z = thing.z + across_z + ahead_z,
    look_x = thing.x, look_y = thing.y, look_z = thing.z, fov = 42,
  }
end

local function begin()
  local thing = defs.thing[state.chosen]
  local shot = rules.close_up(thing)
  state.mode, state.subject, state.line, state.pushed_in = "Interacting", thing.id, 1, shot ~= nil
  state.in_reach, state.chosen = {}, nil
  player.halt()
  if shot then
    orbit.lock(shot, PUSH_SECONDS)
  end
  -- The player has begun to examine a thing.
  emit("interaction_started", thing)
end

---@param finished boolean
local function leave(finished)
  local thing = defs.thing[state.subject]
  state.mode, state.subject, state.pushed_in = "Free", nil, nil
  orbit.release(RETURN_SECONDS)
  if thing then
    -- An interaction is over: finished if its last line was read, and not if it was cancelled.
    emit("interaction_ended", thing, finished)
  end
end

local function look_around()
  local x, y, z = space.position(state.player)
  local ids, at, nearest, least = {}, nil, 1, math.huge
  for id, thing in pairs(defs.thing) do
    if rules.in_reach(thing, x, y, z) then
      ids[#ids + 1] = id
      at = id == state.chosen and #ids or at
      local away = (thing.x - x) ^ 2 + (thing.z - z) ^ 2
      if away < least then
        nearest, least = #ids, away
      end
    end
  end
  local turn = (input.pressed("next") and 1 or 0) - (input.pressed("previous") and 1 or 0)
  state.in_reach, state.chosen = ids, #ids > 0 and ids[((at or nearest) - 1 + turn) % #ids + 1] or nil
  if turn ~= 0 and #ids > 1 then
    -- The prompt has moved to another thing in reach.
    emit("prompt_cycled")
  end
end

---@param thing table
---@param dt number
local function examine(thing, dt)
  local x, _, z = space.position(state.player)
  player.turn_to(compass.yaw(thing.x - x, thing.z - z), dt)
  if input.pressed("interact") and state.line >= #thing.lines then
    leave(true)
  elseif input.pressed("interact") then
    state.line = state.line + 1
    -- The next line of a thing's text is shown.
    emit("line_shown", thing, state.line)
  end
end

on("ui", function()
  if state.mode == "Interacting" and ui.back() then
    leave(false)
  end
end)

on("update", function(dt)
  if state.mode == "Interacting" then
    examine(defs.thing[state.subject], dt)
  elseif not state.farewell then
    look_around()
    if state.chosen and input.pressed("interact") then
      begin()
    end
  end
end)

-- An edit may have removed a thing.
on("reload", function()
  for i = #state.in_reach, 1, -1 do
    if not defs.thing[state.in_reach[i]] then table.remove(state.in_reach, i) end
  end
  if state.subject and not defs.thing[state.subject] then
    leave(false)
  end
end)

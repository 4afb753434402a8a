-- Running. Others read `state.motion` ("Idle" or "Running"), `state.facing` and `space.position(state.player)`.
local compass = require("compass")

local player = { HEIGHT = 1.7, RADIUS = 0.3 }

-- A stick tilted less than this gives no direction.
local LEAST_TILT = 0.2

state.motion = "Idle"
state.speed = 0
state.heading = 0 -- the direction of travel
state.facing = 0

--- The speed that running reaches, in metres a second.
---@return number
function rules.run_speed()
  return tune.move.run_speed
end

--- The yaw that the held keys ask to run along, relative to the camera; nil to stand.
---@return number?
function rules.run_heading()
  local x, z = input.vector("left", "right", "forward", "back")
  if state.mode == "Interacting" or state.farewell or x * x + z * z < LEAST_TILT ^ 2 then
    return nil
  end
  return compass.arc(orbit.yaw + compass.yaw(x, z))
end

---@param motion string
local function enter(motion)
  if motion ~= state.motion then
    state.motion = motion
    -- The character has become "Idle" or "Running".
    emit("motion_changed", motion)
  end
end

function player.halt()
  state.speed = 0
  space.set(state.player, { vx = 0, vz = 0 })
  enter("Idle")
end

---Moves the character at once, at rest, with the camera behind it.
---@param x number
---@param y number
---@param z number
---@param yaw number
function player.place(x, y, z, yaw)
  player.halt()
  state.heading, state.facing = yaw, yaw
  space.set(state.player, { x = x, y = y, z = z, yaw = yaw })
  orbit.snap(yaw)
end

---@param yaw number
---@param dt number
function player.turn_to(yaw, dt)
  state.facing = compass.turn(state.facing, yaw, tune.move.turn_speed * dt)
end

local function fit()
  space.set(state.player, {
    mover = { radius = player.RADIUS, height = player.HEIGHT, max_slope = tune.move.max_slope, step_height = tune.move.step_height },
  })
end

on("start", function()
  local start = defs.place.start
  state.player = world.spawn { tags = { "player" } }
  fit()
  player.place(start.x, start.y, start.z, start.yaw)
end)

on("reload", fit)

on("update", function(dt)
  local heading, top = rules.run_heading(), rules.run_speed()
  if heading then
    state.heading, state.speed = heading, math.min(top, state.speed + top / tune.move.accel_time * dt)
    player.turn_to(heading, dt)
  else
    state.speed = state.speed - top / tune.move.stop_time * dt
    state.speed = state.speed > 1e-9 and state.speed or 0
  end
  enter(heading and "Running" or "Idle")
  local vx, vz = compass.step(state.heading, state.speed)
  space.set(state.player, { vx = vx, vz = vz, yaw = state.facing })
end)

return player

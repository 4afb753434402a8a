-- Passes the tunables and the player's look input to the engine's orbit rig.
local player = require("player")

local DEGREES_PER_PIXEL = 0.12
local STICK_PITCH_SPEED = 90

--- How many degrees to the right and down the player asks to look in this tick.
---@param dt number
---@return number yaw
---@return number pitch
function rules.look(dt)
  local dx, dy = input.look()
  return dx * DEGREES_PER_PIXEL + input.axis("look_left", "look_right") * tune.camera.yaw_speed * dt,
    dy * DEGREES_PER_PIXEL + input.axis("look_up", "look_down") * STICK_PITCH_SPEED * dt
end

local function follow()
  local rig = tune.camera
  orbit.follow(state.player, {
    head = player.HEIGHT, distance = rig.distance, height = rig.height, pitch = rig.pitch, follow_speed = rig.follow * tune.move.run_speed,
    yaw_speed = rig.yaw_speed, look_up = rig.look_up, look_down = rig.look_down, min_distance = rig.min_distance,
  })
end

on("start", function()
  follow()
  orbit.snap(defs.place.start.camera_yaw)
end)

on("reload", follow)

on("update", function(dt)
  input.captured = not state.farewell
  if input.captured and not state.pushed_in then
    orbit.turn(rules.look(dt))
  end
end)

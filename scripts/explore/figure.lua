-- The character's body: jointed parts that breathe when it stands, swing when it runs, and turn to what it notices.
local compass = require("compass")
require("models.figure")

-- Parents come before their children. Each joint is at the origin of its model.
local JOINTS = {
  { name = "body", model = "torso", y = 0.8 },
  { name = "head", parent = "body", model = "head", y = 0.5, scale = 1.28 },
  { name = "pack", parent = "body", model = "backpack", y = 0.43, z = 0.11 },
  { name = "left_arm", parent = "body", model = "upper_arm", x = -0.195, y = 0.42 },
  { name = "right_arm", parent = "body", model = "upper_arm", x = 0.195, y = 0.42 },
  { name = "left_forearm", parent = "left_arm", model = "forearm", y = -0.23 },
  { name = "right_forearm", parent = "right_arm", model = "forearm", y = -0.23 },
  { name = "left_leg", parent = "body", model = "thigh", x = -0.09, roll = 3 },
  { name = "right_leg", parent = "body", model = "thigh", x = 0.09, roll = -3 },
  { name = "left_shin", parent = "left_leg", model = "shin", y = -0.38 },
  { name = "right_shin", parent = "right_leg", model = "shin", y = -0.38 },
}
local METRES_PER_CYCLE, EASE = 2.9, 9

state.joints = {}
state.stride = 0 -- through the cycle of two steps, from 0 to 1
state.breath = 0
-- Each of these moves smoothly towards its current goal.
state.posture = { bank = 0, gaze = 0, wave = 0, facing = 0 }

on("start", function()
  for _, joint in ipairs(JOINTS) do
    state.joints[joint.name] = space.set(world.spawn {}, {
      parent = state.joints[joint.parent or ""] or state.player, model = joint.model, x = joint.x, y = joint.y, roll = joint.roll,
      scale = joint.scale,
    })
  end
end)

---@param effort number
---@param dt number
local function adjust_posture(effort, dt)
  local posture, thing = state.posture, defs.thing[state.subject or state.chosen or ""]
  local x, _, z = space.position(state.player)
  local turned = compass.arc(state.facing - posture.facing)
  local gaze = thing and compass.arc(compass.yaw(thing.x - x, thing.z - z) - state.facing) or 18 * math.sin(state.breath * 0.6) ^ 3 * (1 - effort)
  posture.facing = state.facing
  for key, goal in pairs {
    bank = math.max(-16, math.min(16, 4 * turned)) * effort, gaze = math.max(-60, math.min(60, gaze)),
    wave = state.waving and 1 or 0,
  } do
    posture[key] = posture[key] + (goal - posture[key]) * math.min(1, EASE * dt)
  end
end

---@param side "left"|"right"
---@param phase number in radians
---@param effort number from 0, standing, to 1
---@param breath number from -1 to 1
local function swing(side, phase, effort, breath)
  local joints, forward, out = state.joints, math.sin(phase), side == "left" and 1 or -1
  local wave = out < 0 and state.posture.wave or 0
  space.set(joints[side .. "_leg"], { pitch = -(20 + 44 * forward) * effort })
  space.set(joints[side .. "_shin"], { pitch = (50 + 44 * math.cos(phase + 0.5)) * effort })
  space.set(joints[side .. "_arm"], { pitch = 46 * forward * effort - 2 * breath, roll = out * (11 + 3 * effort + 105 * wave) })
  space.set(joints[side .. "_forearm"], {
    pitch = -16 - 3 * breath - (62 - 16 * forward) * effort, roll = out * (-7 + (48 + 26 * math.sin(state.breath * 8)) * wave),
  })
end

on("late_update", function(dt)
  local effort, joints, posture = math.min(1, state.speed / tune.move.run_speed), state.joints, state.posture
  local stride = state.stride + state.speed * dt / METRES_PER_CYCLE
  if math.floor(stride * 2) > math.floor(state.stride * 2) then
    -- A foot has come down.
    emit("footstep")
  end
  state.stride, state.breath = stride % 1, state.breath + dt
  adjust_posture(effort, dt)
  local phase, breath = state.stride * 2 * math.pi, math.sin(state.breath * 2.2) * (1 - effort)
  space.set(joints.body, {
    x = 0.013 * posture.bank, y = JOINTS[1].y + 0.005 * breath + (0.07 * math.abs(math.sin(phase)) - 0.04) * effort,
    pitch = 11 * effort, yaw = 9 * math.sin(phase) * effort, roll = posture.bank,
  })
  space.set(joints.head, { pitch = -8 * effort - 1.5 * breath, yaw = posture.gaze - 8 * math.sin(phase) * effort })
  space.set(joints.pack, { pitch = (9 + 9 * math.sin(2 * phase - 2.5)) * effort, roll = 7 * math.sin(phase - 1) * effort })
  swing("left", phase, effort, breath)
  swing("right", phase + math.pi, effort, breath)
end)

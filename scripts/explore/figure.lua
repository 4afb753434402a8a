-- The character's body: jointed parts that breathe when it stands and swing when it runs.
require("models.figure")

-- Parents come before their children. Each joint is at the origin of its model.
local JOINTS = {
  { name = "body", model = "torso", y = 0.86 },
  { name = "head", parent = "body", model = "head", y = 0.52 },
  { name = "left_arm", parent = "body", model = "upper_arm", x = -0.225, y = 0.45, roll = 7 },
  { name = "right_arm", parent = "body", model = "upper_arm", x = 0.225, y = 0.45, roll = -7 },
  { name = "left_forearm", parent = "left_arm", model = "forearm", y = -0.25 },
  { name = "right_forearm", parent = "right_arm", model = "forearm", y = -0.25 },
  { name = "left_leg", parent = "body", model = "thigh", x = -0.09 },
  { name = "right_leg", parent = "body", model = "thigh", x = 0.09 },
  { name = "left_shin", parent = "left_leg", model = "shin", y = -0.41 },
  { name = "right_shin", parent = "right_leg", model = "shin", y = -0.41 },
}
local METRES_PER_CYCLE = 2.9

state.joints = {}
state.stride = 0 -- through the cycle of two steps, from 0 to 1
state.breath = 0

on("start", function()
  for _, joint in ipairs(JOINTS) do
    state.joints[joint.name] = space.set(world.spawn {}, {
      parent = state.joints[joint.parent or ""] or state.player, model = joint.model, x = joint.x, y = joint.y, roll = joint.roll,
    })
  end
end)

---@param side string
---@param phase number in radians
---@param effort number from 0, standing, to 1
---@param breath number from -1 to 1
local function swing(side, phase, effort, breath)
  local joints, forward = state.joints, math.sin(phase)
  space.set(joints[side .. "_leg"], { pitch = -(20 + 44 * forward) * effort })
  space.set(joints[side .. "_shin"], { pitch = (50 + 44 * math.cos(phase + 0.5)) * effort })
  space.set(joints[side .. "_arm"], { pitch = 46 * forward * effort - 2 * breath })
  space.set(joints[side .. "_forearm"], { pitch = -12 - 3 * breath - (62 - 16 * forward) * effort })
end

on("late_update", function(dt)
  local effort = math.min(1, state.speed / tune.move.run_speed)
  local stride = state.stride + state.speed * dt / METRES_PER_CYCLE
  if math.floor(stride * 2) > math.floor(state.stride * 2) then
    -- A foot has come down.
    emit("footstep")
  end
  state.stride, state.breath = stride % 1, state.breath + dt
  local phase, breath = state.stride * 2 * math.pi, math.sin(state.breath * 2.2) * (1 - effort)
  space.set(state.joints.body, {
    y = JOINTS[1].y + 0.005 * breath + (0.06 * math.abs(math.sin(phase)) - 0.04) * effort, pitch = 11 * effort, yaw = 7 * math.sin(phase) * effort,
  })
  local glance = state.mode == "Free" and 18 * math.sin(state.breath * 0.6) ^ 3 * (1 - effort) or 0
  space.set(state.joints.head, { pitch = -8 * effort - 1.5 * breath, yaw = glance - 6 * math.sin(phase) * effort })
  swing("left", phase, effort, breath)
  swing("right", phase + math.pi, effort, breath)
end)

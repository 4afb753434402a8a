-- The character's body: a skinned model whose clips follow its motion. It leans into turns, and looks at what it notices.
local compass = require("compass")
require("models.figure")

define("model", "hero", { parts = { { file = "hero.glb", yaw = 180, glow = 0.2 } } })
define("clip", "hero.run", { file = "hero.glb", animation = "run", loop = true, fade = 0.15, events = { right_step = 0.224, left_step = 0.544 } })
define("clip", "hero.idle", { file = "hero.glb", animation = "idle", loop = true, fade = 0.3 })

-- `state.joints` has an entity on each of these bones, for a mod to hang things from.
local JOINTS = {
  "body", "head", "pack", "left_arm", "right_arm", "left_forearm", "right_forearm", "left_leg", "right_leg", "left_shin", "right_shin",
}
local STRIDES = { left_step = 0, right_step = 0.5 }
local CLIP_SPEED = 4.5 -- the metres a second at which the run's feet do not slide
local HEAD_SCALE, EASE = 1.28, 9

state.joints = {}
state.stride = 0 -- 0 after a step with the left foot, and 0.5 after one with the right
state.breath = 0
-- Each of these moves smoothly towards its current goal.
state.posture = { bank = 0, gaze = 0, facing = 0 }

local function dress()
  state.figure = space.set(world.spawn { clip = "hero.idle" }, { parent = state.player, model = "hero" })
  for _, name in ipairs(JOINTS) do
    state.joints[name] = space.set(state.joints[name] or world.spawn {}, {
      parent = state.figure, bone = name, model = false, x = 0, y = 0, z = 0, yaw = 0, pitch = 0, roll = 0,
      scale = name == "head" and HEAD_SCALE or 1,
    })
  end
end

on("start", dress)
migrate(1, dress) -- in older saves, the joints are the body

---@param effort number from 0, standing, to 1
---@param dt number
local function adjust_posture(effort, dt)
  local posture, thing = state.posture, defs.thing[state.subject or state.chosen or ""]
  local x, _, z = space.position(state.player)
  local turned = compass.arc(state.facing - posture.facing)
  local gaze = thing and compass.arc(compass.yaw(thing.x - x, thing.z - z) - state.facing) or 18 * math.sin(state.breath * 0.6) ^ 3 * (1 - effort)
  posture.facing = state.facing
  for key, goal in pairs { bank = math.max(-16, math.min(16, 4 * turned)) * effort, gaze = math.max(-60, math.min(60, gaze)) } do
    posture[key] = posture[key] + (goal - posture[key]) * math.min(1, EASE * dt)
  end
end

on("late_update", function(dt)
  local figure, running = state.figure, state.motion == "Running"
  figure.clip = running and "hero.run" or state.waving and "hero.wave" or "hero.idle"
  animation.set_speed(figure, running and math.min(3, math.max(0.5, state.speed / CLIP_SPEED)) or 1)
  state.breath = state.breath + dt
  adjust_posture(math.min(1, state.speed / tune.move.run_speed), dt)
  space.set(figure, { roll = state.posture.bank })
  space.turn_bone(figure, "chest", { yaw = 0.25 * state.posture.gaze })
  space.turn_bone(figure, "head", { yaw = 0.75 * state.posture.gaze })
end)

on("clip_event", function(entity, name)
  if entity == state.figure and STRIDES[name] then
    state.stride = STRIDES[name]
    -- A foot has come down.
    emit("footstep")
  end
end)

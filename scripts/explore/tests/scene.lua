local function height_after_running(x, z, yaw, ticks)
  require("player").place(x, 0.03, z, yaw)
  play.hold("forward")
  play.step(ticks)
  return (select(2, space.position(state.player)))
end

test("the player starts at the door of home", function()
  expect.truthy(space.ground(state.player))
  play.hold("forward")
  play.wait(function() return state.chosen == "door" end, 10)
end)

test("the steps and the ramp lead up to the terrace, and the bank cannot be climbed", function()
  expect.near(height_after_running(2, 10, 180, 90), 0.81, 0.002)
  expect.near(height_after_running(11, 17.5, -90, 110), 0.81, 0.002)
  play.set("move.max_slope", 60)
  expect.near(height_after_running(22, 18, 180, 90), 0, 0.002)
end)

test("an edit to the scene takes effect around the player, and a broken one changes nothing", function()
  require("player").place(0, -0.08, 0, 90)
  local source = asset.text("scene.lua")
  expect.falsy(space.ray(-3, 1, 0, 3, 1, 0))
  play.edit("scene.lua", (source:gsub('{ model = "street" },', '%0 { x = 0.5, y = -1, w = 2, h = 5 },')))
  play.step()
  expect.near(space.ray(-3, 1, 0, 3, 1, 0).x, -0.5)
  expect.near(space.position(state.player), -0.8, 0.003, "the new block has pushed the character out")
  expect.fails(function() play.edit("scene.lua", (source:gsub('model = "street"', 'model = "stret"'))) end, '"street"')
  expect.truthy(space.ray(-3, 1, 0, 3, 1, 0))
end)

---@return number x how far east of the character one of its joints is
---@return number y
---@return number z how far south
local function joint_offset(joint)
  local x, y, z = space.position(state.player)
  local joint_x, joint_y, joint_z = space.bone(state.figure, joint)
  return joint_x - x, joint_y - y, joint_z - z
end

test("the character breathes when idle, and swings arms against legs when running", function()
  local function swings(joint, ticks)
    local low, high = math.huge, -math.huge
    for _ = 1, ticks do
      play.step()
      local ahead = joint_offset(joint)
      low, high = math.min(low, ahead), math.max(high, ahead)
    end
    return high - low
  end
  require("player").place(-15, -0.08, 0, 90)
  expect.between(swings("left_hand", 180), 0.005, 0.1)
  expect.between(swings("left_foot", 60), 0, 0.01)
  play.hold("forward")
  expect.between(swings("left_foot", 90), 0.8, 1.1)
  play.wait(function() return joint_offset("left_foot") > 0.35 end)
  expect.truthy(joint_offset("right_foot") < 0 and joint_offset("left_hand") < joint_offset("right_hand"))
end)

test("each footstep sounds as a foot comes down", function()
  require("player").place(-15, -0.08, 0, 90)
  play.hold("forward")
  for _, foot in ipairs { "right_foot", "left_foot", "right_foot", "left_foot" } do
    play.forget()
    play.wait(function() return #play.events("footstep") > 0 end, 40)
    local ahead, height = joint_offset(foot)
    expect.between(ahead, 0.15, 0.35)
    expect.between(height, 0.05, 0.11)
    expect.equal(play.sounds(), { "step.wav" })
  end
end)

test("the character leans into a turn, and looks at what is in reach", function()
  require("player").place(0, -0.08, 0, 90)
  play.hold("forward")
  play.hold("look_right")
  play.step(40)
  expect.between(space.get(state.figure).roll, 8, 12)
  play.release()
  require("player").place(-5, 0, 3.8, 180)
  play.step(60)
  expect.equal(state.chosen, "bus")
  local head_x, _, head_z = space.position(state.joints.head)
  local nose_x, _, nose_z = space.position(space.set(world.spawn {}, { parent = state.joints.head, z = -1 }))
  local compass = require("compass")
  expect.near(compass.arc(compass.yaw(nose_x - head_x, nose_z - head_z) - 180), 60, 2)
end)

local function ticks_to_win()
  local ticks = play.wait(function() return game.outcome end, 6000)
  expect.equal(game.outcome, "won")
  expect.equal(state.found, { boat = true, camera = true, pet = true, phone = true, tape = true })
  return ticks
end

test("the bot finds all five keepsakes and wins, sooner if it runs faster", { bot = true }, function()
  local start = play.save()
  local usual = ticks_to_win()
  play.load(start)
  play.set("move.run_speed", 6)
  expect.truthy(ticks_to_win() < 0.9 * usual)
end)

test("everything can be reached with the meanest limits (soak)", {
  bot = true, set = { ["move.step_height"] = 0.1, ["move.max_slope"] = 30, ["move.run_speed"] = 3.5, ["camera.yaw_speed"] = 90 },
}, ticks_to_win)

test("playing again starts afresh at the door", function()
  state.found.pet = true
  require("player").place(0, -0.08, 0, 0)
  emit("all_found")
  play.step(240)
  expect.equal({ game.outcome, (space.position(state.player)) }, { "won", -18 }, "the farewell is at home")
  play.click("Play again")
  play.step(2)
  expect.equal({ state.found, orbit.yaw, (space.position(state.player)) }, { {}, -28, -18 })
end)

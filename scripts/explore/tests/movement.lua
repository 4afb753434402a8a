local ground = require("tests.support.ground")
local arc = require("compass").arc

local function measured(name, body) ground.at_each_setting(test, name, body) end
local function feet() return space.position(state.player) end
local function facing() return space.get(state.player).yaw end

local function field(parts)
  play.release()
  play.edit("scene.lua", ground.scene(parts))
  require("player").place(0, 0, 0, 0)
  play.step()
end

-- Returns the speed and the yaw of travel over the next tick.
local function travel()
  local x, _, z = feet()
  play.step()
  local to_x, _, to_z = feet()
  return ground.apart(x, 0, z, to_x, 0, to_z) * 60, require("compass").yaw(to_x - x, to_z - z)
end

local function hold(keys, ticks)
  play.release()
  for key in keys:gmatch("%S+") do play.hold_control(key) end
  play.step(ticks or 30)
end

test("the fourteen tunables refuse values outside their ranges", function()
  for key, range in pairs(ground.RANGES) do
    expect.fails(function() play.set(key, range[2] - 0.01) end, key:match("%.(.*)"))
    expect.fails(function() play.set(key, range[3] + 0.01) end, key:match("%.(.*)"))
  end
end)

test("the state is Running while keys give a direction, and Idle otherwise", function()
  field()
  expect.equal(state.motion, "Idle")
  hold("w", 1)
  expect.equal(state.motion, "Running")
  hold("", 1)
  expect.equal(state.motion, "Idle")
  expect.equal(play.events("motion_changed"), { { "Running" }, { "Idle" } })
  expect.truthy(select(3, feet()) < 0)
end)

measured("keys move relative to the camera, and diagonals are no faster", function(want)
  field()
  orbit.snap(70)
  for keys, turn in pairs { w = 0, d = 90, s = 180, a = -90, ["w d"] = 45, ["down left"] = -135, up = 0, right = 90, ["w a s"] = -90 } do
    hold(keys)
    local speed, yaw = travel()
    expect.near(speed, want.run_speed, 1e-6, keys)
    expect.near(arc(yaw - 70 - turn), 0, 1e-6, keys)
  end
end)

test("opposite keys cancel", function()
  field()
  hold("w s")
  expect.equal({ state.motion, (travel()) }, { "Idle", 0 })
end)

measured("speed ramps evenly up and down", function(want)
  field()
  play.hold("forward")
  for tick = 1, 40 do
    expect.near(travel(), want.run_speed * math.min(1, tick / 60 / want.accel_time))
  end
  play.release()
  for tick = 1, 40 do
    expect.near(travel(), want.run_speed * math.max(0, 1 - tick / 60 / want.stop_time))
  end
end)

measured("it turns by the shorter arc at the turn speed, and keeps moving", function(want)
  field()
  hold("s d", 60)
  hold("s a", 0)
  for tick = 1, 20 do
    expect.near(travel(), want.run_speed)
    expect.near(arc(facing() - 135 - math.min(90, tick * want.turn_speed / 60)), 0)
  end
end)

test("idle, it keeps its facing as the camera turns", function()
  field()
  hold("right_stick_right", 40)
  expect.near(orbit.yaw, 100)
  expect.equal(facing(), 0)
end)

measured("turning the camera curves the path, with the character's back in view", function(want)
  field()
  hold("w right_stick_right", 0)
  local turned, last = 0, 0
  for _ = 1, 120 do
    local _, yaw = travel()
    turned, last = turned + arc(yaw - last), yaw
    local x, _, z = feet()
    local eye_x, _, eye_z = orbit.view()
    expect.between(arc(facing() - require("compass").yaw(x - eye_x, z - eye_z)), -15, 15)
  end
  expect.near(turned, 2 * want.yaw_speed, want.yaw_speed / 30)
end)

test("with the camera in front, W turns the character away from it", function()
  field()
  orbit.snap(180)
  hold("w")
  expect.near(math.abs(facing()), 180)
  expect.truthy(select(3, feet()) > 1)
end)

-- A slope whose foot is 2 m ahead, rising to a plateau at 2 m.
local function slope(degrees)
  local run = 2 / math.tan(math.rad(degrees))
  return ('{ shape = "ramp", z = %.9f, w = 60, h = 2, d = %.9f }, { z = %.9f, w = 60, h = 2, d = 60 }'):format(-2 - run / 2, run, -32 - run)
end

measured("a slope a degree under the limit is run up and down", function(want)
  field(slope(want.max_slope - 1))
  for _, leg in ipairs { { "w", 130, 2 }, { "s", 140, 0 } } do
    hold(leg[1], 0)
    for _ = 1, leg[2] do
      play.step()
      expect.truthy(space.ground(state.player))
    end
    expect.near(select(2, feet()), leg[3], 0.002)
  end
end)

measured("at a slope a degree over the limit it stops at the foot, and does not slide", function(want)
  field(slope(want.max_slope + 1))
  hold("w", 90)
  local x, y, z = feet()
  expect.near(y, 0, 0.002)
  expect.between(z, -2, -1.7)
  hold("", 60)
  expect.near(ground.apart(x, y, z, feet()), 0, 0.002)
  hold("w d", 90)
  expect.near(select(2, feet()), 0, 0.002, "nor can it be climbed at an angle")
end)

measured("a step a centimetre under the limit is taken, and one over it blocks", function(want)
  for _, keys in ipairs { "w", "w d" } do
    for _, over in ipairs { -0.01, 0.01 } do
      field(("{ z = -32, w = 60, h = %f, d = 60 }"):format(want.step_height + over))
      hold(keys, 90)
      local _, y, z = feet()
      expect.near(y, over < 0 and want.step_height + over or 0, 0.002, keys)
      expect.equal(z < -2, over < 0, keys)
    end
  end
end)

test("it slides along a wall, and stops in a corner", function()
  field("{ z = -2, w = 40, h = 3, d = 0.02 }, { x = 8, w = 0.02, h = 3, d = 40 }")
  hold("w d", 60)
  local speed, yaw = travel()
  expect.near(speed, 4.5 / math.sqrt(2), 1e-3)
  expect.near(yaw, 90, 1e-3)
  play.step(200)
  expect.near(ground.apart(7.69, 0, -1.69, feet()), 0, 0.003)
end)

for name, case in pairs {
  ["a fence"] = { "z", -20.5, -4.6, 0, -5.35 }, ["the pond"] = { "z", 16, 7.4, 180, 7.62 }, ["the boundary wall"] = { "x", 25, 0, 90, 29.65 },
} do
  test("" .. name .. " blocks", function()
    require("player").place(case[2], 0, case[3], case[4])
    hold("w", case[1] == "x" and 120 or 16)
    local x, _, z = feet()
    expect.near(case[1] == "x" and x or z, case[5], 0.06)
  end)
end

local ground = require("tests.support.ground")

local HEAD = 1.55 -- the middle of it

local function measured(name, body) ground.at_each_setting(test, name, body) end

local function field(parts, yaw)
  play.edit("scene.lua", ground.scene(parts))
  require("player").place(0, 0, 0, yaw or 0)
  play.step(60)
end

local function reach()
  local x, y, z = space.position(state.player)
  return ground.apart(x, y + HEAD, z, orbit.view())
end

local function in_the_open()
  local x, y, z = orbit.view()
  expect.falsy(space.nearest(x, y, z, 0.1), "the camera is clear of every surface")
end

measured("at rest it is behind and above the character, looking down", function(want)
  field()
  local x, y, z, yaw, pitch = orbit.view()
  expect.near(ground.apart(x, y, z, 0, 1.7 + want.height, want.distance), 0)
  expect.equal({ yaw, pitch }, { 0, want.pitch })
end)

test("at rest it shows the whole character and the ground around", function()
  field()
  for _, point in ipairs { { 0, 0, 0 }, { 0, 1.7, 0 }, { -2.5, 0, 0 }, { 2.5, 0, 0 }, { 0, 0, -3 } } do
    local x, y = space.to_screen(unpack(point))
    expect.between(x, 0, game.width)
    expect.between(y, 0, game.height)
  end
end)

measured("it closes at the follow speed from a metre away, and in proportion nearer", function(want)
  field()
  space.set(state.player, { x = 3 })
  local gap = 3
  for _ = 1, 40 do
    gap = gap - want.follow * want.run_speed * math.min(1, gap) / 60
    play.step()
    local x, _, _, yaw, pitch = orbit.view()
    expect.near(3 - x, gap, 1e-5)
    expect.equal({ yaw, pitch }, { 0, want.pitch })
  end
end)

measured("the mouse orbits without limit, at no more than the yaw speed", function(want)
  field()
  local turned = 0
  for _ = 1, 300 do
    local before = orbit.yaw
    play.look(500, 0)
    play.step()
    turned = turned + require("compass").arc(orbit.yaw - before)
  end
  expect.near(turned, 5 * want.yaw_speed)
end)

measured("it pitches between the limits, and stays above the ground", function(want)
  field()
  for dy, limit in pairs { [-30] = -want.look_up, [30] = want.look_down } do
    for _ = 1, 60 do
      play.look(0, dy)
      play.step()
      expect.truthy(select(2, orbit.view()) > 0.1)
    end
    expect.near(select(5, orbit.view()), limit)
  end
end)

test("the pointer is captured in play, and free in the closing menu", function()
  expect.truthy(input.captured)
  emit("all_found")
  play.step(240)
  expect.falsy(input.captured)
  play.click("Stay a little longer")
  play.step(70)
  expect.equal({ input.captured, orbit.locked }, { true, 0 })
end)

measured("a wall pulls it in to just inside the surface, and it eases out at the follow speed", function(want)
  field("{ z = 1.8, w = 20, h = 9, d = 1 }")
  expect.between(select(3, orbit.view()), 1.15, 1.2)
  local full, now = math.sqrt(want.distance ^ 2 + (want.height + 0.15) ^ 2), reach()
  space.set(state.suburb, { blocks = "movers" })
  for _ = 1, 30 do
    now = now + want.follow * want.run_speed * math.min(1, full - now) / 60
    play.step()
    expect.near(reach(), now, 1e-5)
  end
end)

for _, model in ipairs { "pole", "fence", "mailbox", "bus_stop", "bush", "pillar", "tree", "bench", "bin", "sedan", "hoop", "cartons" } do
  test("a " .. model .. " in the way pulls it in", function()
    local height = model == "bench" and 0.45 or 0.6
    field(('{ model = %q, y = %f, z = 3 }'):format(model, 2.36 - height))
    expect.between(reach(), 0.5, 3.1)
    in_the_open()
  end)
end

test("boxed in on every side, it keeps the least distance", { set = { ["camera.min_distance"] = 1 } }, function()
  local shaft = "{ x = 0.81, h = 9, w = 1 }, { x = -0.81, h = 9, w = 1 }, { z = 0.81, h = 9, w = 1 }, { z = -0.81, h = 9, w = 1 }"
  field(shaft)
  in_the_open()
  expect.near(reach(), 1)
  local x, y = space.to_screen(0, HEAD, 0)
  expect.near(ground.apart(x, y, 0, 640, 360, 0), 0, 20, "from above, it looks down at the head")
  field(shaft .. ", { y = 1.75, w = 3 }")
  in_the_open()
  expect.near(reach(), 1)
end)

test("moving things are ignored", function()
  field()
  local full = reach()
  local crate = space.set(world.spawn {}, { model = "crate", z = 2, scale = 3.5, vx = 0.01, blocks = "all" })
  play.step(5)
  expect.near(reach(), full)
  space.set(crate, { vx = 0 })
  play.step(5)
  expect.truthy(reach() < 1)
end)

measured("with the back against a wall it takes a place in front, at the least distance", function(want)
  field("{ z = 0.8, w = 20, h = 9, d = 1 }")
  local _, _, z, yaw = orbit.view()
  expect.truthy(z < 0)
  expect.near(math.abs(yaw), 180)
  expect.near(reach(), want.min_distance)
  play.hold("forward")
  for _ = 1, 100 do
    play.step()
    in_the_open()
    expect.truthy(reach() >= want.min_distance - 1e-6)
  end
  expect.near(select(4, orbit.view()), 0, 1e-6, "it goes back behind once there is room")
end)

test("in a narrow gap it takes the nearest open side", function()
  for _, yaw in ipairs { -10, 10 } do
    field("{ z = 0.85, w = 20, h = 9, d = 1 }, { z = -0.85, w = 20, h = 9, d = 1 }", yaw)
    in_the_open()
    expect.truthy(orbit.view() * yaw < 0, "on the side that it was leaning to")
    expect.near(reach(), 0.5)
  end
end)

measured("turning right round in the alley, it is never in a wall or nearer than the least distance", function(want)
  require("player").place(13.3, 0.03, -11, 0)
  play.hold("look_right")
  for _ = 1, 260 do
    play.step()
    in_the_open()
    expect.truthy(reach() >= want.min_distance - 1e-6)
  end
end)

test("under a low roof it ducks, and keeps the least distance", { set = { ["camera.min_distance"] = 1 } }, function()
  field("{ y = 1.8, w = 20, h = 1, d = 20 }")
  in_the_open()
  expect.near(reach(), 1)
end)

local build = require("tests.support.build")

local function hero(x, options)
  local e = build.body(x, 0, { type = "kinematic", w = 6, h = 12, y = -6 }, { tags = { "driven" } })
  mover.add(e, options)
  return e
end

local function ram(x, y, w, h, vx, vy)
  local e = build.block(x, y, w, h, { type = "kinematic" })
  e.vx, e.vy = vx, vy
  return e
end

for _, speed in ipairs { 30, 600 } do
  test("a mover that a ram presses on a wall at " .. speed .. " stays pinned, however it struggles", function()
    build.floor()
    local wall, pusher, e = build.block(216, -40, 8, 40), ram(172, -16, 16, 16, speed, 0), hero(200)
    play.wait(function() return #play.events("mover_crushed") > 0 end, 100)
    e.pace_x = -100
    while pusher.x < 215 do
      expect.near(e.x, 213, 0.02)
      expect.near(e.y, 0, 0.02)
      play.step()
    end
    expect.equal(play.events("mover_crushed"), { { e, pusher, wall } })
  end)
end

test("a lift pins a mover to the ceiling, and lets it go", function()
  physics.gravity_y = 900
  local lift, ceiling, e = ram(-50, 0, 100, 8, 0, -60), build.block(-50, -40, 100, 8), hero(0)
  play.step(35)
  expect.near(e.y, -20, 0.02)
  expect.equal(play.events("mover_crushed"), { { e, lift, ceiling } })
  lift.vy = 60
  play.step(40)
  expect.near(e.y, lift.y - 4, 0.02)
  expect.equal(#play.events("mover_crushed"), 1)
end)

test("two rams hold a mover between them, through a save too", function()
  build.floor()
  ram(-36, -16, 26, 16, 30, 0)
  ram(10, -16, 26, 16, -30, 0)
  local e = hero(0)
  play.step(30)
  expect.near(e.x, 0, 0.6)
  expect.equal(#play.events("mover_crushed"), 1)
  build.expect_exact(4)
end)

test("a mover walks out sideways from under a press", function()
  build.floor()
  ram(-10, -40, 20, 20, 0, 30)
  local e = hero(0)
  play.step(25)
  e.pace_x = 120
  play.step(15)
  expect.near(e.x, 30, 0.02)
  expect.near(e.y, 0, 0.02)
end)

test("a ram pushes a mover up a slope without crushing it, and one that starts in a seam rises out", function()
  build.floor()
  build.body(20, 0, { type = "static", points = { 0, 0, 200, -100, 200, 0 } })
  ram(-30, -200, 20, 200, 60, 0)
  build.block(500, -32, 32, 32)
  build.block(532, -32, 32, 32)
  local pushed, sunk = hero(0), hero(533)
  sunk.y = -25
  play.step(90)
  expect.near(pushed.x, 83, 0.05)
  expect.near(sunk.x, 533, 0.01)
  expect.near(sunk.y, -32, 0.02)
  expect.equal(play.events("mover_crushed"), {})
end)

test("a mover can keep a platform's velocity through a jump", function()
  physics.gravity_y = 900
  local train = ram(-300, 0, 600, 8, 200, 0)
  local keeper, plain = hero(0, { keep_platform_velocity = true }), hero(0)
  keeper.pace_x = 0
  play.step(5)
  local offset = keeper.x - train.x
  keeper.vy, plain.vy = -300, -300
  play.step(60)
  expect.near(keeper.x - train.x, offset, 0.001)
  expect.truthy(plain.x < keeper.x - 100)
  keeper.vy = -300
  build.expect_exact(12)
end)

test("a mover of several shapes walks on a chain, and its sensor stops nothing", function()
  physics.gravity_y = 900
  build.body(0, 0, { type = "static", shape = "chain", points = { -50, 0, 50, 0, 150, -50, 400, -50, 400, -200 } })
  local shapes = { { radius = 8, y = -8 }, { w = 20, h = 20, y = -26 }, { radius = 60, sensor = true } }
  local e = build.body(0, 0, { type = "kinematic", shapes = shapes }, { tags = { "driven" }, pace_x = 300 })
  mover.add(e)
  play.step(100)
  expect.near(e.x, 390, 0.02)
  expect.near(e.y, -50, 0.02)
end)

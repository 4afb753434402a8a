local function block(x, y, w, h, body)
  body = body or {}
  body.type, body.w, body.h = body.type or "static", w, h
  return world.spawn { x = x + w / 2, y = y + h / 2, body = body }
end

local function shape(points, one_way) return world.spawn { body = { type = "static", points = points, one_way = one_way } } end

-- Its position is its feet.
local function walker(x, y, pace, body)
  local e = world.spawn { x = x, y = y, pace = pace, tags = { "walker" }, body = body or { type = "kinematic", w = 30, h = 80, y = -40 } }
  mover.add(e)
  return e
end

local function stays_grounded(e, ticks)
  for tick = 1, ticks do
    play.step()
    expect.truthy(mover.ground(e), "tick " .. tick .. " at x = " .. e.x)
  end
end

test("it lands once, and rests on the surface", function()
  local floor, e = block(0, 500, 400, 32), walker(100, 100)
  play.step(120)
  expect.near(e.y, 500, 0.02)
  expect.equal({ mover.ground(e) }, { floor, 0, -1 })
  expect.equal(e.vy, 0)
  expect.equal(#play.events("mover_landed"), 1)
  expect.near(play.events("mover_landed")[1][3], 1200)
end)

for name, body in pairs { box = { w = 30, h = 80, y = -40 }, circle = { radius = 16, y = -16 } } do
  test("a " .. name .. " crosses tile seams at full speed, even with no step allowed", function()
    for i = 0, 60 do block(i * 32, 500, 32, 32) end
    body.type = "kinematic"
    local e = walker(50, 500, 333, body)
    mover.add(e, { step_height = 0, max_slope = 5 })
    stays_grounded(e, 300)
    expect.near(e.x, 50 + 333 * 5, 0.001)
    expect.near(e.y, 500, 0.02)
  end)
end

test("pressed against a wall of tiles, it falls and rises as freely as in open air", function()
  for i = -20, 40 do block(200, i * 32, 32, 32) end
  local hugging, free = walker(184, 400, 300), walker(0, 400)
  hugging.vy, free.vy = -900, -900
  play.step(70)
  expect.near(hugging.y, free.y, 0.001)
  expect.near(hugging.x, 185, 0.02)
  expect.equal(mover.wall(hugging), 1)
end)

test("it keeps to the ground up and down slopes, solid or one-way", function()
  block(0, 500, 2000, 32)
  shape { 100, 500, 200, 400, 300, 400, 400, 500 }
  shape({ 500, 500, 700, 400 }, true)
  local e = walker(30, 500, 300)
  stays_grounded(e, 44)
  expect.near(e.y, 400, 0.02)
  stays_grounded(e, 40)
  expect.near(e.y, 500, 0.02)
  stays_grounded(e, 40)
  expect.near(e.x, 650, 0.01)
  expect.near(e.y, 500 - (665 - 500) / 2, 0.05)
  e.pace = 0
  stays_grounded(e, 60)
  expect.near(e.x, 650, 0.01, "it does not creep downhill")
end)

test("a steep slope is a wall from below, and a slide from above", function()
  block(0, 500, 1000, 32)
  shape { 200, 500, 300, 200, 300, 500 }
  local climber, faller = walker(100, 500, 300), walker(270, 100)
  play.step(180)
  expect.near(climber.y, 500, 0.05)
  expect.near(climber.x, 185, 0.1)
  expect.near(faller.y, 500, 0.05)
end)

test("it walks up a low step and not a high one", function()
  block(0, 500, 1000, 32)
  block(100, 495, 400, 5)
  block(300, 480, 200, 15)
  local e = walker(30, 500, 300)
  stays_grounded(e, 120)
  expect.near(e.x, 285, 0.02)
  expect.near(e.y, 495, 0.02)
end)

test("it leaves the ground at an edge, and a ceiling ends a jump", function()
  block(0, 500, 100, 32)
  block(0, 380, 60, 20)
  local runner, jumper = walker(80, 500, 300), walker(20, 500)
  jumper.vy = -900
  play.step(3)
  expect.near(jumper.y, 480 + 2000 / 3600, 0.02)
  play.step(7)
  expect.falsy(mover.ground(runner))
  expect.truthy(runner.y > 500)
end)

test("a one-way platform is passed from below, landed on, and dropped through", function()
  local floor, shelf, e = block(0, 500, 400, 32), block(0, 380, 400, 16, { one_way = true }), walker(100, 500)
  e.vy = -800
  play.step(60)
  expect.equal(mover.ground(e), shelf)
  expect.truthy(mover.drop(e))
  play.step(60)
  expect.equal(mover.ground(e), floor)
  expect.falsy(mover.drop(e))
end)

for _, one_way in ipairs { false, true } do
  for _, v in ipairs { { 120, 0 }, { -90, -200 }, { 40, 300 } } do
    test(("it rides a platform going %d, %d, one-way: %s"):format(v[1], v[2], tostring(one_way)), function()
      local lift, e = block(-200, 500, 600, 16, { type = "kinematic", one_way = one_way }), walker(100, 440)
      lift.vx, lift.vy = v[1], v[2]
      play.wait(function() return mover.ground(e) end, 60)
      local offset = e.x - lift.x
      stays_grounded(e, 90)
      expect.near(e.x - lift.x, offset, 0.001)
      expect.near(e.y, lift.y - 8, 0.03)
    end)
  end
end

test("a moving wall pushes it, and a crusher does not press it through the floor", function()
  block(0, 500, 2000, 8)
  block(0, 400, 32, 100, { type = "kinematic" }).vx = 120
  block(900, 300, 200, 60, { type = "kinematic" }).vy = 100
  local pushed, crushed = walker(60, 500), walker(1000, 500)
  play.step(180)
  expect.near(pushed.x, 32 + 360 + 15, 0.05)
  expect.near(crushed.y, 500, 0.05)
end)

test("at great speed it passes through nothing", function()
  block(0, 500, 5000, 1)
  shape { 3000, 0, 3000, 500 }
  local e = walker(100, -2000, 0)
  mover.add(e, { max_fall = 1e9 })
  e.vy = 1e9
  play.step(10)
  e.pace = 1e9
  play.step(20)
  expect.near(e.y, 500, 0.02)
  expect.near(e.x, 2985, 0.02)
end)

test("sensors report it without stopping it, and categories are obeyed", function()
  block(0, 500, 1000, 32)
  local area = block(100, 0, 50, 500, { sensor = true })
  block(200, 0, 50, 500, { collides = { "other" } })
  local e = walker(30, 500, 300)
  play.step(60)
  expect.near(e.x, 330, 0.001)
  for _, event in ipairs { "contact", "separate" } do
    local heard = 0
    for _, args in ipairs(play.events(event)) do
      if args[1] == area and args[2] == e then heard = heard + 1 end
    end
    expect.equal(heard, 1, event)
  end
end)

test("a saved ride goes on exactly", function()
  block(-200, 500, 900, 16, { type = "kinematic" }).vx = 77
  walker(100, 440, -31)
  play.step(40)
  local save = play.save()
  play.step(50)
  local unbroken = play.hash()
  play.load(save)
  play.step(50)
  expect.equal(play.hash(), unbroken)
end)

test("mistakes are named", function()
  expect.fails(function() mover.add(world.spawn {}) end, "has no body")
  expect.fails(function() mover.add(world.spawn { body = { radius = 3 } }) end, "kinematic")
  expect.fails(function() mover.ground(world.spawn {}) end, "call mover.add first")
  expect.fails(function() mover.add(walker(0, 0), { max_slope = 90 }) end, "from 0 to 80")
end)

local build = require("tests.support.build")

local function plank(x, y, body) return build.body(x, y, build.copy({ w = 100, h = 10 }, body)) end

test("a rod keeps its length, and a rope only its greatest", function()
  physics.gravity_y = 900
  local post = build.post(0, 0)
  local on_rod, on_rope = build.body(5, -100, { radius = 4, collides = {} }), build.body(0, -100, { radius = 4, collides = {} })
  local rod, rope = physics.rod(post, on_rod), physics.rope(post, on_rope, { length = 120 })
  play.step(20)
  expect.near(physics.joint(rod).distance, 100.1, 0.2)
  expect.near(on_rope.vy, 300)
  for _ = 1, 100 do
    play.step()
    expect.truthy(physics.joint(rope).distance < 120.01)
  end
  expect.near(on_rope.y, 120, 0.01)
  expect.near(physics.joint(rope).force, 900, 0.1)
end)

test("a link can be tied to any point", function()
  physics.gravity_y = 900
  local sign = plank(0, 100, { damping = 3 })
  local rope = physics.rope(build.post(0, 0), sign, { ax = 50, ay = 0, bx = 50, by = 100 })
  play.step(400)
  local now = physics.joint(rope)
  expect.equal({ now.kind, now.b, now.length, now.ax }, { "rope", sign, 100, 50 })
  expect.near(sign.angle, -90, 1)
  expect.near(sign.y, 150, 0.5)
end)

test("a pivot stops at its limits, and its motor turns it as hard as it may", function()
  physics.gravity_y = 900
  local door = plank(50, 0)
  local hinge = physics.pivot(build.post(0, 0), door, 0, 0, { min = -45, max = 30 })
  play.step(60)
  expect.near(door.angle, 30, 0.1)
  physics.set_joint(hinge, { motor_speed = -90, motor_torque = 30000 }) -- the weight's torque is 39,000 here
  play.step(30)
  expect.near(door.angle, 30, 0.1)
  physics.set_joint(hinge, { motor_torque = 1e5 })
  play.step(30)
  expect.near(door.spin, -90, 0.5)
  play.step(60)
  expect.near(physics.joint(hinge).angle, -45, 0.1)
  physics.set_joint(hinge, { min = false })
  play.step(30)
  expect.between(door.angle, -90, -85)
  expect.equal({ physics.joint(hinge).min, physics.joint(hinge).max }, { nil, 30 })
end)

test("a flipper stays on its hinge at speed, and a whirled weight on its rope", function()
  local flipper, weight = plank(50, 0), build.body(1100, 0, { radius = 4 }, { vy = 1200 })
  local hinge, rope = physics.pivot(build.post(0, 0), flipper, 0, 0, { motor_speed = 1500 }), physics.rope(build.post(1000, 0), weight)
  for _ = 1, 30 do
    play.step()
    expect.between(physics.joint(hinge).distance, 0, 2)
    expect.near(physics.joint(rope).distance, 100, 0.5)
  end
end)

test("a pivot's spring holds a weight at the angle that its stiffness gives", function()
  local door = plank(0, 0)
  physics.pivot(build.post(0, 0), door, 0, 0, { stiffness = 500, damping = 150 })
  for _ = 1, 200 do
    physics.torque(door, 5000)
    play.step()
  end
  expect.near(door.angle, 10, 0.01)
end)

test("a slider keeps to its line and its limits, and its motor lifts", function()
  physics.gravity_y = 900
  local lift = plank(0, 0)
  local slider = physics.slider(build.post(-200, 0), lift, 3, 4, { min = -50, max = 100 })
  lift:impulse(0, 50, 50, 0)
  play.step(60)
  expect.near(lift.x, 60, 0.01)
  expect.near(lift.y, 80, 0.01)
  expect.near(lift.angle, 0, 0.01)
  physics.set_joint(slider, { motor_speed = -60, motor_force = 2000 })
  play.step(60)
  expect.near(physics.joint(slider).distance, 41, 1)
end)

test("a weld holds out a beam, and reports the load", function()
  physics.gravity_y = 900
  local beam = plank(50, 0)
  local weld = physics.weld(build.post(0, 0), beam, 0, 0)
  play.step(30)
  expect.near(beam.angle, 0, 1e-6)
  expect.near(physics.joint(weld).force, 900, 0.01)
  expect.near(physics.joint(weld).torque, 45000, 0.1)
end)

test("gears turn in their ratio", function()
  local big, small = build.body(0, 0, { radius = 30 }, { angle = 17 }), build.body(40, 0, { radius = 10 })
  physics.pivot(build.post(0, 0), big, 0, 0, { motor_speed = 60 })
  physics.gear(big, small, -3)
  play.step(60)
  expect.near(big.angle, 77, 0.1)
  expect.near(small.angle, -180, 0.3)
end)

test("a car drives on its wheels' motors, and sits on their springs", function()
  build.floor { friction = 1 }
  local car, joints = build.body(0, -35, { w = 100, h = 20, mass = 10 }), {}
  for i, x in ipairs { -35, 35 } do
    local wheel = build.body(x, -15, { radius = 15, friction = 1 })
    joints[i] = physics.wheel(car, wheel, 0, 1, { stiffness = 900, damping = 80, motor_speed = 720, motor_torque = 20000 })
  end
  play.step(180)
  expect.near(car.vx, 4 * math.pi * 15, 2)
  expect.near(physics.joint(joints[1]).distance, -5, 0.1)
end)

test("a drag brings a body to its entity, with no more than its force", function()
  physics.gravity_y = 900
  local light, heavy = build.body(0, 0, { radius = 5 }), build.body(500, 0, { radius = 5, mass = 10 })
  local hand = physics.drag(light, 0, 0)
  physics.drag(heavy, 500, 0, { max_force = 4500 })
  hand.x, hand.y = 200, -100
  play.step(60)
  expect.near(build.distance(light, hand), 0, 1)
  expect.near(heavy.vy, 450, 10)
  expect.equal({ physics.joint(hand).a, physics.joint(hand).bx }, { light, 200 })
end)

test("a joint breaks at its force or torque, with an event", function()
  physics.gravity_y = 900
  local post, weight, beam = build.post(0, 0), build.body(0, 50, { radius = 5 }), plank(250, 0)
  local rope = physics.rope(post, weight, { break_force = 1000 })
  local weld = physics.weld(post, beam, 200, 0, { break_force = 1000, break_torque = 40000 })
  play.step(30)
  expect.equal(play.events("joint_broke"), { { weld, post, beam } })
  weight:impulse(0, 5)
  play.step(2)
  expect.equal(play.events("joint_broke")[2], { rope, post, weight })
  expect.equal({ rope:alive(), physics.joint(rope) }, { false })
end)

test("joined bodies collide only when asked to", function()
  local a, b = build.body(0, 0, { radius = 10 }), build.body(15, 0, { radius = 10 })
  local rope = physics.rope(a, b, { length = 100 })
  play.step(5)
  expect.equal(a:touching(), {})
  physics.set_joint(rope, { collide = true })
  play.step()
  expect.equal(a:touching(), { b })
end)

test("a soft spring with no damping keeps swinging", function()
  local weight = build.body(110, 0, { radius = 1 })
  physics.spring(build.post(0, 0), weight, { stiffness = 40, length = 100 })
  play.step(600)
  expect.near(math.sqrt((weight.x - 100) ^ 2 + weight.vx ^ 2 / 40), 10, 0.6)
end)

for _, stiffness in ipairs { 1e3, 2e4, 1e6, 1e12 } do
  test("springs of stiffness " .. stiffness .. " are stable alone, in a bundle, off centre and in a taut net", function()
    local function weight(x, y, mass) return build.body(x, y, { w = 8, h = 8, mass = mass, collides = {} }, { tags = { "weight" }, x0 = x, y0 = y }) end
    local alone = weight(110, 0, 1)
    physics.spring(build.post(0, 0), alone, { stiffness = stiffness, length = 100 })
    local bundled, post = weight(110, 500, 0.001), build.post(0, 500)
    for _ = 1, 50 do physics.spring(post, bundled, { stiffness = stiffness, length = 100 }) end
    physics.spring(build.post(0, 1000), weight(110, 1000, 1), { stiffness = stiffness, length = 100, bx = 112, by = 1004, damping = 1 })
    for row, length in ipairs { 0, 15 } do
      local y = 1000 + 500 * row
      local last = build.post(0, y)
      for i = 1, 12 do
        local next = i < 12 and weight(i * 20, y + i % 2 * 3, i % 3 == 0 and 10 or 0.1) or build.post(i * 20, y)
        physics.spring(last, next, { stiffness = stiffness, length = length })
        last = next
      end
    end
    for _ = 1, 240 do
      play.step()
      expect.between(alone.x, 89.6, 110.4)
      for _, e in ipairs(world.all("weight")) do
        expect.truthy(math.abs(e.x - e.x0) + math.abs(e.y - e.y0) < 60, "the weight from " .. e.x0 .. ", " .. e.y0)
      end
    end
  end)
end

test("a light chain carries a heavy weight without flying apart", function()
  physics.gravity_y = 900
  local last = build.post(0, 0)
  for i = 1, 16 do
    local link = build.body(i * 16 - 8, 0, { w = 16, h = 4, mass = i == 16 and 30 or 1, collides = {} })
    physics.pivot(last, link, i * 16 - 16, 0)
    last = link
  end
  for _ = 1, 600 do
    play.step()
    expect.truthy(build.distance(last, { x = 0, y = 0 }) < 256 * 1.2)
    expect.truthy(last.y > -20)
  end
end)

for _, kind in ipairs { "rope", "rod" } do
  for _, length in ipairs { 2, 10 } do
    test(("a bridge of planks on %ss of %d px settles under a load, without stretching"):format(kind, length), function()
      physics.gravity_y = 900
      local last, joints, gap = build.post(0, 0), {}, 0.8 * length
      for i = 1, 13 do
        local x = i * (32 + gap) - 32
        local next = i < 13 and build.body(x + 16, 0, { w = 32, h = 10, damping = 1, mass = i == 6 and 15 or 1, collides = {} }) or build.post(x, 0)
        joints[i], last = physics[kind](last, next, { ax = x - gap, ay = 0, bx = x, by = 0, length = length }), next
      end
      play.step(400)
      for _, joint in ipairs(joints) do
        expect.near(physics.joint(joint).distance, length, 1)
        expect.near(physics.joint(joint).b.vy, 0, 10)
      end
    end)
  end
end

test("every kind of joint is saved exactly", function()
  build.floor()
  physics.sleep_after = 0.2
  local last = build.post(0, -300)
  local spring = { stiffness = 5000, damping = 3, min = -5, max = 50 }
  for i, join in ipairs {
    function(a, b) physics.pivot(a, b, a.x, a.y, { min = -20, max = 80, motor_speed = 0, motor_torque = 900 }) end,
    function(a, b) physics.spring(a, b, spring) end,
    function(a, b) physics.rod(a, b, { bx = b.x - 5 }) end,
    function(a, b) physics.rope(a, b, { collide = true }) end,
    function(a, b) physics.slider(a, b, 1, 0, spring) end,
    function(a, b) physics.wheel(a, b, 1, 1, spring) end,
    function(a, b) physics.weld(a, b, b.x, b.y, { break_force = 4000 }) end,
    function(a, b) physics.gear(a, b, -2) end,
    function(_, b) physics.drag(b, b.x + 3, b.y, { max_force = 800 }).vx = 40 end,
  } do
    local link = build.body(i * 40, -300, { shapes = { { w = 20, h = 6 }, { radius = 6, x = 9 } } })
    join(last, link)
    last = link
  end
  build.expect_exact(35)
end)

test("a refused joint changes nothing", function()
  local post, e = build.post(0, 0), plank(0, 0)
  local hinge = physics.pivot(post, e, 0, 0, { max = 10 })
  play.step()
  local before = play.hash()
  expect.fails(function() physics.pivot(post, e, 0, 0, { min = 5, max = 1 }) end, "min cannot be more")
  expect.fails(function() physics.rope(post, e, { lenght = 5 }) end, 'did you mean "length"')
  expect.fails(function() physics.spring(post, e, {}) end, "stiffness must be")
  expect.fails(function() physics.slider(post, e, 0, 0) end, "cannot both be 0")
  expect.fails(function() physics.weld(e, e, 0, 0) end, "two bodies")
  expect.fails(function() physics.drag(post, 0, 0) end, "only a dynamic body")
  expect.fails(function() physics.set_joint(hinge, { motor_speed = 5, min = 20 }) end, "min cannot be more")
  expect.fails(function() physics.set_joint(hinge, { length = 5 }) end, "unknown key")
  expect.fails(function() physics.joint(e) end, "is no joint")
  expect.equal(play.hash(), before)
end)

test("a joint keeps to its entities while their bodies are replaced and others are made", function()
  physics.gravity_y = 900
  local ball = build.body(0, 100, { radius = 4 })
  local rod = physics.rod(build.post(0, 0), ball)
  for i = 1, 6 do
    play.step()
    world.speed = 0 -- so no step sees the new body before the old one's memory is reused
    ball.body = { radius = 4 + i }
    play.step()
    build.body(500 + 50 * i, 0, { radius = 4 })
    world.speed = 1
  end
  play.step(30)
  expect.equal(physics.joint(rod).b, ball)
  expect.near(ball.y, 100, 0.5)
end)

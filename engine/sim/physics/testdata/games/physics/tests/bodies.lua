local function empty()
  game.restart()
  play.step()
  world.clear()
  physics.gravity_y = 0
  play.step()
  play.forget()
end

local function ball(x, y, vx, body)
  return world.spawn { x = x, y = y, vx = vx, shape = "circle", radius = 4, body = body }
end

local function wall(x, body)
  body.type = body.type or "static"
  return world.spawn { x = x, y = -1000, shape = "rect", w = 4, h = 200, body = body }
end

test("a stack stands until it is hit, and a chain holds together", function()
  play.step(55)
  for _, box in ipairs(world.all("stack")) do
    expect.near(box.angle, 0, 2)
  end
  play.step(200)
  local links = world.all("chain")
  for i = 2, #links do
    expect.between(math.sqrt((links[i].x - links[i - 1].x) ^ 2 + (links[i].y - links[i - 1].y) ^ 2), 0, 36)
  end
end)

test("a fast body does not pass through a thin wall at any speed", function()
  for _, speed in ipairs { 300, 600, 2000, 50000, 1000000 } do
    for phase = 0, 9 do
      empty()
      wall(100, { bounce = 1 })
      local b = ball(phase, -1000, speed, { fast = true, bounce = 1, friction = 0 })
      play.step(25)
      expect.truthy(b.x < 100, speed .. " passed through")
      expect.near(b.vx, -speed, speed * 1e-6)
    end
  end
end)

test("a fast body is noticed by a thin sensor", function()
  empty()
  wall(100, { sensor = true, silent = true })
  local b = ball(0, -1000, 30000, { fast = true })
  play.step(3)
  expect.equal(#play.events("contact"), 1)
  expect.equal(#play.events("separate"), 1)
  expect.equal(b.vx, 30000)
end)

test("a contact gives each body the point, and the normal towards itself", function()
  empty()
  local w, b = wall(50, {}), ball(0, -1000, 120, {})
  play.step(30)
  local events = play.events("contact")
  expect.equal(#events, 2)
  expect.equal({ events[1][1], events[1][2], events[2][1], events[2][2] }, { w, b, b, w })
  expect.near(events[2][3], 48, 1.5)
  expect.near(events[2][4], -1000)
  expect.near(events[2][5], -1)
  expect.near(events[1][5], 1)
end)

test("filters decide what collides, what is sensed and what is ignored", function()
  empty()
  wall(50, { category = "glass", silent = true })
  local stopped, ignoring, sensing = ball(0, -1040, 120, {}), ball(0, -1000, 120, { collides = {} }), ball(0, -960, 120, { senses = { "glass" } })
  play.step(45)
  expect.truthy(stopped.x < 50 and ignoring.x > 80 and sensing.x > 80)
  expect.equal({ play.events("contact")[1][1], play.events("contact")[2][1] }, { stopped, sensing })
  expect.equal(#play.events("contact"), 2)
end)

test("a line stops a falling body, and a kinematic body pushes one", function()
  empty()
  physics.gravity_y = 500
  world.spawn { y = -900, shape = "line", points = { -500, 0, 500, 0 }, body = { type = "static" } }
  local pusher, b = wall(-30, { type = "kinematic" }), ball(0, -930, 0, {})
  pusher.vx = 60
  play.step(55)
  expect.near(b.y, -904, 1)
  expect.truthy(b.x > pusher.x)
  expect.equal(pusher.y, -1000)
end)

test("a spring settles at its length, and goes with either body", function()
  empty()
  local anchor, b = ball(0, -1000, 0, { type = "static" }), ball(100, -1000, 0, {})
  local spring = physics.spring(anchor, b, { length = 40, stiffness = 200, damping = 25 })
  play.step(55)
  expect.near(b.x, 40, 0.5)
  b:destroy()
  play.step()
  expect.falsy(spring:alive())
end)

test("rays and areas find bodies where they now are", function()
  empty()
  local near, far = wall(100, {}), wall(200, { category = "far" })
  local hit = physics.ray(0, -1000, 400, -1000)
  expect.equal({ hit.entity, hit.x, hit.nx }, { near, 98, -1 })
  expect.equal(physics.ray(0, -1000, 400, -1000, { categories = { "far" } }).entity, far)
  expect.equal(physics.in_circle(150, -1000, 49), { near, far })
  expect.equal(physics.in_circle(150, -1000, 47), {})
  near.x = 3000
  expect.equal(physics.in_rect(0, -1010, 400, 20), { far })
  expect.equal(physics.in_rect(2990, -1010, 20, 20), { near })
end)

test("an impulse changes velocity by the mass", function()
  local b = ball(0, -1000, 0, { mass = 4 })
  b:impulse(100, 0)
  expect.equal({ b.vx, b.spin }, { 25, 0 })
end)

test("bodies that would poison the solver are refused", function()
  expect.fails(function() ball(0, 0, 0, { mass = 0 }) end, "mass must be positive")
  expect.fails(function() ball(0, 0, 0 / 0, {}) end, "vx must be a finite number, not nan")
  expect.fails(function() world.spawn { body = { points = { 0, 0, 1, 1, 2, 2 } } } end, "enclose an area")
  expect.fails(function() ball(0, 0, 0, { type = "statik" }) end, 'did you mean "static"')
end)

test("a body with a fixed angle takes no trace of spin from a glancing blow", function()
  world.spawn { x = 5100, y = 112, body = { type = "static", shape = "circle", radius = 10 } }
  local box = world.spawn { x = 5060, y = 100, vx = 300, body = { w = 20, h = 20, fixed_angle = true, gravity_scale = 0 } }
  play.step(20)
  expect.truthy(box.vx < 300)
  expect.equal({ box.angle, box.spin }, { 0, 0 })
end)

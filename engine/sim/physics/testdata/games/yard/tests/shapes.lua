local build = require("tests.support.build")

test("a post falls the same wherever its entity is", function()
  build.floor { friction = 1 }
  local centred = build.body(0, -60, { w = 20, h = 100, friction = 1 }, { angle = 30 })
  local footed = build.body(500 - 25, -60 + 25 * math.sqrt(3), { w = 20, h = 100, y = -50, friction = 1 }, { angle = 30 })
  local square = build.body(900, -45, { points = { 20, 0, 60, 0, 60, 40, 20, 40 }, friction = 1 })
  play.step(200)
  expect.near(centred.angle, 90, 0.1)
  expect.near(footed.angle, 90, 0.1)
  expect.near(physics.center_of_mass(footed), centred.x + 500, 0.01)
  expect.near(footed.x, centred.x + 450, 0.01)
  expect.near(square.angle, 0, 0.01)
  expect.near(square.x, 900, 0.01)
end)

test("mass lies at the centre of the solid shapes, unless it is placed", function()
  local shapes = { { w = 10, h = 10 }, { w = 10, h = 30, x = 40 }, { radius = 50, x = -90, sensor = true } }
  local e = build.body(100, 0, { shapes = shapes, mass = 4 }, { angle = 90 })
  local x, y, moment = physics.center_of_mass(e)
  expect.near(x, 100)
  expect.near(y, 30)
  expect.near(moment, 1 * (200 / 12 + 900) + 3 * (1000 / 12 + 100))
  e:impulse(8, 0)
  expect.equal({ e.vx, e.spin }, { 2, 0 })
  expect.equal(select(2, physics.center_of_mass(build.body(0, 500, { radius = 9, center_y = 5 }))), 505)
end)

test("a concave cup holds a ball, and a loop keeps one in", function()
  physics.gravity_y = 900
  build.body(0, 0, { type = "static", shape = "concave", points = { -50, -50, -40, -50, -40, 0, 40, 0, 40, -50, 50, -50, 50, 10, -50, 10 } })
  build.body(500, 0, { type = "static", shape = "chain", loop = true, points = { -50, 0, -50, -100, 50, -100, 50, 0 } })
  local in_cup, in_loop = build.body(0, -80, { radius = 5 }, { vx = 70 }), build.body(500, -30, { radius = 5 }, { vx = 70 })
  play.step(120)
  for _, ball in ipairs { in_cup, in_loop } do expect.near(ball.y, -5, 0.2) end
end)

test("a dynamic concave arch stands on its feet over a ball", function()
  build.floor()
  local ball = build.body(0, -5, { radius = 5 })
  local arch = build.body(0, -30, { shape = "concave", points = { -30, 0, -30, -30, 30, -30, 30, 0, 20, 0, 20, -20, -20, -20, -20, 0 } })
  play.step(90)
  expect.near(arch.y, 0, 0.2)
  expect.near(arch.angle, 0, 0.1)
  expect.equal(#physics.contact_points(arch), 1, "its two feet are one shape")
  expect.near(ball.x, 0)
end)

test("each shape has its own contacts, and takes what it does not say from the body", function()
  local floor = build.floor { silent = true }
  local hero = build.body(0, -60, { fixed_angle = true, friction = 0, shapes = { { w = 20, h = 40 }, { w = 16, h = 8, y = 22, sensor = true } } })
  play.step(60)
  local events = play.events("contact")
  expect.equal({ #events, events[1][8], events[1][7], events[2][8], events[2][9] }, { 2, 2, 0, 1, 1 })
  expect.equal(hero:touching(), { floor })
  local body = hero.body
  expect.equal({ body.shapes[1].friction, body.shapes[2].sensor, body.w }, { nil, true, nil })
  hero.body = body
  expect.equal(hero.body, body)
  hero.y = -200
  play.step()
  expect.equal({ play.events("separate")[1][3], play.events("separate")[2][3] }, { 1, 2 })
end)

test("a body that runs along a chain touches it once", function()
  physics.gravity_y = 900
  build.body(0, 0, { type = "static", silent = true, shape = "chain", points = { -50, 0, 30, 0, 30, 0, 60, 0, 90, 0, 900, 0 } })
  build.body(0, -5, { radius = 5 }, { vx = 200 })
  play.step(60)
  expect.equal({ #play.events("contact"), #play.events("separate") }, { 1, 0 })
end)

test("a ball deep in a round polygon is pushed out by the shortest way", function()
  local points = {}
  for i = 1, 200 do points[2 * i - 1], points[2 * i] = 40 * math.cos(i * math.pi / 100), 40 * math.sin(i * math.pi / 100) end
  build.body(0, 0, { type = "static", points = points })
  local ball = build.body(0.3, 0.4, { radius = 12 })
  play.step(120)
  expect.near(ball.x, 0.6 * 52, 1)
  expect.near(ball.y, 0.8 * 52, 1)
end)

test("a refused body changes nothing", function()
  local e = build.body(0, 0, { radius = 5 })
  play.step()
  local before, many = play.hash(), {}
  for i = 1, 64 do many[i] = "c" .. i end
  for cause, body in pairs {
    ["sides cross"] = { shape = "concave", points = { 0, 0, 9, 9, 9, 0, 0, 5 } },
    ["two different points"] = { shape = "chain", points = { 1, 1, 1, 1 } },
    ["shapes[2]: a circle"] = { shapes = { { radius = 1 }, { radius = 0 } } },
    ["shapes[1] must be an outline"] = { shapes = { {} } },
    ["move radius into"] = { radius = 1, shapes = { { radius = 1 } } },
    ["empty list"] = { shapes = {} },
    ["can be a loop"] = { radius = 1, loop = true },
    ["63 collision categories"] = { radius = 1, collides = many },
  } do
    expect.fails(function() e.body = body end, cause)
  end
  expect.equal(physics.in_circle(0, 0, 1, { categories = many }), {})
  expect.equal(play.hash(), before)
  for i = 1, 200 do e.body = { radius = 1, category = "passing" .. i } end -- a name that no body uses is free again
end)

test("a body is found where a course, a tween, a parent or a fence has put it", function()
  local function bar(y, type) return build.body(0, y, { type = type, w = 200, h = 10 }) end
  local steered, tweened, attached, fenced = bar(0, "static"), bar(1000, "static"), bar(2000, "static"), bar(3000, "kinematic")
  physics.at_point(0, 0)
  steer.path(steered, { 0, 300 }, 60, { turns = true })
  tweened:tween({ angle = 90 }, 0.05)
  attached:attach(world.spawn { y = 2000, spin = 1080 }, { turns = true })
  steer.confine(fenced, -500, 3080, 1000, 100, "stop")
  mover.add(build.body(9000, 0, { type = "kinematic", radius = 1 })) -- it brings the index up to date before the fence acts
  play.step()
  expect.equal(physics.at_point(0, 3080), { fenced })
  play.step(4)
  for i, e in ipairs { steered, tweened, attached } do expect.equal(physics.at_point(0, (i - 1) * 1000 + 80), { e }) end
end)

local build = require("tests.support.build")

test("a force acts for one step, and a torque turns by the moment", function()
  local e, wheel = build.body(0, 0, { radius = 10, mass = 2 }), build.body(100, 0, { radius = 10, mass = 2 })
  physics.force(e, 120, 0)
  physics.force(e, 120, 0, 0, -5)
  physics.torque(wheel, select(3, physics.center_of_mass(wheel)) * 60)
  play.step(3)
  expect.near(e.vx, 2)
  expect.near(e.spin, math.deg(600 / 100 / 60))
  expect.near(wheel.spin, math.deg(1))
end)

test("a force does not build up while the world is paused, and one that waits is saved", function()
  local rocket = build.body(0, 0, { radius = 1 }, { tags = { "rocket" }, thrust = 60 })
  world.speed = 0
  play.step(30)
  world.speed = 1
  play.step()
  expect.near(rocket.vx, 1)
  physics.force(rocket, 600, 0)
  build.expect_exact(2)
end)

test("a contact gives the impulse of the blow, and a touch that of the weight", function()
  local floor = build.block(-100, 0, 200, 40)
  local box = build.body(0, -12, { w = 20, h = 20, mass = 3 }, { vy = 100 })
  play.step(5)
  expect.near(play.events("contact")[1][7], 300, 0.1)
  physics.gravity_y = 600
  play.step(60)
  play.load(play.save())
  local touch = physics.contact_points(world.get(box.id))[1]
  expect.equal({ touch.entity.id, touch.nx, touch.ny, touch.shape, touch.other_shape }, { floor.id, 0, -1, 1, 1 })
  expect.near(touch.impulse, 3 * 600 / 60, 0.01)
end)

test("a conveyor carries boxes and movers, whichever was made first", function()
  local older = build.body(0, -10, { w = 20, h = 20, friction = 1 })
  build.floor { surface_speed = 80, friction = 1 }
  local younger = build.body(100, -10, { w = 20, h = 20, friction = 1 })
  local hero = build.body(1000, -10, { type = "kinematic", w = 20, h = 20 })
  mover.add(hero)
  play.step(61)
  expect.near(older.vx, 80, 0.01)
  expect.near(younger.vx, 80, 0.01)
  expect.near(hero.x, 1080, 0.01)
end)

test("more iterations hold up a taller stack", function()
  build.floor()
  physics.iterations = 40
  local top
  for i = 1, 14 do top = build.body(i % 2 / 2, 10 - 20 * i, { w = 20, h = 20 }) end
  play.step(400)
  expect.near(top.x, 0, 2)
  expect.fails(function() physics.iterations = 0 end, "from 1 to 100")
end)

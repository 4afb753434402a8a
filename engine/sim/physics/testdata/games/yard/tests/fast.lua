local build = require("tests.support.build")

local outlines = {
  circle = { radius = 3 }, box = { w = 6, h = 6 }, arrow = { w = 40, h = 2 }, line = { points = { -10, 0, 10, 0 } },
  ["upright line"] = { points = { 0, -10, 0, 10 } }, ["triangle ahead"] = { points = { 20, -6, 34, 0, 20, 6 } },
  ["box aside"] = { w = 6, h = 6, y = 20 }, dumbbell = { shapes = { { radius = 2, y = -9 }, { radius = 2, y = 9 } } },
  hook = { shape = "concave", points = { 0, 0, 12, 0, 12, 3, 3, 3, 3, 12, 0, 12 } },
}
local walls = { box = { w = 2, h = 1e6 }, line = { points = { 0, -5e5, 0, 5e5 } } }

for wall_name, wall in pairs(walls) do
  for _, spin in ipairs { 0, 2000 } do
    test(("no outline passes a thin %s, with a spin of %d"):format(wall_name, spin), function()
      build.body(600, 0, build.copy(wall, { type = "static", category = "wall", bounce = 0.5 }))
      for name, outline in pairs(outlines) do
        for i = 1, 12 do
          local body = build.copy(outline, { fast = true, category = "shot", collides = { "wall" }, bounce = i % 2 })
          build.body(0, 0, body, { vx = 900 + i * i * 217, vy = i % 3 * 300, spin = spin, angle = i % 4 * 15, name = name, tags = { "shot" } })
        end
      end
      play.step(60)
      for _, shot in ipairs(world.all("shot")) do
        expect.truthy(physics.center_of_mass(shot) < 600, shot.name)
      end
      expect.truthy(#play.events("contact") >= 2 * world.count("shot"))
    end)
  end
end

test("the end of a plank hits a post, and a ball hits the end of a line", function()
  local post = build.body(500, 28, { type = "static", radius = 1 })
  local line = build.body(500, 200, { type = "static", points = { 0, 0, 0, 100 } })
  local plank = build.body(0, 0, { w = 2, h = 60, fast = true }, { vx = 20000 })
  local ball = build.body(0, 198, { radius = 4, fast = true }, { vx = 20000 })
  play.step(3)
  expect.equal({ plank:touching(), ball:touching() }, { { post }, { line } })
end)

test("a spinning bar hits what its tip sweeps through", function()
  local post = build.body(40, 30, { type = "static", radius = 1 })
  local bar = build.body(0, 0, { w = 120, h = 2, fast = true }, { spin = 4000 })
  play.step(2)
  expect.equal(bar:touching(), { post })
end)

test("two fast bodies meet head on, and one catches a body that is running away", function()
  local body = { radius = 2, fast = true, bounce = 1 }
  local left, right = build.body(0, 0, body, { vx = 9000 }), build.body(1001, 0, body, { vx = -9000 })
  local chaser, runner = build.body(0, 50, body, { vx = 9000 }), build.body(500, 50, { radius = 2, bounce = 1 }, { vx = 3000 })
  play.step(10)
  expect.near(left.vx, -9000, 1)
  expect.near(right.vx, 9000, 1)
  expect.near(chaser.vx, 3000, 1)
  expect.near(runner.vx, 9000, 1)
end)

test("a flipper that swings through a fast ball in one tick hits it", function()
  local ball = build.body(70, -20, { radius = 4, fast = true })
  local flipper = build.body(0, 0, { type = "kinematic", w = 100, h = 4, x = 50 }, { spin = -2400 })
  play.step(2)
  expect.truthy(ball.vy < -1000)
  expect.equal({ flipper.x, flipper.y }, { 0, 0 })
end)

test("a shot that starts inside a body leaves it", function()
  build.block(-20, -20, 40, 40)
  local shot = build.body(5, 0, { radius = 2, fast = true }, { vx = 6000 })
  play.step(2)
  expect.near(shot.x, 205, 5)
end)

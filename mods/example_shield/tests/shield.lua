local function catch_shield_then_miss()
  play.click("Start")
  play.press("serve")
  require("breakout.powerups").drop("example_shield.shield", game.state.paddle.x, 620)
  play.wait(function() return world.first("example_shield") end)
  local ball = world.first("ball")
  ball.x, ball.y, ball.vx, ball.vy = 300, 650, 0, 400
  play.step(15)
  return ball
end

test("the shield turns a missed ball back, and is used up", function()
  expect.truthy(catch_shield_then_miss().vy < 0)
  play.step(30)
  expect.equal(world.count("example_shield"), 0)
  expect.equal(game.state.lives, 3)
end)

test("its setting makes it last longer", { set = { ["example_shield:bounces"] = 2 } }, function()
  catch_shield_then_miss()
  play.step(30)
  expect.equal(world.count("example_shield"), 1)
end)

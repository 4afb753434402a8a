local arena = require("tests.support.arena")

local function post_at(dx) return require("flail").spawn(arena.X + dx, arena.Y, 1) end

local function distance(a, b) return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2) end

test("the ball whirls at the end of its rope, and hurts monsters more than heroes", function()
  local hero = arena.room()
  local post = post_at(-100)
  play.step(60)
  expect.near(distance(post, post.ball), 42, 1)
  local rat = arena.monster("rat", -100, -42, true)
  play.wait(function() return rat.hp < 1000 end, 200)
  expect.equal(rat.hp, 960)
  rat:destroy()
  hero.x = post.x + 42
  play.wait(function() return hero.hp < 100 end, 300)
  expect.equal(hero.hp, 84)
  arena.expect_lasting(20)
end)

test("a swing bats the ball away, and it comes back up to speed", function()
  local hero = arena.room()
  local ball = post_at(60).ball
  play.wait(function() return distance(hero, ball) < 34 end)
  play.press("attack")
  arena.wait_for("clanged", 10)
  expect.truthy(ball.vx > 150)
  hero.x = arena.X - 60
  play.step(180)
  expect.between(math.sqrt(ball.vx ^ 2 + ball.vy ^ 2), 95, 135)
end)

test("a bomb cuts the ball loose", function()
  local hero = arena.room()
  local post = post_at(70)
  local ball = post.ball
  arena.give(hero, "bomb")
  play.press("use")
  arena.wait_for("trap_cut")
  play.wait(function() return distance(post, ball) > 60 end, 120)
  expect.equal(ball.anchor, nil)
end)

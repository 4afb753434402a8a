local field, balls, flow, powerups = require("field"), require("ball"), require("flow"), require("powerups")

local function speed(ball) return math.sqrt(ball.vx ^ 2 + ball.vy ^ 2) end

-- Starts a game with the ball in flight, and one far brick left so that the level is not clear.
local function fly(x, y, heading)
  if state.phase ~= "PLAYING" then flow.new_game() end
  play.step()
  world.clear("brick")
  world.clear("ball")
  world.spawn { tags = { "breakable", "brick" } }
  state.resting = nil
  local ball = balls.spawn(x, y)
  balls.send(ball, heading)
  play.forget()
  return ball
end

local function brick(id, x, y) return require("bricks").spawn(defs.brick[id], x, y) end
local function until_event(name, most) return play.wait(function() return play.events(name)[1] end, most) end

local NO_DROPS = { set = { ["powerup.chance"] = 0 } }

test("keys and the gamepad move the paddle, which stays in the field", function()
  play.press_control("space")
  for _, keys in ipairs { { "left", "right" }, { "a", "d" }, { "stick_left", "pad_right" } } do
    play.hold_control(keys[1])
    play.step(70)
    expect.equal(state.paddle.x, field.left + state.paddle.w / 2)
    play.release()
    play.hold_control(keys[2])
    play.step(70)
    expect.equal(state.paddle.x, field.right - state.paddle.w / 2)
    play.release()
  end
end)

test("the mouse or the keys, whichever was used last", function()
  play.click("Start")
  play.point(400, 300)
  play.step()
  expect.equal(state.paddle.x, 400)
  play.press("right")
  play.step(5)
  expect.near(state.paddle.x, 400 + tune.paddle.speed / 60)
  play.point(900, 300)
  play.step()
  expect.equal(state.paddle.x, 900)
end)

for _, control in ipairs { "space", "pad_a" } do
  test("" .. control .. " starts, serves and restarts", { set = { lives = 1 } }, function()
    play.press_control(control)
    expect.truthy(state.resting, "the press that starts does not serve too")
    play.press_control(control)
    world.first("ball").y = 800
    play.step(2)
    expect.equal({ state.phase, #play.events("served") }, { "GAME_OVER", 1 })
    play.press_control(control)
    expect.equal({ state.phase, state.lives }, { "PLAYING", 1 })
  end)
end

test("the ball rests on the paddle and moves with it until the serve", function()
  play.press_control("space")
  play.hold("left")
  play.step(20)
  local ball = world.first("ball")
  expect.equal({ ball.x, ball.vy }, { state.paddle.x, 0 })
  expect.between(state.paddle.y - ball.y, 17, 19)
  local aim = ball.aim
  play.press_control("space")
  expect.near(balls.heading(ball), aim)
  expect.truthy(ball.vy < 0 and aim ~= rules.serve_angle(0))
end)

test("the angle depends only on where the ball meets the paddle", function()
  for _, offset in ipairs { -1, -0.5, 0, 0.25, 1 } do
    expect.equal(rules.paddle_bounce(offset), offset * tune.paddle.max_angle)
    for _, heading in ipairs { 180, 140, -125 } do
      local ball = fly(0, 0, heading)
      ball.x, ball.y = 640 + offset * 60 - ball.vx * 0.1, 647 - ball.vy * 0.1
      until_event("paddle_hit")
      local measured = play.events("paddle_hit")[1][2]
      expect.near(measured, offset * 60 / 65, 1e-4)
      expect.near(balls.heading(ball), measured * tune.paddle.max_angle)
    end
  end
end)

test("walls and the ceiling mirror the ball", function()
  for _, case in ipairs { { 250, 400, -50, 50 }, { 1030, 400, 70, -70 }, { 600, 80, 30, 150 } } do
    local ball = fly(case[1], case[2], case[3])
    until_event("wall_hit")
    expect.near(balls.heading(ball), case[4], 1e-4)
  end
end)

test("bricks mirror it with a small seeded deviation", function()
  local seen = {}
  for _ = 1, 6 do
    local ball = fly(600, 360, 20)
    brick("steel", 615, 300)
    until_event("brick_hit")
    expect.near(balls.heading(ball), 160, tune.ball.deviation)
    expect.falsy(seen[balls.heading(ball)])
    seen[balls.heading(ball)] = true
  end
end)

test("a vertical path over an untouched paddle is nudged away, but only after a while", function()
  local ball = fly(640, 500, 0)
  play.step(tune.stall.seconds * 60 - 5)
  expect.equal(ball.x, 640)
  play.wait(function() return math.abs(ball.x - 640) > 30 end, 400)
end)

test("a level path between the walls, or among unbreakable bricks, comes down", function()
  local ball = fly(640, 300, 90)
  play.wait(function() return ball.y > 600 end, 2400)
  ball = fly(640, 300, 0)
  brick("steel", 640, 250)
  brick("steel", 640, 350)
  play.wait(function() return ball.y > 600 end, 2400)
end)

test("at top speed the ball keeps its speed and never leaves the field or enters a brick", {
  set = { ["ball.speed"] = 1500, ["ball.speed_per_level"] = 200, ["ball.max_speed"] = 2300, ["paddle.width"] = 300 },
}, function()
  for shot = 1, 16 do
    local ball = fly(shot % 2 == 0 and 240 or 1040, 64, shot % 2 == 0 and -45 or 45 + shot - 1)
    state.level, state.lives = 5, 9
    for column = 0, 5 do brick("steel", 400 + column * 66, 300) end
    play.hold(shot % 4 < 2 and "left" or "right")
    local still = 0
    play.wait(function()
      if not ball:alive() then return true end
      expect.between(ball.x, field.left, field.right)
      expect.truthy(ball.y > field.top)
      expect.equal(physics.in_circle(ball.x, ball.y, 0, { tag = "brick" }), {})
      still = still + 1
      if still > 1 then expect.near(speed(ball), 2300) end
      return still == 240
    end)
    expect.truthy(#play.events("wall_hit") > 0, "it never came out of the corner")
    play.release()
  end
end)

test("a paddle that sweeps a ball into a corner neither traps it nor pushes it through the wall", NO_DROPS, function()
  for ticks = 0, 8 do
    local ball = fly(field.left + 12, 600 + 6 * ticks, -170)
    state.paddle.x, state.lives = field.left + 160, 9
    play.hold("left")
    play.wait(function()
      if not ball:alive() then return true end
      expect.truthy(ball.x >= field.left + balls.RADIUS - math.abs(ball.vx) / 60, "no deeper than one tick takes it")
      expect.near(speed(ball), tune.ball.speed)
      return ball.y < 500
    end, 60)
    expect.between(#play.events("paddle_hit"), ticks == 0 and 1 or 0, 1)
  end
end)

test("bricks take 1, 2 or 3 hits, crack, and score by their definition", NO_DROPS, function()
  for hits, id in ipairs { "soft", "firm", "hard" } do
    local ball = fly(600, 360, 0)
    local target, score, frames = brick(id, 600, 300), state.score, {}
    for _ = 1, hits do
      expect.falsy(frames[target.frame])
      frames[target.frame], ball.x, ball.y = true, 600, 360
      balls.send(ball, 0)
      play.forget()
      until_event("brick_hit")
    end
    expect.falsy(target:alive())
    expect.equal(state.score - score, defs.brick[id].score)
  end
end)

test("unbreakable bricks stay, and the level is clear without them", function()
  fly(600, 360, 0)
  world.clear("brick")
  local steel = brick("steel", 600, 300)
  brick("soft", 600, 440)
  until_event("brick_broken")
  expect.truthy(steel:alive())
  expect.equal(state.phase, "LEVEL_CLEAR")
end)

test("a ball out costs a life and returns to the paddle; with none left the game is over", function()
  for lives = 2, 0, -1 do
    fly(300, 690, 180)
    until_event("life_lost")
    expect.equal({ state.lives, state.resting ~= nil }, { lives, lives > 0 })
  end
  expect.equal({ state.phase, game.outcome }, { "GAME_OVER", "lost" })
end)

test("speed rises with each hit up to a cap, and each level starts faster", function()
  local ball = fly(600, 360, 0)
  brick("hard", 600, 300)
  until_event("brick_hit")
  expect.near(speed(ball), tune.ball.speed + tune.ball.speed_per_hit)
  state.hits = 1000
  play.step()
  expect.near(speed(ball), tune.ball.max_speed)
  flow.start_level(2)
  play.step()
  expect.equal(rules.ball_speed(), tune.ball.speed + tune.ball.speed_per_level)
end)

test("there are five levels, and an edit shows at once", function()
  expect.equal(state.level_count, 5)
  play.click("Start")
  expect.equal(world.count("brick"), 52)
  play.edit("levels/01_wall.txt", "\239\187\1911.2\r\n #3 \r\n\r\n")
  expect.equal({ world.count("brick"), world.count("breakable") }, { 4, 3 })
end)

test("an unknown character is reported by file, line and column", function()
  expect.fails(function() play.edit("levels/03_columns.txt", "111\n1.砖1") end, '03_columns.txt:2:3: unknown brick "砖"; choose ! # 1 2 3')
end)

local function catch(id)
  play.forget()
  powerups.drop(id, state.paddle.x, 630)
  until_event("powerup_caught", 30)
end

test("broken bricks sometimes drop a power-up, of every kind", function()
  local counts = {}
  for _ = 1, 1000 do
    local id = rules.powerup_drop() or "none"
    counts[id] = (counts[id] or 0) + 1
  end
  expect.between(counts.none, 820, 900)
  expect.truthy(counts.wide and counts.multiball and counts.pierce and counts.slow and counts.life and counts.laser)
end)

test("wide, slow and extra life", { set = { ["powerup.seconds"] = 2, ["powerup.chance"] = 1 } }, function()
  local ball = fly(640, 300, 0)
  brick("soft", 640, 250)
  until_event("brick_broken")
  expect.equal(world.count("powerup"), 1)
  world.clear("powerup")
  balls.send(ball, 90)
  catch("life")
  catch("slow")
  catch("wide")
  play.step(20)
  expect.equal({ state.lives, state.paddle.w }, { 4, 130 * tune.powerup.wide })
  expect.near(speed(ball), (tune.ball.speed + tune.ball.speed_per_hit) * tune.powerup.slow)
  play.step(130)
  expect.equal(state.paddle.w, 130)
  expect.near(speed(ball), tune.ball.speed + tune.ball.speed_per_hit)
end)

test("a piercing ball goes straight through", NO_DROPS, function()
  local ball = fly(640, 600, 0)
  brick("hard", 640, 300)
  brick("soft", 640, 270)
  catch("pierce")
  until_event("wall_hit")
  expect.equal({ #play.events("brick_broken"), ball.x }, { 2, 640 })
end)

test("a blast damages its neighbours, sets off other blasts, and spares steel", NO_DROPS, function()
  fly(600, 360, 0)
  brick("blast", 600, 300)
  brick("blast", 666, 270)
  local hard, steel, chained, far = brick("hard", 534, 300), brick("steel", 600, 270), brick("firm", 732, 270), brick("soft", 798, 270)
  play.step(30)
  expect.equal({ hard.hp, steel:alive(), chained:alive(), far:alive(), #play.events("blast") }, { 1, true, false, true, 2 })
  expect.equal({ state.score, state.hits }, { 20 + 20 + 25, 1 })
  expect.contains(play.sounds(), "blast.wav")
  expect.contains(play.bursts(), "fireball")
end)

test("a laser shoots from both ends of the paddle, and steel stops its bolts", NO_DROPS, function()
  fly(640, 100, 90)
  local open, sheltered = brick("hard", 585, 300), brick("soft", 695, 300)
  brick("steel", 695, 400)
  catch("laser")
  play.step(28)
  expect.equal({ open.hp, sheltered:alive(), #play.events("bolt_hit") }, { 2, true, 2 })
end)

for chance, drops in pairs { [0] = 0, [0.1] = 1 } do
  test("a laser falls after a dry spell, unless power-ups are off: chance " .. chance, { set = { ["powerup.chance"] = chance } }, function()
    fly(640, 100, 90)
    play.step(tune.laser.patience * 60 - 5)
    expect.equal(world.count("powerup"), 0)
    play.step(10)
    expect.equal(world.count("powerup"), drops)
  end)
end

test("with several balls, a life goes only with the last", function()
  fly(640, 300, 0)
  catch("multiball")
  for left = 3, 1, -1 do
    expect.equal({ world.count("ball"), state.lives }, { left, 3 })
    world.first("ball").y = 800
    play.step()
  end
  expect.equal(state.lives, 2)
end)

test("every level can be cleared without power-ups (soak)", { bot = true, set = NO_DROPS.set }, function()
  play.wait(function() return game.outcome end, 150000)
  expect.equal(game.outcome, "won")
end)

local function clear_level()
  fly(600, 360, 0)
  world.clear("brick")
  brick("soft", 600, 300)
  until_event("brick_broken")
  play.step()
end

test("from the menu through each level to victory, with a current HUD", function()
  expect.equal(state.phase, "MENU")
  expect.contains(play.texts(), "Quit")
  for level = 1, 5 do
    play.press_control("space")
    expect.equal({ state.phase, state.level }, { "PLAYING", level })
    clear_level()
    expect.equal(state.phase, level < 5 and "LEVEL_CLEAR" or "VICTORY")
    expect.equal(state.sky.sprite, rules.level_sky(level).image)
    for _, text in ipairs { tostring(level * 10), level .. " / 5", "♥♥♥" } do
      expect.contains(play.texts(), text)
    end
  end
  expect.equal(game.outcome, "won")
end)

test("game over leads to a new game or the menu, and the high score stays", { set = { lives = 1 } }, function()
  clear_level()
  play.press_control("space")
  for _, choice in ipairs { { "Play again", "PLAYING" }, { "Menu", "MENU" } } do
    fly(300, 690, 180)
    until_event("life_lost")
    play.step()
    play.click(choice[1])
    expect.equal({ state.phase, state.score, progress.high_score }, { choice[2], 0, 10 })
  end
  game.restart()
  play.step(2)
  expect.contains(play.texts(), "Best score: 10")
end)

test("a hit flashes ball and brick, a break bursts, and each has its sound", function()
  local ball = fly(600, 360, 0)
  local target = brick("firm", 600, 300)
  until_event("brick_hit")
  expect.truthy(ball.flash > 0.5 and target.flash > 0.5)
  expect.equal(play.sounds(), { "hit.wav" })
  fly(300, 690, 180)
  until_event("life_lost")
  expect.contains(play.sounds(), "ball_lost.wav")
  clear_level()
  expect.contains(play.bursts(), "shards")
  expect.equal(play.sounds(), { "break.wav", "level_clear.wav" })
end)

test("the curved bounce example bends the rule", { mods = { "example_curved_bounce" } }, function()
  expect.equal({ rules.paddle_bounce(-0.5), rules.paddle_bounce(1) }, { -15.5, 62 })
end)

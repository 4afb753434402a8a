-- Meets the ball that will land first, on the part of the paddle that sends it at a brick.
local field = require("field")
local balls = require("ball")

local LEFT, RIGHT = field.left + balls.RADIUS, field.right - balls.RADIUS

state.aim = 0
state.waited = 0

---@param ball Entity
---@param y number
---@return number x where it will cross y, if it meets only the walls
---@return number seconds
local function landing(ball, y)
  if ball.vy <= 0 then
    return (ball.x + field.middle) / 2, 100 -- a brick may turn it at any moment
  end
  local seconds = (y - ball.y) / ball.vy
  local span = RIGHT - LEFT
  local unfolded = (ball.x + ball.vx * seconds - LEFT) % (2 * span)
  return LEFT + span - math.abs(span - unfolded), seconds
end

---@param x number
---@param y number
---@return number offset on the paddle: at a brick in plain view if there is one, else anywhere
local function choose_aim(x, y)
  local bricks, most = world.all("breakable"), game.tune.paddle.max_angle
  for _ = 1, math.min(8, 2 * #bricks) do
    local brick = bricks[math.random(#bricks)]
    local offset = math.deg(math.atan2(brick.x - x, y - brick.y)) / most
    local hit = physics.ray(x, y - 20, brick.x, brick.y, { radius = balls.RADIUS, categories = { "brick", "steel" } })
    if math.abs(offset) < 0.8 and hit and hit.entity.hp then
      return offset
    end
  end
  return (math.random() * 2 - 1) * 0.8
end

---@param paddle Entity
---@return number?
local function goal(paddle)
  local best, soonest
  for _, ball in ipairs(world.all("ball")) do
    local x, seconds = landing(ball, paddle.y - 17)
    if seconds > -0.02 and (not soonest or seconds < soonest) then
      best, soonest = x, seconds
    end
  end
  if best and soonest > 0.25 and soonest < 0.6 and game.tick % 10 == 0 then
    state.aim = choose_aim(best, paddle.y)
  end
  return best and best - state.aim * paddle.w / 2
end

on("update", function(dt)
  local seen = game.state
  if seen.phase ~= "PLAYING" or seen.resting then
    -- A pause on each screen, for anyone watching.
    state.waited = state.waited + dt
    if state.waited > 0.6 and bot.press(seen.resting and "serve" or "ui_accept") then
      state.waited = 0
    end
    return
  end
  local x = goal(seen.paddle)
  if x then
    local push = (x - seen.paddle.x) / (game.tune.paddle.speed * dt)
    bot.hold("right", push)
    bot.hold("left", -push)
  end
end)

-- Balls: resting on the paddle, serving, keeping their speed, and falling out.
local field = require("field")

local balls = { RADIUS = 8 }

state.hits = 0

---How fast the balls go, in pixels a second.
---@return number
function rules.ball_speed()
  local t = tune.ball
  return math.min(t.max_speed, t.speed + (state.level - 1) * t.speed_per_level + state.hits * t.speed_per_hit)
end

---Whether the balls go through breakable bricks.
---@return boolean
function rules.ball_pierces()
  return false
end

---Where a resting ball is aimed, in degrees from vertical. It sweeps from side to side, so that the player can choose.
---@param seconds number how long it has rested
---@return number
function rules.serve_angle(seconds)
  return tune.ball.sweep * math.sin(2 * seconds + 0.5)
end

---@param ball Entity
---@return number degrees from straight up, positive to the right
function balls.heading(ball)
  return math.deg(math.atan2(ball.vx, -ball.vy))
end

---@param ball Entity
---@param degrees number from straight up, positive to the right
function balls.send(ball, degrees)
  local speed = rules.ball_speed()
  ball.vx, ball.vy = speed * math.sin(math.rad(degrees)), -speed * math.cos(math.rad(degrees))
end

---@param ball Entity
---@param pierces boolean
local function set_piercing(ball, pierces)
  ball.pierces, ball.emitter = pierces, pierces and "fire" or "trail"
  ball.gradient = pierces and "#ff8a4c" or "#b8f6ff"
  ball.body = {
    bounce = 1, friction = 0, fast = true, fixed_angle = true, category = "ball",
    collides = { "wall", "brick", "steel", "paddle" }, senses = pierces and { "brick" } or {},
  }
end

---@param x number
---@param y number
---@return Entity
function balls.spawn(x, y)
  local ball = world.spawn { x = x, y = y, shape = "circle", radius = balls.RADIUS, tags = { "ball" }, layer = "front", stalled = 0 }
  set_piercing(ball, rules.ball_pierces())
  return ball
end

---@param ball Entity
---@param dt number
local function rest(ball, dt)
  ball.rested = (ball.rested or 0) + dt
  ball.aim = rules.serve_angle(ball.rested)
  ball.x, ball.y = state.paddle.x, state.paddle.y - state.paddle.h / 2 - balls.RADIUS - 1
end

on("round_started", function()
  world.clear("ball")
  state.resting = balls.spawn(0, 0)
  rest(state.resting, 0)
end)

on("round_ended", function()
  world.clear("ball")
  state.resting = nil
end)

on("update", function()
  local ball = state.resting
  if ball and input.pressed("serve") then
    state.resting = nil
    balls.send(ball, ball.aim)
    -- The ball has left the paddle for the first time in a round.
    emit("served", ball)
  end
end)

on("late_update", function(dt)
  world.each("ball", function(ball)
    if ball.pierces ~= rules.ball_pierces() then
      set_piercing(ball, not ball.pierces)
    end
    if ball == state.resting then
      rest(ball, dt)
    elseif ball.y > field.bottom + 2 * balls.RADIUS then
      ball:destroy()
      -- A ball has left the bottom of the field. `last` is true if no other is in play.
      emit("ball_out", ball, world.count("ball") == 0)
    else
      ball.stalled = ball.stalled + dt
      balls.send(ball, balls.heading(ball))
    end
  end)
end)

on("brick_damaged", function(_, ball)
  if ball then state.hits, ball.stalled = state.hits + 1, 0 end
end)

on("level_started", function()
  state.hits = 0
end)

return balls

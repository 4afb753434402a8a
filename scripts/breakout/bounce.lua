-- Where the ball goes when it meets something. The physics has already mirrored it off walls and bricks.
local balls = require("ball")
local field = require("field")

---The angle at which the ball leaves the paddle: degrees from vertical, positive to the right.
---@param offset number where it hit, from -1 at the left edge to 1 at the right
---@param ball Entity
---@return number
function rules.paddle_bounce(offset, ball) -- luacheck: no unused args
  return offset * tune.paddle.max_angle
end

---The degrees that a brick adds to a mirrored bounce.
---@return number
function rules.brick_deviation()
  return (math.random() * 2 - 1) * tune.ball.deviation
end

---The degrees that a wall adds once a ball has stalled: always towards the nearest diagonal.
---@param heading number
---@return number
function rules.stall_nudge(heading)
  local towards_diagonal = heading % 90 < 45 and 1 or -1
  return towards_diagonal * tune.stall.nudge * (0.5 + math.random() / 2)
end

---@param ball Entity
---@param paddle Entity
local function off_paddle(ball, paddle)
  local came_from = ball.y - ball.vy / 60
  if ball.vy <= 0 or came_from > paddle.y + paddle.h / 2 then
    return
  end
  -- The ball already overlaps the paddle, so move it back along its path to the top edge. A ball that hit an end stays there.
  local top = paddle.y - paddle.h / 2 - balls.RADIUS
  local since = math.max(0, (ball.y - top) / ball.vy)
  ball.x, ball.y = ball.x - ball.vx * (since <= 2 / 60 and since or 0), math.min(ball.y, top)
  ball.x = math.max(field.left + balls.RADIUS, math.min(field.right - balls.RADIUS, ball.x))
  local offset = math.max(-1, math.min(1, (ball.x - paddle.x) / (paddle.w / 2)))
  balls.send(ball, rules.paddle_bounce(offset, ball))
  -- A ball has bounced off the paddle.
  emit("paddle_hit", ball, offset)
end

on("contact", function(ball, other, x, y)
  if not ball:has_tag("ball") or ball == state.resting then
    return
  elseif other == state.paddle then
    off_paddle(ball, other)
  elseif other:has_tag("wall") then
    local heading = balls.heading(ball)
    balls.send(ball, heading + (ball.stalled > tune.stall.seconds and rules.stall_nudge(heading) or 0))
    -- A ball has met a wall or the ceiling at x, y.
    emit("wall_hit", ball, x, y)
  elseif other:has_tag("brick") then
    if not (ball.pierces and other.hp) then
      balls.send(ball, balls.heading(ball) + rules.brick_deviation())
    end
    -- A ball has met a brick at x, y.
    emit("brick_hit", other, ball, x, y)
  end
end)

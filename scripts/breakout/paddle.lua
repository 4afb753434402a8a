-- The paddle follows the keys or the mouse, whichever was used last.
local field = require("field")

local Y, HEIGHT = 664, 18

state.follows_pointer = false

---How wide the paddle is, in pixels.
---@return number
function rules.paddle_width()
  return tune.paddle.width
end

---@param paddle Entity
---@param width number
local function resize(paddle, width)
  paddle.w, paddle.glow.w = width, width
  -- A sensor, so that it can never squeeze the ball against a wall. bounce.lua makes the ball bounce.
  paddle.body = { type = "kinematic", sensor = true, category = "paddle", silent = true }
end

on("start", function()
  local glow = world.spawn { shape = "rect", h = HEIGHT, radius = 9, blur = 18, color = "#7c6cf0", additive = true }
  state.paddle = world.spawn {
    x = field.middle, y = Y, shape = "rect", h = HEIGHT, radius = 9, color = "#ffffff", gradient = "#9c90ff", glow = glow,
  }
  glow:attach(state.paddle)
  -- It marks the middle, from which the ball goes straight up.
  world.spawn { shape = "rect", w = 26, h = 5, radius = 2.5, color = "#4a3cc8" }:attach(state.paddle)
  resize(state.paddle, rules.paddle_width())
end)

on("update", function(dt)
  local paddle = state.paddle
  local width = rules.paddle_width()
  if width ~= paddle.w then
    resize(paddle, paddle.w + math.max(-6, math.min(6, width - paddle.w)))
  end

  local steer = input.axis("left", "right")
  if steer ~= 0 then
    state.follows_pointer = false
  elseif input.pointer_moved() and game.tick > 1 then
    state.follows_pointer = true
  end

  local x = paddle.x
  if state.phase == "PLAYING" then
    x = state.follows_pointer and input.pointer() or x + steer * tune.paddle.speed * dt
  end
  paddle.x = math.max(field.left + paddle.w / 2, math.min(field.right - paddle.w / 2, x))
end)

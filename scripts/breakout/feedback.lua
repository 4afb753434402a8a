-- Sounds, sparks and shakes. Nothing here changes how the game goes.
local field = require("field")

define("particles", "trail", {
  look = { additive = true, alpha = 0.35 }, color = "#5fb8f0", rate = 60, lifetime = 0.22, speed = 0, size = 14, end_scale = 0.2,
})
define("particles", "fire", {
  extends = "trail", look = { alpha = 0.7 }, color = "#ffd666", end_color = "#ff3c2a", rate = 120, lifetime = 0.3, speed = { 10, 60 }, size = 18,
})
define("particles", "shards", {
  look = { shape = "rect", layer = "front" }, count = 22, w = 56, h = 20, lifetime = { 0.4, 0.85 }, speed = { 40, 260 },
  size = { 4, 11 }, spin = { -500, 500 }, gravity = 800, end_scale = 0.4,
})
define("particles", "sparks", {
  look = { additive = true, layer = "front" }, count = 9, lifetime = { 0.15, 0.35 }, speed = { 90, 300 }, size = { 2, 5 }, damping = 5,
})
define("particles", "fireball", { extends = "fire", look = { layer = "front" }, count = 36, speed = { 80, 420 }, size = { 14, 34 }, damping = 5 })
define("particles", "confetti", {
  extends = "shards", count = 170, w = 840, h = 260, lifetime = { 1, 2.2 }, gravity = 240, color = { "#5ff0e0", "#ffd666", "#ff86c0" },
})

-- Each brick broken in one flight plays a higher note. These are the steps, in semitones.
local SCALE = { 0, 2, 4, 7, 9, 12, 14, 16 }

state.streak = 0

---@param text string|number
---@param x number
---@param y number
local function float(text, x, y)
  local label = world.spawn { text = text, x = x, y = y, text_size = 20, font = "bold", outline = "#090a20", layer = "front" }
  label:tween({ y = y - 40 }, 0.8)
  label:tween({ alpha = 0 }, 0.8, { ease = "in", destroy = true })
end

---A circle of light that spreads and fades.
---@param x number
---@param y number
---@param radius number
---@param color string
local function ripple(x, y, radius, color)
  local ring = world.spawn { shape = "circle", x = x, y = y, radius = 8, color = color .. "40", outline = color, additive = true, layer = "front" }
  ring:tween({ radius = radius, alpha = 0 }, 0.35, { destroy = true })
end

on("start", function() audio.music("music.wav", { volume = 0.6 }) end)
on("served", function() audio.play("paddle.wav", { pitch = 1.25 }) end)

on("paddle_hit", function(ball, offset)
  state.streak, state.paddle.scale_y = 0, 0.55
  state.paddle:tween({ scale_y = 1 }, 0.25, { ease = "back" })
  audio.play("paddle.wav", { pitch = 1 + math.abs(offset) * 0.2 })
  fx.burst("sparks", ball.x, ball.y + 6, { color = "#b8b0ff" })
end)

on("wall_hit", function(_, x, y)
  audio.play("wall.wav")
  fx.burst("sparks", x, y, { color = rules.level_sky(state.level).color, count = 5 })
  ripple(x, y, 30, rules.level_sky(state.level).color)
end)

on("brick_hit", function(brick, ball, x, y)
  ball.flash, brick.flash, ball.scale = 1, 1, 1.5
  ball:tween({ scale = 1 }, 0.18)
  fx.burst("sparks", x, y, { color = brick.shards })
  if brick:alive() then
    audio.play(brick.hp and "hit.wav" or "steel.wav")
  end
end)

on("laser_fired", function() audio.play("laser.wav") end)

on("bolt_hit", function(brick, x, y)
  fx.burst("sparks", x, y, { color = "#c89bff" })
  if brick:alive() and brick.hp then audio.play("hit.wav", { volume = 0.6 }) end
end)

on("brick_damaged", function(brick) brick.flash = 1 end)

on("blast", function(x, y, reach)
  audio.play("blast.wav")
  fx.burst("fireball", x, y)
  fx.shake(8, 0.25)
  ripple(x, y, 1.5 * reach, "#ffb070")
end)

on("brick_broken", function(brick, points)
  state.streak = math.min(state.streak + 1, #SCALE)
  audio.play("break.wav", { pitch = 2 ^ (SCALE[state.streak] / 12) })
  fx.burst("shards", brick.x, brick.y, { color = brick.shards })
  fx.shake(1 + brick.max_hp, 0.12)
  local ghost = world.spawn { shape = "rect", x = brick.x, y = brick.y, w = brick.w, h = brick.h, radius = 6, additive = true }
  ghost:tween({ alpha = 0, scale = 1.35 }, 0.18, { destroy = true })
  float(points, brick.x, brick.y)
end)

on("powerup_caught", function(def)
  audio.play("powerup.wav")
  state.paddle.flash = 1
  ripple(state.paddle.x, state.paddle.y, 90, "#b8b0ff")
  float(def.name, state.paddle.x, state.paddle.y - 30)
end)

on("ball_out", function(ball) fx.burst("sparks", ball.x, field.bottom, { color = "#ff6fa8", count = 24 }) end)

on("life_lost", function()
  audio.play("ball_lost.wav")
  fx.shake(10, 0.35)
  fx.flash("#ff2f6a50", 0.35)
end)

on("phase_entered", function(phase)
  if phase == "LEVEL_CLEAR" or phase == "VICTORY" then
    audio.play(phase == "VICTORY" and "victory.wav" or "level_clear.wav")
    fx.burst("confetti", field.middle, 180)
  elseif phase == "GAME_OVER" then
    audio.play("game_over.wav")
  end
end)

-- A halo round each ball, and dots that show where a serve would go.
on("draw", function()
  world.each("ball", function(ball)
    local x, y = draw.position(ball)
    draw.circle(x, y, 13, { color = ball.pierces and "#ff8a4c" or "#5fb8f0a0", blur = 20, additive = true })
    for dot = 1, ball == state.resting and 7 or 0 do
      local along, aim = 8 + 16 * dot, math.rad(ball.aim)
      draw.circle(x + along * math.sin(aim), y - along * math.cos(aim), 2.5, { color = "#b8f6ff", alpha = 1 - dot / 9 })
    end
  end)
end)

-- The laser power-up. One also falls when no brick has been damaged for a while, so that the last few bricks do not take long.
local bricks = require("bricks")
local powerups = require("powerups")

local BOLT_SPEED = 1000

state.dry_seconds = 0
state.reloading = 0

-- The paddle shoots by itself.
define("powerup", "laser", { name = tr("Laser"), sprite = "powerups", frame = 5, weight = 2, timed = true })

local function fire()
  local paddle = state.paddle
  for side = -1, 1, 2 do
    world.spawn {
      x = paddle.x + side * (paddle.w / 2 - 10), y = paddle.y - 20, vy = -BOLT_SPEED, lifetime = 0.62, tags = { "bolt" },
      shape = "rect", w = 5, h = 26, radius = 2.5, color = "#ffffff", gradient = "#b070ff", layer = "front",
      body = { type = "kinematic", sensor = true, category = "bolt", collides = { "brick", "steel" } },
    }
  end
  -- The paddle has shot a pair of bolts.
  emit("laser_fired")
end

on("update", function(dt)
  state.reloading = math.max(0, state.reloading - dt)
  if state.active.laser and state.reloading == 0 then
    state.reloading = tune.laser.interval
    fire()
  end
end)

on("contact", function(bolt, brick)
  if bolt:has_tag("bolt") then
    bolt:destroy()
    bricks.damage(brick, 1)
    -- A bolt has met a brick: brick, x, y.
    emit("bolt_hit", brick, bolt.x, brick.y + brick.h / 2)
  end
end)

on("update", function(dt)
  local in_play = state.phase == "PLAYING" and not state.resting and not state.active.laser and tune.powerup.chance > 0
  state.dry_seconds = in_play and state.dry_seconds + dt or 0
  local brick = state.dry_seconds > tune.laser.patience and world.first("breakable")
  if brick then
    state.dry_seconds = 0
    powerups.drop("laser", brick.x, brick.y)
  end
end)

on("brick_damaged", function() state.dry_seconds = 0 end)
on("round_ended", function() world.clear("bolt") end)

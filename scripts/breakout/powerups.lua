-- Power-ups fall from broken bricks. A new one is a definition: with `apply` it acts once, and with `timed` it lasts a while.
local balls = require("ball")
local field = require("field")

local powerups = {}

local MOST_BALLS, FAN = 9, 22

---@type table<string, Timer> the timed power-ups in effect, by id
state.active = {}

define("sheet", "powerups", { image = "powerups.png", w = 104, h = 64 })

-- A wider paddle.
define("powerup", "wide", { name = tr("Wide paddle"), sprite = "powerups", frame = 0, weight = 3, timed = true })
-- Two more balls for each in play.
define("powerup", "multiball", {
  name = tr("Multiball"), sprite = "powerups", frame = 1, weight = 3,
  apply = function()
    world.each("ball", function(ball)
      for side = -1, 1, 2 do
        if world.count("ball") < MOST_BALLS then
          balls.send(balls.spawn(ball.x, ball.y), (ball == state.resting and 0 or balls.heading(ball)) + side * FAN)
        end
      end
    end)
  end,
})
-- Balls go straight through breakable bricks.
define("powerup", "pierce", { name = tr("Piercing ball"), sprite = "powerups", frame = 2, weight = 2, timed = true })
-- Slower balls.
define("powerup", "slow", { name = tr("Slow ball"), sprite = "powerups", frame = 3, weight = 2, timed = true })
-- One more life.
define("powerup", "life", {
  name = tr("Extra life"), sprite = "powerups", frame = 4, weight = 1,
  apply = function() state.lives = state.lives + 1 end,
})

validate("powerup", function(def)
  if type(def.weight) ~= "number" or def.weight < 0 then
    return "weight must be a number, 0 or more", "weight"
  elseif type(def.name) ~= "string" or not def.sprite then
    return "it needs a name and a sprite"
  end
end)

wrap("paddle_width", function(inner) return inner() * (state.active.wide and tune.powerup.wide or 1) end)
wrap("ball_speed", function(inner) return inner() * (state.active.slow and tune.powerup.slow or 1) end)
wrap("ball_pierces", function(inner) return state.active.pierce ~= nil or inner() end)

---The id of the power-up that a broken brick drops, or nil.
---@param brick Entity
---@return string?
function rules.powerup_drop(brick) -- luacheck: no unused args
  if math.random() >= tune.powerup.chance then
    return nil
  end
  local total, chosen = 0, nil
  for id, def in pairs(defs.powerup) do
    total = total + def.weight
    if math.random() * total < def.weight then
      chosen = id
    end
  end
  return chosen
end

---@param id string
---@param x number
---@param y number
---@return Entity
function powerups.drop(id, x, y)
  local speed = tune.powerup.fall_speed
  local drop = world.spawn {
    def = assert(defs.powerup[id], "unknown power-up"), x = x, y = y, vy = speed, w = 62, h = 38, angle = -8, layer = "front",
    tags = { "powerup" }, lifetime = (field.bottom + 40 - y) / speed,
    body = { type = "kinematic", sensor = true, w = 50, h = 26, category = "powerup", collides = { "paddle" } },
  }
  drop:tween({ angle = 8 }, 0.5, { ease = "in_out", yoyo = true, loop = true })
  return drop
end

on("brick_broken", function(brick)
  local id = rules.powerup_drop(brick)
  if id then
    powerups.drop(id, brick.x, brick.y)
  end
end)

on("contact", function(drop)
  if not drop:has_tag("powerup") then
    return
  end
  local def = drop.def
  drop:destroy()
  if def.timed then
    if state.active[def.id] then
      state.active[def.id]:cancel()
    end
    state.active[def.id] = after(tune.powerup.seconds, "powerup_ended", def.id)
  end
  if def.apply then
    def.apply()
  end
  -- The paddle has caught a power-up, given by its definition.
  emit("powerup_caught", def)
end)

on("powerup_ended", function(id)
  state.active[id] = nil
end)

on("round_ended", function()
  world.clear("powerup")
  for _, timer in pairs(state.active) do
    timer:cancel()
  end
  state.active = {}
end)

return powerups

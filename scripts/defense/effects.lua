-- Numbers, sparks, recoil and sounds on the field. Nothing here changes how a battle goes.
local words = require("lib.hud.words")

local GOLD = "#ffd166"
local RECOIL = 0.05

define("particles", "sparks", { look = { layer = "air" }, count = 7, lifetime = { 0.15, 0.3 }, speed = { 70, 200 }, size = { 3, 6 }, damping = 6 })
define("particles", "launch", { extends = "sparks", count = 6, speed = { 30, 90 } })
define("particles", "embers", {
  look = { layer = "air" }, color = "#ffd166", end_color = "#e8442a", rate = 70, lifetime = 0.3, speed = { 5, 30 }, size = { 6, 11 }, end_scale = 0.2,
})
define("particles", "wisps", { extends = "embers", color = "#e3b0ff", end_color = "#6a2fb8", rate = 45, size = { 4, 8 } })
define("particles", "blast", { extends = "embers", count = 30, lifetime = { 0.25, 0.5 }, speed = { 60, 300 }, size = { 9, 20 }, damping = 5 })
define("particles", "mend", {
  look = { layer = "air", sprite = "shots", frame = 3 }, count = 6, w = 34, h = 30, lifetime = { 0.5, 0.8 }, speed = { 25, 55 }, direction = -90,
  spread = 10, size = { 0.2, 0.36 },
})
define("particles", "dust", {
  look = { layer = "air", alpha = 0.7 }, color = "#efe6d2", count = 10, w = 26, h = 8, lifetime = { 0.3, 0.55 }, speed = { 25, 80 }, size = { 7, 14 },
  damping = 4, gravity = -50, end_scale = 1.6,
})
define("particles", "smoke", {
  extends = "dust", color = { "#3a3348", "#5a5068", "#ff8a3d" }, rate = 14, lifetime = { 0.8, 1.6 },
  direction = -80, spread = 30, damping = 1, end_scale = 2.2,
})

---@param color string
---@return FloatOptions
local function brief(color) return { color = color, text_size = 18, seconds = 0.4, overlap = true } end

---@param text string|number
---@param unit Entity
---@param color string
local function number(text, unit, color)
  if tune.damage_numbers then
    words.float(text, unit.x + game.tick * 7 % 25 - 12, unit.y - (unit.height or 0) - 18, brief(color))
  end
end

---@param x number
---@param y number
---@param radius number
---@param color string
local function ring(x, y, radius, color)
  local wave = world.spawn { shape = "circle", x = x, y = y, radius = radius / 4, color = color .. "50", outline = color, layer = "markers" }
  wave:tween({ radius = radius, alpha = 0 }, 0.45, { destroy = true })
end

on("damaged", function(unit, amount, source)
  number(math.ceil(amount), unit, unit.side == "player" and "#ff9d8f" or "#ffffff")
  fx.burst("sparks", unit.x, unit.y - (unit.height or 0) / 2, { color = "#fff1c4" })
  -- The recoil moves the drawing alone, so that ranges and paths are not disturbed.
  local rest = unit.def and unit.def.origin_x or 0.5
  unit.flash, unit.origin_x = unit.boss and 0.3 or 0.9, rest + (unit.boss and RECOIL / 4 or RECOIL)
  unit:tween({ origin_x = rest }, 0.2)
  if source and source:alive() and source.boss then
    fx.shake(5, 0.2)
    fx.burst("dust", unit.x, unit.y)
  end
end)

on("healed", function(unit, amount)
  number("+" .. math.ceil(amount), unit, "#8dffb4")
  fx.burst("mend", unit.x, unit.y - 20)
  ring(unit.x, unit.y, 30, "#7dffb0")
end)

on("projectile_launched", function(shot) fx.burst("launch", shot.x, shot.y, { color = shot.sparks }) end)

on("projectile_landed", function(shot, target)
  fx.burst(shot.splash and "blast" or "sparks", shot.x, shot.y, { color = shot.sparks })
  audio.play(shot.impact_sound or "thud.wav")
  if shot.splash then
    ring(target.x, target.y, shot.splash, "#ff9a3d")
  end
end)

on("died", function(unit)
  unit:tween({ alpha = 0 }, 0.35, { delay = 0.6 })
  fx.burst("dust", unit.x, unit.y)
  if unit.boss then
    fx.shake(9, 0.5)
  end
end)

on("unit_spawned", function(unit)
  if unit.side == "enemy" then
    unit.alpha = 0
    unit:tween({ alpha = 1 }, 0.35)
  end
  if unit.boss then
    audio.play("roar.wav")
    fx.shake(5, 0.7)
  end
end)

on("unit_placed", function(unit)
  audio.play("place.wav")
  fx.burst("dust", unit.x, unit.y)
  ring(unit.x, unit.y, 44, "#4fb2ff")
end)

on("unit_retreated", function(unit, refund)
  audio.play("coin.wav")
  fx.burst("dust", unit.x, unit.y - 16, { count = 18 })
  words.float("+" .. refund, unit.x, unit.y - 30, { color = GOLD })
end)

on("order_refused", function(reason, x, y)
  audio.play("refuse.wav")
  words.float(reason, math.max(150, math.min(x, 1130)), math.max(50, y - 40), { color = "#ffb3a8", text_size = 18 })
end)

on("bounty_paid", function(enemy, gold) words.float("+" .. gold, enemy.x, enemy.y - 10, brief(GOLD)) end)

on("keep_hit", function(enemy)
  local keep = world.first("keep")
  if keep then
    keep.flash = 1
    words.float("-" .. (enemy.harm or 1), keep.x, keep.y - 90, { color = "#ff7b7b", text_size = 30 })
    if state.base_health <= tune.base_health / 2 and not keep.smoke then
      keep.smoke = world.spawn { emitter = "smoke" }
      keep.smoke:attach(keep, { y = -56 })
    end
  end
  audio.play("keep.wav")
  fx.shake(7, 0.3)
  fx.flash("#ff3b3b38", 0.3)
  fx.burst("dust", enemy.x, enemy.y - 20, { count = 20 })
end)

on("unit_promoted", function(unit)
  audio.play("promote.wav")
  unit.flash = 1
  fx.burst("sparks", unit.x, unit.y - 30, { color = GOLD, count = 24 })
  ring(unit.x, unit.y, 56, GOLD)
end)

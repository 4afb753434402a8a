-- Sounds, sparks, dust and shakes. Nothing here changes how the game goes.
local fighter = require("lib.action.fighter")
local heroes = require("heroes")

local EFFECTS = "stage/stage_01/effects/"

define("sheet", "spark", { image = EFFECTS .. "spark.png", w = 64, h = 64 })
define("sheet", "dust", { image = EFFECTS .. "dust.png", w = 24, h = 24 })
define("particles", "spark", { look = { sprite = "spark", layer = "effects" }, count = 1, frames = 4, lifetime = 0.16, speed = 0, end_alpha = 1 })
define("particles", "dust", {
  look = { sprite = "dust", layer = "effects" }, count = 1, frames = 5, lifetime = { 0.25, 0.4 }, speed = { 20, 60 },
  direction = -90, spread = 120, end_alpha = 0.6,
})
define("particles", "thud", { extends = "dust", count = 7, w = 36, speed = { 50, 130 }, spread = 190, damping = 3 })
define("particles", "smoke", { extends = "dust", count = 26, w = 44, h = 90, lifetime = { 0.3, 0.55 }, spread = 360 })
define("particles", "embers", {
  look = { shape = "rect", layer = "effects" }, count = 9, size = 4, lifetime = { 0.15, 0.35 }, speed = { 160, 420 }, spread = 90, gravity = 700,
  color = { "#fff6e8", "#ffd166", "#f59a3c" }, end_alpha = 1,
})
define("particles", "splinters", {
  extends = "embers", count = 22, size = { 4, 10 }, w = 44, h = 44, lifetime = { 0.35, 0.6 }, direction = -90, spread = 170, gravity = 1500,
  color = { "#b9773f", "#74432f", "#d9a066" },
})
define("particles", "splash", { extends = "splinters", h = 4, size = { 4, 6 }, speed = { 250, 560 }, spread = 50, color = { "#54e6e0", "#fff6e8" } })
define("particles", "confetti", {
  extends = "splinters", count = 160, w = 1100, h = 200, lifetime = { 1.2, 2.4 }, gravity = 300, speed = { 20, 200 },
  color = { "#54e6e0", "#ffd166", "#ff5fa2" },
})

---@param name string
---@param volume? number
local function sound(name, volume)
  audio.play("sounds/" .. name .. ".wav", { volume = volume, pitch = 0.94 + game.tick % 7 * 0.02 })
end

on("clip_event", function(e, name)
  if name == "footfall" then fx.burst("dust", e.x - 12 * fighter.facing(e), e.y - 6) end
end)

on("jumped", function(e)
  sound("jump", heroes.includes(e) and 1 or 0.4)
  fx.burst("dust", e.x, e.y - 6, { count = 3 })
end)

on("mover_landed", function(e, _, speed)
  if speed > 300 then
    sound("land")
    fx.burst("thud", e.x, e.y - 6)
    e.pose = e.pose or defs.clip[e.look .. "_land"] and "land"
    -- A fighter has straightened up after landing.
    e:after(0.1, "crouch_ended")
  end
end)

on("crouch_ended", function(e) e.pose = e.pose ~= "land" and e.pose or nil end)

on("hitbox_changed", function(e, attack, open)
  if open then sound("swing") end
  if attack.charge then e.emitter = open and "dust" or nil end
  if open and attack.shockwaves then
    sound("smash")
    fx.shake(9, 0.3)
    fx.burst("thud", e.x + 36 * fighter.facing(e), e.y - 6, { count = 16 })
  end
end)

on("blow_landed", function(attacker, target, attack)
  local way = fighter.facing(attacker)
  local x, y = target.x - way * 12, math.max(target.y - 84, math.min(target.y - 20, attacker.y + attack.box.y + attack.box.h * 0.4))
  target.flash = 0.45
  fx.burst("spark", x, y)
  fx.burst("embers", x, y, { direction = way > 0 and -20 or 200, count = attack.heavy and 16 or 7 })
  fx.shake(attack.heavy and 7 or 2.5, 0.16)
  sound(heroes.includes(target) and "hurt" or attack.heavy and "smash" or "punch")
  if heroes.includes(target) then fx.flash("#e8404a38", 0.2) end
  for number, hero in ipairs(heroes.all()) do
    if hero == target then input.player(number).rumble(0.9, 0.25) end
    if hero == attacker then input.player(number).rumble(attack.heavy and 0.6 or 0.3, 0.08) end
  end
end)

on("hero_arrived", function(hero)
  hero.flash = 1
  fx.burst("dust", hero.x, hero.y - 6, { count = 8 })
  fx.burst("embers", hero.x, hero.y - 44, { direction = -90, count = 16 })
  sound("jump")
end)

on("partner_left", function(x, y) fx.burst("dust", x, y - 44, { count = 12 }) end)

on("died", function(e)
  e.emitter = nil
  if e.boss then
    sound("knockout")
    fx.flash("#fff6e8a0", 0.5)
    fx.shake(12, 0.6)
  end
end)

on("boss_entered", function()
  sound("smash")
  fx.shake(8, 0.6)
end)

on("boss_enraged", function(boss)
  boss.color = "#ffd4cc"
  sound("gate")
  fx.burst("smoke", boss.x, boss.y - 60, { color = "#ff8080" })
end)

for _, event in ipairs { "enemy_spawned", "enemy_recalled" } do
  on(event, function(e) fx.burst("smoke", e.x, e.y - 50) end)
end
on("enemy_dismissed", function(x, y) fx.burst("smoke", x, y - 50) end)

on("crate_broken", function(x, y)
  sound("crate")
  fx.burst("splinters", x, y)
end)

on("snack_eaten", function(x, y)
  sound("snack")
  fx.burst("embers", x, y, { color = "#7de85c", direction = -90, count = 16 })
end)

on("splashed", function(x, y)
  sound("splash")
  fx.burst("splash", x, y - 16)
end)

on("zone_locked", function()
  sound("gate")
  fx.shake(5, 0.3)
end)

on("zone_opened", function(zone)
  if zone.status == "cleared" then audio.play("sounds/go.wav") end
end)

on("phase_entered", function(phase)
  if phase == "STAGE_CLEAR" then
    audio.play("sounds/victory.wav")
    fx.burst("confetti", camera.x, camera.y - 240)
  elseif phase == "DEFEATED" then
    audio.play("sounds/defeat.wav")
  end
end)

on("late_update", function()
  for _, hero in ipairs(heroes.all()) do
    hero.alpha = hero.invulnerable and hero.stance == "free" and game.tick % 8 < 4 and 0.6 or 1
  end
end)

on("draw", function()
  world.each("fighter", function(e)
    local x, y = draw.position(e)
    local below = physics.ray(x, y - 4, x, y + 240, { categories = { "" } })
    if below then
      local alpha = e.alpha * math.max(0, 1 - below.distance / 244)
      draw.sprite(EFFECTS .. "shadow.png", x, below.y, { origin_y = 0, layer = "actors", order = -1, alpha = alpha })
    end
  end)
end)

-- Sounds, sparks, floating words and health bars. Nothing here changes how the game goes.
local INK, GOLD, RED, GREEN = "#211e34", "#ffd166", "#ff8f80", "#9df0a8"

define("particles", "sparks", {
  look = { layer = "glow" }, color = "#fff1c4", count = 6, lifetime = 0.25, speed = { 60, 220 }, size = { 2, 5 }, damping = 5,
})
define("particles", "splinters", { extends = "sparks", look = { shape = "rect" }, color = { "#d6a565", "#4aa84b" }, lifetime = 0.5, gravity = 400 })
define("particles", "grit", { extends = "splinters", color = { "#e6e2f0", "#8d86a3" } })
define("particles", "embers", { extends = "sparks", color = GOLD, end_color = "#e8442a", rate = 60, speed = 20, size = { 5, 10 }, end_scale = 0.2 })
define("particles", "wisps", { extends = "embers", color = "#e3b0ff", end_color = "#6a2fb8" })
define("particles", "puff", { extends = "sparks", color = "#efe6d2b0", count = 14, lifetime = 0.5, speed = { 30, 110 }, size = { 8, 16 } })

local function say(text, e, color, rise)
  world.spawn {
    text = text, x = e.x, y = e.y - (rise or 70), vy = -30, text_size = 17, font = "bold", color = color, outline = INK, layer = "glow", order = 2,
  }:tween({ alpha = 0 }, 0.3, { delay = 0.9, destroy = true })
end

local function banner(text)
  world.clear("banner")
  world.spawn { text = text, x = 640, y = 170, text_size = 54, font = "bold", color = GOLD, outline = INK, screen = true, tags = { "banner" } }
    :tween({ alpha = 0, y = 150 }, 0.5, { delay = 1.4, destroy = true })
end

for event, sound in pairs {
  hired = "defense:place.wav", hire_refused = "defense:refuse.wav", items_gained = "harvest:collect.wav", shot_returned = "breakout:steel.wav",
  resource_toppled = "harvest:creak.wav", resource_shattered = "harvest:crumble.wav", wave_started = "defense:horn.wav",
  zone_locked = "defense:keep.wav",
} do
  on(event, function() audio.play(sound, { volume = 0.8 }) end)
end

local STINGS = { day = "harvest:craft.wav", dusk = "defense:horn.wav", won = "defense:victory.wav", lost = "defense:lost.wav" }
local MUSIC = { day = "harvest:music.wav", night = "defense:music.wav" }

on("start", function() audio.music(MUSIC.day, { volume = 0.4 }) end)

on("phase_entered", function(phase)
  audio.music(MUSIC[phase], { volume = 0.5 })
  if STINGS[phase] then audio.play(STINGS[phase]) end
  if MUSIC[phase] then banner(phase == "day" and tr("Day {1}", state.night) or tr("Night {1}", state.night)) end
end)

on("items_gained", function(hero, item, count) say(tr("+{1} {2}", count, defs.item[item].name), hero, GREEN) end)
on("zone_locked", function() fx.flash("#8fd0ff80", 0.5) end)
on("hire_refused", function(reason) say(reason, state.hero, RED) end)
on("hired", function(unit) fx.burst("puff", unit.x, unit.y - 10) end)
on("enemy_dismissed", function(x, y) fx.burst("puff", x, y - 20) end)
on("healed", function(unit, amount) say("+" .. math.ceil(amount), unit, GREEN, unit.height + 18) end)

on("attack_started", function(unit)
  if unit == state.hero then audio.play("harvest:swing.wav", { volume = 0.5 }) end
end)

on("raider_emerged", function(raider)
  if raider.boss then
    audio.play("defense:roar.wav")
    fx.shake(6, 0.7)
  end
end)

on("shot_returned", function(shot)
  shot.emitter, shot.color = "embers", GOLD
  fx.burst("sparks", shot.x, shot.y, { count = 18, color = "#bfe6ff" })
  fx.shake(3, 0.12)
end)

on("projectile_landed", function(shot)
  if shot.splash then
    fx.burst("puff", shot.x, shot.y, { color = "#ff9a3dd0" })
    audio.play("defense:blast.wav", { volume = 0.6 })
  end
end)

on("damaged", function(unit, amount)
  unit.flash = unit == state.keep and 0.4 or 0.9
  fx.burst("sparks", unit.x, unit.y - unit.height / 2)
  if unit == state.hero or amount >= 50 then
    say(math.ceil(amount), unit, unit.side == "player" and RED or GOLD, unit.height + 18)
    fx.shake(3, 0.15)
  end
end)

on("died", function(unit)
  fx.burst("puff", unit.x, unit.y - 10)
  if unit == state.keep then
    physics.shatter(unit, { pieces = 24, body = { category = "piece", collides = { "piece" }, damping = 3 } })
    physics.radial_impulse(unit.x, unit.y - 40, 200, 260, { categories = { "piece" } })
    fx.shake(12, 0.7)
  end
end)

on("draw", function()
  for _, unit in ipairs(world.all("injured")) do
    local width, x, y = math.min(80, 26 + unit.max_hp / 12), draw.position(unit)
    x, y = x - width / 2, y - unit.height - 14
    draw.rect(x - 1, y - 1, width + 2, 6, { color = INK, radius = 3, layer = "glow" })
    draw.rect(x, y, width * unit.hp / unit.max_hp, 4, { color = unit.side == "player" and GREEN or RED, radius = 2, layer = "glow", order = 1 })
  end
end)

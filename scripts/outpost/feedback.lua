-- Sounds, sparks and floating words. Nothing here changes how the game goes.
local cues = require("lib.cues")
local words = require("lib.hud.words")
require("lib.combat.bars")

local GOLD, RED, GREEN = "#ffd166", "#ff8f80", "#9df0a8"
local STINGS = { day = "harvest:craft.wav", dusk = "defense:horn.wav", won = "defense:victory.wav", lost = "defense:lost.wav" }
local MUSIC = { day = "harvest:music.wav", night = "defense:music.wav" }

define("particles", "sparks", {
  look = { layer = "glow" }, color = "#fff1c4", count = 6, lifetime = 0.25, speed = { 60, 220 }, size = { 2, 5 }, damping = 5,
})
define("particles", "splinters", { extends = "sparks", look = { shape = "rect" }, color = { "#d6a565", "#4aa84b" }, lifetime = 0.5, gravity = 400 })
define("particles", "grit", { extends = "splinters", color = { "#e6e2f0", "#8d86a3" } })
define("particles", "embers", { extends = "sparks", color = GOLD, end_color = "#e8442a", rate = 60, speed = 20, size = { 5, 10 }, end_scale = 0.2 })
define("particles", "wisps", { extends = "embers", color = "#e3b0ff", end_color = "#6a2fb8" })
define("particles", "blast", { extends = "embers", count = 22, lifetime = 0.4, speed = { 60, 280 }, size = { 8, 16 } })
define("particles", "puff", { extends = "sparks", color = "#efe6d2b0", count = 14, lifetime = 0.5, speed = { 30, 110 }, size = { 8, 16 } })
define("particles", "confetti", {
  extends = "splinters", look = { screen = true }, color = { GOLD, "#4fb2ff", RED }, count = 200, w = 1280, lifetime = { 2, 4 }, size = { 6, 12 },
  spin = { -400, 400 }, damping = 1.5,
})

cues {
  hire_refused = "defense:refuse.wav", items_gained = "harvest:collect.wav", resource_toppled = "harvest:creak.wav",
  resource_shattered = "harvest:crumble.wav", wave_started = "defense:horn.wav",
  zone_locked = { sound = "defense:keep.wav", shake = 5 },
  build_refused = "defense:refuse.wav",
  stake_raised = { sound = "defense:place.wav", volume = 0.4, burst = "puff" },
  stake_fell = { sound = "harvest:crumble.wav", burst = "splinters" },
  hired = { sound = "defense:place.wav", burst = "puff" },
  attack_started = { sound = "harvest:swing.wav", volume = 0.5, when = function(unit) return unit == state.hero end },
  raider_emerged = { sound = "defense:roar.wav", shake = 8, when = function(raider) return raider.boss end },
  projectile_landed = { sound = "defense:blast.wav", volume = 0.6, burst = "blast", when = function(shot) return shot.splash end },
  shot_returned = { sound = "breakout:steel.wav", burst = "blast", shake = 3 },
  damaged = { burst = "sparks" },
  died = { burst = "puff" },
}

---@param unit Entity
---@param text string|number
---@param color string
---@param icon? string
local function say(unit, text, color, icon) words.float(text, unit.x, unit.y - unit.height - 24, { color = color, icon = icon }) end

on("start", function() audio.music(MUSIC.day, { volume = 0.4 }) end)

on("phase_entered", function(phase)
  audio.music(MUSIC[phase], { volume = 0.5 })
  if STINGS[phase] then audio.play(STINGS[phase]) end
  if MUSIC[phase] then words.banner(phase == "day" and tr("Day {1}", state.night) or tr("Night {1}", state.night)) end
  if phase == "won" then fx.burst("confetti", 640, 0) end
end)

on("items_gained", function(hero, item, count) say(hero, "+" .. count, GREEN, defs.item[item].icon) end)
on("hire_refused", function(reason) say(state.hero, reason, RED) end)
on("build_refused", function(reason) say(state.hero, reason, RED) end)
on("healed", function(unit, amount) say(unit, "+" .. math.ceil(amount), GREEN) end)
on("enemy_dismissed", function(x, y) fx.burst("puff", x, y - 20) end)
on("shot_returned", function(shot) shot.emitter, shot.color = "embers", GOLD end)

on("damaged", function(unit, amount)
  unit.flash = unit.max_hp > 500 and 0.35 or 0.9
  if unit == state.hero or amount >= 50 then say(unit, math.ceil(amount), unit.side == "player" and RED or GOLD) end
end)

on("died", function(unit)
  if unit ~= state.keep then return end
  physics.shatter(unit, { pieces = 24, body = { category = "piece", collides = { "piece" }, damping = 3 } })
  physics.radial_impulse(unit.x, unit.y - 40, 200, 260, { categories = { "piece" } })
  fx.shake(12, 0.7)
end)

-- Who fights, and with what.
local clips = require("clips")
local enemy = require("lib.action.enemy")
local hitbox = require("lib.action.hitbox")

for _, look in ipairs { "hero", "punk", "bruiser", "boss" } do
  clips.define_fighter(look)
end
define("clip", "hero_cheer", { sheet = "hero", row = 9, frames = 2, duration = 0.25, loop = true })
define("sheet", "wave", { image = "stage/stage_01/effects/wave.png", w = 48, h = 44 })
define("clip", "wave", { sheet = "wave", frames = 3, duration = 0.06, loop = true })

-- The first punch of the combo.
define("attack", "jab", {
  clip = clips.attack("hero_jab", "hero", 5, { 0.05, 0.08, 0.12 }), box = { x = 6, y = -82, w = 62, h = 56 },
  attack = 6, knock_x = 110, stop = 0.05, lunge = 120, next = "cross",
})
-- The second.
define("attack", "cross", {
  extends = "jab", clip = clips.attack("hero_cross", "hero", 6, { 0.08, 0.08, 0.14 }), attack = 8, knock_x = 140, lunge = 220, next = "uppercut",
})
-- The third, which launches.
define("attack", "uppercut", {
  clip = clips.attack("hero_uppercut", "hero", 7, { 0.13, 0.12, 0.22 }), box = { x = 4, y = -120, w = 66, h = 96 },
  attack = 14, knock_x = 300, knock_y = 520, stop = 0.11, lunge = 280, heavy = true,
})
-- The jump attack.
define("attack", "flying_kick", {
  clip = clips.attack("hero_kick", "hero", 8, { 0.05, 0.26, 0.08 }), box = { x = 0, y = -52, w = 64, h = 56 },
  attack = 10, knock_x = 340, knock_y = 260, stop = 0.08, heavy = true, aerial = true,
})
-- A punk's overhead swing.
define("attack", "pipe", {
  clip = clips.attack("punk_pipe", "punk", 5, { 0.5, 0.12, 0.4 }), box = { x = 8, y = -90, w = 58, h = 70 }, range = 76,
  attack = 10, knock_x = 280, knock_y = 200, stop = 0.07, lunge = 200,
})
-- A rush across the floor, to be jumped.
define("attack", "charge", {
  clip = clips.attack("bruiser_charge", "bruiser", 5, { 0.7, 0.5, 0.7 }), box = { x = 0, y = -66, w = 46, h = 60 }, range = 230,
  attack = 16, knock_x = 400, knock_y = 420, stop = 0.1, lunge = 520, charge = true, heavy = true,
})
-- The boss's punch.
define("attack", "haymaker", {
  clip = clips.attack("boss_haymaker", "boss", 5, { 0.55, 0.14, 0.55 }), box = { x = 8, y = -84, w = 66, h = 64 }, range = 92,
  attack = 16, knock_x = 440, knock_y = 320, stop = 0.1, lunge = 360, heavy = true,
})
-- The boss's rush.
define("attack", "stampede", { extends = "charge", clip = clips.attack("boss_stampede", "boss", 6, { 0.7, 0.55, 0.8 }), range = 300, lunge = 600 })
-- The boss strikes the ground, and sends a shockwave each way.
define("attack", "slam", {
  clip = clips.attack("boss_slam", "boss", 7, { 0.75, 0.15, 0.8 }), box = { x = -10, y = -60, w = 76, h = 60 }, range = 260,
  attack = 18, knock_x = 300, knock_y = 480, stop = 0.1, heavy = true, shockwaves = true,
})
-- What runs along the ground from a slam.
define("attack", "shockwave", { box = { x = -12, y = -30, w = 30, h = 30 }, attack = 10, knock_x = 200, knock_y = 420, stop = 0.06 })

-- The player.
define("fighter", "hero", {
  look = "hero", name = tr("Kai"), team = "hero", max_hp = tune.hero.health, mercy = tune.hero.mercy, width = 32, height = 88,
  first_attack = "jab", air_attack = "flying_kick", layer = "actors", order = 3, origin_y = 124 / 128,
})
-- Quick and frail.
define("fighter", "punk", {
  look = "punk", name = tr("Punk"), team = "gang", max_hp = 40, mercy = 0.1, width = 32, height = 86, speed = 165, rest = 0.6, move = "pipe",
  layer = "actors", order = 2, origin_y = 124 / 128,
})
-- Slow and heavy. Nothing stops his charge once he has begun it.
define("fighter", "bruiser", {
  extends = "punk", look = "bruiser", name = tr("Bruiser"), max_hp = 64, width = 44, height = 92, weight = 1.4, speed = 105, rest = 1.3,
  move = "charge", armour = true, order = 1,
})
-- The boss. Only heavy blows stagger him, and he speeds up at half health.
define("fighter", "boss", {
  look = "boss", name = tr("The Harbourmaster"), team = "gang", max_hp = 280, mercy = 0.1, width = 50, height = 108, weight = 1.8,
  speed = 125, rest = 0.6, pattern = "harbourmaster", armour = true, poise = true, boss = true, layer = "actors", order = 1, origin_y = 124 / 128,
})
-- The order of the boss's attacks.
define("sequence", "harbourmaster", {
  loop = true, steps = { enemy.uses("haymaker"), enemy.uses("stampede"), enemy.uses("haymaker"), enemy.uses("slam"), 0.4 },
})

---Makes the enemy of a spawn point, which drops in from a little above it.
---@param point SpawnPoint
---@return Entity?
function rules.spawn_enemy(point)
  local def = defs.fighter[point.kind]
  if not def then
    return nil -- its mod has been switched off
  end
  local e = enemy.spawn(def, point.x, point.y - 2)
  e.vy = -420
  -- An enemy has entered the stage: enemy.
  emit("enemy_spawned", e)
  return e
end

on("hitbox_changed", function(e, attack, open)
  for direction = -1, open and attack.shockwaves and 1 or -2, 2 do
    hitbox.swing(world.spawn {
      x = e.x + 30 * direction, y = e.y, vx = 380 * direction, flip_x = direction < 0, team = e.team, lifetime = 0.7,
      clip = "wave", origin_y = 1, layer = "effects", tags = { "shockwave" },
    }, "shockwave")
  end
end)

-- A shockwave ends at a wall or a gate.
on("late_update", function()
  for _, wave in ipairs(world.all("shockwave")) do
    if #physics.in_circle(wave.x, wave.y - 20, 4, { categories = { "" } }) > 0 then wave:destroy() end
  end
end)

on("damaged", function(e)
  if e.boss and not e.tempo and not e.dead and e.hp <= e.max_hp / 2 then
    e.tempo = 1.25
    -- The boss is down to half his health: boss.
    emit("boss_enraged", e)
  end
end)

on("clip_finished", function(e)
  if e.stance == "dead" and e:has_tag("enemy") then
    e:tween({ alpha = 0 }, 0.35, { destroy = true })
  end
end)

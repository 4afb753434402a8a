-- The hero and the gang, and what they fight with.
local clips = require("clips")
local enemy = require("lib.action.enemy")

for _, look in ipairs { "hero", "partner", "punk", "bruiser" } do
  clips.define_fighter(look)
end
for _, look in ipairs { "hero", "partner" } do
  define("clip", look .. "_cheer", { sheet = look, row = 9, frames = 2, duration = 0.25, loop = true })
end

-- The first punch of the combo.
define("attack", "jab", {
  clip = clips.attack("hero_jab", "hero", 5, { 0.05, 0.08, 0.12 }), box = { x = 6, y = -82, w = 62, h = 56 },
  attack = 6, knock_x = 110, stop = 0.05, lunge = 120, next = "cross",
})
-- The second punch.
define("attack", "cross", {
  extends = "jab", clip = clips.attack("hero_cross", "hero", 6, { 0.08, 0.08, 0.14 }), attack = 8, knock_x = 140, lunge = 220, next = "uppercut",
})
-- The third punch, which throws its target into the air.
define("attack", "uppercut", {
  clip = clips.attack("hero_uppercut", "hero", 7, { 0.13, 0.12, 0.22 }), box = { x = 4, y = -120, w = 66, h = 96 },
  attack = 14, knock_x = 300, knock_y = 520, stop = 0.11, lunge = 280, heavy = true,
})
-- The jump attack.
define("attack", "flying_kick", {
  clip = clips.attack("hero_kick", "hero", 8, { 0.05, 0.26, 0.08 }), box = { x = 0, y = -52, w = 64, h = 56 },
  attack = 10, knock_x = 340, knock_y = 260, stop = 0.08, heavy = true, aerial = true,
})
-- The second player has the same moves, drawn from her own sheet.
for _, id in ipairs { "jab", "cross", "uppercut", "flying_kick" } do
  local attack = defs.attack[id]
  define("clip", "partner_" .. id, { extends = attack.clip, sheet = "partner" })
  define("attack", "partner_" .. id, { extends = id, clip = "partner_" .. id, next = attack.next and "partner_" .. attack.next })
end
-- A punk's overhead swing.
define("attack", "pipe", {
  clip = clips.attack("punk_pipe", "punk", 5, { 0.5, 0.12, 0.4 }), box = { x = 8, y = -90, w = 58, h = 70 }, range = 76,
  attack = 10, knock_x = 280, knock_y = 200, stop = 0.07, lunge = 200,
})
-- A rush across the floor. The player must jump over it.
define("attack", "charge", {
  clip = clips.attack("bruiser_charge", "bruiser", 5, { 0.7, 0.5, 0.7 }), box = { x = 0, y = -66, w = 46, h = 60 }, range = 230,
  attack = 16, knock_x = 400, knock_y = 420, stop = 0.1, lunge = 520, charge = true, heavy = true,
})

-- The player.
define("fighter", "hero", {
  look = "hero", name = tr("Kai"), team = "hero", max_hp = tune.hero.health, mercy = tune.hero.mercy, width = 32, height = 88,
  first_attack = "jab", air_attack = "flying_kick", layer = "actors", order = 3, origin_y = 124 / 128,
})
-- The second player.
define("fighter", "partner", {
  extends = "hero", look = "partner", name = tr("Mei"), first_attack = "partner_jab", air_attack = "partner_flying_kick",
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

on("clip_finished", function(e)
  if e.stance == "dead" and e:has_tag("enemy") then
    e:tween({ alpha = 0 }, 0.35, { destroy = true })
  end
end)

-- The Harbourmaster: his attacks, their order, and his faster second phase.
local clips = require("clips")
local enemy = require("lib.action.enemy")
local hitbox = require("lib.action.hitbox")
local hitstop = require("lib.action.hitstop")

-- How long he waits after he appears, so that the player sees him, and how long the world freezes when he dies.
local ENTRANCE_SECONDS, KNOCKOUT_SECONDS = 1.6, 0.5

clips.define_fighter("boss")
define("sheet", "wave", { image = "stage/stage_01/effects/wave.png", w = 48, h = 44 })
define("clip", "wave", { sheet = "wave", frames = 3, duration = 0.06, loop = true })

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
-- The shockwave that a slam sends along the ground.
define("attack", "shockwave", { box = { x = -12, y = -30, w = 30, h = 30 }, attack = 10, knock_x = 200, knock_y = 420, stop = 0.06 })

-- The boss. Only heavy blows stagger him, and he speeds up at half health.
define("fighter", "boss", {
  look = "boss", name = tr("The Harbourmaster"), team = "gang", max_hp = 280, mercy = 0.1, width = 50, height = 108, weight = 1.8,
  speed = 125, rest = 0.6, pattern = "harbourmaster", armour = true, poise = true, boss = true, layer = "actors", order = 1, origin_y = 124 / 128,
})
-- The order of the boss's attacks.
define("sequence", "harbourmaster", {
  loop = true, steps = { enemy.uses("haymaker"), enemy.uses("stampede"), enemy.uses("haymaker"), enemy.uses("slam"), 0.4 },
})

on("enemy_spawned", function(e)
  if e.boss then
    e.resting = ENTRANCE_SECONDS
    -- A boss has appeared: boss.
    emit("boss_entered", e)
  end
end)

on("hitbox_changed", function(e, attack, open)
  for _, direction in ipairs(open and attack.shockwaves and { -1, 1 } or {}) do
    hitbox.swing(world.spawn {
      x = e.x + 30 * direction, y = e.y, vx = 380 * direction, flip_x = direction < 0, team = e.team, lifetime = 0.7,
      clip = "wave", origin_y = 1, layer = "effects", tags = { "shockwave" },
    }, "shockwave")
  end
end)

-- A shockwave ends at a wall or a gate.
on("late_update", function()
  world.each("shockwave", function(wave)
    if #physics.in_circle(wave.x, wave.y - 20, 4, { categories = { "" } }) > 0 then wave:destroy() end
  end)
end)

on("damaged", function(e)
  if e.boss and not e.tempo and not e.dead and e.hp <= e.max_hp / 2 then
    e.tempo = 1.25
    -- The boss is down to half his health: boss.
    emit("boss_enraged", e)
  end
end)

on("died", function(e)
  if e.boss then hitstop.freeze(KNOCKOUT_SECONDS) end
end)

-- Sheets, clips, lib.combat and waves.
local fair = require("fair")
local combat = require("lib.combat")
local health = require("lib.combat.health")
local waves = require("lib.action.waves")
require("lib.combat.bars")

define("sheet", "warrior", { image = "defense:warrior.png", w = 224, h = 192 })
define("clip", "idle", { sheet = "warrior", frames = 6, loop = true })
define("clip", "walk", { sheet = "warrior", row = 1, frames = 6, loop = true })
define("clip", "swing", { sheet = "warrior", row = 2, frames = { 1, 3, 5 }, duration = 0.05, events = { hit = 1 } })
define("clip", "throw", { sheet = "warrior", row = 2, frames = 3, duration = 0.05, events = { emit = 1 } })

define("unit", "guard", {
  side = "player", max_hp = 100, attack = 10, defense = 1, range = 60, cooldown = 0.1, blocks = 1, reach = 46, height = 30, scale = 0.3,
  clips = { idle = "idle", attack = "swing" }, sounds = { hit = "defense:sword.wav" }, layer = "actors",
})
define("unit", "rowdy", {
  extends = "guard", side = "enemy", max_hp = 27, attack = 4, speed = 200, range = 150, blocks = 0, projectile = "pie", muzzle = { x = 5, y = -10 },
  clips = { idle = "idle", walk = "walk", attack = "swing", ranged_attack = "throw" },
})
define("projectile", "pie", { speed = 500, shape = "circle", radius = 4 })

function rules.spawn_enemy(point) return combat.spawn(defs.unit[point.kind], point.x, point.y, nil, { 900, point.y }) end
function rules.wave_pause() return 0.1 end

state.blows = 0

on("start", function()
  state.guard = combat.spawn(defs.unit.guard, 600, 200)
  state.waves = waves.start { { kind = "rowdy", x = 480, y = 200 } }
end)

on("update", function(dt) waves.step(state.waves, dt) end)
on("attack", function(attacker) state.blows = state.blows + (attacker == state.guard and 1 or 0) end)

on("died", function(unit, killer)
  assert(unit.def == defs.unit.rowdy and killer == state.guard and state.blows == 3 and not health.living(unit))
  assert(killer.hp < 100 and (100 - killer.hp) % 3 == 0)
  fair.finish("duel")
end)

-- What supplies and treasure do. An effect's `apply` returns false if it would be wasted, and the item is then kept.
local dig = require("cave.dig")
local flail = require("flail")
local harm = require("fight.harm")
local hunters = require("monsters.hunters")
local impacts = require("fight.impacts")
local lamp = require("hero.lamp")
local pace = require("pace")
local sight = require("cave.sight")
local things = require("things")
local warnings = require("fight.warnings")

local FUSE_SECONDS, BLAST_RANGE = 1.2, 40
local FLARE_RANGE = 52

---@param bomb Entity
---@param hero Hero
---@param damage number
local function burn_fuse(bomb, hero, damage)
  warnings.circle(bomb.x, bomb.y, BLAST_RANGE, FUSE_SECONDS):attach(bomb)
  task.wait(FUSE_SECONDS)
  local x, y = bomb.x, bomb.y
  dig.around(x, y, BLAST_RANGE)
  harm.area("foe", x, y, BLAST_RANGE, { damage = damage, knockback = 320, source = hero })
  harm.area("standing", x, y, BLAST_RANGE - 6, { damage = damage / 3, knockback = 260, cause = defs.item.bomb.name })
  for _, post in ipairs(world.in_circle(x, y, BLAST_RANGE + 10, "trap")) do flail.cut(post) end
  physics.radial_impulse(x, y, 2 * BLAST_RANGE, 3000, { categories = { "ball" } })
  hunters.hear(x, y, 0.3)
  pace.hit_stop(1.5)
  impacts.explode(x, y, BLAST_RANGE)
  bomb:destroy()
end

---@param flare Entity
---@param seconds number
local function burn_flare(flare, seconds)
  sight.disturb()
  task.wait(seconds)
  sight.disturb()
  flare:destroy()
end

define("item_effect", "heal", { apply = function(hero, item) return harm.heal(hero, item.amount) end })

define("item_effect", "refuel", { apply = function(_, item) return lamp.fill(item.amount) end })

define("item_effect", "gold", { apply = function(_, item) state.gold = state.gold + item.amount end })

define("item_effect", "reveal", {
  apply = function()
    if state.fog:count(sight.UNSEEN) == 0 then return false end
    sight.reveal()
  end,
})

define("item_effect", "bomb", {
  apply = function(hero, item)
    local bomb = things.spawn("bomb", {
      def = item, x = hero.x, y = hero.y, vx = hero.aim_x * 230, vy = hero.aim_y * 230, fuse = FUSE_SECONDS, tags = { "bomb" },
      body = { radius = 4, damping = 4, bounce = 0.3, fixed_angle = true, silent = true, collides = { "wall", "monster" } },
    })
    bomb:tween({ fuse = 0 }, FUSE_SECONDS, { ease = "linear" })
    task.spawn_for(bomb, burn_fuse, hero, item.amount)
  end,
})

define("item_effect", "flare", {
  apply = function(hero, item)
    local flare = things.spawn("flare", { def = item, x = hero.x, y = hero.y, range = FLARE_RANGE, shine = 170, tags = { "flare", "fire" } })
    task.spawn_for(flare, burn_flare, item.amount)
  end,
})

-- Makes the heroes, and keeps them together on one screen.
local cave = require("cave")
local pack = require("items.pack")
local stats = require("hero.stats")

local TETHER_X, TETHER_Y = 400, 200
local PACK_SLOTS = 24

local party = {}

define("hero", "lamplighter", { size = 5, kit = { pick = 1, potion = 1, bomb = 2 } })

---Whether a hero bumps into monsters, or only into walls.
---@param hero Hero
---@param solid boolean
function party.set_solid(hero, solid)
  if hero.solid == solid then return end
  hero.solid = solid
  hero.body = {
    radius = hero.size, mass = 2, friction = 0, fixed_angle = true, silent = true,
    category = "hero", collides = solid and { "wall", "monster", "ball", "prop" } or { "wall" },
  }
end

---@param names string[]
function party.form(names)
  state.heroes, state.focus, state.lamp_radius = {}, world.spawn {}, tune.lamp.bright
  for number, name in ipairs(names) do
    local hero = world.spawn {
      def = defs.hero.lamplighter, kind = "hero", tags = { "hero", "standing" }, number = number, name = name, pose = "idle",
      hp = tune.hero.max_hp, max_hp = tune.hero.max_hp, aim_x = 1, aim_y = 0, worn = {}, boons = {}, down = false, revival = 0,
      grace = 0, dodge = 0, dashing = 0, dash_wait = 0, attack_wait = 0, reeling = 0, swinging = 0, wants_attack = 0, wants_dash = 0,
      wading = false, burning = 0, chain = 0, last_blow = 0,
    }
    ---@cast hero Hero
    state.heroes[number] = inventory.resize(hero, PACK_SLOTS)
    emit("appeared", hero)
    party.set_solid(hero, true)
    stats.refresh(hero)
    for item, count in pairs(hero.kit) do pack.add(hero, item, count) end
    hero.chosen = "potion"
  end
  camera.follow(state.focus, { y = -6, smoothing = 0.12 })
end

---Puts the heroes at the start of a floor.
---@param x number
---@param y number
function party.gather(x, y)
  for number, hero in ipairs(state.heroes) do hero.x, hero.y, hero.vx, hero.vy = x - 14 * (number - 1), y, 0, 0 end
  state.focus.x, state.focus.y = x, y
  local w, h = state.cave:size()
  camera.release()
  camera.bounds(0, 0, w * cave.CELL, h * cave.CELL)
  camera.snap()
end

---Returns a velocity without the part that would take a hero off the screen that it shares.
---@param hero Hero
---@param vx number
---@param vy number
---@return number vx, number vy
function party.tether(hero, vx, vy)
  local other = state.heroes[3 - hero.number]
  if not other or other.down then return vx, vy end
  local dx, dy = hero.x - other.x, hero.y - other.y
  return math.abs(dx) > TETHER_X and dx * vx > 0 and 0 or vx, math.abs(dy) > TETHER_Y and dy * vy > 0 and 0 or vy
end

on("late_update", function()
  local standing = world.all("standing")
  local first, last = standing[1], standing[#standing]
  if first then state.focus.x, state.focus.y = (first.x + last.x) / 2, (first.y + last.y) / 2 end
end)

return party

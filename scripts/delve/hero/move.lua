-- Walking, wading and dashing.
local cave = require("cave")
local harm = require("fight.harm")
local party = require("hero.party")

local CORNER_REACH = 9
local BURN_SECONDS = 0.5

local move = {}

---How fast a hero walks, in pixels a second.
---@param hero Hero
---@return number
function rules.hero_speed(hero)
  local speed = tune.hero.speed * (1 + hero.stats.speed)
  if hero.wading then speed = speed * cave.theme().liquid.speed end
  return hero.swinging > 0 and speed * 0.6 or speed
end

---Turns a straight push against a wall's corner into a slide round it.
---@param hero Hero
---@param dx number
---@param dy number
---@return number dx, number dy
local function round_corner(hero, dx, dy)
  if math.abs(dx) > 0.3 == (math.abs(dy) > 0.3) then return dx, dy end
  local x, y = hero.x + dx * (hero.size + 2), hero.y + dy * (hero.size + 2)
  if not cave.is_wall(x, y) then return dx, dy end
  for side = -1, 1, 2 do
    local side_x, side_y = -dy * side, dx * side
    local by_x, by_y = side_x * CORNER_REACH, side_y * CORNER_REACH
    if not cave.is_wall(x + by_x, y + by_y) and not cave.is_wall(hero.x + by_x, hero.y + by_y) then return side_x, side_y end
  end
  return dx, dy
end

---Dashes the way that the hero walks, or else aims. It cuts an attack short.
---@param hero Hero
---@param dx number
---@param dy number
function move.dash(hero, dx, dy)
  local length = math.sqrt(dx * dx + dy * dy)
  if length == 0 then dx, dy, length = hero.aim_x, hero.aim_y, 1 end
  hero.dash_x, hero.dash_y, hero.singed, hero.has_dodged = dx / length, dy / length, {}, false
  hero.dashing, hero.dodge, hero.dash_wait = tune.dash.seconds, tune.dash.safe_seconds, tune.dash.cooldown
  hero.wants_dash, hero.reeling, hero.swinging = 0, 0, 0
  if hero.blow_due then hero.blow_due:cancel() end
  party.set_solid(hero, false)
  -- A hero has begun a dash.
  emit("dashed", hero)
end

---@param hero Hero
local function burn_passed_foes(hero)
  for _, foe in ipairs(harm.within("foe", hero.x, hero.y, 12)) do
    if not hero.singed[foe.id] then
      hero.singed[foe.id] = true
      harm.strike(foe, { damage = hero.stats.cinders, source = hero, light = true })
    end
  end
end

---@param hero Hero
---@param dt number
local function wade(hero, dt)
  hero.wading = cave.at(hero.x, hero.y) == cave.LIQUID
  local damage = hero.wading and cave.theme().liquid.damage
  -- The first burn comes early but not at once, so brushing a pool's edge costs nothing.
  hero.burning = damage and hero.burning + dt or BURN_SECONDS * 0.6
  if damage and hero.burning >= BURN_SECONDS then
    hero.burning = 0
    harm.strike(hero, { damage = damage, light = true, cause = tr("Lava") })
  end
end

---@param hero Hero
---@param dx number
---@param dy number
---@param dt number
function move.step(hero, dx, dy, dt)
  local vx, vy
  if hero.dashing > 0 then
    dx, dy = round_corner(hero, hero.dash_x, hero.dash_y)
    vx, vy = dx * tune.dash.speed, dy * tune.dash.speed
    if hero.stats.cinders > 0 then burn_passed_foes(hero) end
  else
    party.set_solid(hero, true)
    wade(hero, dt)
    dx, dy = round_corner(hero, dx, dy)
    local speed, grip = rules.hero_speed(hero), math.min(1, dt * (hero.reeling > 0 and 5 or tune.hero.grip))
    vx, vy = hero.vx, hero.vy
    vx, vy = vx + (dx * speed - vx) * grip, vy + (dy * speed - vy) * grip
  end
  hero.vx, hero.vy = party.tether(hero, vx, vy)
end

return move

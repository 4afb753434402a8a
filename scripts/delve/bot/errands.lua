-- Where the bot goes when it is not fighting.
local menus = require("bot.menus")
local route = require("bot.route")
local senses = require("bot.senses")

local PATIENCE_SECONDS = 25
local SPARE_OIL = 25

local errands = {}

state.passed = {}

function errands.forget()
  state.passed = {}
end

---@param hero Hero
---@param tag string
---@param range number
---@param wanted fun(thing: Entity): boolean?
---@return Entity?
local function nearest(hero, tag, range, wanted)
  for _, thing in ipairs(world.in_circle(hero.x, hero.y, range, tag)) do
    if not state.passed[thing.id] and wanted(thing) then return thing end
  end
end

---@param hero Hero
---@return Entity?
local function side_errand(hero)
  local run = game.state
  local pickup = nearest(hero, "pickup", 110, function(pickup)
    return senses.in_view(pickup) and (pickup.item ~= "heart" or hero.hp < hero.max_hp)
  end)
  return pickup or nearest(hero, "usable", 260, function(place)
    if not senses.uncovered(place) then return false end
    if place:has_tag("shrine") then return not place.blessed[hero.number] end
    return place:has_tag("ember") or place:has_tag("chest") and run.oil > SPARE_OIL or place:has_tag("keeper") and not menus.has_shopped(hero, place)
  end)
end

---Two heroes follow the first that stands, or they would pull against each other.
---@param hero Hero
---@return Entity?
local function choose(hero)
  local leader = world.first("standing") --[[@as Hero]]
  local errand = side_errand(leader) or hero ~= leader and side_errand(hero)
  if not errand and hero == leader and world.count("standing") > 1 then errand = side_errand(game.state.heroes[2]) end
  if errand then return errand end
  if game.state.unsealed then return world.first("stairs") or world.nearest(hero.x, hero.y, 1e4, "monster", { with = "boss" }) end
  return (world.nearest(leader.x, leader.y, 1e4, "brazier", { with = "usable" }))
end

---@param hero Hero
---@param mind table
---@return Intent
function errands.intent(hero, mind)
  if menus.better_item(hero) and not state.passed["pack " .. menus.better_item(hero)] then
    mind.tries = (mind.tries or 0) + 1
    if mind.tries % 5 == 0 then state.passed["pack " .. menus.better_item(hero)] = true end
    return { dx = 0, dy = 0, press = "pack" }
  end
  local goal = mind.goal
  mind.goal_age = (mind.goal_age or 0) + 1
  if not goal or not goal:alive() or goal.spent or mind.goal_age % 6 == 0 then goal = choose(hero) end
  if goal ~= mind.goal then mind.goal, mind.goal_age = goal, 0 end
  if not goal then return { dx = 0, dy = 0 } end
  local optional = goal.kind == "pickup" or goal:has_tag("chest") or goal:has_tag("shrine") or goal:has_tag("keeper")
  if optional and mind.goal_age > PATIENCE_SECONDS * 15 then state.passed[goal.id] = true end
  if hero.near == goal then
    local served = goal:has_tag("keeper") and menus.has_shopped(hero, goal) or goal:has_tag("shrine") and goal.blessed[hero.number]
    mind.goal = nil
    return { dx = 0, dy = 0, press = not served and "interact" or nil }
  end
  return route.step(hero, mind, goal)
end

---Goes to a fallen partner, unless a monster is upon it.
---@param hero Hero
---@param mind table
---@return Intent?
function errands.rescue(hero, mind)
  local partner = game.state.heroes[3 - hero.number]
  if not partner or not partner.down or world.nearest(hero.x, hero.y, 40, "foe") then return nil end
  local _, _, distance = world.toward(hero, partner)
  return distance < 14 and { dx = 0, dy = 0 } or route.step(hero, mind, partner)
end

return errands

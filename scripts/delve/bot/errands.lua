-- Where the bot goes when it is not fighting. Two heroes share one goal, or they would pull against each other.
local menus = require("bot.menus")
local route = require("bot.route")
local senses = require("bot.senses")

local PATIENCE_SECONDS = 25
local SPARE_OIL = 25
local STRAY_DISTANCES = { 195, 150 } -- the second hero turns back first

local errands = {}

state.passed = {}

function errands.forget()
  state.passed, state.errand, state.brazier = {}, nil, nil
end

---@param hero Hero
---@param thing Entity
---@return boolean
local function has_business(hero, thing)
  if hero.down then return false end
  if thing.kind == "pickup" then return thing.item ~= "heart" or hero.hp < hero.max_hp end
  if thing:has_tag("shrine") then return not thing.blessed[hero.number] end
  if thing:has_tag("keeper") then return not menus.has_shopped(hero, thing) end
  return thing:has_tag("usable")
end

---@param thing? Entity
---@return boolean
local function is_worth_a_visit(thing)
  if not thing or not thing:alive() or state.passed[thing.id] then return false end
  if thing:has_tag("brazier") or thing:has_tag("stairs") or thing:has_tag("chest") and game.state.oil < SPARE_OIL then return false end
  local heroes = game.state.heroes
  return has_business(heroes[1], thing) or has_business(heroes[#heroes], thing)
end

---Returns something that has been seen near by, and keeps to it until it is done or takes too long.
---@param leader Entity
---@return Entity?
local function side_errand(leader)
  local errand, seconds = state.errand, game.state.seconds
  if is_worth_a_visit(errand) then
    if seconds < state.errand_began + PATIENCE_SECONDS or errand:has_tag("ember") then return errand end
    state.passed[errand.id] = true
  end
  state.errand, state.errand_began = nil, seconds
  for _, search in ipairs { { "pickup", 110 }, { "usable", 260 } } do
    for _, thing in ipairs(world.in_circle(leader.x, leader.y, search[2], search[1])) do
      if senses.uncovered(thing) and is_worth_a_visit(thing) then
        state.errand = thing
        return thing
      end
    end
  end
end

---@param leader Entity
---@return Entity?
local function main_errand(leader)
  if game.state.unsealed then return world.first("stairs") or world.first("ember") or world.first("boss") end
  if not (state.brazier and state.brazier:has_tag("usable")) then
    state.brazier = world.nearest(leader.x, leader.y, 1e4, "brazier", { with = "usable" })
  end
  return state.brazier
end

---@param hero Hero
---@param mind table
---@return Intent
function errands.intent(hero, mind)
  if menus.better_item(hero) then return { dx = 0, dy = 0, press = "pack" } end
  local leader = assert(world.first("standing"))
  local goal = side_errand(leader) or main_errand(leader)
  if not goal or hero.near == goal then return { dx = 0, dy = 0, press = goal and has_business(hero, goal) and "interact" or nil } end
  return route.step(hero, mind, goal)
end

---Goes back to its partner after straying, or to raise it, unless a monster is close.
---@param hero Hero
---@param mind table
---@return Intent?
function errands.rejoin(hero, mind)
  local partner = game.state.heroes[3 - hero.number]
  if not partner or world.nearest(hero.x, hero.y, 40, "foe") then return nil end
  local _, _, distance = world.toward(hero, partner)
  if not partner.down and distance < STRAY_DISTANCES[hero.number] then return nil end
  return distance < 14 and { dx = 0, dy = 0 } or route.step(hero, mind, partner)
end

return errands

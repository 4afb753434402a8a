-- A fallen hero is raised by a partner who stands near, or who reaches the stairs.
local party = require("hero.party")

local REACH = 24

---The health with which a fallen hero rises.
---@param hero Hero
---@return number
function rules.revived_health(hero)
  return math.ceil(hero.max_hp * 0.3)
end

---@param hero Hero
local function raise(hero)
  hero.down, hero.revival, hero.hp, hero.grace = false, 0, rules.revived_health(hero), 1.5
  hero:set_tag("standing")
  -- A fallen hero stands again.
  emit("hero_revived", hero)
end

on("hero_fell", function(hero)
  hero.dashing, hero.grace = 0, 0
  party.set_solid(hero, false)
end)

on("update", function(dt)
  if state.phase ~= "playing" then return end
  for _, hero in ipairs(state.heroes) do
    if hero.down then
      local helped = world.nearest(hero.x, hero.y, REACH, "standing")
      hero.revival = math.max(0, hero.revival + (helped and dt or -dt / 2) / tune.hero.revive_seconds)
      if hero.revival >= 1 then raise(hero) end
    end
  end
end)

on("floor_left", function()
  for _, hero in ipairs(state.heroes) do
    if hero.down then raise(hero) end
  end
end)

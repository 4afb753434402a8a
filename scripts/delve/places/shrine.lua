-- A shrine offers three boons, and each hero may take one.
local harm = require("fight.harm")
local menu = require("menu")
local pack = require("items.pack")
local places = require("places.spawn")
local stats = require("hero.stats")

local shrine = {}

---The ids of the boons that a shrine offers. Draw only from `chance`.
---@param chance Stream
---@return string[]
function rules.shrine_offers(chance)
  local ids = {}
  for id in pairs(defs.boon) do ids[#ids + 1] = id end
  return { unpack(chance:shuffled(ids), 1, 3) }
end

---@param hero Hero
---@param place Place
---@param number integer Which of its `offers`
function shrine.take(hero, place, number)
  local boon = defs.boon[place.offers[number]]
  if not boon or place.blessed[hero.number] then return end
  local old_max = hero.max_hp
  table.insert(hero.boons, boon.id)
  stats.refresh(hero)
  harm.heal(hero, hero.max_hp - old_max)
  place.blessed[hero.number] = true
  if place.blessed[1] and place.blessed[#state.heroes] then places.spend(place) end
  menu.close()
  -- A hero has taken a shrine's boon.
  emit("boon_taken", hero, boon)
end

define("place", "shrine", {
  prompt = tr("Pray"), size = 6,
  prepare = function(place, chance) place.offers, place.blessed = rules.shrine_offers(chance), {} end,
  use = function(place, hero)
    if place.blessed[hero.number] then return pack.refuse(hero, tr("You have had your boon")) end
    menu.open("shrine", hero, place)
  end,
})

return shrine

-- A chest holds coins and an item. One that is buried in the rock holds more.
local loot = require("items.loot")
local pickups = require("items.pickups")
local places = require("places.spawn")

---What a chest holds, as counts by item id. Draw only from `chance`.
---@param chest Place
---@param chance Stream
---@return table<string, integer>
function rules.chest_contents(chest, chance)
  local contents = { coin = chance:integer(3, 7), [loot.shuffled("supply", chance)[1]] = 1 }
  if chest.buried then contents.gem = 2 end
  if chance:chance(chest.buried and 0.7 or 0.35) then contents[loot.shuffled(chance:pick { "weapon", "gear" }, chance)[1]] = 1 end
  return contents
end

define("place", "chest", {
  prompt = tr("Open"), size = 6,
  prepare = function(chest, chance) chest.contents = rules.chest_contents(chest, chance) end,
  use = function(chest, hero)
    places.spend(chest)
    for id, count in pairs(chest.contents) do
      if defs.item[id] then pickups.scatter(id, count, chest.x, chest.y + 4) end
    end
    -- A hero has opened a chest.
    emit("chest_opened", chest, hero)
  end,
})

-- Picks items for chests and shops.
local loot = {}

---Returns the ids of the items of a kind that this floor can have, in a random order.
---@param kind string
---@param chance Stream
---@return string[]
function loot.shuffled(kind, chance)
  local ids = {}
  for id, item in pairs(defs.item) do
    if item.kind == kind and item.depth and item.depth <= state.depth then ids[#ids + 1] = id end
  end
  return chance:shuffled(ids)
end

return loot

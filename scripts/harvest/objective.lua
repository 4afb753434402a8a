-- What to do next. It is computed from what the castaway has now, so the player can do things in any order.
local drops = require("lib.harvest.drops")
local items = require("lib.harvest.items")

local STEPS = { "hatchet", "pickaxe", "raft" }

---@param item string
---@param bags Entity[]
---@return any? resource one that always gives the item: by hand if possible, or else with a tool that is in the bags
local function source(item, bags)
  local found
  for _, def in pairs(defs.resource) do
    for _, entry in ipairs(def.name and def.grows and def.drops or {}) do
      if entry.item == item and (entry.chance or 1) == 1 and drops.range(entry) > 0 then
        if def.tool_type == "hand" then
          return def
        end
        found = found or inventory.count(bags, items.tool_of_type(def.tool_type).id) > 0 and def
      end
    end
  end
  return found or nil
end

---@param player Entity
---@param recipe any
---@return table
local function towards(player, recipe)
  local name = items.name(recipe.makes)
  if inventory.count(state.chest, recipe.makes) > 0 then
    return { text = tr("Take from the chest: {1}", name), icon = recipe.makes, place = state.chest }
  end
  for _, pile in ipairs(world.all("pile")) do
    if inventory.count(pile, recipe.makes) > 0 then
      return { text = tr("Pick up: {1} × {2}", name, 1), icon = recipe.makes, place = pile }
    end
  end
  local cost = rules.harvest_ingredients(recipe, player)
  for _, amount in ipairs(cost) do
    local have = inventory.count(player.bags, amount.item)
    if have < amount.count then
      local from = source(amount.item, player.bags)
      local text = tr("Gather {1}: {2}/{3}", items.name(amount.item), have, amount.count)
      local note = from and from.name ~= items.name(amount.item) and tr("From: {1}. For: {2}", from.name, name) or tr("For: {1}", name)
      return { text = text, note = note, icon = amount.item, resource = from, cost = cost }
    end
  end
  return { text = tr("Craft: {1}", name), note = tr("Open your backpack"), icon = recipe.makes, recipe = recipe }
end

--- The next thing to do: `text`, and any of `note`, `icon` (an item), `cost`, `resource`, `recipe` and `place` (an entity).
---@param player Entity
---@return table
function rules.objective(player)
  if state.raft then
    return { text = tr("Launch the raft"), icon = "raft", place = state.raft }
  elseif inventory.count(player.bags, "raft") > 0 then
    return { text = tr("Set down the raft"), note = tr("The slipway is on the south shore"), icon = "raft", place = state.slipway }
  end
  local step = 1
  while step < #STEPS and inventory.count(player.bags, STEPS[step]) > 0 do
    step = step + 1
  end
  return towards(player, defs.recipe[inventory.count(state.chest, "raft") + inventory.count(world.all("pile"), "raft") > 0 and "raft" or STEPS[step]])
end
